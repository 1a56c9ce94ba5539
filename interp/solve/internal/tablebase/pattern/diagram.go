package pattern

import (
	"math"

	"github.com/roka-games/roka/internal/core"
)

// Node is a function from boards to numbers: the root of a decision diagram
// that tests cells in rising order. Equal functions are the same Node.
type Node int32

// The constants 0 and 1, which serve as truth values.
const (
	Never Node = iota
	Always
)

const (
	// noValue is the value of a number that has none.
	noValue = math.MinInt32
	// leafCell sorts a constant after every test.
	leafCell = MaxCells
	// maxResults bounds the memory that the diagrams of one game take.
	maxResults = 1 << 19
)

// vertex tests a cell and goes on by its content, or else is a constant.
type vertex struct {
	cell  core.Cell
	value int32
	next  [MaxKinds + 1]Node
}

// Diagrams holds the nodes of one game.
type Diagrams struct {
	// contents is how many things a cell may hold, Empty included.
	contents Content
	vertices []vertex
	unique   map[vertex]Node
	results  map[operation]Node
}

func newDiagrams(kinds int) *Diagrams {
	d := &Diagrams{contents: Content(kinds + 1), unique: map[vertex]Node{}, results: map[operation]Node{}}
	d.constant(0)
	d.constant(1)
	return d
}

// Holds reports whether a condition is true of a board.
func (d *Diagrams) Holds(n Node, b Board) bool {
	for n > Always {
		v := &d.vertices[n]
		n = v.next[b.At(v.cell)]
	}
	return n == Always
}

// Where returns those of some empty cells on which one more piece would make a
// condition true of a board.
func (d *Diagrams) Where(n Node, b Board, piece Content, among Cells) (cells Cells) {
	for n > Always {
		v := &d.vertices[n]
		if among.Has(v.cell) && d.Holds(v.next[piece], b) {
			cells |= Only(v.cell)
		}
		among &^= Only(v.cell)
		n = v.next[b.At(v.cell)]
	}
	if n == Always {
		cells |= among
	}
	return cells
}

// full reports that the diagrams have grown too large. From then on the results
// of operations are wrong, but quick.
func (d *Diagrams) full() bool { return len(d.results) >= maxResults }

func (d *Diagrams) intern(v vertex) Node {
	n, known := d.unique[v]
	if !known {
		n = Node(len(d.vertices))
		d.vertices, d.unique[v] = append(d.vertices, v), n
	}
	return n
}

func (d *Diagrams) constant(value int) Node {
	return d.intern(vertex{cell: leafCell, value: int32(value)})
}

// branch returns the node that tests a cell, or leaves out a test that makes no
// difference.
func (d *Diagrams) branch(cell core.Cell, next func(Content) Node) Node {
	v, differs := vertex{cell: cell}, false
	for c := range d.contents {
		v.next[c] = next(c)
		differs = differs || v.next[c] != v.next[Empty]
	}
	if !differs {
		return v.next[Empty]
	}
	return d.intern(v)
}

// is returns the condition that a cell has a content.
func (d *Diagrams) is(cell core.Cell, content Content) Node {
	return d.branch(cell, func(c Content) Node { return truth(c == content) })
}

// below returns what a node comes to when a cell, which none of its tests
// precedes, has a content.
func (d *Diagrams) below(n Node, cell core.Cell, c Content) Node {
	if v := &d.vertices[n]; v.cell == cell {
		return v.next[c]
	}
	return n
}

// split returns a condition as the shape that it demands, and what is left of
// it on boards with that shape.
func (d *Diagrams) split(n Node) (shape Shape, rest Node) {
	rest = n
	for cell := range d.tested(n, map[Node]bool{}).All() {
		for c := range d.contents {
			if d.and(n, d.is(cell, c)) == n {
				shape = Shape{shape.Cells | Only(cell), shape.Contents.with(cell, c)}
				rest = d.given(rest, cell, c, map[Node]Node{})
			}
		}
	}
	return shape, rest
}

// tested returns the cells that a node depends on, passing over the seen nodes.
func (d *Diagrams) tested(n Node, seen map[Node]bool) (cells Cells) {
	if n <= Always || seen[n] {
		return 0
	}
	seen[n] = true
	for _, next := range d.vertices[n].next {
		cells |= d.tested(next, seen)
	}
	return cells | Only(d.vertices[n].cell)
}

// given returns what a node comes to when any one cell has a content.
func (d *Diagrams) given(n Node, cell core.Cell, content Content, done map[Node]Node) Node {
	v := d.vertices[n]
	if v.cell >= cell {
		return d.below(n, cell, content)
	}
	if _, known := done[n]; !known {
		done[n] = d.branch(v.cell, func(c Content) Node { return d.given(v.next[c], cell, content, done) })
	}
	return done[n]
}

func truth(holds bool) Node {
	if holds {
		return Always
	}
	return Never
}
