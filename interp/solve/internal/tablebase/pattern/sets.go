package pattern

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// symbolicSet is a set that depends on the board: for each cell, the condition that it
// is a member.
type symbolicSet []Diagram

func (c *compiler) buildSet(member func(core.Cell) Diagram) symbolicSet {
	cells := make(symbolicSet, c.Size())
	for cell := range cells {
		cells[cell] = member(core.Cell(cell))
	}
	return cells
}

// member returns the condition that a cell is in a set.
func (c *compiler) member(set core.Set, cell core.Cell, s *state) Diagram {
	if !c.tick() {
		return False
	}
	switch e := set.(type) {
	case core.Constant:
		return truth(e.Cells.Has(cell))
	case core.Holding:
		return c.holding(cell, s, func(content Content) bool { return slices.Contains(e.Pieces, content.Piece()) })
	case core.Vacant:
		return c.holding(cell, s, func(content Content) bool { return content == Empty })
	case core.Here:
		return truth(cell == s.here)
	case core.Cursor:
		return truth(cell == s.cursor)
	case core.Origin:
		return truth(cell == s.origin)
	case core.Visited:
		return truth(s.visited.Has(cell))
	case core.Taken:
		return truth(s.taken.Has(cell))
	case core.Recalled:
		if s.slots == nil || (*s.slots)[e.Slot] == nil {
			return False
		}
		return (*s.slots)[e.Slot][cell]
	case core.FixpointVar:
		return c.fixpointVar[cell]
	case core.Intersection:
		if inA := c.member(e.A, cell, s); inA != False {
			return c.and(inA, c.member(e.B, cell, s))
		}
		return False
	case core.Union:
		return c.or(c.member(e.A, cell, s), c.member(e.B, cell, s))
	case core.Difference:
		return c.and(c.member(e.A, cell, s), c.not(c.member(e.B, cell, s)))
	case core.Beside:
		return c.anyPredecessor(cell, c.dirs(e.Dirs, s), func(from core.Cell) Diagram { return c.member(e.Of, from, s) })
	case core.Along:
		member, facing := False, *s
		for _, facing.heading = range c.dirs(e.Dirs, s) {
			member = c.or(member, c.member(e.Of, cell, &facing))
		}
		return member
	case core.Run, core.Group, core.Row, core.Fixpoint:
		return c.set(set, s)[cell]
	default:
		c.refuse(irreversible)
		return False
	}
}

// holding returns the condition that a cell has one of some contents.
func (c *compiler) holding(cell core.Cell, s *state, wanted func(Content) bool) Diagram {
	if s.known.Has(cell) {
		return truth(wanted(s.after.At(cell)))
	}
	return c.branch(cell, func(content Content) Diagram {
		return truth(wanted(content) && c.unknownCount(content, s) > 0)
	})
}

// set returns the membership of every cell.
func (c *compiler) set(set core.Set, s *state) symbolicSet {
	switch e := set.(type) {
	case core.Run:
		runs, from, through := make(symbolicSet, c.Size()), c.set(e.From, s), c.set(e.Through, s)
		for _, dir := range c.dirs(e.Dirs, s) {
			runs = c.combine(opOr, runs, c.flood(c.beside(from, dir), through, dir))
		}
		return runs
	case core.Group:
		return c.flood(c.set(e.From, s), c.set(e.Through, s), c.dirs(e.Dirs, s)...)
	case core.Row:
		rows, cells := make(symbolicSet, c.Size()), c.set(e.Of, s)
		for _, dir := range c.dirs(e.Dirs, s) {
			rows = c.combine(opOr, rows, c.inRows(cells, min(e.Length, c.Size()+1), dir))
		}
		return rows
	case core.Fixpoint:
		return c.fixpoint(c.set(e.From, s), func(reached symbolicSet) symbolicSet {
			c.fixpointVar = reached
			return c.set(e.Step, s)
		})
	case core.Intersection:
		if core.Any(e, isBoardWide) {
			return c.combine(opAnd, c.set(e.A, s), c.set(e.B, s))
		}
	case core.Union:
		return c.combine(opOr, c.set(e.A, s), c.set(e.B, s))
	default: // A cell at a time.
	}
	return c.buildSet(func(cell core.Cell) Diagram { return c.member(set, cell, s) })
}

// isBoardWide reports whether a node is a set that is computed for all cells at once.
func isBoardWide(n core.Node) bool {
	switch n.(type) {
	case core.Run, core.Group, core.Row, core.Fixpoint:
		return true
	default:
		return false
	}
}

// inRows returns those of some cells that lie in a row of them in a direction.
func (c *compiler) inRows(cells symbolicSet, length int, dir core.Dir) symbolicSet {
	// nth[i] is the cells that have i more in a row behind them.
	nth := []symbolicSet{cells}
	for i := range length - 1 {
		nth = append(nth, c.combine(opAnd, c.beside(nth[i], dir), cells))
	}
	rows, front := nth[length-1], nth[length-1]
	for _, earlier := range slices.Backward(nth[:length-1]) {
		front = c.combine(opAnd, c.beside(front, c.Program.Board.Directions[dir].Opposite), earlier)
		rows = c.combine(opOr, rows, front)
	}
	return rows
}

// flood returns the cells of through that are in from, or that the directions
// join to such a cell.
func (c *compiler) flood(from, through symbolicSet, dirs ...core.Dir) symbolicSet {
	return c.fixpoint(c.combine(opAnd, from, through), func(reached symbolicSet) symbolicSet {
		return c.combine(opAnd, c.beside(reached, dirs...), through)
	})
}

// fixpoint adds to some cells until there are no more to add.
func (c *compiler) fixpoint(cells symbolicSet, more func(symbolicSet) symbolicSet) symbolicSet {
	for c.tick() {
		grown := c.combine(opOr, cells, more(cells))
		if slices.Equal(grown, cells) {
			break
		}
		cells = grown
	}
	return cells
}

func (c *compiler) beside(cells symbolicSet, dirs ...core.Dir) symbolicSet {
	return c.buildSet(func(cell core.Cell) Diagram {
		return c.anyPredecessor(cell, dirs, func(from core.Cell) Diagram { return cells[from] })
	})
}

// anyPredecessor returns the condition that one of the directions leads to a cell from
// a member of a set.
func (c *compiler) anyPredecessor(cell core.Cell, dirs []core.Dir, member func(core.Cell) Diagram) (some Diagram) {
	directions := c.Program.Board.Directions
	for _, dir := range dirs {
		for _, from := range directions[directions[dir].Opposite].Links[cell] {
			some = c.or(some, member(from))
		}
	}
	return some
}

func (c *compiler) combine(op operator, a, b symbolicSet) symbolicSet {
	c.ticks += len(a) / 4
	return c.buildSet(func(cell core.Cell) Diagram { return c.apply(op, a[cell], b[cell]) })
}

func (c *compiler) dirs(dirs core.Directions, s *state) []core.Dir {
	return dirs.Resolve(c.Program.Board, s.heading)
}
