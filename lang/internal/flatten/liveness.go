package flatten

import (
	"slices"
	"strings"
	"unicode"

	"github.com/roka-games/roka/lang/internal/syntax"
	"github.com/roka-games/roka/lang/internal/variant"
)

// markLive finds the names that can be reached from the roots and from the last
// file. Other inherited names are dead, and are left out: in one file, each would get
// a warning that it is never used.
func (w *writer) markLive() {
	w.live = make(map[string]bool)
	named := make(map[string][]syntax.Span)
	declare := func(name string, span syntax.Span, stays bool) {
		named[name] = append(named[name], span)
		if stays {
			w.live[name] = true
		}
	}
	for name, rule := range w.Merged.Rules.All {
		declare(name, rule.Span, !w.inherited(rule.Pos))
	}
	for _, v := range w.Merged.AllValues {
		declare(v.Name.Text, body(v), !w.inherited(v.Name.Pos) || w.alwaysLive(v))
	}
	queue := w.roots()
	for name := range w.live {
		queue = append(queue, named[name]...)
	}
	for i := 0; i < len(queue); i++ {
		for word := range strings.FieldsFuncSeq(w.inline(queue[i]), separatesWords) {
			if name := w.Spellings.Of(word); !w.live[name] {
				w.live[name] = true
				queue = append(queue, named[name]...)
			}
		}
	}
}

func separatesWords(r rune) bool {
	return r != '_' && (unicode.IsSpace(r) || unicode.IsPunct(r) || unicode.IsSymbol(r))
}

// body returns where a value's words are. A setting's may be on the command line.
func body(v *variant.Value) syntax.Span {
	if v.IsSetting() {
		return v.Statement.(*syntax.Definition).Value.Where()
	}
	return v.Statement.Where()
}

// alwaysLive reports whether a value matters even if nothing uses it: it is part of
// every position, or it has a colour.
func (w *writer) alwaysLive(v *variant.Value) bool {
	_, defined := v.Statement.(*syntax.Definition)
	_, coloured := w.Program.Palette.Zones[v.Name.Text]
	return !defined || coloured
}

// roots returns the parts of the ruleset that need no name to be in force.
func (w *writer) roots() []syntax.Span {
	var spans []syntax.Span
	if board := w.Merged.Board.Value; board != nil && board.Drawing == nil {
		spans = append(spans, board.Span)
	}
	for _, p := range w.Merged.Players {
		for _, piece := range p.Pieces {
			for _, part := range []syntax.Expr{w.start(piece), piece.Hand} {
				if part != nil {
					spans = append(spans, part.Where())
				}
			}
			spans = append(spans, w.copiedParts(piece)...)
			if piece.CapturedAs != nil {
				spans = append(spans, piece.CapturedAs.Span)
			}
			if piece.Block != nil {
				spans = append(spans, piece.Block.Span)
			}
		}
		if p.Moves != nil {
			spans = append(spans, p.Moves.Span)
		}
		spans = append(spans, slices.Concat(goalLists(p)...)...)
	}
	return spans
}

// deadNamesComment is a comment that names what was left out.
func (w *writer) deadNamesComment() string {
	names := w.Merged.Rules.Names()
	for _, v := range w.Merged.AllValues {
		names = append(names, v.Name.Text)
	}
	names = slices.DeleteFunc(slices.Clone(names), func(name string) bool { return w.live[name] })
	if len(names) == 0 {
		return ""
	}
	slices.Sort(names)
	return "# Inherited, but no longer used: " + strings.Join(slices.Compact(names), ", ")
}

// droppedButNamed returns the dropped pieces that rules still name, and that a player is
// the first to go without.
func (w *writer) droppedButNamed(p *variant.Player) []string {
	var names []string
	for _, piece := range w.Merged.Dropped {
		name := piece.Name.Text
		first := slices.IndexFunc(w.Merged.Players, func(p *variant.Player) bool { return pieceOf(p, name) == nil })
		if w.live[name] && first >= 0 && w.Merged.Players[first] == p && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}
