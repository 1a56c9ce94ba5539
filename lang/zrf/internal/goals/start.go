package goals

import (
	"github.com/roka-games/roka/internal/core"
)

// afterMoves keeps a goal that holds at the start from ending the game there,
// since Zillions tests goals only after a move. A mark that lasts for one move
// tells the start from other positions.
func (t *translator) afterMoves(goal test) test {
	if !t.holdsAtStart(goal.when) {
		return goal
	}
	if prog := t.prog; t.unplayed == nil {
		t.unplayed = core.Marked{Marker: core.MarkerID(len(prog.Markers))}
		prog.Markers = append(prog.Markers, core.Marker{Name: "no move yet", Lifetime: core.OneMove, Incidental: true})
		prog.Start.Marks = append(prog.Start.Marks, core.SetOf(0))
	}
	goal.when = core.AllOf(goal.when, core.Negate(core.Exists(t.unplayed)))
	return goal
}

// holdsAtStart evaluates a condition about the board, as this package builds it.
// One about moves or captures does not hold.
func (t *translator) holdsAtStart(cond core.Cond) bool {
	switch c := cond.(type) {
	case core.Truth:
		return bool(c)
	case core.NonEmpty:
		return !t.atStart(c.Of).Empty()
	case core.Compare:
		return c.Relation.Holds(t.numberAtStart(c.A), t.numberAtStart(c.B))
	case core.Not:
		return !t.holdsAtStart(c.Of)
	case core.And:
		return t.holdsAtStart(c.A) && t.holdsAtStart(c.B)
	case core.Or:
		return t.holdsAtStart(c.A) || t.holdsAtStart(c.B)
	}
	return false
}

func (t *translator) numberAtStart(number core.Number) (n int) {
	switch e := number.(type) {
	case core.Literal:
		return int(e)
	case core.Count:
		return t.atStart(e.Of).Count()
	case core.Sum:
		return t.numberAtStart(e.A) + t.numberAtStart(e.B)
	case core.HandCount:
		for _, piece := range e.Pieces {
			n += t.prog.Start.Hands[piece]
		}
	}
	return n
}

func (t *translator) atStart(set core.Set) (cells core.CellSet) {
	board := t.prog.Board
	switch s := set.(type) {
	case core.Constant:
		return s.Cells
	case core.Holding:
		for _, piece := range s.Pieces {
			cells = cells.Or(t.placed[piece])
		}
	case core.Intersection:
		return t.atStart(s.A).And(t.atStart(s.B))
	case core.Union:
		return t.atStart(s.A).Or(t.atStart(s.B))
	case core.Difference:
		return t.atStart(s.A).Except(t.atStart(s.B))
	case core.Beside:
		return board.Beside(t.atStart(s.Of), s.Dirs.Resolve(board, core.NoDir)...)
	case core.Row:
		// The last cell of each row is enough to say that there is one.
		of := t.atStart(s.Of)
		for _, dir := range s.Dirs.Resolve(board, core.NoDir) {
			ends := of
			for range s.Length - 1 {
				ends = board.Beside(ends, dir).And(of)
			}
			cells = cells.Or(ends)
		}
	}
	return cells
}

// placed returns the cells on which each piece starts.
func placed(prog *core.Program) []core.CellSet {
	cells := make([]core.CellSet, len(prog.Pieces))
	for c, piece := range prog.Start.Cells {
		if piece != core.NoPiece {
			cells[piece].Add(core.Cell(c))
		}
	}
	return cells
}
