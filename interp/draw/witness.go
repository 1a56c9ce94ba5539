package draw

import (
	"cmp"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/walker"
)

// witness finds the cells that make conditions hold in a position.
type witness struct {
	program *core.Program
	pos     *core.Position
	history engine.History
}

// inCheck returns the pieces that are attacked in a way that their owner may not allow.
func (w witness) inCheck() (checked core.CellSet) {
	for id, player := range w.program.Players {
		for _, ban := range player.Bans {
			if core.Contains[core.Attacked](ban.When) && !w.pos.Out.Has(core.PlayerID(id)) {
				own := w.cells(core.Holding{Pieces: w.program.PiecesOf(core.PlayerID(id))})
				checked = checked.Or(w.of(ban.When).And(own))
			}
		}
	}
	return checked
}

// decisive returns the row, the path or the other cells by which a goal was met, unless it drew.
func (w witness) decisive(reason string) core.CellSet {
	met, _ := walker.GoalsMet(w.program, w.pos, w.history) // After an error, less is marked.
	for _, goal := range met {
		if goal.Reason == reason && goal.Verdict != core.Draws {
			return w.of(goal.When)
		}
	}
	return core.CellSet{}
}

func (w witness) cells(set core.Set) core.CellSet {
	cells, _ := walker.CellsOf(w.program, w.pos, set) // After an error, less is marked.
	return cells
}

// of returns the cells that show why a condition holds, if it does.
func (w witness) of(cond core.Cond) (cells core.CellSet) {
	if !walker.Holds(w.program, w.pos, w.history, cond) {
		return cells
	}
	switch c := cond.(type) {
	case core.And:
		return w.of(c.A).Or(w.of(c.B))
	case core.Or:
		return cmp.Or(w.of(c.A), w.of(c.B))
	case core.Connected:
		return w.cells(c.Of)
	case core.NonEmpty:
		if len(core.Children(c.Of)) > 0 { // That a piece merely exists is not worth marking.
			return cmp.Or(w.trace(c.Of, w.cells(c.Of)), w.cells(c.Of))
		}
	case core.Compare:
		count, ok := c.A.(core.Count)
		if ok && c.Relation&core.Less == 0 && core.Is[core.Literal](c.B) {
			return w.of(core.NonEmpty(count))
		}
	case core.Not: // One set fills another if nothing is left of their difference.
		some, _ := c.Of.(core.NonEmpty)
		if rest, ok := some.Of.(core.Difference); ok {
			return w.cells(rest.A).Except(w.cells(core.Vacant{}))
		}
	default: // It is about no cells.
	}
	return cells
}

// trace returns the rows, paths and neighbours through which some cells are in a set.
func (w witness) trace(set core.Set, cells core.CellSet) core.CellSet {
	board := w.program.Board
	back := func(dirs core.Directions) []core.Dir { return core.Reversed{Of: dirs}.Resolve(board, core.NoDir) }
	switch e := set.(type) {
	case core.Intersection:
		return w.trace(e.A, cells).Or(w.trace(e.B, cells))
	case core.Union:
		return w.trace(e.A, cells.And(w.cells(e.A))).Or(w.trace(e.B, cells.And(w.cells(e.B))))
	case core.Difference:
		return w.trace(e.A, cells)
	case core.Row:
		return cells.Or(board.Flood(cells, w.cells(e), append(back(e.Dirs), e.Dirs.Resolve(board, core.NoDir)...)...))
	case core.Beside:
		neighbours := board.Beside(cells, back(e.Dirs)...).And(w.cells(e.Of))
		return cells.Or(neighbours).Or(w.trace(e.Of, neighbours))
	case core.Group:
		return w.shortestPath(e, cells, back(e.Dirs))
	default:
		return core.CellSet{}
	}
}

// shortestPath leads through a group, from where it starts to the nearest of some cells.
func (w witness) shortestPath(group core.Group, ends core.CellSet, back []core.Dir) (path core.CellSet) {
	board, unseen := w.program.Board, w.cells(group.Through)
	var fronts []core.CellSet
	for front := w.cells(group.From).And(unseen); !front.Empty(); {
		fronts, unseen = append(fronts, front), unseen.Except(front)
		if !front.And(ends).Empty() {
			break
		}
		front = board.Beside(front, group.Dirs.Resolve(board, core.NoDir)...).And(unseen)
	}
	for i := len(fronts) - 1; i >= 0; i-- {
		step := core.SetOf(fronts[i].And(ends).First())
		path, ends = path.Or(step), board.Beside(step, back...)
	}
	return path
}
