package model

import (
	"maps"
	"slices"
	"strings"

	"github.com/roka-games/roka/lang/zrf/internal/sexp"
)

// Options are the options that change play.
type Options struct {
	PassTurn          Option
	PassPartial       Option
	MaximalCaptures   Option
	RecycleCaptures   Option
	RecyclePromotions Option
	IncludeOffPieces  Option
	DiscardCascades   Option
}

// Option is an option's value, and the form that set it, if any did.
type Option struct {
	Node  *sexp.Node
	Value Value
}

// Value is what an option is set to.
type Value int

// The values of an option.
const (
	Off Value = iota
	On
	// Forced is written `forced` or `2`.
	Forced
)

// IsOn reports whether the option is anything but off.
func (o Option) IsOn() bool { return o.Value != Off }

// byName returns the options by the names that Zillions gives them.
func (o *Options) byName() map[string]*Option {
	return map[string]*Option{
		"pass turn":          &o.PassTurn,
		"pass partial":       &o.PassPartial,
		"maximal captures":   &o.MaximalCaptures,
		"recycle captures":   &o.RecycleCaptures,
		"recycle promotions": &o.RecyclePromotions,
		"include off-pieces": &o.IncludeOffPieces,
		"discard cascades":   &o.DiscardCascades,
	}
}

// cosmeticOptions holds the first words of the options that change only what is seen
// or heard.
var cosmeticOptions = []string{"allow", "animate", "highlight", "prevent", "progressive", "selection", "show", "silent", "smart"}

// option reads `(option "pass turn" forced)`, or the older `(pass-turn forced)`.
func (r *reader) option(form *sexp.Node) {
	name, values := strings.Replace(form.Head(), "-", " ", 1), form.Args()
	if name == "option" {
		if len(values) == 0 || values[0].Kind == sexp.List {
			r.Errorf(form, "`option` needs a name and a value").Hintf(`write it like (option "pass turn" true)`)
			return
		}
		name, values = values[0].Text, values[1:]
	}
	options, folded := r.game.Options.byName(), strings.ToLower(name)
	if r.game.Legacy {
		delete(options, "discard cascades")
	}
	firstWord, _, _ := strings.Cut(strings.ReplaceAll(folded, "-", " "), " ")
	switch option := options[folded]; {
	case option != nil:
		*option = Option{form, r.optionValue(form, name, values)}
	case !slices.Contains(cosmeticOptions, firstWord):
		r.Warnf(form, "Zillions has no option %q, so it is ignored", name).
			Hintf("if it stands for a rule, the game is played without that rule").
			Suggest(name, slices.Sorted(maps.Keys(options)))
	}
}

func (r *reader) optionValue(form *sexp.Node, name string, values []*sexp.Node) Value {
	if len(values) == 1 {
		switch values[0].Text {
		case "false", "0", "default":
			return Off
		case "true", "1":
			return On
		case "forced", "2":
			return Forced
		}
	}
	r.Errorf(form, "the option %q needs one value: true, false, forced or 2", name)
	return Off
}
