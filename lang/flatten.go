package lang

import (
	"errors"

	"github.com/roka-games/roka/lang/internal/check"
	"github.com/roka-games/roka/lang/internal/flatten"
)

var errNotFlat = errors.New("this variant cannot be written as one file that plays the same; " +
	"the usual cause is a new name from `rename` that an inherited rule already uses for something else")

// Flatten writes a variant and all that it inherits as one ruleset that plays
// the same, with any [WithSetting] values in place. It takes what [Load] takes,
// and gives the same [Diagnostics]. A ruleset that inherits nothing, and has no
// setting changed, is returned as it was written.
func Flatten(file string, src []byte, opts ...Option) (string, error) {
	l := newLoader(file, opts)
	in, ok := l.input(src)
	if !ok {
		return "", l.diagnostics()
	}
	program, annotations := check.Check(in, &l.diags)
	if len(l.diags) > 0 {
		return "", l.diagnostics()
	}
	if in.Merged.Last == 0 && len(l.settings) == 0 {
		return in.Sources.At(in.Merged.Start).Text, nil
	}
	for _, zonesAsSettings := range []bool{false, true} {
		text := flatten.Write(flatten.Input{
			Merged: in.Merged, Sources: in.Sources, Spellings: l.spellings, Program: program, Annotations: annotations, ZonesAsSettings: zonesAsSettings,
		})
		if again, err := Load(file, []byte(text)); err == nil && flatten.SamePlay(program, again.program()) {
			laidOut, err := Format(file, []byte(text))
			return string(laidOut), err
		}
	}
	return "", errNotFlat
}
