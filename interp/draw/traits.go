package draw

import (
	"slices"
	"strconv"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// feature is a way in which a piece can look different from a plain disc.
type feature int

const (
	small feature = iota
	shaded
	squared
	holed
	features
)

// featureWords are the values of a trait that suggest being without each feature, and with it.
var featureWords = [features][2]string{
	small:   {"tall big large high", "short small little low"},
	shaded:  {"light white pale", "dark black"},
	squared: {"round circle circular", "square"},
	holed:   {"solid full filled flat", "hollow holed pierced ring"},
}

// form says which features a piece has.
type form [features]bool

// formsOf gives each trait of two values a feature: the one that its words suggest, or else one
// that is left.
func formsOf(program *core.Program) []form {
	forms := make([]form, len(program.Pieces))
	var taken form
	left := xslices.Indices[int](program.Traits, func(t core.Trait) bool { return len(t.Values) == 2 })
	for _, byWord := range []bool{true, false} {
		left = slices.DeleteFunc(left, func(trait int) bool {
			for f := range features {
				value, suggested := suggests(program.Traits[trait].Values, f)
				if taken[f] || byWord && !suggested {
					continue
				}
				taken[f] = true
				for id, piece := range program.Pieces {
					forms[id][f] = piece.Traits != nil && piece.Traits[trait] == value
				}
				return true
			}
			return false
		})
	}
	return forms
}

// suggests returns which of two values has a feature, and whether their words say so.
func suggests(values []string, f feature) (value int, ok bool) {
	for i, word := range values {
		for with, words := range featureWords[f] {
			if slices.Contains(strings.Fields(words), strings.ToLower(word)) {
				return 1 - (i ^ with), true
			}
		}
	}
	return 1, false
}

// traitLetter stands for a value: its initial, as a capital for the first value alone, or else
// its number.
func traitLetter(trait core.Trait, value int) string {
	letters := xslices.Map(trait.Values, func(word string) string { return strings.ToLower(word[:afterFirstCharacter(word)]) })
	letters[0] = strings.ToUpper(letters[0])
	if len(xslices.Unique(letters)) < len(letters) {
		return strconv.Itoa(value + 1)
	}
	return letters[value]
}

// spellTraits replaces the symbol of each piece with traits by a letter for each. The symbol
// stays in front where the letters are not enough.
func (s *scene) spellTraits() {
	words := xslices.Map(s.program.Pieces, func(piece core.Piece) (word string) {
		for trait, value := range piece.Traits {
			if value >= 0 {
				word += traitLetter(s.program.Traits[trait], value)
			}
		}
		return word
	})
	for id, word := range words {
		shared := slices.Contains(words[:id], word) || slices.Contains(words[id+1:], word)
		if word != "" && !shared {
			s.symbols[id] = ""
		}
		s.symbols[id] += word
	}
}

// traitNotes explains the letters.
func (s *scene) traitNotes() []string {
	return xslices.Map(s.program.Traits, func(trait core.Trait) string {
		keys := xslices.Tabulate(len(trait.Values), func(v int) string { return traitLetter(trait, v) + " " + trait.Values[v] })
		return trait.Name + ": " + strings.Join(keys, ", ")
	})
}

// fillOf returns a piece's colour: its owner's or, if it is shaded, one that is clearly darker.
// If one owner has all the pieces with traits, they are of light and dark wood.
func (s *scene) fillOf(id core.PieceID) core.Colour {
	piece := s.program.Pieces[id]
	colour := s.colours[piece.Owner]
	rivals := slices.ContainsFunc(s.program.Pieces, func(p core.Piece) bool { return p.Traits != nil && p.Owner != piece.Owner })
	switch {
	case !slices.ContainsFunc(s.forms, func(f form) bool { return f[shaded] }) || piece.Traits == nil:
		return colour
	case !rivals && s.forms[id][shaded]:
		return darkWood
	case !rivals:
		return lightWood
	case s.forms[id][shaded]:
		return mix(colour, ink, 0.35)
	}
	return mix(colour, paper, 0.3)
}

// traitsAlike reports whether two pieces have the same features, and either both have traits or
// neither has.
func (s *scene) traitsAlike(a, b core.PieceID) bool {
	return s.forms[a] == s.forms[b] && (s.program.Pieces[a].Traits == nil) == (s.program.Pieces[b].Traits == nil)
}
