package tablebase

import "github.com/roka-games/roka/interp/solve/internal/tablebase/pattern"

// spot is an entry that is being worked on.
type spot struct {
	phase     *pattern.Phase
	index     uint64
	placement pattern.Board
	// images is what each symmetry makes of the major kind's cells, once turned.
	images [pattern.MaxSymmetries]pattern.Cells
	turned bool
}

// neighbour is the entry at the far end of a link.
type neighbour struct {
	link *link
	// lanes are the near ones that the link applies to.
	lanes pattern.Cells
	// by turns the far placement into that of the entry. It is nil if the link
	// leaves the placement as it is.
	by    *pattern.Symmetry
	entry uint64
	// rank is that of the entry's class, until resolve adds it to entry.
	rank uint64
}

// worker is one goroutine's part in a pass.
type worker struct {
	*solver
	spot
	neighbours []neighbour
	_          [128]byte // Keeps the next worker off this one's cache lines.
}

func newWorker(s *solver) *worker {
	// The list is large from the start, so as to share no cache line with another's.
	return &worker{solver: s, neighbours: make([]neighbour, 0, 256)}
}

// visit moves the worker to an entry of a phase.
func (w *worker) visit(phase *pattern.Phase, entry uint64) {
	w.phase, w.index, w.turned = phase, entry-w.first(phase), false
	w.placement = w.placementAt(w.index, w.leaders)
}

// around returns all the entries that a web leads to from some lanes.
func (w *worker) around(web *web, lanes pattern.Cells) []neighbour {
	if lanes == 0 {
		return nil
	}
	w.neighbours = w.neighbours[:0]
	w.follow(web.loose, lanes)
	for anchors := web.anchors(w.placement, lanes); anchors != 0; anchors &= anchors - 1 {
		w.follow(web.byCell[anchors.First()], lanes)
	}
	return w.resolve()
}

// along returns the entries that a few links lead to from some lanes.
func (w *worker) along(links []*link, lanes pattern.Cells) []neighbour {
	w.neighbours = w.neighbours[:0]
	w.follow(links, lanes)
	return w.resolve()
}

// follow adds the neighbours that some links give.
func (w *worker) follow(links []*link, among pattern.Cells) {
	for _, k := range links {
		lanes := among & k.lanes
		if lanes == 0 || !k.shape.Matches(w.placement) {
			continue
		}
		if k.wary {
			if lanes = w.legal(k, w.placement, lanes); lanes == 0 {
				continue
			}
		}
		if k.change == (pattern.Board{}) {
			w.neighbours = append(w.neighbours, neighbour{link: k, lanes: lanes, entry: w.first(k.far) + w.index})
		} else {
			w.cross(k, lanes)
		}
	}
}

// cross adds the neighbours of a link that changes the placement: one for each
// symmetry that makes the major kind's cells a leader.
func (w *worker) cross(k *link, lanes pattern.Cells) {
	symmetries := w.symmetries
	if !w.turned {
		for i, symmetry := range symmetries {
			w.images[i] = symmetry.Of(w.majors(w.placement))
		}
		w.turned = true
	}
	near, change := w.images[:len(symmetries)], k.images[:len(symmetries)]
	leader := ^pattern.Cells(0)
	for i := range near {
		leader = min(leader, near[i]^change[i])
	}
	var ties pattern.Cells
	for i := len(near) - 1; i >= 0; i-- {
		if ties <<= 1; near[i]^change[i] == leader {
			ties++
		}
	}
	rank := w.ranker.rank(leader)
	for ; ties != 0; ties &= ties - 1 {
		n := neighbour{link: k, lanes: lanes, by: symmetries[ties.First()], entry: w.first(k.far), rank: rank}
		if len(w.minors) > 0 {
			n.entry += w.minorIndex(w.placement.Xor(k.change), leader, n.by)
		}
		w.neighbours = append(w.neighbours, n)
	}
}

// resolve looks up the neighbours' classes. Most lookups miss the cache, and in
// a loop of their own they wait for memory side by side.
func (w *worker) resolve() []neighbour {
	for i := range w.neighbours {
		if n := &w.neighbours[i]; n.by != nil {
			n.entry += w.number(n.rank) * w.spread
		}
	}
	return w.neighbours
}

// farLanes returns the lanes of a neighbour that its link leads to.
func (w *worker) farLanes(n *neighbour) pattern.Cells {
	if n.by == nil {
		return n.link.carry(n.lanes)
	}
	return w.turn(n.link.carry(n.lanes), n.by)
}

// nearLanes returns the lanes from which a neighbour's link leads to some of
// its own.
func (w *worker) nearLanes(n *neighbour, far pattern.Cells) pattern.Cells {
	if n.by != nil {
		far = w.turn(far, n.by.Inverse)
	}
	switch {
	case n.link.lands == 0:
		return far & n.lanes
	case n.link.lands&far != 0:
		return n.lanes
	}
	return 0
}
