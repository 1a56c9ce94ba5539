package record

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/roka-games/roka/interp"
)

// Write writes the record, given the state after its last move. It plays no
// moves, so it is quick enough to call after each. It writes nothing if the
// record does not fit that state, or is too large for [Read].
func (r *Record) Write(w io.Writer, end *interp.State) error {
	if err := r.check(end); err != nil {
		return err
	}
	var e encoder
	e.line(fmt.Sprint(signature, " ", r.Rules.version()))
	e.header(r, end.Game())
	for _, file := range r.Rules.Files {
		e.file(file)
	}
	e.moves(r, end)
	if e.Len() > MaxSize {
		return ErrTooLarge
	}
	_, err := e.WriteTo(w)
	return err
}

func (r *Record) check(end *interp.State) error {
	switch sides := end.Game().Players(); {
	case len(r.Rules.Files) == 0:
		return ErrNoRules
	case len(r.Players) != len(sides):
		return fmt.Errorf("the record has %d players, but the game has %d", len(r.Players), len(sides))
	case len(r.Moves) != end.Plies():
		return fmt.Errorf("the record has %d moves, but the game has %d", len(r.Moves), end.Plies())
	case len(r.Moves) > maxMoves:
		return ErrTooManyMoves
	}
	for _, player := range r.Players {
		if err := checkPlayer(player); err != nil {
			return err
		}
	}
	if r.Resigned != "" {
		return checkResignation(end, r.Resigned)
	}
	return nil
}

// encoder writes the text of a saved game.
type encoder struct{ bytes.Buffer }

func (e *encoder) line(text string) {
	e.WriteString(strings.TrimRight(text, " "))
	e.WriteByte('\n')
}

func (e *encoder) field(key, value string) { e.line(key + ": " + escape(value)) }

func (e *encoder) header(r *Record, game *interp.Game) {
	e.line("")
	e.field(gameKey, game.Ruleset().Title())
	for i, side := range game.Players() {
		e.field(playerKey, side+" = "+r.Players[i])
	}
	for _, s := range r.Rules.Settings {
		if s != legacy {
			e.field(settingKey, s.Name+" = "+s.Value)
		}
	}
	e.field(startKey, cmp.Or(r.Start, game.Start().String()))
	if game.HasChance() {
		e.field(seedKey, strconv.FormatUint(r.Seed, 10))
	}
}

// file writes a ruleset so that every byte of it can be read back.
func (e *encoder) file(file File) {
	e.line("")
	e.field(rulesKey, file.Name)
	text, newline := string(file.Text), "\n"
	if 2*strings.Count(text, "\r\n") > strings.Count(text, "\n") {
		newline = "\r\n"
		e.field(newlinesKey, crlf)
	}
	for line := range strings.Lines(text) {
		if body, ok := strings.CutSuffix(line, newline); ok && isVerbatim(body) {
			e.line(sourcePrefix + " " + body)
		} else {
			e.line(strconv.Quote(line))
		}
	}
}

func (e *encoder) moves(r *Record, end *interp.State) {
	e.line("")
	e.field(movesKey, "")
	for i, move := range r.Moves {
		e.line(strconv.Itoa(i+1) + ". " + move)
	}
	e.line("")
	if r.Resigned != "" {
		e.field(resignedKey, r.Resigned)
	}
	e.field(resultKey, resultText(r.Result(end)))
	e.line(lastLine)
}
