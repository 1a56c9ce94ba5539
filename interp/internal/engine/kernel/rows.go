package kernel

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp/internal/engine/bitset"
)

// axes returns the directions of a row, less each whose opposite is there too.
func (c *compiler[R]) axes(e core.Row, heading core.Dir) []core.Dir {
	dirs := c.dirs(e.Dirs, heading)
	return slices.DeleteFunc(slices.Clone(dirs), func(dir core.Dir) bool {
		opposite := c.prog.Board.Directions[dir].Opposite
		return opposite < dir && slices.Contains(dirs, opposite)
	})
}

func (c *compiler[R]) row(e core.Row, heading core.Dir) setFunc[R] {
	of, id := c.set(e.Of, heading), c.sharedMemo(e, heading)
	if masks, ok := c.rowMasks(e, heading); ok && len(masks) <= fewRows {
		return func(m *machine[R]) (rows bitboard[R]) {
			s, last := of(m), &m.memos[id]
			if s == last.through {
				return last.reached
			}
			for _, mask := range masks {
				if more := rows.Or(mask); mask.Except(s).Empty() {
					rows = more
				}
			}
			last.through, last.reached = s, rows
			return rows
		}
	}
	type axis struct{ forth, back *adjacency[R] }
	var axes []axis
	for _, dir := range c.axes(e, heading) {
		axes = append(axes, axis{c.adjacency(dir), c.adjacency(c.prog.Board.Directions[dir].Opposite)})
	}
	return func(m *machine[R]) (rows bitboard[R]) {
		s, last := of(m), &m.memos[id]
		if s == last.through {
			return last.reached
		}
		if s.Count() < e.Length || m.shiftsOverBudget(2*e.Length*len(axes)) {
			return rows
		}
		for _, a := range axes {
			// nth[i] is the cells that have i more in a row behind them.
			nth := m.spare[:0]
			nth = append(nth, s)
			for i := range e.Length - 1 {
				nth = append(nth, a.forth.Beside(nth[i]).And(s))
			}
			front := nth[e.Length-1]
			for i := e.Length - 2; !front.Empty(); i-- {
				rows = rows.Or(front)
				if i < 0 {
					break
				}
				front = a.back.Beside(front).And(nth[i])
			}
			m.spare = nth
		}
		last.through, last.reached = s, rows
		return rows
	}
}

// anyRow compiles the test for a row anywhere, or returns nil if it has no way
// that is quicker than finding the rows.
func (c *compiler[R]) anyRow(e core.Row, heading core.Dir) condFunc[R] {
	if !c.board.Wide() {
		if shortRow := c.anyShortRow(e, heading); shortRow != nil {
			return shortRow
		}
	}
	rows := c.rowSet(e, heading)
	if rows == nil {
		return nil
	}
	// A row must use a cell that was not in the last set found to have none.
	id := c.memo()
	return func(m *machine[R]) bool {
		s, rowless := rows.of(m), &m.memos[id].through
		for added := s.Except(*rowless); !added.Empty(); added = added.Others() {
			if rows.has(added.First(), s) {
				return true
			}
		}
		*rowless = s
		return false
	}
}

// anyShortRow finds straight rows by doubling: each round keeps the cells that end a row of up
// to twice the length. The axes are written out, since Go unrolls no loop.
func (c *compiler[R]) anyShortRow(e core.Row, heading core.Dir) condFunc[R] {
	const longest = 16
	of, isOperand := c.asOperand(e.Of)
	axes := c.axes(e, heading)
	winds := func(dir core.Dir) bool { return !c.layout.Straight(dir) }
	if e.Length < 2 || e.Length > longest || !isOperand || len(axes) == 0 || len(axes) > bitset.Lanes || slices.ContainsFunc(axes, winds) {
		return nil
	}
	var rounds [][bitset.Lanes]shift[R]
	for length := 1; length < e.Length; length *= 2 {
		var round [bitset.Lanes]shift[R]
		for i, dir := range axes {
			round[i] = c.raysOf(dir).Repeated(min(length, e.Length-length))
		}
		rounds = append(rounds, round)
	}
	return func(m *machine[R]) bool {
		a := of.in(m.regs)
		if a.Count() < e.Length {
			return false
		}
		b, c, d := a, a, a
		for i := range rounds {
			by := &rounds[i]
			a, b = a.And(a.Rotate(by[0].Offset)).And(by[0].Ends), b.And(b.Rotate(by[1].Offset)).And(by[1].Ends)
			c, d = c.And(c.Rotate(by[2].Offset)).And(by[2].Ends), d.And(d.Rotate(by[3].Offset)).And(by[3].Ends)
		}
		return !a.Or(b).Or(c).Or(d).Empty()
	}
}

const (
	// maxRows bounds the rows that are kept as masks.
	maxRows = 4096
	// fewRows is how many masks it is quicker to try than to shift.
	fewRows = 32
)

// rowMasks returns every row of cells that a Row looks for, if there are not too
// many and none branches or goes round in a circle.
func (c *compiler[R]) rowMasks(e core.Row, heading core.Dir) (masks []bitboard[R], ok bool) {
	for _, dir := range c.axes(e, heading) {
		next := c.adjacency(dir).Neighbours
		for _, bit := range c.layout.Bit {
			mask, length := singleton[R](bit), 1
			for ; length < e.Length && !next[bit].Empty(); length++ {
				if next[bit].Count() > 1 || mask.Has(next[bit].First()) {
					return nil, false
				}
				mask, bit = mask.Or(next[bit]), next[bit].First()
			}
			if length == e.Length {
				masks = append(masks, mask)
			}
		}
	}
	return masks, len(masks) <= maxRows
}

// rowSet is a Row as masks.
type rowSet[R rest] struct {
	of    setFunc[R]
	masks []bitboard[R]
	// through is the masks with each cell.
	through [][]bitboard[R]
	// axes, unless nil, is the links both ways along each direction. On a wide board it is quicker
	// to follow them than to try the masks.
	axes   [][2][]int
	length int
}

// rowSet returns nil if the rows cannot be masks.
func (c *compiler[R]) rowSet(e core.Row, heading core.Dir) *rowSet[R] {
	masks, ok := c.rowMasks(e, heading)
	if !ok || c.tables >= maxTables {
		return nil
	}
	c.tables += e.Length
	r := &rowSet[R]{of: c.set(e.Of, heading), masks: masks, length: e.Length}
	axes := c.axes(e, heading)
	opposite := func(dir core.Dir) core.Dir { return c.prog.Board.Directions[dir].Opposite }
	if c.board.Wide() && !slices.ContainsFunc(axes, func(dir core.Dir) bool { return !c.layout.Monotone(dir) || !c.layout.Monotone(opposite(dir)) }) {
		r.axes = xslices.Map(axes, func(dir core.Dir) [2][]int {
			return [2][]int{c.firstLinksOf(dir).next, c.firstLinksOf(opposite(dir)).next}
		})
		return r
	}
	r.through = make([][]bitboard[R], len(c.layout.Cell))
	for _, mask := range masks {
		for left := mask; !left.Empty(); left = left.Others() {
			r.through[left.First()] = append(r.through[left.First()], mask)
		}
	}
	return r
}

// has reports whether a cell is in a row of some cells.
func (r *rowSet[R]) has(bit int, s bitboard[R]) bool {
	if r.through == nil {
		return r.walksRow(bit, s)
	}
	for _, mask := range r.through[bit] {
		if mask.Except(s).Empty() {
			return true
		}
	}
	return false
}

func (r *rowSet[R]) walksRow(bit int, s bitboard[R]) bool {
	for i := 0; i < len(r.axes) && s.Holds(bit); i++ {
		length := 1
		for _, next := range &r.axes[i] {
			for cell := next[bit]; cell != absent && s.Holds(cell); cell = next[cell] {
				length++
			}
		}
		if length >= r.length {
			return true
		}
	}
	return false
}

// nearlyFull returns the cells of the rows that lack at most one.
func (r *rowSet[R]) nearlyFull(m *machine[R]) (found bitboard[R]) {
	lacking := m.board.Except(r.of(m))
	for _, mask := range r.masks {
		if more := found.Or(mask); mask.And(lacking).Others().Empty() {
			found = more
		}
	}
	return found
}

// completedBy reports whether a leg, not yet made, may end in a row.
func (r *rowSet[R]) completedBy(m *machine[R], from, to int) bool {
	s := r.of(m).Or(singleton[R](to))
	if from != absent {
		s = s.Except(singleton[R](from))
	}
	return r.has(to, s)
}
