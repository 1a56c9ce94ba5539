package goals

import "github.com/roka-games/roka/internal/core"

// This file evaluates conditions in the start position. It knows the nodes that
// this package builds, and refuses any other by name.

// exceptAtStart keeps a goal that holds at the start from ending the game there,
// since Zillions tests goals only after a move. A mark that lasts for one move
// tells the start from other positions.
func (t *translator) exceptAtStart(goal condition) condition {
	if !t.holdsAtStart(goal.when) {
		return goal
	}
	if prog := t.prog; t.startMark == nil {
		t.startMark = core.Marked{Marker: core.MarkerID(len(prog.Markers))}
		prog.Markers = append(prog.Markers, core.Marker{Name: "no move yet", Lifetime: core.OneMove, Incidental: true})
		prog.Start.Marks = append(prog.Start.Marks, core.SetOf(0))
	}
	goal.when = core.AllOf(goal.when, core.Negate(core.Exists(t.startMark)))
	return goal
}

func (t *translator) holdsAtStart(cond core.Cond) bool {
	switch c := cond.(type) {
	case core.Truth:
		return bool(c)
	case core.NonEmpty:
		return !t.cellsAtStart(c.Of).Empty()
	case core.Compare:
		return c.Relation.Holds(t.numberAtStart(c.A), t.numberAtStart(c.B))
	case core.Not:
		return !t.holdsAtStart(c.Of)
	case core.And:
		return t.holdsAtStart(c.A) && t.holdsAtStart(c.B)
	case core.Or:
		return t.holdsAtStart(c.A) || t.holdsAtStart(c.B)
	case core.Repeated, core.Stuck, core.EveryoneStuck:
		// The start is no repetition. If it is a stalemate, there is no move to wait for.
	default:
		t.refuse(cond)
	}
	return false
}

func (t *translator) numberAtStart(number core.Number) (value int) {
	switch n := number.(type) {
	case core.Literal:
		return int(n)
	case core.Count:
		return t.cellsAtStart(n.Of).Count()
	case core.Sum:
		if n.Minus {
			return t.numberAtStart(n.A) - t.numberAtStart(n.B)
		}
		return t.numberAtStart(n.A) + t.numberAtStart(n.B)
	case core.HandCount:
		for _, piece := range n.Pieces {
			value += t.prog.Start.Hands[piece]
		}
	case core.CounterValue: // Counters start at zero.
	default:
		t.refuse(number)
	}
	return value
}

func (t *translator) cellsAtStart(set core.Set) (cells core.CellSet) {
	board := t.prog.Board
	switch s := set.(type) {
	case core.Constant:
		return s.Cells
	case core.Holding:
		for _, piece := range s.Pieces {
			cells = cells.Or(t.startCells[piece])
		}
	case core.Intersection:
		return t.cellsAtStart(s.A).And(t.cellsAtStart(s.B))
	case core.Union:
		return t.cellsAtStart(s.A).Or(t.cellsAtStart(s.B))
	case core.Difference:
		return t.cellsAtStart(s.A).Except(t.cellsAtStart(s.B))
	case core.Beside:
		return board.Beside(t.cellsAtStart(s.Of), s.Dirs.Resolve(board, core.NoDir)...)
	case core.Row:
		// Find the last cell of each row, and walk back from it.
		of := t.cellsAtStart(s.Of)
		for _, dir := range s.Dirs.Resolve(board, core.NoDir) {
			front := of
			for range s.Length - 1 {
				front = board.Beside(front, dir).And(of)
			}
			for range s.Length {
				cells, front = cells.Or(front), board.Beside(front, board.Directions[dir].Opposite).And(of)
			}
		}
	default:
		t.refuse(set)
	}
	return cells
}

func (t *translator) refuse(n core.Node) {
	t.Errorf(t.game.Node, "a goal that uses the operation %s is not supported: it cannot be tested at the start", core.NameOf(n))
}
