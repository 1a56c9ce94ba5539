package kernel

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// firstLinks is where the first link of a direction leads from each bit, or absent.
type firstLinks[R rest] struct {
	linked bitboard[R]
	next   []int
}

func (c *compiler[R]) firstLinksOf(dir core.Dir) *firstLinks[R] {
	if known, ok := c.firstLinks[dir]; ok {
		return known
	}
	f := &firstLinks[R]{next: slices.Repeat([]int{absent}, len(c.layout.Cell))}
	for cell, links := range c.prog.Board.Directions[dir].Links {
		if bit := c.layout.Bit[cell]; len(links) > 0 {
			f.linked, f.next[bit] = f.linked.Or(singleton[R](bit)), c.layout.Bit[links[0]]
		}
	}
	c.firstLinks[dir] = f
	return f
}

// image returns where the links lead from some linked cells.
func (f *firstLinks[R]) image(cells bitboard[R]) (ends bitboard[R]) {
	for ; !cells.Empty(); cells = cells.Others() {
		ends = ends.Or(singleton[R](f.next[cells.First()]))
	}
	return ends
}

func (c *compiler[R]) shiftEffect(a core.Shift, heading core.Dir) effectFunc[R] {
	if heading == core.NoDir {
		return func(*machine[R]) bool { return false }
	}
	of, links := c.set(a.Cells, heading), c.firstLinksOf(heading)
	return func(m *machine[R]) bool { return m.shift(of(m).Except(m.regs[vacant]), links) }
}

func (m *machine[R]) shift(cells bitboard[R], links *firstLinks[R]) bool {
	m.capture(cells.Except(links.linked))
	cells = cells.And(links.linked)

	// All are lifted before any is put down.
	m.spare = m.spare[:0]
	for _, piece := range m.pieces {
		lifted := m.regs[piece.own].And(cells)
		m.toggle(piece, lifted)
		m.spare = append(m.spare, lifted)
	}
	for id, lifted := range m.spare {
		landings := links.image(lifted)
		if landings.And(m.regs[vacant]).Count() != lifted.Count() {
			return false
		}
		m.toggle(m.pieces[id], landings)
	}

	for i, c := range m.covered {
		if cells.Has(c.bit()) {
			m.covered[i] = coveredAt(links.next[c.bit()], c.piece())
		}
	}
	slices.SortStableFunc(m.covered, func(a, b covered) int { return a.bit() - b.bit() })
	for _, reg := range m.pieceMarks {
		marks := m.regs[reg]
		m.regs[reg] = marks.Except(cells).Or(links.image(marks.And(cells)).If(slices.Contains(m.carried, reg)))
	}
	if m.here != absent && cells.Has(m.here) {
		m.arrive(m.here, links.next[m.here])
	}
	return true
}
