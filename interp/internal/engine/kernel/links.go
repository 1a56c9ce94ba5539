package kernel

import (
	"encoding/binary"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp/internal/engine/bitset"
)

type (
	shift[R rest]     = bitset.Shift[R]
	adjacency[R rest] = bitset.Adjacency[R]
)

func (c *compiler[R]) adjacency(dirs ...core.Dir) *adjacency[R] {
	var key []byte
	for _, dir := range dirs {
		key = binary.AppendUvarint(key, uint64(dir))
	}
	if s, ok := c.adjacencies[string(key)]; ok {
		return s
	}
	if len(dirs) > 1 && len(c.adjacencies)*len(c.layout.Cell) > maxTableCells {
		c.tooManyTables = true
		return c.adjacency(dirs[0])
	}
	s := bitset.NewAdjacency[R](c.prog.Board, c.layout.Bit, dirs)
	c.adjacencies[string(key)] = s
	return s
}

// flood returns the cells of through that one or more links lead to from a set,
// without leaving through.
func (m *machine[R]) flood(links *adjacency[R], from, through bitboard[R]) (reached bitboard[R]) {
	for rounds := 1; m.err == nil; rounds++ {
		from = links.Beside(from).And(through).Except(reached)
		if from.Empty() {
			m.shiftsOverBudget(rounds * len(links.Shifts))
			break
		}
		reached = reached.Or(from)
	}
	return reached
}

// floodByCell is flood by looking up each cell, which suits links that wind.
func (m *machine[R]) floodByCell(links *adjacency[R], from, through bitboard[R]) bitboard[R] {
	open := through
	for !from.Empty() {
		next := links.Neighbours[from.First()].And(open)
		from, open = from.Others().Or(next), open.Except(next)
	}
	reached := through.Except(open)
	m.shiftsOverBudget(reached.Count())
	return reached
}

// rays is a monotone direction. Only if it is straight, with links that are all one shift, may it
// be filled.
type rays[R rest] struct {
	bitset.Direction[R]
	// from is the ray that starts beside each cell.
	from []ray[R]
}

type ray[R rest] struct {
	cells bitboard[R]
	// end is its last cell or, if it has none, the cell it starts from.
	end    bitboard[R]
	length int
}

func (c *compiler[R]) raysOf(dir core.Dir) *rays[R] {
	if r, ok := c.rays[dir]; ok {
		return r
	}
	links := c.adjacency(dir)
	r := &rays[R]{Direction: bitset.Direction[R]{Shift: links.Shifts[0]}, from: make([]ray[R], len(c.layout.Cell))}
	order := slices.All(links.Neighbours)
	if r.Offset > 0 {
		order = slices.Backward(links.Neighbours)
	}
	for bit, next := range order {
		r.from[bit].end = singleton[R](bit)
		if !next.Empty() {
			beyond := r.from[next.First()]
			r.from[bit] = ray[R]{cells: beyond.cells.Or(next), end: beyond.end, length: beyond.length + 1}
			r.Doublings = max(r.Doublings, bitset.Doublings(r.Offset, max(beyond.length, 1)))
		}
	}
	c.rays[dir] = r
	return r
}

// fans puts some straight directions in lanes.
func fans[R rest](beyond bool, all []*rays[R]) []bitset.Fan[R] {
	dirs := xslices.Map(all, func(r *rays[R]) *bitset.Direction[R] { return &r.Direction })
	return xslices.Map(bitset.InLanes(dirs, (*bitset.Direction[R]).Rises), func(lanes []*bitset.Direction[R]) bitset.Fan[R] {
		return bitset.NewFan(beyond, lanes...)
	})
}

// slide returns the cells of to that some fans lead to from a set, across open cells only.
func slide[R rest](fans []bitset.Fan[R], from, open, to *bitboard[R]) (s bitboard[R]) {
	var found bitset.Quad[R]
	for i := range fans {
		fans[i].Slide(from, open, to, &found)
		found.AddTo(&s)
	}
	return s
}

// runs returns the unbroken runs of through from one cell in some directions: its rays, each cut
// off at the first cell in the way.
func runs[R rest](all []*rays[R], from int, through bitboard[R]) (s bitboard[R]) {
	for _, r := range all {
		ray := &r.from[from]
		blocked := ray.cells.Except(through).Or(ray.end)
		stop := blocked.Last() // This is rays.first, which is too large to be inlined.
		if r.Offset > 0 {
			stop = blocked.First()
		}
		s = s.Or(ray.cells.Except(r.from[stop].cells))
	}
	return s.And(through)
}

// nearest returns the first of some cells on a ray, which must meet one.
func (r *rays[R]) nearest(from int, cells *bitboard[R]) int {
	if cells.Wide() {
		for from += r.Offset; !cells.Holds(from); {
			from += r.Offset
		}
		return from
	}
	return r.first(r.from[from].cells.And(*cells))
}

// first returns the one of some cells of a ray that it comes to first.
func (r *rays[R]) first(cells bitboard[R]) int {
	if r.Offset > 0 {
		return cells.First()
	}
	return cells.Last()
}
