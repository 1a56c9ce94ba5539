package flat

import (
	"slices"
	"strings"
	"unicode"

	"github.com/roka-games/roka/lang/internal/syntax"
	"github.com/roka-games/roka/lang/internal/variant"
)

// findNeeds gathers the words of the statements that act, and of all that those
// lead to. Inherited names beyond them are left out: in one file, each would be
// a name that is never used.
func (w *writer) findNeeds() {
	w.needed = make(map[string]bool)
	named := make(map[string][]syntax.Span)
	var queue []syntax.Span
	declare := func(name string, span syntax.Span, stays bool) {
		named[name] = append(named[name], span)
		if stays {
			w.needed[name] = true
		}
	}
	for name, rule := range w.Outline.Rules.All {
		declare(name, rule.Span, !w.inherited(rule.Pos))
	}
	for _, v := range w.allValues() {
		declare(v.Name.Text, body(v), !w.inherited(v.Name.Pos) || w.shows(v))
	}
	for name := range w.needed {
		queue = append(queue, named[name]...)
	}
	queue = append(queue, w.acting()...)
	for i := 0; i < len(queue); i++ {
		for word := range strings.FieldsFuncSeq(w.inline(queue[i]), partsWords) {
			if name := w.Words.Of(word); !w.needed[name] {
				w.needed[name] = true
				queue = append(queue, named[name]...)
			}
		}
	}
}

func partsWords(r rune) bool {
	return r != '_' && (unicode.IsSpace(r) || unicode.IsPunct(r) || unicode.IsSymbol(r))
}

func (w *writer) allValues() []*variant.Value {
	var all []*variant.Value
	for _, v := range w.Outline.Values.All {
		all = append(all, v)
	}
	for _, p := range w.Outline.Players {
		for _, v := range p.Values.All {
			all = append(all, v)
		}
	}
	return all
}

// body returns where a value's words are. A setting's may be on the command line.
func body(v *variant.Value) syntax.Span {
	if v.IsSetting() {
		return v.Statement.(*syntax.Definition).Value.Where()
	}
	return v.Statement.Where()
}

// shows reports whether a value matters even if nothing uses it: it is part of
// every position, or it has a colour.
func (w *writer) shows(v *variant.Value) bool {
	_, defined := v.Statement.(*syntax.Definition)
	_, coloured := w.Program.Palette.Zones[v.Name.Text]
	return !defined || coloured
}

// acting returns the parts of the ruleset that need no name to be in force.
func (w *writer) acting() []syntax.Span {
	var spans []syntax.Span
	if board := w.Outline.Board.Value; board.Drawing == nil {
		spans = append(spans, board.Span)
	}
	for _, p := range w.Outline.Players {
		for _, piece := range p.Pieces {
			for _, part := range []syntax.Expr{w.start(piece), piece.Hand} {
				if part != nil {
					spans = append(spans, part.Where())
				}
			}
			if piece.CapturedAs != nil {
				spans = append(spans, piece.CapturedAs.Span)
			}
			if piece.Block != nil {
				spans = append(spans, piece.Block.Span)
			}
		}
		for _, of := range lists() {
			spans = append(spans, of(p)...)
		}
	}
	return spans
}

// unneeded is a comment that names what was left out.
func (w *writer) unneeded() string {
	names := w.Outline.Rules.Names()
	for _, v := range w.allValues() {
		names = append(names, v.Name.Text)
	}
	names = slices.DeleteFunc(slices.Clone(names), func(name string) bool { return w.needed[name] })
	if len(names) == 0 {
		return ""
	}
	slices.Sort(names)
	return "# Inherited, but no longer used: " + strings.Join(slices.Compact(names), ", ")
}

// absent returns the dropped pieces that rules still name, and that a player is
// the first to go without.
func (w *writer) absent(p *variant.Player) []string {
	var names []string
	for _, piece := range w.Outline.Dropped {
		name := piece.Name.Text
		first := slices.IndexFunc(w.Outline.Players, func(p *variant.Player) bool { return pieceOf(p, name) == nil })
		if w.needed[name] && first >= 0 && w.Outline.Players[first] == p && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}
