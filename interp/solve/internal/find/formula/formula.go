// Package formula restates a condition as a formula over what each cell holds.
// The formula follows from the condition, and may say less: what it rules out
// cannot meet the condition, and what it allows must still be tested.
//
// Unlike the condition it can be asked about a position that is only partly
// known, and about how far a position is from meeting it.
package formula

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/solve/internal/find/motion"
)

// Formula is a condition with no negation in it. It never changes.
type Formula struct {
	survey *motion.Survey
	from   *core.Position
	stock  motion.Stock
	// nodes come after their parts, so the whole is last.
	nodes []node
}

// ref is an index into a list of nodes.
type ref int32

// The two nodes that every builder starts with.
const (
	never ref = iota
	always
)

type op uint8

const (
	enough op = iota // at least need of parts hold
	holds            // cell holds one of contents
	counts           // quota is met
	moves            // player is to move
	moved            // player made the last move
	waited           // player did not
	gather           // always holds, but guides the pieces of contents together
)

type node struct {
	op op
	leaf
	need  int
	parts []ref
}

// leaf has the operands of every op but enough.
type leaf struct {
	cell     core.Cell
	contents motion.Contents
	quota    motion.Quota
	player   core.PlayerID
}

// New restates a condition, for the games that begin at a position.
func New(survey *motion.Survey, cond core.Cond, from *core.Position) *Formula {
	f := &Formula{survey: survey, from: from, stock: survey.Stock(from)}
	g := &grounder{builder: newBuilder(survey.Anything()), Formula: f, board: survey.Program.Board}
	whole := []ref{g.cond(cond, true)}
	for _, quota := range f.stock.Quotas {
		whole = append(whole, g.counts(quota))
	}
	f.nodes = g.extract(g.all(whole...))
	return f
}

// Size returns the number of nodes, which is what it costs to work the formula out.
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
	return &builder{built: []node{never: {need: 1}, always: {}}, leaves: map[keyedLeaf]ref{}, anything: anything}
}

func truth(value bool) ref {
	if value {
		return always
	}
	return never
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
	return b.leaf(holds, leaf{cell: cell, contents: contents})
}

func (b *builder) counts(q motion.Quota) ref {
	if q.Least <= 0 && q.Most >= motion.Many {
		return always
	}
	return b.leaf(counts, leaf{quota: q})
}

func (b *builder) all(parts ...ref) ref {
	parts = b.merged(b.gathered(parts), func(x, y motion.Contents) motion.Contents { return x & y })
	return b.atLeast(len(parts), parts)
}

// gathered opens up the parts of a conjunction, if all that they ask is the same
// contents of several cells. A bound can then count a piece for each.
func (b *builder) gathered(parts []ref) []ref {
	var cells []ref
	for _, part := range parts {
		if n := b.built[part]; n.op == enough && n.need == len(n.parts) {
			cells = append(cells, n.parts...)
		} else {
			cells = append(cells, part)
		}
	}
	if slices.ContainsFunc(cells, func(r ref) bool {
		return b.built[r].op != holds || b.built[r].contents != b.built[cells[0]].contents
	}) {
		return parts
	}
	return cells
}

func (b *builder) either(parts ...ref) ref {
	return b.atLeast(1, b.merged(parts, func(x, y motion.Contents) motion.Contents { return x | y }))
}

// merged joins the parts that are about one and the same cell.
func (b *builder) merged(parts []ref, join func(x, y motion.Contents) motion.Contents) (kept []ref) {
	places := map[core.Cell]int{}
	for _, part := range parts {
		n := b.built[part]
		if n.op != holds {
			kept = append(kept, part)
		} else if i, ok := places[n.cell]; ok && b.built[kept[i]].op == holds {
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
		if part == always {
			need--
		} else if part != never {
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
