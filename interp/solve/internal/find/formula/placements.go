package formula

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/solve/internal/find/motion"
)

// Visitor is told of a search through placements, and stops it by returning false.
type Visitor interface {
	// Placement is given a position that the formula allows, and must not keep it.
	Placement(*core.Position) bool
	// Worked is given the nodes and cells that were looked at since it last was.
	Worked(effort int) bool
}

// Placements shows a visitor each way to set out the pieces that the formula
// allows, with each turn, from the fewest pieces on the board to the most. Marks,
// counters and clocks stay as in the position that the formula was made for. It
// reports whether it came to the end.
func (f *Formula) Placements(v Visitor) bool {
	p := placer{Formula: f, visitor: v, pos: f.from.Clone(), findings: make([]finding, len(f.nodes))}
	p.board, p.hand = slices.Clone(f.stock.Board), slices.Clone(f.stock.Hand)
	p.cells = slices.Repeat([]motion.Contents{f.survey.Anything()}, len(f.from.Cells))
	turns := f.survey.Turns(f.from)
	for pieces := range len(p.cells) + 1 {
		for _, p.turn = range turns {
			p.muster(0, pieces)
		}
	}
	return !p.stopped
}

// placer decides a draft step by step, and drops it once the formula is unmet.
type placer struct {
	*Formula
	draft
	visitor  Visitor
	pos      *core.Position
	findings []finding
	stopped  bool
}

// proceed counts some effort, and reports whether the search may go on.
func (p *placer) proceed(effort int) bool {
	p.stopped = p.stopped || !p.visitor.Worked(effort)
	return !p.stopped
}

func (p *placer) look() finding {
	if !p.proceed(len(p.nodes)) {
		return finding{verdict: unmet}
	}
	return p.Formula.judge(&p.draft, p.findings)
}

// muster shares some pieces among the kinds from one on, and fills their hands.
func (p *placer) muster(kind, pieces int) {
	room := 0
	for _, span := range p.board[kind:] {
		room += span.Most
	}
	if pieces > room || p.look().verdict == unmet {
		return
	}
	if kind == len(p.board) {
		p.branch(p.place, func() {})
		return
	}
	board, hand := p.board[kind], p.hand[kind]
	// A hand that can grow without bound is tried up to a board's worth.
	mostHeld := min(hand.Most, max(p.from.Hands[kind], len(p.cells)))
	for n := 0; n <= min(board.Most, pieces); n++ {
		for held := hand.Least; held <= mostHeld && !p.stopped; held++ {
			p.board[kind], p.hand[kind] = motion.Exactly(n), motion.Exactly(held)
			p.muster(kind+1, pieces-n)
		}
	}
	p.board[kind], p.hand[kind] = board, hand
}

// branch narrows a copy of the cells, and goes on if the pieces still fit.
func (p *placer) branch(then, narrow func()) {
	before := p.cells
	p.cells = slices.Clone(before)
	if narrow(); p.proceed(len(p.cells)) && p.tighten() {
		then()
	}
	p.cells = before
}

// split goes on with a cell holding one of some contents, and then any other.
func (p *placer) split(cell core.Cell, contents motion.Contents, then func()) {
	p.branch(then, func() { p.cells[cell] &= contents })
	p.branch(then, func() { p.cells[cell] &^= contents })
}

// place decides the cells that the formula is about.
func (p *placer) place() {
	switch found := p.look(); found.verdict {
	case open:
		n := &p.nodes[found.next]
		p.split(n.cell, n.contents, p.place)
	case met:
		p.fill()
	}
}

// fill decides the other cells.
func (p *placer) fill() {
	if cell := slices.IndexFunc(p.cells, func(c motion.Contents) bool { return !c.Single() }); cell >= 0 {
		p.split(core.Cell(cell), motion.Holding((p.cells[cell] &^ motion.Vacant).First()), p.fill)
		return
	}
	for cell, contents := range p.cells {
		p.pos.Cells[cell] = contents.First()
	}
	for piece, span := range p.hand {
		p.pos.Hands[piece] = span.Least
	}
	p.pos.Turn, p.pos.Last = p.turn.Next, p.turn.Last
	p.stopped = !p.visitor.Placement(p.pos)
}

// HandsAreBounded reports whether Placements tries every size of every hand.
func (f *Formula) HandsAreBounded() bool {
	for kind, hand := range f.stock.Hand {
		if hand.Most > max(f.from.Hands[kind], len(f.from.Cells)) {
			return false
		}
	}
	return true
}
