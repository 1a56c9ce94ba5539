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
	"github.com/roka-games/roka/interp/record"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/rulesets"
)

// gameFlags are the flags of every command that takes a GAME.
type gameFlags struct {
	settings settingsFlag
	// onRead, if set, is given each file that makes up the ruleset.
	onRead func(source)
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
			f.onRead(source{file, text})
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

// gather is compile, and also returns what a saved game keeps of the rules. That
// has no folders in it, which would tell others about the user's computer.
func (f gameFlags) gather(src source) (rules record.Rules, game *interp.Game, err error) {
	f.onRead = func(src source) {
		if !strings.HasPrefix(src.file, shippedFolder) {
			src.file = filepath.Base(src.file)
		}
		rules.Files = append(rules.Files, record.File{Name: src.file, Text: src.text})
	}
	for _, s := range f.settings {
		rules.Settings = append(rules.Settings, record.Setting{Name: s.Name, Value: s.Value})
	}
	game, err = f.compile(src)
	return rules, game, err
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
	state, err := f.start(game)
	if err != nil {
		return nil, err
	}
	_, err = f.advance(state)
	return state, err
}

// start returns the position before --moves.
func (f *positionFlags) start(game *interp.Game) (*interp.State, error) {
	if strings.TrimSpace(f.position) == "" {
		return game.Start(), nil
	}
	return game.Position(f.position)
}

// advance plays --moves, and returns them as roka spells them.
func (f *positionFlags) advance(state *interp.State) (spelled []string, _ error) {
	for i, text := range interp.SplitMoves(f.moves) {
		move, err := state.ParseMove(text)
		if err != nil {
			return nil, fmt.Errorf("--moves: move %d: %w", i+1, err)
		}
		spelled = append(spelled, state.MoveText(move))
		if err := state.Play(move); err != nil {
			return nil, err
		}
	}
	return spelled, nil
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
