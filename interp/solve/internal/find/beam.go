package find

import (
	"cmp"
	"context"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/search/bfs"
	"github.com/roka-games/roka/interp/solve/internal/find/formula"
)

const (
	// layerEffort is what a layer of the beam may spend for each position searched
	// breadth first. A move costs moveEffort, and one for each node of the formula.
	layerEffort, moveEffort = 16, 512
	// leastRoom keeps the first beam from being too narrow to be of use.
	leastRoom = 32
	// patience is how many plies a beam goes on without coming any nearer.
	patience = 60
	// candidateBytes is about what a position takes while it waits, beside its key.
	candidateBytes = 64
)

// beam is a search that keeps, of each layer, only the positions that the guide
// finds nearest. It proves nothing, but goes deep.
type beam struct {
	*front
	// room is the size of a layer.
	room       int
	candidates []sighting
	// worst is a distance beyond which nothing will find room.
	worst int32
}

// runBeam looks for a game that improves on the best, with an effort that suits
// a search of some size.
func (s *search) runBeam(ctx context.Context, size int) error {
	b := &beam{front: newFront(s.Budget)}
	defer b.release()
	affordable := s.Budget.Free() / uint64(8*(candidateBytes+8*len(s.start)))
	moves := uint64(size) * layerEffort / uint64(moveEffort+s.formula.Size())
	b.room = max(leastRoom, int(min(moves/uint64(s.forward.toil), affordable)))
	err := b.seed(s.start)
	nearest, since := int32(formula.Never), 0
	for found := false; err == nil && !found && b.width() > 0 && s.allows(b.depth+1) && b.depth < min(since+patience, s.worthwhile()); {
		if found, err = s.widen(ctx, b); len(b.candidates) > 0 && b.candidates[0].distance < nearest {
			nearest, since = b.candidates[0].distance, b.depth
		}
	}
	return err
}

// widen adds a layer to a beam, unless that gives a better game.
func (s *search) widen(ctx context.Context, b *beam) (found bool, _ error) {
	b.candidates, b.worst = b.candidates[:0], formula.Never
	orders := s.crew.ordersFor(b.front, s.worthwhile()-b.depth)
	orders.guided = true
	look := func(sc *scout, id bfs.ID) error { return sc.ahead(b.front, id, orders) }
	err := s.crew.sweep(ctx, b.front, look, func(sightings []sighting) (bool, error) {
		for _, seen := range sightings {
			if game := s.gameThrough(b.front, seen); game != nil && len(game)-1 <= s.worthwhile() && s.allows(len(game)-1) {
				s.best, found = game, true
			} else if !seen.sought {
				b.consider(seen)
			}
		}
		return false, nil
	})
	b.cull()
	for _, seen := range b.candidates {
		err = cmp.Or(err, b.add(seen.key, seen.parent))
	}
	s.count(len(b.candidates))
	return found, err
}

func (b *beam) consider(seen sighting) {
	if seen.distance > b.worst {
		return
	}
	seen.key = slices.Clone(seen.key)
	if b.candidates = append(b.candidates, seen); len(b.candidates) >= 4*b.room {
		b.cull()
	}
}

// cull keeps the nearest candidates. Ties go by hash, so that they do not all
// descend from one position.
func (b *beam) cull() {
	slices.SortFunc(b.candidates, func(x, y sighting) int {
		if x.distance != y.distance {
			return cmp.Compare(x.distance, y.distance)
		}
		return cmp.Or(cmp.Compare(scramble(x.key), scramble(y.key)), cmp.Compare(x.parent, y.parent))
	})
	b.candidates = slices.CompactFunc(b.candidates, func(x, y sighting) bool { return sameKey(x.key, y.key) })
	if len(b.candidates) >= b.room {
		b.candidates = b.candidates[:b.room]
		b.worst = b.candidates[b.room-1].distance
	}
}

func scramble(k key) (hash uint64) {
	for _, word := range k {
		hash = core.Mix(hash, word)
	}
	return hash
}
