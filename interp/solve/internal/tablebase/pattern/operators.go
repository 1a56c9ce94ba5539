package pattern

import "github.com/roka-games/roka/internal/core"

// operator combines two numbers. The lowest values are those of core.Relation.
type operator uint8

const (
	both operator = 8 + iota
	either
	plus
	minus
	// lowest and highest pass over an operand that has no value.
	lowest
	highest
	// provided is its first operand if the second is true, and else has no value.
	provided
)

type operation struct {
	operator operator
	a, b     Node
}

func (d *Diagrams) and(a, b Node) Node { return d.apply(both, a, b) }
func (d *Diagrams) or(a, b Node) Node  { return d.apply(either, a, b) }

func (d *Diagrams) not(a Node) Node {
	if a <= Always {
		return Always - a
	}
	return d.apply(operator(core.Equal), a, Never)
}

// apply returns the function that combines the values of two others.
func (d *Diagrams) apply(op operator, a, b Node) Node {
	switch {
	case op == both && (a == Never || b == Always), op == either && (a == Always || b == Never):
		return a
	case op == both && (b == Never || a == Always), op == either && (b == Always || a == Never):
		return b
	}
	key := operation{op, a, b}
	result, known := d.results[key]
	if known || d.full() {
		return result
	}
	if cell := min(d.vertices[a].cell, d.vertices[b].cell); cell == leafCell {
		result = d.constant(op.on(int(d.vertices[a].value), int(d.vertices[b].value)))
	} else {
		result = d.branch(cell, func(c Content) Node { return d.apply(op, d.below(a, cell, c), d.below(b, cell, c)) })
	}
	d.results[key] = result
	return result
}

func (op operator) on(a, b int) int {
	missing := a == noValue || b == noValue
	switch {
	case op < both:
		return int(truth(!missing && core.Relation(op).Holds(a, b)))
	case op == both:
		return a & b
	case op == either:
		return a | b
	case op == highest, op == lowest && missing:
		return max(a, b)
	case op == lowest:
		return min(a, b)
	case missing, op == provided && b == 0:
		return noValue
	case op == plus:
		return a + b
	case op == minus:
		return a - b
	}
	return a
}
