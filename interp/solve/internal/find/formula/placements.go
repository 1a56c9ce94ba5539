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
	e := enumerator{Formula: f, visitor: v, pos: f.from.Clone(), evaluations: make([]evaluation, len(f.nodes))}
	e.board, e.hand = slices.Clone(f.material.Board), slices.Clone(f.material.Hand)
	e.cells = slices.Repeat([]motion.Contents{f.analysis.Anything()}, len(f.from.Cells))
	turns := f.analysis.Turns(f.from)
	for pieces := range len(e.cells) + 1 {
		for _, e.turn = range turns {
			e.chooseMaterial(0, pieces)
		}
	}
	return !e.stopped
}

// enumerator extends a partial assignment step by step, and backtracks once the formula is unmet.
type enumerator struct {
	*Formula
	partial
	visitor     Visitor
	pos         *core.Position
	evaluations []evaluation
	stopped     bool
}

// spend counts some effort, and stops the search if the visitor wants no more.
func (e *enumerator) spend(effort int) { e.stopped = e.stopped || !e.visitor.Worked(effort) }

func (e *enumerator) evaluate() evaluation {
	e.spend(len(e.nodes))
	if e.stopped {
		return evaluation{value: unmet}
	}
	return e.Formula.evaluate(&e.partial, e.evaluations)
}

// chooseMaterial shares some pieces among the kinds from one on, and fills their hands.
func (e *enumerator) chooseMaterial(kind, pieces int) {
	room := 0
	for _, interval := range e.board[kind:] {
		room += interval.Most
	}
	if pieces > room || e.evaluate().value == unmet {
		return
	}
	if kind == len(e.board) {
		e.branch(e.decide, func() {})
		return
	}
	board, hand := e.board[kind], e.hand[kind]
	// A hand that can grow without bound is tried up to a board's worth.
	mostHeld := min(hand.Most, max(e.from.Hands[kind], len(e.cells)))
	for n := 0; n <= min(board.Most, pieces); n++ {
		for held := hand.Least; held <= mostHeld && !e.stopped; held++ {
			e.board[kind], e.hand[kind] = motion.Exactly(n), motion.Exactly(held)
			e.chooseMaterial(kind+1, pieces-n)
		}
	}
	e.board[kind], e.hand[kind] = board, hand
}

// branch narrows a copy of the cells, and goes on if the pieces still fit.
func (e *enumerator) branch(then, narrow func()) {
	before := e.cells
	e.cells = slices.Clone(before)
	narrow()
	e.spend(len(e.cells))
	if !e.stopped && e.propagate() {
		then()
	}
	e.cells = before
}

// split goes on with a cell holding one of some contents, and then any other.
func (e *enumerator) split(cell core.Cell, contents motion.Contents, then func()) {
	e.branch(then, func() { e.cells[cell] &= contents })
	e.branch(then, func() { e.cells[cell] &^= contents })
}

// decide assigns the cells that the formula is about.
func (e *enumerator) decide() {
	switch found := e.evaluate(); found.value {
	case undecided:
		n := &e.nodes[found.next]
		e.split(n.cell, n.contents, e.decide)
	case met:
		e.decideRest()
	}
}

// decideRest assigns the other cells.
func (e *enumerator) decideRest() {
	if cell := slices.IndexFunc(e.cells, func(c motion.Contents) bool { return !c.Single() }); cell >= 0 {
		e.split(core.Cell(cell), motion.Holding((e.cells[cell] &^ motion.Vacant).First()), e.decideRest)
		return
	}
	for cell, contents := range e.cells {
		e.pos.Cells[cell] = contents.First()
	}
	for piece, interval := range e.hand {
		e.pos.Hands[piece] = interval.Least
	}
	e.pos.Turn, e.pos.Last = e.turn.Next, e.turn.Last
	e.stopped = !e.visitor.Placement(e.pos)
}

// HandsAreBounded reports whether Placements tries every size of every hand.
func (f *Formula) HandsAreBounded() bool {
	for kind, hand := range f.material.Hand {
		if hand.Most > max(f.from.Hands[kind], len(f.from.Cells)) {
			return false
		}
	}
	return true
}
