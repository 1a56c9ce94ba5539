package kernel

import (
	"encoding/binary"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/bitset"
)

// shift is the links that add one offset to a bit.
type shift[R rest] struct {
	offset int
	// ends is the cells that the links lead to.
	ends set[R]
}

// shifter follows the links of some directions.
type shifter[R rest] struct {
	shifts []shift[R]
	// neighbours is the same links by cell.
	neighbours []set[R]
}

// manyShifts is the number of words to shift from which looking up each cell of
// a small set is quicker.
const manyShifts = 9

func (c *compiler[R]) shifter(dirs ...core.Dir) *shifter[R] {
	var key []byte
	for _, dir := range dirs {
		key = binary.AppendUvarint(key, uint64(dir))
	}
	if s, ok := c.shifters[string(key)]; ok {
		return s
	}
	if len(dirs) > 1 && len(c.shifters)*len(c.layout.Cell) > maxTableCells {
		c.overgrown = true
		return c.shifter(dirs[0])
	}
	s := &shifter[R]{neighbours: make([]set[R], len(c.layout.Cell))}
	index := map[int]int{}
	for _, dir := range dirs {
		for cell, links := range c.prog.Board.Directions[dir].Links {
			for _, next := range links {
				from, to := c.layout.Bit[cell], c.layout.Bit[next]
				i, ok := index[to-from]
				if !ok {
					i, index[to-from] = len(s.shifts), len(s.shifts)
					s.shifts = append(s.shifts, shift[R]{offset: to - from})
				}
				s.shifts[i].ends = s.shifts[i].ends.Or(one[R](to))
				s.neighbours[from] = s.neighbours[from].Or(one[R](to))
			}
		}
	}
	c.shifters[string(key)] = s
	return s
}

// beside returns the cells one link from a set.
func (s *shifter[R]) beside(from set[R]) (to set[R]) {
	if work := len(s.shifts) * from.Words(); work >= manyShifts && from.Count() < len(s.shifts) {
		for ; !from.Empty(); from = from.Others() {
			to = to.Or(s.neighbours[from.First()])
		}
		return to
	}
	for i := range s.shifts {
		to = to.Or(from.Shift(s.shifts[i].offset).And(s.shifts[i].ends))
	}
	return to
}

// flood returns the cells of through that one or more links lead to from a set,
// without leaving through, and how many rounds that took.
func (s *shifter[R]) flood(from, through set[R]) (reached set[R], rounds int) {
	for rounds = 1; ; rounds++ {
		if from = s.beside(from).And(through).Except(reached); from.Empty() {
			return reached, rounds
		}
		reached = reached.Or(from)
	}
}

// flood is shifter.flood, with its effort counted.
func (g *game[R]) flood(links *shifter[R], from, through set[R]) (reached set[R]) {
	if g.err == nil {
		var rounds int
		reached, rounds = links.flood(from, through)
		g.shifted(rounds * len(links.shifts))
	}
	return reached
}

// wordsPerAction is how many words can be shifted for the effort of one action.
const wordsPerAction = 32

// shifted counts the effort of some shifts, and reports whether it is too much.
func (g *game[R]) shifted(times int) bool {
	return g.tired(times * g.board.Words() / (wordsPerAction * g.weight))
}

// rays is a straight direction.
type rays[R rest] struct {
	shift[R]
	doublings int
	// from is the ray that starts beside each cell.
	from []ray[R]
}

type ray[R rest] struct {
	cells set[R]
	// end is its last cell or, if it has none, the cell it starts from.
	end    set[R]
	length int
}

func (c *compiler[R]) raysOf(dir core.Dir) *rays[R] {
	if r, ok := c.rays[dir]; ok {
		return r
	}
	links := c.shifter(dir)
	r := &rays[R]{shift: links.shifts[0], from: make([]ray[R], len(c.layout.Cell))}
	order := slices.All(links.neighbours)
	if r.offset > 0 {
		order = slices.Backward(links.neighbours)
	}
	for bit, next := range order {
		r.from[bit].end = one[R](bit)
		if !next.Empty() {
			beyond := r.from[bit+r.offset]
			r.from[bit] = ray[R]{cells: beyond.cells.Or(next), end: beyond.end, length: beyond.length + 1}
			r.doublings = max(r.doublings, bitset.Doublings(r.offset, beyond.length+1))
		}
	}
	c.rays[dir] = r
	return r
}

// fill returns the unbroken runs of through that start beside the cells of from.
func (r *rays[R]) fill(from, through set[R]) set[R] {
	return from.Fill(through.And(r.ends), r.offset, r.doublings)
}

// run is fill from one cell: its ray, cut off at the first cell in the way.
func (r *rays[R]) run(from int, through set[R]) set[R] {
	ray := &r.from[from]
	stop := r.first(ray.cells.Except(through).Or(ray.end))
	return ray.cells.Except(r.from[stop].cells).And(through)
}

// nearest returns the first of some cells on a ray, which must meet one.
func (r *rays[R]) nearest(from int, cells set[R]) int {
	return r.first(r.from[from].cells.And(cells))
}

// first returns the one of some cells of a ray that it comes to first.
func (r *rays[R]) first(cells set[R]) int {
	if r.offset > 0 {
		return cells.First()
	}
	return cells.Last()
}
