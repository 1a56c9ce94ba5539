package bfs

import (
	"slices"

	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/memory"
)

// Tree is a frontier that keeps the parent of each position.
type Tree struct {
	*Frontier
	// parents is in pages. A root is its own parent.
	parents [][]ID
}

// NewTree returns an empty tree that grows within a budget.
func NewTree(budget *memory.Budget) *Tree { return &Tree{Frontier: NewFrontier(budget)} }

// AddRoot adds a position to the first level, unless it is known.
func (t *Tree) AddRoot(key []uint64) error { return t.Add(key, ID(t.Len())) }

// Add adds a successor of a position, unless it is known.
func (t *Tree) Add(key []uint64, parent ID) error {
	next := t.Len()
	if next == len(t.parents)*pageSize {
		page, err := memory.Make[ID](t.budget, pageSize)
		if err != nil {
			return err
		}
		t.parents = append(t.parents, page)
	}
	t.parents[next/pageSize][next%pageSize] = parent // A known key leaves this unused.
	_, err := t.Set.Add(key)
	return err
}

// Path returns copies of the keys from a root to a position, both included.
func (t *Tree) Path(id ID) (keys [][]uint64) {
	for {
		keys = append(keys, slices.Clone(t.Key(id)))
		parent := t.parents[id/pageSize][id%pageSize]
		if parent == id {
			slices.Reverse(keys)
			return keys
		}
		id = parent
	}
}

// Release empties the tree, and gives its memory back.
func (t *Tree) Release() {
	t.Set.Release()
	for i := range t.parents {
		memory.Drop(t.budget, &t.parents[i])
	}
	t.parents = nil
}

// MoveTo returns the index of the first of a machine's moves that leads to a key, or -1.
// It writes the keys that it tries in a buffer.
func MoveTo(m engine.Machine, moves []engine.Move, key []uint64, buffer *[]uint64) (index int, err error) {
	for i, move := range moves {
		if *buffer, err = m.AppendKeyAfter((*buffer)[:0], move); err != nil {
			return -1, err
		}
		if sameKey(*buffer, key) {
			return i, nil
		}
	}
	return -1, nil
}
