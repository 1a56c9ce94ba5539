// Package flatten writes a variant and all that it inherits as one ruleset.
//
// Statements are copied as their authors wrote them, comments included, with
// former names brought up to date. Only players and pieces, whose parts may come
// from several files, are written anew.
package flatten

import (
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang/internal/check"
	"github.com/roka-games/roka/lang/internal/syntax"
	"github.com/roka-games/roka/lang/internal/variant"
)

// Input is a ruleset that has passed the checker.
type Input struct {
	Merged      *variant.Merged
	Sources     syntax.Sources
	Spellings   syntax.Spellings
	Program     *core.Program
	Annotations check.Annotations
	// ZonesAsSettings writes as settings the zones and conditions that replace inherited
	// ones. That is needed if one makes an inherited condition always true,
	// which the checker lets a variant or a setting do, but nothing else.
	ZonesAsSettings bool
}

type writer struct {
	Input
	// renamed is the keys of Annotations.Renamed and Reworded, in the order of the text.
	renamed []syntax.Span
	seats   []*variant.Player
	// live holds the words that the statements in force use.
	live map[string]bool
	// changed says that a setting has a value from outside the files.
	changed bool
}

// Write returns the text of the one ruleset.
func Write(in Input) string {
	w := writer{Input: in, seats: in.Merged.Players[:in.Program.Seats()]}
	w.renamed = slices.AppendSeq(slices.Collect(maps.Keys(in.Annotations.Renamed)), maps.Keys(in.Annotations.Reworded))
	slices.SortFunc(w.renamed, func(a, b syntax.Span) int { return a.Pos.Offset - b.Pos.Offset })
	w.markLive()
	return paragraphs(
		w.heading(),
		prose("about", w.Merged.About),
		prose("notes", w.Merged.Notes),
		w.values(&w.Merged.Values, (*variant.Value).IsSetting),
		w.board(),
		w.setup(),
		w.values(&w.Merged.Values, isNotSetting),
		w.colours(),
		w.rules(),
		w.players(),
		w.sharedPieces(),
		w.sharedMoves(),
		w.sharedGoals(),
		w.notation(),
		w.deadNamesComment(),
		w.tests(),
	) + "\n"
}

func (w *writer) heading() string {
	heading := []string{"game " + quoted(w.Merged.Title)}
	if names := w.Merged.OtherNames; names != nil {
		heading = append(heading, "also "+strings.Join(xslices.Map(names, quoted), ", "))
	}
	heading = append(heading, prose("family", w.Merged.Family))
	if w.Merged.ForBeginners {
		heading = append(heading, "for beginners")
	}
	return lines(heading...)
}

// prose is a statement that gives a text, unless that is empty.
func prose(keyword, text string) string {
	switch {
	case text == "":
		return ""
	case !strings.Contains(text, "\n"):
		return keyword + " " + quoted(text)
	default:
		return keyword + " \"\"\"\n" + text + "\n\"\"\""
	}
}

func isNotSetting(v *variant.Value) bool { return !v.IsSetting() }

func (w *writer) values(table *variant.Table[*variant.Value], wanted func(*variant.Value) bool) string {
	var statements []string
	for _, v := range table.All {
		if wanted(v) && w.live[v.Name.Text] {
			statements = append(statements, w.value(v, table == &w.Merged.Values))
		}
	}
	return lines(statements...)
}

func (w *writer) value(v *variant.Value, shared bool) string {
	if d, ok := v.Statement.(*syntax.Definition); ok {
		setOutside := w.Sources.At(d.Value.Where().Pos) != w.Sources.At(d.Pos)
		w.changed = w.changed || setOutside
		if setOutside || w.ZonesAsSettings && shared && v.Replaces && d.Params == nil {
			return "setting " + v.Name.Text + " = " + w.inline(d.Value.Where())
		}
	}
	return w.statement(v.Statement.Where())
}

func (w *writer) rules() string {
	var rules []string
	for name, rule := range w.Merged.Rules.All {
		if w.live[name] {
			rules = append(rules, w.statement(rule.Span))
		}
	}
	return paragraphs(rules...)
}

// colours gives the last colour of each thing that still has one.
func (w *writer) colours() string {
	var statements []string
	said := make(map[string]bool)
	for _, stated := range slices.Backward(w.Merged.Colours) {
		name := w.Merged.PlayerRenames.Of(&stated.Value.Name).Text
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
	return isZone && !w.ZonesAsSettings || name == "board" ||
		slices.ContainsFunc(w.Program.Players, func(p core.Player) bool { return p.Name == name })
}

// tests are left out once a setting has changed, since they need not hold then.
func (w *writer) tests() string {
	if w.changed {
		return ""
	}
	return paragraphs(xslices.Map(w.Merged.Tests, func(test *syntax.Test) string { return w.statement(test.Span) })...)
}

// inherited reports whether a place is in a file that the last one extends.
func (w *writer) inherited(pos syntax.Pos) bool {
	return w.Sources.At(pos) != w.Sources.At(w.Merged.Start)
}

// origin returns a comment that names the ruleset of an inherited place.
func (w *writer) origin(pos syntax.Pos) string {
	if !w.inherited(pos) {
		return ""
	}
	name := path.Base(filepath.ToSlash(w.Sources.At(pos).Name))
	return " # from " + strings.Join(strings.Fields(strings.TrimSuffix(name, ".roka")), " ")
}
