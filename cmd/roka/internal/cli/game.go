package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/rulesets"
)

// gameFlags are the flags of every command that takes a GAME.
type gameFlags struct {
	settings settingsFlag
	// onRead, if set, is given the text of each file that makes up the ruleset.
	onRead func(text []byte)
}

func (f *gameFlags) register(cmd *cobra.Command) {
	cmd.Flags().Var(&f.settings, "set", "change a setting of the ruleset; may be repeated")
	cmd.ValidArgsFunction = completeGame
}

// compile checks a ruleset and sets up its start.
func (f *gameFlags) compile(src source, options ...interp.Option) (*interp.Game, error) {
	texts := map[string][]byte{}
	read := func(file string, text []byte) {
		if texts[file] = text; f.onRead != nil {
			f.onRead(text)
		}
	}
	read(src.file, src.text)
	loading := []lang.Option{lang.WithResolver(func(name, from string) (string, []byte, error) {
		file, text, err := resolveParent(name, from)
		read(file, text)
		return file, text, err
	})}
	for _, s := range f.settings {
		loading = append(loading, lang.WithSetting(s.Name, s.Value))
	}
	ruleset, err := lang.Load(src.file, src.text, loading...)
	if err != nil {
		return nil, err
	}
	game, err := interp.Compile(ruleset, options...)
	if rule, ok := errors.AsType[*interp.RuleError](err); ok {
		diagnostic := ruleDiagnostic(rule)
		diagnostic.Excerpt = lineOf(texts[rule.File], rule.Line)
		return nil, slices.Concat(ruleset.Warnings(), lang.Diagnostics{diagnostic})
	}
	return game, err
}

// load compiles a GAME.
func (f *gameFlags) load(name string) (*interp.Game, error) {
	src, err := findGame(name)
	if err != nil {
		return nil, err
	}
	return f.compile(src)
}

// positionFlags are the flags of every command for which a position matters.
type positionFlags struct {
	gameFlags
	position, moves string
}

func (f *positionFlags) register(cmd *cobra.Command) {
	f.gameFlags.register(cmd)
	cmd.Flags().StringVar(&f.position, "position", "", "start from the position in this `text`")
	cmd.Flags().StringVar(&f.moves, "moves", "", "first play this `list` of moves")
}

// open returns the position of a GAME that the flags ask for.
func (f *positionFlags) open(name string, options ...interp.Option) (*interp.State, error) {
	src, err := findGame(name)
	if err != nil {
		return nil, err
	}
	return f.setUp(src, options...)
}

func (f *positionFlags) setUp(src source, options ...interp.Option) (*interp.State, error) {
	game, err := f.compile(src, options...)
	if err != nil {
		return nil, err
	}
	state := game.Start()
	if strings.TrimSpace(f.position) != "" {
		if state, err = game.Position(f.position); err != nil {
			return nil, err
		}
	}
	for i, text := range interp.SplitMoves(f.moves) {
		move, err := state.ParseMove(text)
		if err != nil {
			return nil, fmt.Errorf("--moves: move %d: %w", i+1, err)
		}
		if err := state.Play(move); err != nil {
			return nil, err
		}
	}
	return state, nil
}

func programOf(game *interp.Game) *core.Program {
	return (*core.Sealed)(game.Ruleset()).Program()
}

// completeGame offers the shipped games and the rulesets in this folder. If no
// shipped game fits, it leaves the shell to complete a path.
func completeGame(cmd *cobra.Command, args []string, prefix string) ([]cobra.Completion, cobra.ShellCompDirective) {
	if len(args) > 0 && !strings.HasSuffix(cmd.Use, "...") {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	var names []cobra.Completion
	for _, name := range rulesets.Names() {
		if strings.HasPrefix(name, prefix) {
			names = append(names, name)
		}
	}
	if names == nil {
		return nil, cobra.ShellCompDirectiveDefault
	}
	own, _ := filepath.Glob(prefix + "*" + extension) // A prefix of a shipped name is a valid pattern.
	return append(names, own...), cobra.ShellCompDirectiveNoFileComp
}
