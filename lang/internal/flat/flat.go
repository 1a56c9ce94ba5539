// Package flat writes a variant and all that it inherits as one ruleset.
//
// Statements are copied as their authors wrote them, comments included, with
// former names brought up to date. Only players and pieces, whose parts may come
// from several files, are written anew.
package flat

import (
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/internal/check"
	"github.com/roka-games/roka/lang/internal/syntax"
	"github.com/roka-games/roka/lang/internal/variant"
)

// Variant is a ruleset that has passed the checker.
type Variant struct {
	Outline *variant.Outline
	Sources syntax.Sources
	Words   syntax.Spellings
	Program *core.Program
	Notes   check.Notes
	// Loose writes as settings the zones and conditions that replace inherited
	// ones. That is needed if one makes an inherited condition always true,
	// which the checker lets a variant or a setting do, but nothing else.
	Loose bool
}

type writer struct {
	Variant
	// renamed is the keys of Notes.Renamed, in the order of the text.
	renamed []syntax.Span
	seats   []*variant.Player
	// needed holds the words that the statements in force use.
	needed map[string]bool
	// changed says that a setting has a value from outside the files.
	changed bool
}

// Write returns the text of the one ruleset.
func Write(v Variant) string {
	w := writer{Variant: v, seats: v.Outline.Players[:v.Program.Seats()]}
	w.renamed = slices.SortedFunc(maps.Keys(v.Notes.Renamed), func(a, b syntax.Span) int { return a.Pos.Offset - b.Pos.Offset })
	w.findNeeds()
	return paragraphs(
		"game "+quoted(w.Outline.Title),
		w.about(),
		w.values(&w.Outline.Values, (*variant.Value).IsSetting),
		w.board(),
		w.setup(),
		w.values(&w.Outline.Values, isNotSetting),
		w.colours(),
		w.rules(),
		w.players(),
		w.sharedPieces(),
		w.sharedGoals(),
		w.unneeded(),
		w.tests(),
	) + "\n"
}

func (w *writer) about() string {
	switch about := w.Outline.About; {
	case about == "":
		return ""
	case !strings.Contains(about, "\n"):
		return "about " + quoted(about)
	default:
		return "about \"\"\"\n" + about + "\n\"\"\""
	}
}

func isNotSetting(v *variant.Value) bool { return !v.IsSetting() }

func (w *writer) values(table *variant.Table[*variant.Value], wanted func(*variant.Value) bool) string {
	var statements []string
	for _, v := range table.All {
		if wanted(v) && w.needed[v.Name.Text] {
			statements = append(statements, w.value(v, table == &w.Outline.Values))
		}
	}
	return lines(statements...)
}

func (w *writer) value(v *variant.Value, shared bool) string {
	switch d, ok := v.Statement.(*syntax.Definition); {
	case !ok:
	case w.Sources.At(d.Value.Where().Pos) != w.Sources.At(d.Pos):
		w.changed = true
		return "setting " + v.Name.Text + " = " + w.inline(d.Value.Where())
	case w.Loose && shared && v.Replaces && d.Params == nil:
		return "setting " + v.Name.Text + " = " + w.inline(d.Value.Where())
	}
	return w.statement(v.Statement.Where())
}

func (w *writer) rules() string {
	var rules []string
	for name, rule := range w.Outline.Rules.All {
		if w.needed[name] {
			rules = append(rules, w.statement(rule.Span))
		}
	}
	return paragraphs(rules...)
}

// colours gives the last colour of each thing that still has one.
func (w *writer) colours() string {
	var statements []string
	said := make(map[string]bool)
	for _, stated := range slices.Backward(w.Outline.Colours) {
		name := w.Outline.PlayerRenames.Of(&stated.Value.Name).Text
		if !said[name] && w.takesColour(name) {
			said[name] = true
			_, colour, _ := strings.Cut(w.inline(stated.Value.Span), "=")
			statements = append(statements, "colour "+name+" = "+strings.TrimSpace(colour))
		}
	}
	slices.Reverse(statements)
	return lines(statements...)
}

func (w *writer) takesColour(name string) bool {
	_, isZone := w.Program.Palette.Zones[name]
	return isZone && !w.Loose || name == "board" ||
		slices.ContainsFunc(w.Program.Players, func(p core.Player) bool { return p.Name == name })
}

// tests are left out once a setting has changed, since they need not hold then.
func (w *writer) tests() string {
	if w.changed {
		return ""
	}
	var tests []string
	for _, test := range w.Outline.Tests {
		tests = append(tests, w.statement(test.Span))
	}
	return paragraphs(tests...)
}

// inherited reports whether a place is in a file that the last one extends.
func (w *writer) inherited(pos syntax.Pos) bool {
	return w.Sources.At(pos) != w.Sources.At(w.Outline.Start)
}

// origin returns a comment that names the ruleset of an inherited place.
func (w *writer) origin(pos syntax.Pos) string {
	if !w.inherited(pos) {
		return ""
	}
	name := path.Base(filepath.ToSlash(w.Sources.At(pos).Name))
	return " # from " + strings.Join(strings.Fields(strings.TrimSuffix(name, ".roka")), " ")
}
