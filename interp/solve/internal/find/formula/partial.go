package formula

import (
	"slices"

	"github.com/roka-games/roka/interp/solve/internal/find/motion"
)

// partial is a partial assignment: a position that is only partly decided.
type partial struct {
	turn motion.Turn
	// board and hand bound the number of each kind of piece.
	board, hand []motion.Interval
	// cells says what each cell may still hold.
	cells []motion.Contents
}

// ternary says whether the positions that a partial assignment stands for meet a node.
type ternary uint8

const (
	undecided ternary = iota
	unmet
	met
)

func decided(all, none bool) ternary {
	switch {
	case none:
		return unmet
	case all:
		return met
	}
	return undecided
}

// evaluation is a node's value. If that is undecided, choices estimates in how many ways
// the node could still be met, and next is the leaf to decide first.
type evaluation struct {
	value   ternary
	choices int32
	next    ref
}

// manyChoices is where choices stop being counted.
const manyChoices = 1 << 20

// evaluate evaluates every node, and returns the evaluation of the whole.
func (f *Formula) evaluate(p *partial, evaluations []evaluation) evaluation {
	for i := range f.nodes {
		if n := &f.nodes[i]; n.op == opAtLeast {
			evaluations[i] = n.evaluateParts(evaluations)
		} else {
			evaluations[i] = evaluation{p.evaluateLeaf(n), 1, ref(i)}
		}
	}
	return evaluations[len(f.nodes)-1]
}

func (p *partial) evaluateLeaf(n *node) ternary {
	switch n.op {
	case opCell:
		return decided(p.cells[n.cell]&^n.contents == 0, p.cells[n.cell]&n.contents == 0)
	case opCount:
		is, want := p.interval(n.constraint), n.constraint
		return decided(want.Has(is.Least) && want.Has(is.Most), is.Most < want.Least || is.Least > want.Most)
	case opCompact:
		return met
	}
	return decided(true, !n.meetsTurn(p.turn))
}

// interval bounds the number that a constraint is about.
func (p *partial) interval(c motion.CountConstraint) (sum motion.Interval) {
	for piece := range c.Board.All() {
		sum = motion.Interval{Least: sum.Least + p.board[piece].Least, Most: sum.Most + p.board[piece].Most}
	}
	for piece := range c.Hand.All() {
		sum = motion.Interval{Least: sum.Least + p.hand[piece].Least, Most: sum.Most + p.hand[piece].Most}
	}
	return sum
}

// evaluateParts evaluates a node from its parts. If all that are undecided must be met,
// it branches on the one with the fewest choices, so that what is forced is done first.
func (n *node) evaluateParts(evaluations []evaluation) evaluation {
	lacking, open := n.need, 0
	var first, tightest evaluation
	for _, part := range n.parts {
		switch e := evaluations[part]; {
		case e.value == met:
			lacking--
		case e.value == unmet:
		case open == 0:
			first, tightest, open = e, e, 1
		default:
			open++
			if e.choices < tightest.choices {
				tightest = e
			}
			first.choices = min(first.choices+e.choices, manyChoices)
		}
	}
	if lacking <= 0 || lacking > open {
		return evaluation{value: decided(true, lacking > 0)}
	}
	if lacking == open {
		return tightest
	}
	return first
}

// propagate narrows the cells by the numbers of pieces, which must be decided. It
// reports whether those can still be met.
func (p *partial) propagate() bool {
	vacancies := len(p.cells)
	for _, interval := range p.board {
		vacancies -= interval.Least
	}
	for changed := true; changed; {
		var ok bool
		changed, ok = p.propagateCount(motion.Vacant, vacancies)
		if !ok {
			return false
		}
		for piece, interval := range p.board {
			narrowed, ok := p.propagateCount(motion.Vacant<<(piece+1), interval.Least)
			if !ok {
				return false
			}
			changed = changed || narrowed
		}
	}
	return !slices.Contains(p.cells, 0)
}

// propagateCount sees to it that exactly some number of cells can come to hold one thing.
func (p *partial) propagateCount(content motion.Contents, number int) (narrowed, ok bool) {
	certain, possible := 0, 0
	for _, contents := range p.cells {
		if contents&content != 0 {
			possible++
		}
		if contents == content {
			certain++
		}
	}
	if certain == possible || certain != number && possible != number {
		return false, certain <= number && number <= possible
	}
	for i, contents := range p.cells {
		switch {
		case contents&content == 0 || contents == content:
		case certain == number:
			p.cells[i] &^= content
		default:
			p.cells[i] = content
		}
	}
	return true, true
}
