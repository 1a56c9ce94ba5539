// Package formula grounds a condition: it restates it as a propositional formula over
// what each cell holds. The formula is an over-approximation. What it rules out cannot
// meet the condition, and what it allows must still be tested. So a node that has no
// case here, or that would be too much work, is simply true.
//
// A formula is a DAG in negation normal form. Negation is pushed to the leaves as the
// tree is grounded, by the parameter "want". The one connective is "at least n of
// these", which covers and, or and counting. The leaves test a cell, a number of pieces
// or the turn, and the bounds on material from package motion are added to the whole.
//
// Unlike the condition, a formula can be evaluated in two more ways. In three-valued
// logic, on a partial assignment, it drives [Formula.Placements], a backtracking search
// with propagation in the manner of DPLL. With costs in place of truth values, it is a
// [Heuristic], as the relaxations h-max and h-add are in planning.
package formula

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/solve/internal/find/motion"
)

// Formula is a condition with no negation in it. It never changes.
type Formula struct {
	analysis *motion.Analysis
	from     *core.Position
	material motion.Material
	// nodes come after their parts, so the whole is last.
	nodes []node
}

// ref is an index into a list of nodes.
type ref int32

// The two nodes that every builder starts with.
const (
	falseRef ref = iota
	trueRef
)

type op uint8

const (
	opAtLeast      op = iota // at least need of parts hold
	opCell                   // cell holds one of contents
	opCount                  // constraint is met
	opTurn                   // player is to move
	opLastMover              // player made the last move
	opNotLastMover           // player did not
	opCompact                // always holds, but draws the pieces of contents together in a beam search
)

type node struct {
	op op
	leaf
	need  int
	parts []ref
}

// leaf has the operands of every op but opAtLeast.
type leaf struct {
	cell       core.Cell
	contents   motion.Contents
	constraint motion.CountConstraint
	player     core.PlayerID
}

// New grounds a condition, for the games that begin at a position.
func New(analysis *motion.Analysis, cond core.Cond, from *core.Position) *Formula {
	f := &Formula{analysis: analysis, from: from, material: analysis.Material(from)}
	g := &grounder{builder: newBuilder(analysis.Anything()), Formula: f, board: analysis.Program.Board}
	whole := []ref{g.cond(cond, true)}
	for _, constraint := range f.material.Constraints {
		whole = append(whole, g.counts(constraint))
	}
	f.nodes = g.extract(g.allOf(whole...))
	return f
}

// Size returns the number of nodes, which is what it costs to evaluate the formula.
func (f *Formula) Size() int { return len(f.nodes) }

// builder makes nodes, and folds those whose value is known.
type builder struct {
	built    []node
	leaves   map[keyedLeaf]ref
	anything motion.Contents
}

type keyedLeaf struct {
	op
	leaf
}

func newBuilder(anything motion.Contents) *builder {
	return &builder{built: []node{falseRef: {need: 1}, trueRef: {}}, leaves: map[keyedLeaf]ref{}, anything: anything}
}

func truth(value bool) ref {
	if value {
		return trueRef
	}
	return falseRef
}

func (b *builder) add(n node) ref {
	b.built = append(b.built, n)
	return ref(len(b.built) - 1)
}

func (b *builder) leaf(o op, l leaf) ref {
	r, ok := b.leaves[keyedLeaf{o, l}]
	if !ok {
		r = b.add(node{op: o, leaf: l})
		b.leaves[keyedLeaf{o, l}] = r
	}
	return r
}

func (b *builder) holds(cell core.Cell, contents motion.Contents) ref {
	if contents &= b.anything; contents == 0 || contents == b.anything {
		return truth(contents != 0)
	}
	return b.leaf(opCell, leaf{cell: cell, contents: contents})
}

func (b *builder) counts(q motion.CountConstraint) ref {
	if q.Least <= 0 && q.Most >= motion.Unbounded {
		return trueRef
	}
	return b.leaf(opCount, leaf{constraint: q})
}

func (b *builder) allOf(parts ...ref) ref {
	parts = b.merged(b.flattened(parts), func(x, y motion.Contents) motion.Contents { return x & y })
	return b.atLeast(len(parts), parts)
}

// flattened opens up the parts of a conjunction, if all that they ask is the same
// contents of several cells. A heuristic can then count a piece for each.
func (b *builder) flattened(parts []ref) []ref {
	var cells []ref
	for _, part := range parts {
		if n := b.built[part]; n.op == opAtLeast && n.need == len(n.parts) {
			cells = append(cells, n.parts...)
		} else {
			cells = append(cells, part)
		}
	}
	if slices.ContainsFunc(cells, func(r ref) bool {
		return b.built[r].op != opCell || b.built[r].contents != b.built[cells[0]].contents
	}) {
		return parts
	}
	return cells
}

func (b *builder) anyOf(parts ...ref) ref {
	return b.atLeast(1, b.merged(parts, func(x, y motion.Contents) motion.Contents { return x | y }))
}

// merged joins the parts that are about one and the same cell.
func (b *builder) merged(parts []ref, join func(x, y motion.Contents) motion.Contents) (kept []ref) {
	places := map[core.Cell]int{}
	for _, part := range parts {
		n := b.built[part]
		if n.op != opCell {
			kept = append(kept, part)
		} else if i, ok := places[n.cell]; ok && b.built[kept[i]].op == opCell {
			kept[i] = b.holds(n.cell, join(n.contents, b.built[kept[i]].contents))
		} else {
			places[n.cell], kept = len(kept), append(kept, part)
		}
	}
	return kept
}

func (b *builder) atLeast(need int, parts []ref) ref {
	var open []ref
	for _, part := range parts {
		if part == trueRef {
			need--
		} else if part != falseRef {
			open = append(open, part)
		}
	}
	switch {
	case need <= 0 || need > len(open):
		return truth(need <= 0)
	case len(open) == 1:
		return open[0]
	}
	return b.add(node{need: need, parts: open})
}

// extract returns a node and all that it is made of, numbered afresh.
func (b *builder) extract(whole ref) (nodes []node) {
	used := make([]bool, whole+1)
	used[whole] = true
	for r := whole; r >= 0; r-- {
		for _, part := range b.built[r].parts {
			used[part] = used[part] || used[r]
		}
	}
	renumbered := make([]ref, len(used))
	for r, n := range b.built[:whole+1] {
		if used[r] {
			n.parts = slices.Clone(n.parts)
			for i, part := range n.parts {
				n.parts[i] = renumbered[part]
			}
			renumbered[r], nodes = ref(len(nodes)), append(nodes, n)
		}
	}
	return nodes
}
