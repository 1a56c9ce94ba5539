package rulefile

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/interp/record"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/lang/zrf"
)

// maxSameTitle is how many variants of one title a save is tried with.
const maxSameTitle = 8

// NamedBySave returns the rules file at the end of the path in a Zillions save, or "".
func NamedBySave(windowsPath string) string {
	name := strings.Trim(windowsPath[strings.LastIndexAny(windowsPath, `\/:`)+1:], `"`)
	if name != "" && !IsZillions(name) {
		name += ZillionsExtension
	}
	return name
}

// GamesTitled loads, by their numbers, the variants that a Zillions save may mean: those
// with its title or else, with a warning, the file's main game.
func GamesTitled(file record.File, include lang.Resolver, title string, load func(variant string) (record.Rules, error)) (games []record.Rules, warning string, err error) {
	parsed, err := zrf.Parse(file.Name, file.Text, include)
	if err != nil {
		return nil, "", err
	}
	variants := parsed.Variants()
	main := variants[slices.IndexFunc(variants, func(v zrf.Variant) bool { return v.Base == 0 })]
	variants = slices.DeleteFunc(variants, func(v zrf.Variant) bool { return plaintext.Fold(v.Title) != plaintext.Fold(title) })
	if len(variants) == 0 {
		variants = []zrf.Variant{main}
		if title != "" {
			warning = fmt.Sprintf("%s has no variant %q, so its main game, %q, is used", file.Name, title, main.Title)
		}
	}
	var firstErr error
	for _, variant := range variants[:min(len(variants), maxSameTitle)] {
		rules, err := load(strconv.Itoa(variant.Number))
		if err == nil {
			games = append(games, rules)
		} else if firstErr == nil {
			firstErr = err
		}
	}
	if games == nil {
		return nil, warning, firstErr
	}
	return games, warning, nil
}
