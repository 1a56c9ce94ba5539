package find

import (
	"slices"

	"github.com/roka-games/roka/interp/internal/memory"
	"github.com/roka-games/roka/interp/internal/search/bfs"
)

// key is a position, as a watching machine writes it.
type key = []uint64

// sameKey compares keys that may be padded.
func sameKey(a, b key) bool {
	n := min(len(a), len(b))
	return slices.Equal(a[:n], b[:n])
}

// front is the positions that a search has come to, a layer for each ply.
type front struct {
	*bfs.Set
	budget *memory.Budget
	// parents has the position that each was come to from, in pages. Those of the
	// first layer are their own.
	parents [][]bfs.ID
	// depth counts the layers after the first, and edge is where the last begins.
	depth int
	edge  bfs.ID
	// toil is the work that each position of the layer before took.
	toil int
}

// parentsPage is the length of a page of parents.
const parentsPage = 1 << 12

func newFront(budget *memory.Budget) *front {
	return &front{Set: bfs.NewSet(budget), budget: budget, toil: 1}
}

// width returns the number of positions in the last layer.
func (f *front) width() int { return f.Len() - int(f.edge) }

// cost estimates the work of another layer.
func (f *front) cost() int { return f.width() * f.toil }

// has reports whether a front, which may be nil, holds a position.
func (f *front) has(k key) bool {
	if f == nil {
		return false
	}
	_, found := f.Find(k)
	return found
}

// seed adds a position to the first layer.
func (f *front) seed(k key) error { return f.add(k, bfs.ID(f.Len())) }

// add adds a position, unless it is known.
func (f *front) add(k key, parent bfs.ID) error {
	next := f.Len()
	if next == len(f.parents)*parentsPage {
		page, err := memory.Make[bfs.ID](f.budget, parentsPage)
		if err != nil {
			return err
		}
		f.parents = append(f.parents, page)
	}
	f.parents[next/parentsPage][next%parentsPage] = parent // A known key leaves this unused.
	_, err := f.Add(k)
	return err
}

// trail returns the positions from one back to the first layer.
func (f *front) trail(id bfs.ID) (keys []key) {
	for {
		keys = append(keys, slices.Clone(f.Key(id)))
		parent := f.parents[id/parentsPage][id%parentsPage]
		if parent == id {
			return keys
		}
		id = parent
	}
}

// release gives back the memory of a front, which may be nil.
func (f *front) release() {
	if f == nil {
		return
	}
	f.Release()
	for i := range f.parents {
		memory.Drop(f.budget, &f.parents[i])
	}
	f.parents = nil
}
