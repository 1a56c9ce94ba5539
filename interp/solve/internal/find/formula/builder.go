package formula

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/solve/internal/find/motion"
)

// builder makes nodes, and folds those whose value is known.
type builder struct {
	built    []node
	leaves   map[leaf]ref
	anything motion.Contents
}

func newBuilder(anything motion.Contents) *builder {
	return &builder{built: []node{falseRef: {need: 1}, trueRef: {}}, leaves: map[leaf]ref{}, anything: anything}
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

func (b *builder) leaf(l leaf) ref {
	r, ok := b.leaves[l]
	if !ok {
		r = b.add(node{leaf: l})
		b.leaves[l] = r
	}
	return r
}

func (b *builder) holds(cell core.Cell, contents motion.Contents) ref {
	contents &= b.anything
	if contents == 0 || contents == b.anything {
		return truth(contents != 0)
	}
	return b.leaf(leaf{op: opCell, cell: cell, contents: contents})
}

func (b *builder) counts(c motion.CountConstraint) ref {
	if c.Least <= 0 && c.Most >= motion.Unbounded {
		return trueRef
	}
	return b.leaf(leaf{op: opCount, constraint: c})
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
