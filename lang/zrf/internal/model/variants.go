package model

import (
	"cmp"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang/zrf/internal/sexp"
)

const (
	// separator is the title of a variant that is only a line in Zillions' menu.
	separator = "-"
	// maxVariants is well above the largest collections of puzzles.
	maxVariants = 2000
)

// Variant is a `game` or `variant` form.
type Variant struct {
	Node  *sexp.Node
	Title string
	// Default marks the one variant of a file that is opened first.
	Default bool
	// Base is the game that the variant overrides. It is nil for a game.
	Base *Variant

	// forms are the parts of the variant, which may still hold macro calls.
	forms []*sexp.Node
}

// Variants lists a file's games and variants in order, without the separators.
func Variants(doc *sexp.Document, reporter *sexp.Reporter) []*Variant {
	macros := doc.Expander(reporter)
	var variants []*Variant
	for _, node := range doc.Forms {
		switch node.Head() {
		case "game", "variant":
			v := &Variant{Node: node, forms: macros.ExpandArgs(node)}
			if title := v.last("title"); title != nil {
				v.Title = textOf(macros.Expand(title))
			}
			if v.Title != separator || v.isGame() {
				variants = append(variants, v)
			}
		case "version", "translate":
		case "engine":
			refuseEngine(node, reporter)
		default:
			unexpected(node, "a rules file", reporter, "game", "variant", "define", "include", "version")
		}
	}
	if len(variants) > maxVariants {
		reporter.Errorf(variants[maxVariants].Node, "the file has too many variants: the limit is %d", maxVariants)
	}
	first := slices.IndexFunc(variants, (*Variant).isGame)
	if first < 0 {
		if !reporter.Failed() {
			reporter.Errorf(doc.Start, "the file has no `game`").Hintf("if it is meant to be included, open the file that includes it")
		}
		return nil
	}
	assignBases(variants, variants[first])
	return variants
}

// assignBases gives each variant the nearest game before it, or else the first,
// and picks the default.
func assignBases(variants []*Variant, first *Variant) {
	game := first
	for _, v := range variants {
		if v.isGame() {
			game = v
		} else {
			v.Base, v.Title = game, cmp.Or(v.Title, game.Title)
		}
	}
	if i := slices.IndexFunc(variants, func(v *Variant) bool { return v.last("default") != nil }); i >= 0 {
		first = variants[i]
	}
	first.Default = true
}

func (v *Variant) isGame() bool { return v.Node.Head() == "game" }

// last returns the variant's own last form with some keyword, or nil.
func (v *Variant) last(keyword string) *sexp.Node {
	for _, form := range slices.Backward(v.forms) {
		if form.Word() == keyword {
			return form
		}
	}
	return nil
}

// inherited returns the forms of a variant's game that it does not replace
// whole, and then its own. Pieces and options are replaced as they are read.
func (v *Variant) inherited() []*sexp.Node {
	if v.Base == nil {
		return v.forms
	}
	replaced := map[string]bool{}
	for _, form := range v.forms {
		replaced[overrideKey(form)] = true
	}
	kept := slices.DeleteFunc(slices.Clone(v.Base.forms), func(form *sexp.Node) bool {
		return replaced[overrideKey(form)] && form.Head() != "piece" && form.Head() != "option"
	})
	return append(kept, v.forms...)
}

// overrideKey is the same for the forms that replace one another.
func overrideKey(form *sexp.Node) string {
	if slices.Contains(goalKeywords, form.Head()) {
		return goalKeywords[0]
	}
	return form.Word()
}

// textOf returns the text of a form such as `(title "Chess")`, on one line.
// Zillions starts a new line at a backslash.
func textOf(form *sexp.Node) string {
	texts := xslices.Map(form.Args(), func(arg *sexp.Node) string { return strings.ReplaceAll(arg.Text, `\`, " ") })
	return strings.Join(xslices.FlatMap(texts, strings.Fields), " ")
}
