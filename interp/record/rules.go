package record

import (
	"fmt"
	"io/fs"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/lang"
)

// Rules are all that a game is compiled from.
type Rules struct {
	// Files are the ruleset, and then each file that it asks for, in that order.
	Files    []File
	Settings []Setting
}

// File is the source of a ruleset. Its name is used in messages, and a name
// that ends in .zrf marks a Zillions file, whose setting is [VariantSetting].
type File struct {
	Name string
	Text []byte
}

// Setting is a value given as by [lang.WithSetting].
type Setting struct{ Name, Value string }

// Gather loads and compiles a ruleset, and keeps the files that the resolver
// finds for it. The resolver may be nil. The errors are those of [lang.Load] and
// [interp.Compile], and come with the files that were read.
func Gather(file File, resolve lang.Resolver, settings ...Setting) (Rules, *interp.Game, error) {
	rules := Rules{Files: []File{file}, Settings: settings}
	var keep lang.Resolver
	if resolve != nil {
		keep = func(name, from string) (string, []byte, error) {
			found, text, err := resolve(name, from)
			if err == nil {
				rules.Files = append(rules.Files, File{found, text})
			}
			return found, text, err
		}
	}
	var ruleset *lang.Ruleset
	var err error
	if isZillions(file) {
		ruleset, rules.Settings, err = loadZillions(file, keep, settings)
	} else {
		opts := []lang.Option{lang.WithResolver(keep)}
		for _, s := range settings {
			opts = append(opts, lang.WithSetting(s.Name, s.Value))
		}
		ruleset, err = lang.Load(file.Name, file.Text, opts...)
	}
	if err != nil {
		return rules, nil, err
	}
	game, err := interp.Compile(ruleset)
	return rules, game, err
}

// Compile makes the game again from the files that were kept.
func (r Rules) Compile() (*interp.Game, error) {
	if len(r.Files) == 0 {
		return nil, ErrNoRules
	}
	rest := r.Files[1:]
	next := func(string, string) (string, []byte, error) {
		if len(rest) == 0 {
			return "", nil, fmt.Errorf("it is not in the saved game: %w", fs.ErrNotExist)
		}
		file := rest[0]
		rest = rest[1:]
		return file.Name, file.Text, nil
	}
	_, game, err := Gather(r.Files[0], next, r.Settings...)
	return game, err
}
