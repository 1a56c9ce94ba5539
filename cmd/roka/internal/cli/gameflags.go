package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/roka-games/roka/cmd/roka/internal/rulefile"
	"github.com/roka-games/roka/cmd/roka/internal/study"
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/record"
	"github.com/roka-games/roka/lang"
)

// gameFlags are the flags of every command that takes a GAME.
type gameFlags struct {
	settings []study.Setting
	// warn, if set, is given each warning about a Zillions file.
	warn func(lang.Diagnostic)
	// variantGiven is set by --variant, whose value is among the settings.
	variantGiven bool
}

func (f *gameFlags) register(cmd *cobra.Command) {
	funcFlag(cmd, "set", "name=value", "change a setting of the ruleset; may be repeated", f.addSetting)
	funcFlag(cmd, "variant", "TITLE|N", "play this variant of a Zillions file", f.setVariant)
	cmd.ValidArgsFunction = completeGame
	warned := map[string]bool{}
	f.warn = func(d lang.Diagnostic) {
		if line := d.Error(); !warned[line] {
			warned[line] = true
			fmt.Fprintln(cmd.ErrOrStderr(), line)
		}
	}
}

func (f *gameFlags) addSetting(text string) error {
	name, value, ok := strings.Cut(text, "=")
	name = strings.TrimSpace(name)
	if !ok || name == "" {
		return errors.New("write it as name=value")
	}
	f.settings = append(f.settings, study.Setting{Name: name, Value: strings.TrimSpace(value)})
	return nil
}

// compile checks a ruleset and sets up its start.
func (f *gameFlags) compile(src source, options ...interp.Option) (*interp.Game, record.Rules, error) {
	ruleset, rules, err := f.check(src)
	if err != nil {
		return nil, rules, err
	}
	game, err := interp.Compile(ruleset, options...)
	if _, inRules := errors.AsType[*interp.RuleError](err); inRules {
		err = slices.Concat(ruleset.Warnings(), playFailure(src.file, ruleset, err))
	}
	return game, rules, err
}

// check reads a ruleset in whichever language it is written, and also returns what a
// saved game keeps of it. That has no folders above the ruleset, which would tell
// others about the user's computer.
func (f *gameFlags) check(src source) (ruleset *lang.Ruleset, rules record.Rules, err error) {
	keep := func(file string, text []byte) {
		if inside, err := filepath.Rel(filepath.Dir(src.file), file); err == nil && !rulefile.IsShipped(file) {
			file = filepath.ToSlash(inside)
		}
		rules.Files = append(rules.Files, record.File{Name: file, Text: text})
	}
	keep(src.file, src.text)
	resolve := func(name, from string) (string, []byte, error) {
		file, text, err := src.resolver()(name, from)
		if err == nil {
			keep(file, text)
		}
		return file, text, err
	}
	settings := f.settings
	switch {
	case src.isZillions():
		ruleset, settings, err = f.loadZillions(src, resolve)
	case f.variantGiven:
		err = fmt.Errorf("--variant is for a Zillions file, and %s is not one", src.file)
	default:
		ruleset, err = lang.Load(src.file, src.text, f.loadOptions(resolve)...)
	}
	for _, s := range settings {
		rules.Settings = append(rules.Settings, record.Setting(s))
	}
	return ruleset, rules, err
}

// loadOptions returns the options that the flags give a roka ruleset.
func (f *gameFlags) loadOptions(resolve lang.Resolver) []lang.Option {
	options := []lang.Option{lang.WithResolver(resolve)}
	for _, s := range f.settings {
		options = append(options, lang.WithSetting(s.Name, s.Value))
	}
	return options
}

// flatten returns a ruleset with all that it inherits, as one file.
func (f *gameFlags) flatten(src source) (string, error) {
	if src.isZillions() {
		return "", fmt.Errorf("%s is a Zillions file, and only a roka ruleset can be flattened; --source prints it as it is", src.file)
	}
	return lang.Flatten(src.file, src.text, f.loadOptions(resolveParent)...)
}

// positionFlags are the flags of every command for which a position matters.
type positionFlags struct {
	gameFlags
	position, moves string
}

func (f *positionFlags) register(cmd *cobra.Command) {
	f.gameFlags.register(cmd)
	cmd.Flags().StringVar(&f.position, "position", "", "start from the position in this `text`, which may be FEN")
	cmd.Flags().StringVar(&f.moves, "moves", "", "first play this `list` of moves")
}

// open returns the position of a GAME that the flags ask for.
func (f *positionFlags) open(name string, options ...interp.Option) (*interp.State, error) {
	game, err := f.newRecord(name, options...)
	return game.state, err
}

// newRecord finds a GAME, and sets it up.
func (f *positionFlags) newRecord(name string, options ...interp.Option) (gameRecord, error) {
	src, err := findGame(name)
	if err != nil {
		return gameRecord{}, err
	}
	return f.setUp(src, options...)
}

// setUp compiles a ruleset, goes to --position and plays --moves. The game has
// no players yet.
func (f *positionFlags) setUp(src source, options ...interp.Option) (gameRecord, error) {
	game, rules, err := f.compile(src, options...)
	if err != nil {
		return gameRecord{}, err
	}
	state := game.Start()
	if strings.TrimSpace(f.position) != "" {
		if state, err = game.Position(f.position); err != nil {
			return gameRecord{}, err
		}
	}
	r := &record.Record{Rules: rules, Start: state.String()}
	if r.Moves, err = state.PlayMoves(f.moves); err != nil {
		if _, inRules := errors.AsType[*interp.RuleError](err); !inRules {
			err = fmt.Errorf("--moves: move %d: %w", len(r.Moves)+1, err)
		}
		return gameRecord{}, err
	}
	return gameRecord{r, state}, nil
}

func programOf(game *interp.Game) *core.Program {
	return opaque.Unwrap(game.Ruleset()).Program
}
