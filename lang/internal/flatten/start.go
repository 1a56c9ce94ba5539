package flatten

import (
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang/internal/syntax"
	"github.com/roka-games/roka/lang/internal/variant"
)

func (w *writer) board() string {
	board := w.Merged.Board.Value
	if board == nil {
		return ""
	}
	if board.Drawing == nil {
		return w.statement(board.Span)
	}
	return "board " + w.drawing(board.Drawing)
}

func (w *writer) setup() string {
	setup := w.Merged.Setup.Value
	if setup == nil || !slices.ContainsFunc(w.pieces(), func(p *variant.Piece) bool { return w.Annotations.Places(setup.Drawing.Span, p) }) {
		return ""
	}
	return "setup " + w.drawing(&setup.Drawing)
}

// drawing returns a drawing with the pieces that it still places, under their
// current symbols, and empty points for the others.
func (w *writer) drawing(d *syntax.Drawing) string {
	var current, old, dropped []string
	for _, piece := range w.pieces() {
		shown := "."
		if w.Annotations.Places(d.Span, piece) {
			shown = piece.Symbol.Text
		}
		if piece.Symbol != nil {
			current = append(current, piece.Symbol.Text, shown)
		}
		for _, symbol := range piece.OldSymbols {
			old = append(old, symbol, shown)
		}
	}
	for _, piece := range w.Merged.Dropped {
		if piece.Symbol != nil {
			for _, symbol := range append([]string{piece.Symbol.Text}, piece.OldSymbols...) {
				dropped = append(dropped, symbol, ".")
			}
		}
	}
	text := strings.NewReplacer(slices.Concat(current, old, dropped)...).Replace(d.Text)
	if first, _, _ := strings.Cut(text, "\n"); strings.TrimSpace(first) != "" {
		// The first row keeps its columns.
		text = "\n" + strings.Repeat(" ", d.Pos.Column-1+len(`"""`)) + text
	}
	return `"""` + text + `"""` + w.origin(d.Pos)
}

// start returns a piece's `at`, or nil if it has none or a later drawing overrules it.
func (w *writer) start(piece *variant.Piece) syntax.Expr {
	at := piece.At.Value
	if at == nil || w.Annotations.Places(at.Where(), piece) {
		return at
	}
	if w.isDrawn(piece) {
		return nil
	}
	return at
}

// isDrawn reports whether a drawing says where a piece starts.
func (w *writer) isDrawn(piece *variant.Piece) bool {
	board, setup := w.Merged.Board.Value, w.Merged.Setup.Value
	return board != nil && board.Drawing != nil && w.Annotations.Places(board.Drawing.Span, piece) ||
		setup != nil && w.Annotations.Places(setup.Drawing.Span, piece)
}

// copiedParts returns the parts of a piece that are copied whole: its shape, its traits
// and its stacks, unless a later drawing overrules those.
func (w *writer) copiedParts(piece *variant.Piece) []syntax.Span {
	parts := []*syntax.PiecePart{piece.Shape, piece.Traits}
	if !w.isDrawn(piece) {
		parts = append(parts, piece.Stacked...)
	}
	return spansOf(xslices.Filter(parts, func(part *syntax.PiecePart) bool { return part != nil }))
}

func (w *writer) pieces() []*variant.Piece {
	return xslices.FlatMap(w.Merged.Players, func(p *variant.Player) []*variant.Piece { return p.Pieces })
}
