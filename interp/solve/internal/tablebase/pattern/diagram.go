package pattern

import (
	"math"

	"github.com/roka-games/roka/internal/core"
)

// Diagram is a function from boards to numbers: the root of a reduced, ordered
// BDD that tests cells in rising order. Equal functions are the same Diagram.
type Diagram int32

// The constants 0 and 1, which serve as truth values.
const (
	False Diagram = iota
	True
)

const (
	// noValue is the value of a number that has none.
	noValue = math.MinInt32
	// terminalCell sorts a terminal after every test.
	terminalCell = MaxCells
	// maxComputed bounds the memory that the diagrams of one game take.
	maxComputed = 1 << 19
)

// node tests a cell and goes on by its content, or else is a terminal with a value.
type node struct {
	cell  core.Cell
	value int32
	next  [MaxKinds + 1]Diagram
}

// Manager holds the nodes of one game, with the unique table and the computed table
// that build them.
type Manager struct {
	// contents is how many things a cell may hold, Empty included.
	contents Content
	nodes    []node
	unique   map[node]Diagram
	computed map[operation]Diagram
}

func newManager(kinds int) *Manager {
	m := &Manager{contents: Content(kinds + 1), unique: map[node]Diagram{}, computed: map[operation]Diagram{}}
	m.constant(0)
	m.constant(1)
	return m
}

// Holds reports whether a condition is true of a board.
func (m *Manager) Holds(n Diagram, b Board) bool {
	for n > True {
		v := &m.nodes[n]
		n = v.next[b.At(v.cell)]
	}
	return n == True
}

// Where returns those of some empty cells on which one more piece would make a
// condition true of a board.
func (m *Manager) Where(n Diagram, b Board, piece Content, among Cells) (cells Cells) {
	for n > True {
		v := &m.nodes[n]
		if among.Has(v.cell) && m.Holds(v.next[piece], b) {
			cells |= Only(v.cell)
		}
		among &^= Only(v.cell)
		n = v.next[b.At(v.cell)]
	}
	if n == True {
		cells |= among
	}
	return cells
}

// full reports that the diagrams have grown too large. From then on the results
// of operations are wrong, but quick.
func (m *Manager) full() bool { return len(m.computed) >= maxComputed }

func (m *Manager) intern(v node) Diagram {
	n, known := m.unique[v]
	if !known {
		n = Diagram(len(m.nodes))
		m.nodes, m.unique[v] = append(m.nodes, v), n
	}
	return n
}

func (m *Manager) constant(value int) Diagram {
	return m.intern(node{cell: terminalCell, value: int32(value)})
}

// branch returns the diagram that tests a cell, or leaves out a test that makes no
// difference.
func (m *Manager) branch(cell core.Cell, next func(Content) Diagram) Diagram {
	v, differs := node{cell: cell}, false
	for c := range m.contents {
		v.next[c] = next(c)
		differs = differs || v.next[c] != v.next[Empty]
	}
	if !differs {
		return v.next[Empty]
	}
	return m.intern(v)
}

// literal returns the condition that a cell has a content.
func (m *Manager) literal(cell core.Cell, content Content) Diagram {
	return m.branch(cell, func(c Content) Diagram { return truth(c == content) })
}

// cofactor returns what a diagram comes to when a cell, which none of its tests
// precedes, has a content.
func (m *Manager) cofactor(n Diagram, cell core.Cell, c Content) Diagram {
	if v := &m.nodes[n]; v.cell == cell {
		return v.next[c]
	}
	return n
}

// factorCube returns a condition as the cube that it implies, and what is left of
// it on boards that match the cube.
func (m *Manager) factorCube(n Diagram) (cube Cube, rest Diagram) {
	rest = n
	for cell := range m.variables(n, map[Diagram]bool{}).All() {
		for c := range m.contents {
			if m.and(n, m.literal(cell, c)) == n {
				cube = Cube{cube.Cells | Only(cell), cube.Contents.with(cell, c)}
				rest = m.restrict(rest, cell, c, map[Diagram]Diagram{})
			}
		}
	}
	return cube, rest
}

// variables returns the cells that a diagram depends on, passing over the seen nodes.
func (m *Manager) variables(n Diagram, seen map[Diagram]bool) (cells Cells) {
	if n <= True || seen[n] {
		return 0
	}
	seen[n] = true
	for _, next := range m.nodes[n].next {
		cells |= m.variables(next, seen)
	}
	return cells | Only(m.nodes[n].cell)
}

// restrict returns what a diagram comes to when any one cell has a content.
func (m *Manager) restrict(n Diagram, cell core.Cell, content Content, done map[Diagram]Diagram) Diagram {
	v := m.nodes[n]
	if v.cell >= cell {
		return m.cofactor(n, cell, content)
	}
	if _, known := done[n]; !known {
		done[n] = m.branch(v.cell, func(c Content) Diagram { return m.restrict(v.next[c], cell, content, done) })
	}
	return done[n]
}

func truth(holds bool) Diagram {
	if holds {
		return True
	}
	return False
}

// terminals returns the constants that a number can come to, passing over the seen
// nodes.
func (m *Manager) terminals(n Diagram, seen map[Diagram]bool) (constants []Diagram) {
	if seen[n] {
		return nil
	}
	seen[n] = true
	if m.nodes[n].cell == terminalCell {
		return []Diagram{n}
	}
	for _, next := range m.nodes[n].next[:m.contents] {
		constants = append(constants, m.terminals(next, seen)...)
	}
	return constants
}
