package lang

import (
	"errors"

	"github.com/roka-games/roka/lang/internal/check"
	"github.com/roka-games/roka/lang/internal/flat"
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
	program, notes := check.Annotate(in, &l.diags)
	if len(l.diags) > 0 {
		return "", l.diagnostics()
	}
	if in.Outline.Last == 0 && len(l.settings) == 0 {
		return in.Sources.At(in.Outline.Start).Text, nil
	}
	for _, loose := range []bool{false, true} {
		text := flat.Write(flat.Variant{
			Outline: in.Outline, Sources: in.Sources, Words: l.words, Program: program, Notes: notes, Loose: loose,
		})
		if again, err := Load(file, []byte(text)); err == nil && flat.SamePlay(program, again.program()) {
			laidOut, err := Format(file, []byte(text))
			return string(laidOut), err
		}
	}
	return "", errNotFlat
}
