package pattern

import "github.com/roka-games/roka/internal/core"

// operator combines two numbers. The lowest values are those of core.Relation.
type operator uint8

const (
	opAnd operator = 8 + iota
	opOr
	opAdd
	opSub
	// opMin and opMax pass over an operand that has no value.
	opMin
	opMax
	// opIf is its first operand if the second is true, and else has no value.
	opIf
)

type operation struct {
	operator operator
	a, b     Diagram
}

func (m *Manager) and(a, b Diagram) Diagram { return m.apply(opAnd, a, b) }
func (m *Manager) or(a, b Diagram) Diagram  { return m.apply(opOr, a, b) }

func (m *Manager) not(a Diagram) Diagram {
	if a <= True {
		return True - a
	}
	return m.apply(operator(core.Equal), a, False)
}

// apply returns the diagram that combines the values of two others.
func (m *Manager) apply(op operator, a, b Diagram) Diagram {
	switch {
	case op == opAnd && (a == False || b == True), op == opOr && (a == True || b == False):
		return a
	case op == opAnd && (b == False || a == True), op == opOr && (b == True || a == False):
		return b
	}
	key := operation{op, a, b}
	result, known := m.computed[key]
	if known || m.full() {
		return result
	}
	if cell := min(m.nodes[a].cell, m.nodes[b].cell); cell == terminalCell {
		result = m.constant(op.eval(int(m.nodes[a].value), int(m.nodes[b].value)))
	} else {
		result = m.branch(cell, func(c Content) Diagram { return m.apply(op, m.cofactor(a, cell, c), m.cofactor(b, cell, c)) })
	}
	m.computed[key] = result
	return result
}

// eval combines two terminals. It never sees opAnd or opOr, which apply has folded.
func (op operator) eval(a, b int) int {
	missing := a == noValue || b == noValue
	switch {
	case op < opAnd:
		return int(truth(!missing && core.Relation(op).Holds(a, b)))
	case op == opMax, op == opMin && missing:
		return max(a, b)
	case op == opMin:
		return min(a, b)
	case missing, op == opIf && b == 0:
		return noValue
	case op == opAdd:
		return a + b
	case op == opSub:
		return a - b
	}
	return a
}
