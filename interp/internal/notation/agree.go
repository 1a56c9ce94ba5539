package notation

import (
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/walker"
)

// Admits reports whether the move may be one with a route. It spares most legal
// moves from being walked.
func (w *Written) Admits(prog *core.Program, pos *core.Position, route engine.Route) bool {
	placed := route.From == core.NoCell
	switch {
	case w.Name != nil:
		return placed || pos.Cells[route.From] == core.NoPiece ||
			slices.ContainsFunc(prog.Pieces[pos.Cells[route.From]].Lines, func(l core.Line) bool { return slices.Contains(w.Name.Lines, l.Source) })
	case w.File > 0:
		return placed && route.To != core.NoCell && prog.Board.Points[route.To].File == w.File
	case len(w.Cells) > 1:
		return route.From == w.Cells[0]
	case route.To != w.Cells[0] || w.Signs[0] == "x" && route.Captures == 0:
		return false
	case placed:
		return w.Signs[0] == "@" || w.Signs[0] == "" && prog.Notation.Style != core.ShortStyle
	}
	return w.Signs[0] != "@" && w.MayStart(prog, pos, route.From)
}

// MayStart reports whether the move may be of the piece on a cell.
func (w *Written) MayStart(prog *core.Program, pos *core.Position, cell core.Cell) bool {
	point := &prog.Board.Points[cell]
	return slices.Contains(w.Pieces, pos.Cells[cell]) && (w.fromFile == 0 || w.fromFile == point.File) && (w.fromRank == 0 || w.fromRank == point.Rank)
}

// Agreement is how well a way of making a move agrees with what is written.
type Agreement int

// The agreements, from the worst.
const (
	Disagrees Agreement = iota
	// Abridged is a way that has landings which are not written.
	Abridged
	Exact
)

// Agrees compares the move with a way whose route it Admits.
func (w *Written) Agrees(prog *core.Program, way *walker.Move) Agreement {
	if w.Name != nil && isNamed(way, w.Name) {
		return Exact
	}
	o, ok := outlineOf(prog, way)
	switch {
	case w.Name != nil || !ok || w.Pieces != nil && !slices.Contains(w.Pieces, o.piece) || !w.hasLabel(prog, way, o):
		return Disagrees
	case len(w.Cells) <= 1 && len(o.others) == 0 && (w.File > 0 || w.Cells[0] == o.end):
		return Exact
	}
	best, path := Disagrees, landings(way)
	for len(path) > 0 && path[len(path)-1] != o.end {
		path = path[:len(path)-1] // Those of a second piece.
	}
	for n := 2; n <= len(w.Cells); n++ {
		switch {
		case w.Cells[n-1] != o.end || !isSubsequence(w.Cells[:n], path) || !w.namesOthers(n, o):
		case n == len(path):
			return Exact
		default:
			best = Abridged
		}
	}
	return best
}

func isNamed(move *walker.Move, name *core.MoveName) bool {
	if move.Line == nil {
		return name.IsPass()
	}
	return slices.Contains(name.Lines, move.Line.Source)
}

// hasLabel reports whether any written label is the letter of what the piece becomes,
// or else the start of one of the way's labels.
func (w *Written) hasLabel(prog *core.Program, way *walker.Move, o outline) bool {
	if w.Label == "" {
		return true
	}
	if pieces := piecesLettered(prog, way.Before.Turn, w.Label); pieces != nil {
		return slices.Contains(pieces, o.becomes)
	}
	return Labelled(prog, way, w.Label) || o.becomes != core.NoPiece && strings.EqualFold(prog.Pieces[o.becomes].Name, w.Label)
}

// namesOthers reports whether the cells after the first n are all that the player
// chose besides the path, and otherwise only pieces that the move captures.
func (w *Written) namesOthers(n int, o outline) bool {
	others := o.others
	for i, cell := range w.Cells[n:] {
		switch sign := w.Signs[n+i]; {
		case len(others) > 0 && others[0].cell == cell:
			others = others[1:]
		case sign != "x" && sign != "/" || !slices.Contains(o.captured, cell):
			return false
		}
	}
	return len(others) == 0
}

func isSubsequence[T comparable](some, all []T) bool {
	for _, item := range all {
		if len(some) > 0 && some[0] == item {
			some = some[1:]
		}
	}
	return len(some) == 0
}

// outline is what players write of a move that starts by moving or dropping a piece.
type outline struct {
	// becomes is the other kind that the piece is at the end, or core.NoPiece.
	piece, becomes core.PieceID
	// path is the parts that move the piece to its end, and others the rest.
	path, others []part
	end          core.Cell
	// captured has where each captured piece stood, and flanked those of them that
	// were not landed on, jumped or picked.
	captured, flanked []core.Cell
}

func outlineOf(prog *core.Program, move *walker.Move) (o outline, ok bool) {
	parts := cellPartsOf(prog, move)
	if len(parts) == 0 || parts[0].act == view.Point {
		return o, false
	}
	n := 1
	for n < len(parts) && parts[n].act == view.Land {
		n++
	}
	o = outline{piece: move.Before.Cells[parts[0].cell], becomes: core.NoPiece, path: parts[:n], others: parts[n:], end: parts[n-1].cell}
	for _, step := range slices.Backward(move.Steps()) {
		if step.Kind == walker.Placed && parts[0].act == view.Drop {
			o.piece = step.Piece
		}
		if step.Captures() {
			o.captured = append(o.captured, step.To)
		}
		if step.Kind == walker.Captured {
			o.flanked = slices.Insert(o.flanked, 0, step.To)
		}
	}
	if last := move.After.Cells[o.end]; last != core.NoPiece && prog.Pieces[last].Name != prog.Pieces[o.piece].Name {
		o.becomes = last
	}
	return o, true
}
