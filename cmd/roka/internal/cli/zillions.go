package cli

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/roka-games/roka/cmd/roka/internal/rulefile"
	"github.com/roka-games/roka/cmd/roka/internal/study"
	"github.com/roka-games/roka/interp/record"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/lang/zrf"
)

// zillionsSaveExtension is that of the saved games of Zillions of Games.
const zillionsSaveExtension = ".zsg"

func (s source) isZillions() bool { return rulefile.IsZillions(s.file) }

// resolver finds the files that a source includes or extends.
func (s source) resolver() lang.Resolver {
	if s.isZillions() {
		return zrf.ReadInclude
	}
	return resolveParent
}

// setVariant takes --variant. It is kept with the settings, so that saved games
// and the tables of a match have it too.
func (f *gameFlags) setVariant(text string) error {
	f.settings, f.variantGiven = withVariant(f.settings, text), true
	return nil
}

func isVariant(s study.Setting) bool { return strings.EqualFold(s.Name, record.VariantSetting) }

// withVariant returns a copy of some settings that asks for another variant.
func withVariant(settings []study.Setting, variant string) []study.Setting {
	return append(slices.DeleteFunc(slices.Clone(settings), isVariant), study.Setting{Name: record.VariantSetting, Value: variant})
}

// findVariant parses a Zillions file, and finds the variant that the flags ask for.
func (f *gameFlags) findVariant(src source, resolve lang.Resolver) (*zrf.File, zrf.Variant, error) {
	wanted := ""
	for _, s := range f.settings {
		if !isVariant(s) {
			return nil, zrf.Variant{}, fmt.Errorf("there is no setting called %q: a Zillions file has only --variant", s.Name)
		}
		wanted = s.Value
	}
	file, err := zrf.Parse(src.file, src.text, resolve)
	if err != nil {
		return nil, zrf.Variant{}, err
	}
	variant, err := file.Find(wanted)
	return file, variant, err
}

// loadZillions reads the variant that the flags ask for, and returns the settings that
// give it by number, however it was asked for. Its warnings are shown unasked, since
// each may mean a rule that its author expects and will not get.
func (f *gameFlags) loadZillions(src source, resolve lang.Resolver) (*lang.Ruleset, []study.Setting, error) {
	file, variant, err := f.findVariant(src, resolve)
	if err != nil {
		return nil, nil, err
	}
	ruleset, err := file.Load(variant.Number)
	if err == nil && f.warn != nil {
		for _, warning := range ruleset.Warnings() {
			f.warn(warning)
		}
	}
	return ruleset, withVariant(nil, strconv.Itoa(variant.Number)), err
}

// rulesetsIn yields the ruleset of a GAME or, for a Zillions file with no
// --variant, that of each variant.
func (f *gameFlags) rulesetsIn(game string) iter.Seq2[*lang.Ruleset, error] {
	return func(yield func(*lang.Ruleset, error) bool) {
		src, err := findGame(game)
		if err != nil {
			yield(nil, err)
			return
		}
		if !src.isZillions() || f.settings != nil {
			ruleset, _, err := f.check(src)
			yield(ruleset, err)
			return
		}
		file, err := zrf.Parse(src.file, src.text, zrf.ReadInclude)
		if err != nil {
			yield(nil, err)
			return
		}
		for _, variant := range file.Variants() {
			if !yield(file.Load(variant.Number)) {
				return
			}
		}
	}
}

// variantsOf lists the variants of a Zillions file.
func variantsOf(src source) ([]zrf.Variant, error) {
	file, err := zrf.Parse(src.file, src.text, zrf.ReadInclude)
	if err != nil {
		return nil, err
	}
	return file.Variants(), nil
}
