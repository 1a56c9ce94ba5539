package notation

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp/internal/engine/walker"
)

// ByHand returns the legal moves with a stop for each cell in their texts, so
// that clicking a move and typing it always agree.
func (o Options) ByHand() []view.Move {
	moves := make([]view.Move, len(o.Moves))
	for i, parts := range sideEffects(o.Program, o.Moves) {
		stops := Stops(o.Program, &o.Moves[i])
		for _, p := range parts {
			stops = append(stops, view.Stop{Cell: p.cell, Act: p.act, Piece: o.Moves[i].After.Cells[p.cell]})
		}
		moves[i] = view.Move{Text: o.Texts[i], Stops: stops}
		for _, path := range o.Moves[i].OtherPaths {
			moves[i].OtherPaths = append(moves[i].OtherPaths, Stops(o.Program, &path))
		}
	}
	return moves
}

// Stops returns the cells in a move's text, side effects aside, with what happens at each.
func Stops(prog *core.Program, move *walker.Move) []view.Stop {
	parts := partsOf(prog, move).parts
	if len(parts) == 0 {
		return nil
	}
	stops := xslices.Map(parts, func(p part) view.Stop { return view.Stop{Cell: p.cell, Act: p.act} })
	for i, step := range move.Steps() {
		stop := &stops[partFor(parts, i, step.Kind)]
		switch {
		case step.Captures():
			stop.Captures = append(stop.Captures, view.Capture{Cell: step.To, Piece: step.Piece})
		case step.Kind == walker.Placed:
			stop.Piece = step.Piece
		}
	}
	return stops
}

// partFor returns the part that a step belongs to: the one that it leads up to
// or, for a capture off the path, the one that it follows.
func partFor(parts []part, step int, kind walker.StepKind) int {
	next := slices.IndexFunc(parts, func(p part) bool { return p.step >= step && p.act != view.Lift })
	switch {
	case next < 0:
		return len(parts) - 1
	case kind == walker.Captured && parts[next].step > step && next > 0 && parts[next-1].act != view.Lift:
		return next - 1
	}
	return next
}
