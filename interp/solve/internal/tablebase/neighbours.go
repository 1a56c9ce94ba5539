package tablebase

import "github.com/roka-games/roka/interp/solve/internal/tablebase/pattern"

// neighbour is the entry at the far end of an edge: a successor or a predecessor.
type neighbour struct {
	edge *edge
	// lanes are the near ones that the edge applies to.
	lanes pattern.Cells
	// by transforms the far placement into that of the entry. It is nil if the edge
	// leaves the placement as it is.
	by    *pattern.Symmetry
	entry uint64
	// rank is that of the entry's class, until resolve adds it to entry.
	rank uint64
}

// worker is one goroutine's part in a pass. The entry that it is at is the near one of
// every edge that it follows.
type worker struct {
	*solver
	phase     *pattern.Phase
	index     uint64
	placement pattern.Board
	// images is what each symmetry makes of the primary piece's cells, if hasImages.
	images     [pattern.MaxSymmetries]pattern.Cells
	hasImages  bool
	neighbours []neighbour
	_          [128]byte // Keeps the next worker off this one's cache lines.
}

func newWorker(s *solver) *worker {
	// The list is large from the start, so as to share no cache line with another's.
	return &worker{solver: s, neighbours: make([]neighbour, 0, 256)}
}

// seek moves the worker to an entry of a phase.
func (w *worker) seek(phase *pattern.Phase, entry uint64) {
	w.phase, w.index, w.hasImages = phase, entry-w.first(phase), false
	w.placement = w.placementAt(w.index, w.canonicals)
}

// neighboursByIndex returns the entries that an index leads to from some lanes.
func (w *worker) neighboursByIndex(index *moveIndex, lanes pattern.Cells) []neighbour {
	if lanes == 0 {
		return nil
	}
	w.neighbours = w.neighbours[:0]
	w.addNeighbours(index.unanchored, lanes)
	for anchors := index.anchors(w.placement, lanes); anchors != 0; anchors &= anchors - 1 {
		w.addNeighbours(index.byCell[anchors.First()], lanes)
	}
	return w.resolve()
}

// neighboursByEdges returns the entries that a few edges lead to from some lanes.
func (w *worker) neighboursByEdges(edges []*edge, lanes pattern.Cells) []neighbour {
	w.neighbours = w.neighbours[:0]
	w.addNeighbours(edges, lanes)
	return w.resolve()
}

// addNeighbours adds the neighbours that some edges give.
func (w *worker) addNeighbours(edges []*edge, among pattern.Cells) {
	for _, e := range edges {
		lanes := among & e.lanes
		if lanes == 0 || !e.cube.Matches(w.placement) {
			continue
		}
		if e.conditional {
			lanes = w.legal(e, w.placement, lanes)
			if lanes == 0 {
				continue
			}
		}
		if e.change == (pattern.Board{}) {
			w.neighbours = append(w.neighbours, neighbour{edge: e, lanes: lanes, entry: w.first(e.far) + w.index})
		} else {
			w.addCanonical(e, lanes)
		}
	}
}

// addCanonical adds the neighbours of an edge that changes the placement: one for each
// symmetry that makes the primary piece's cells canonical.
func (w *worker) addCanonical(e *edge, lanes pattern.Cells) {
	symmetries := w.symmetries
	if !w.hasImages {
		for i, symmetry := range symmetries {
			w.images[i] = symmetry.Of(w.primaryCells(w.placement))
		}
		w.hasImages = true
	}
	near, change := w.images[:len(symmetries)], e.images[:len(symmetries)]
	canonical := ^pattern.Cells(0)
	for i := range near {
		canonical = min(canonical, near[i]^change[i])
	}
	var ties pattern.Cells // Not of cells: it has a bit for each symmetry.
	for i := len(near) - 1; i >= 0; i-- {
		ties <<= 1
		if near[i]^change[i] == canonical {
			ties++
		}
	}
	rank := w.ranker.rank(canonical)
	for ; ties != 0; ties &= ties - 1 {
		n := neighbour{edge: e, lanes: lanes, by: symmetries[ties.First()], entry: w.first(e.far), rank: rank}
		if len(w.secondaries) > 0 {
			n.entry += w.secondaryIndex(w.placement.Xor(e.change), canonical, n.by)
		}
		w.neighbours = append(w.neighbours, n)
	}
}

// resolve looks up the neighbours' classes. Most lookups miss the cache, and in
// a loop of their own they wait for memory side by side.
func (w *worker) resolve() []neighbour {
	for i := range w.neighbours {
		if n := &w.neighbours[i]; n.by != nil {
			n.entry += w.classOf(n.rank) * w.perClass
		}
	}
	return w.neighbours
}

// farLanes returns the lanes of a neighbour that its edge leads to.
func (w *worker) farLanes(n *neighbour) pattern.Cells {
	if n.by == nil {
		return n.edge.farLanes(n.lanes)
	}
	return w.transform(n.edge.farLanes(n.lanes), n.by)
}

// nearLanes returns the lanes from which a neighbour's edge leads to some of
// its own.
func (w *worker) nearLanes(n *neighbour, far pattern.Cells) pattern.Cells {
	if n.by != nil {
		far = w.transform(far, n.by.Inverse)
	}
	switch {
	case n.edge.lands == 0:
		return far & n.lanes
	case n.edge.lands&far != 0:
		return n.lanes
	}
	return 0
}
