package pattern

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// region is a set that depends on the board: for each cell, where it belongs.
type region []Node

func (c *compiler) region(member func(core.Cell) Node) region {
	cells := make(region, c.Size())
	for cell := range cells {
		cells[cell] = member(core.Cell(cell))
	}
	return cells
}

// has returns where a cell is in a set.
func (c *compiler) has(set core.Set, cell core.Cell, s *state) Node {
	if !c.working() {
		return Never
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
			return Never
		}
		return (*s.slots)[e.Slot][cell]
	case core.FixpointVar:
		return c.soFar[cell]
	case core.Intersection:
		if inA := c.has(e.A, cell, s); inA != Never {
			return c.and(inA, c.has(e.B, cell, s))
		}
		return Never
	case core.Union:
		return c.or(c.has(e.A, cell, s), c.has(e.B, cell, s))
	case core.Difference:
		return c.and(c.has(e.A, cell, s), c.not(c.has(e.B, cell, s)))
	case core.Beside:
		return c.comesFrom(cell, c.dirs(e.Dirs, s), func(from core.Cell) Node { return c.has(e.Of, from, s) })
	case core.Along:
		member, facing := Never, *s
		for _, facing.heading = range c.dirs(e.Dirs, s) {
			member = c.or(member, c.has(e.Of, cell, &facing))
		}
		return member
	case core.Run, core.Group, core.Row, core.Fixpoint:
		return c.all(set, s)[cell]
	}
	c.refuse(unknownRule)
	return Never
}

// holding returns where a cell has one of some contents.
func (c *compiler) holding(cell core.Cell, s *state, wanted func(Content) bool) Node {
	if s.known.Has(cell) {
		return truth(wanted(s.now.At(cell)))
	}
	return c.branch(cell, func(content Content) Node {
		return truth(wanted(content) && c.unseen(content, s) > 0)
	})
}

// all returns a whole set.
func (c *compiler) all(set core.Set, s *state) region {
	switch e := set.(type) {
	case core.Run:
		runs, from, through := c.nowhere(), c.all(e.From, s), c.all(e.Through, s)
		for _, dir := range c.dirs(e.Dirs, s) {
			runs = c.combine(either, runs, c.spread(c.beside(from, dir), through, dir))
		}
		return runs
	case core.Group:
		return c.spread(c.all(e.From, s), c.all(e.Through, s), c.dirs(e.Dirs, s)...)
	case core.Row:
		rows, cells := c.nowhere(), c.all(e.Of, s)
		for _, dir := range c.dirs(e.Dirs, s) {
			rows = c.combine(either, rows, c.inRows(cells, min(e.Length, c.Size()+1), dir))
		}
		return rows
	case core.Fixpoint:
		return c.grow(c.all(e.From, s), func(soFar region) region {
			c.soFar = soFar
			return c.all(e.Step, s)
		})
	case core.Intersection:
		if core.Any(e, spans) {
			return c.combine(both, c.all(e.A, s), c.all(e.B, s))
		}
	case core.Union:
		return c.combine(either, c.all(e.A, s), c.all(e.B, s))
	}
	return c.region(func(cell core.Cell) Node { return c.has(set, cell, s) })
}

// spans reports whether a node is a set that is found all at once.
func spans(n core.Node) bool {
	switch n.(type) {
	case core.Run, core.Group, core.Row, core.Fixpoint:
		return true
	}
	return false
}

// inRows returns those of some cells that lie in a row of them in a direction.
func (c *compiler) inRows(cells region, length int, dir core.Dir) region {
	// nth[i] is the cells that have i more in a row behind them.
	nth := []region{cells}
	for i := range length - 1 {
		nth = append(nth, c.combine(both, c.beside(nth[i], dir), cells))
	}
	rows, front := nth[length-1], nth[length-1]
	for _, earlier := range slices.Backward(nth[:length-1]) {
		front = c.combine(both, c.beside(front, c.Program.Board.Directions[dir].Opposite), earlier)
		rows = c.combine(either, rows, front)
	}
	return rows
}

// spread returns the cells of through that are in from, or that the directions
// join to such a cell.
func (c *compiler) spread(from, through region, dirs ...core.Dir) region {
	return c.grow(c.combine(both, from, through), func(soFar region) region {
		return c.combine(both, c.beside(soFar, dirs...), through)
	})
}

// grow adds to some cells until there are no more to add.
func (c *compiler) grow(cells region, more func(region) region) region {
	for c.working() {
		grown := c.combine(either, cells, more(cells))
		if slices.Equal(grown, cells) {
			break
		}
		cells = grown
	}
	return cells
}

func (c *compiler) beside(cells region, dirs ...core.Dir) region {
	return c.region(func(cell core.Cell) Node {
		return c.comesFrom(cell, dirs, func(from core.Cell) Node { return cells[from] })
	})
}

// comesFrom returns where one of the directions leads to a cell from a member of
// a set.
func (c *compiler) comesFrom(cell core.Cell, dirs []core.Dir, member func(core.Cell) Node) (some Node) {
	directions := c.Program.Board.Directions
	for _, dir := range dirs {
		for _, from := range directions[directions[dir].Opposite].Links[cell] {
			some = c.or(some, member(from))
		}
	}
	return some
}

func (c *compiler) combine(op operator, a, b region) region {
	c.effort += len(a) / 4
	return c.region(func(cell core.Cell) Node { return c.apply(op, a[cell], b[cell]) })
}

func (c *compiler) nowhere() region { return make(region, c.Size()) }

func (c *compiler) dirs(ways core.Directions, s *state) []core.Dir {
	return ways.Resolve(c.Program.Board, s.heading)
}
