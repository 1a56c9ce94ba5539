// Package outside runs another program as a player, over UGI, UCI or GTP. roka stays the
// referee: the program is told the game so far, and only its choice of move is read.
package outside

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/mattn/go-shellwords"

	"github.com/roka-games/roka/cmd/roka/internal/protocol"
	"github.com/roka-games/roka/interp/ai"
)

// Engines are the programs that the command line names, by name.
type Engines map[string]*engine

// engine is how to run a program.
type engine struct {
	// dialect is UGI, UCI or gtpDialect.
	dialect protocol.Dialect
	command []string
	options []option
	timeout time.Duration
}

type option struct{ name, value string }

var engineName = regexp.MustCompile(`^[a-z][a-z0-9_.-]*$`)

// Add reads "NAME=PROTOCOL:COMMAND". The timeout is how long the program may take
// over any answer, beyond the time for a move.
func (e Engines) Add(text string, timeout time.Duration) error {
	name, rest, _ := strings.Cut(text, "=")
	word, line, ok := strings.Cut(rest, ":")
	name = normal(name)
	dialect, splitter := protocol.Dialect(normal(word)), shellwords.NewParser()
	command, err := splitter.Parse(line)
	_, notBuiltIn := ai.ParsePlayer(name)
	switch {
	case !ok:
		return errors.New("write NAME=PROTOCOL:COMMAND, such as sf=uci:stockfish")
	case !engineName.MatchString(name):
		return errors.New("a name is a letter, and then letters, digits or any of _.-")
	case notBuiltIn == nil || name == "human" || e[name] != nil:
		return fmt.Errorf("there is already a player called %s", name)
	case dialect != protocol.UGI && dialect != protocol.UCI && dialect != gtpDialect:
		return fmt.Errorf("the protocol is ugi, uci or gtp, not %q", word)
	case err != nil || splitter.Position >= 0:
		return errors.New("no shell runs the command, so close its quotes, and quote any of ;&|<>()`")
	case len(command) == 0:
		return errors.New("the command is missing")
	}
	e[name] = &engine{dialect: dialect, command: command, timeout: timeout}
	return nil
}

// SetOption reads "NAME:OPTION=VALUE".
func (e Engines) SetOption(text string) error {
	name, rest, _ := strings.Cut(text, ":")
	key, value, ok := strings.Cut(rest, "=")
	key, program := strings.TrimSpace(key), e[normal(name)]
	switch {
	case !ok || key == "" || strings.ContainsAny(text, "\r\n"):
		return errors.New("write NAME:OPTION=VALUE, such as sf:Threads=2")
	case program == nil:
		return fmt.Errorf("no --engine is called %q", name)
	}
	program.options = append(program.options, option{key, strings.TrimSpace(value)})
	return nil
}

// Player reads an engine's name, followed by limits as for the computer: "sf:nodes=5000".
// It returns nil and no error if the text names none of the engines.
func (e Engines) Player(text string) (*Player, error) {
	name, _, limited := strings.Cut(text, ":")
	program := e[normal(name)]
	if program == nil {
		return nil, nil
	}
	computer, err := ai.ParsePlayer("computer" + text[len(name):])
	if err != nil {
		return nil, fmt.Errorf("player %q: %w", text, errors.Unwrap(err))
	}
	p := &Player{engine: program, text: normal(name) + strings.TrimPrefix(computer.String(), "computer")}
	if limited || program.dialect != gtpDialect {
		p.limits = computer.Limits()
	}
	if program.dialect == gtpDialect && (p.limits.Depth > 0 || p.limits.Nodes > 0 || p.limits.Time%time.Second != 0) {
		return nil, fmt.Errorf("player %q: the only limit in GTP is whole seconds; give any other in the program's own arguments", text)
	}
	return p, nil
}

func normal(word string) string { return strings.ToLower(strings.TrimSpace(word)) }
