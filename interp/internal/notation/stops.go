package notation

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp/internal/engine/walker"
)

// ByHand returns the legal moves with a stop for each cell and label in their texts, so
// that clicking a move and typing it always agree.
func (o Options) ByHand() []view.Move {
	moves := make([]view.Move, len(o.Moves))
	for i := range moves {
		moves[i] = view.Move{Text: o.Texts[i], Stops: stopsOf(o.Program, &o.Moves[i], o.parts[i])}
		for _, path := range o.Moves[i].OtherPaths {
			moves[i].OtherPaths = append(moves[i].OtherPaths, Stops(o.Program, &path))
		}
	}
	o.addHops(moves)
	return moves
}

// addHops gives their hops to the quiet moves of each piece that has a move of several, and has each go the shortest way.
func (o Options) addHops(moves []view.Move) {
	type mover struct {
		line   *core.Line
		origin core.Cell
	}
	quiet := xslices.Filter(xslices.Iota[int](len(moves)), func(i int) bool {
		stops := moves[i].Stops
		return len(stops) > 1 && stops[0].Cell == o.Moves[i].Origin && stops[1].Act == view.Land && stops[1].Captures == nil && stops[1].Position != nil
	})
	hops := map[mover]view.Hops{}
	for _, i := range quiet {
		if move := &o.Moves[i]; len(moves[i].Stops[1].Shifts) > 1 && hops[mover{move.Line, move.Origin}] == nil {
			hops[mover{move.Line, move.Origin}] = walker.Hops(o.Program, move)
		}
	}
	for _, i := range quiet {
		move, land := &o.Moves[i], &moves[i].Stops[1]
		own := hops[mover{move.Line, move.Origin}]
		if path := own.Path(move.Origin, land.Cell, core.CellSet{}); len(path) > 1 {
			land.Hops, land.Shifts = own, view.Along(path...)
		}
	}
}

// Stops returns the stops of a move, without any that only tell it from others.
func Stops(prog *core.Program, move *walker.Move) []view.Stop {
	return stopsOf(prog, move, partsOf(prog, move))
}

func stopsOf(prog *core.Program, move *walker.Move, parts []part) []view.Stop {
	if len(parts) == 0 {
		return nil
	}
	steps := stepsOf(move)
	stops := xslices.Map(parts, func(p part) view.Stop {
		stop := view.Stop{Cell: p.cell, Act: p.act, Piece: core.NoPiece, Label: p.label, Of: p.of}
		source := move.Line.Source
		if p.step != noStep {
			source, stop.Position = steps[p.step].Source, steps[p.step].Position
		}
		if call := source.Captioned(); call != nil {
			stop.Caption = call.Caption
		}
		if source != nil && source.Prompt != "" {
			stop.Caption = source.Prompt
		}
		switch p.act {
		case view.Drop:
			stop.Piece, stop.Covers = move.After.Cells[p.cell], shapeOn(prog, move.After, p.cell)
		case view.Choose:
			stop.Piece = kindCalled(prog, move, p.label)
		case view.Lift:
			stop.Position, stop.Covers = nil, shapeOn(prog, move.Before, p.cell) // Its step is the landing.
		case view.Land:
			stop.Covers = shapeOn(prog, move.After, p.cell)
		case view.Point:
		}
		return stop
	})
	for i, step := range steps {
		stop := &stops[partFor(parts, i, step.Kind)]
		switch {
		case step.Captures():
			stop.Captures = append(stop.Captures, view.Capture{Cell: step.To, Piece: step.Piece})
		case step.Kind == walker.Placed:
			stop.Piece = step.Piece
		}
		if step.Kind == walker.Shifted || step.Kind == walker.Landed && step.From != step.To {
			if stop.Shifts == nil || steps[i-1].Position != step.Position || steps[i-1].Kind != walker.Shifted {
				stop.Shifts = append(stop.Shifts, nil)
			}
			beat := &stop.Shifts[len(stop.Shifts)-1]
			*beat = append(*beat, view.Shift{From: step.From, To: step.To})
		}
	}
	return stops
}

// shapeOn returns the cells, without the joints, of the shaped piece on a cell, or nil if there is none.
func shapeOn(prog *core.Program, pos *core.Position, cell core.Cell) []core.Cell {
	if prog.Joins == nil || pos.Cells[cell] == core.NoPiece || !prog.Pieces[pos.Cells[cell]].Shaped {
		return nil
	}
	return slices.DeleteFunc(slices.Collect(Covered(prog, pos, cell).Cells()), func(c core.Cell) bool { return prog.Board.Points[c].Site == core.Joint })
}

// kindCalled returns the piece with a name, the mover's if there is one, or core.NoPiece.
func kindCalled(prog *core.Program, move *walker.Move, name string) core.PieceID {
	found := core.NoPiece
	for id := range core.PieceID(len(prog.Pieces)) {
		if piece := &prog.Pieces[id]; piece.Name == name && (found == core.NoPiece || piece.Owner == move.Before.Turn) {
			found = id
		}
	}
	return found
}

// partFor returns the part that a step belongs to: the one that it leads up to or, for a
// capture off the path or a step after them all, the one that it follows. That is a
// label only where no cell will do.
func partFor(parts []part, step int, kind walker.StepKind) int {
	next, previous := -1, -1
	for i, p := range parts {
		switch {
		case p.act == view.Lift || p.step == noStep || !p.isCell() && kind != walker.Shifted:
		case p.step >= step && (next < 0 || p.step < parts[next].step):
			next = i
		case p.step < step && (previous < 0 || p.step > parts[previous].step):
			previous = i
		}
	}
	follows := kind == walker.Captured && next > 0 && previous >= 0 && parts[next].step > step && parts[next-1].act != view.Lift
	if next < 0 || follows {
		return max(previous, 0)
	}
	return next
}
