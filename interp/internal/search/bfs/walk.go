package bfs

import (
	"context"
	"math"

	"golang.org/x/sync/errgroup"

	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/memory"
)

const (
	// shareWords is about how many words of keys a thread writes in one step. They
	// stay in its cache, and are a few milliseconds' work.
	shareWords = 1 << 14
	// leastShare is the fewest words for which another thread is worth starting.
	leastShare = 1 << 9
	// unseen stands for a position that is not yet in the set.
	unseen = math.MaxUint32
)

// Inspector is shown each position, on a machine that has no history, and may be
// called by several goroutines at once. It returns a note for the Visitor, and
// whether the position's moves are to be followed.
type Inspector func(engine.Machine) (note uint32, onward bool)

// Visitor is told of each position in the order of their numbers, with where each
// of its moves leads. The slice is good until it returns.
type Visitor func(id ID, note uint32, next []ID) error

// Walk is a breadth-first search from the keys that are added to it. Positions
// get the same numbers on any number of threads.
type Walk struct {
	*Set
	scouts []*scout
	// visited counts the positions that the Visitor has been told of.
	visited int
	levels  []int
	// levelEnd is the number after the last position of the last level.
	levelEnd int
	// stride is how many positions the next step takes, and weight the words of keys
	// that each gave in the last.
	stride, weight int
}

// NewWalk returns a walk that uses clones of a machine, one for each thread.
func NewWalk(m engine.Machine, threads int, budget *memory.Budget, inspect Inspector) *Walk {
	w := &Walk{Set: NewSet(budget), stride: 1}
	for range threads {
		w.scouts = append(w.scouts, &scout{machine: m.Clone(), inspect: inspect})
	}
	return w
}

// Done reports whether every position found has been visited.
func (w *Walk) Done() bool { return w.visited == w.Len() }

// Visited returns the number of positions that have been visited.
func (w *Walk) Visited() int { return w.visited }

// Levels returns how many positions lie at each distance from the first keys, as
// far as the distance of the last that was visited.
func (w *Walk) Levels() []int { return w.levels }

// Step visits some more positions. The threads find their moves and look up where
// these lead, and then one adds what is new. A walk cannot go on after an error.
func (w *Walk) Step(ctx context.Context, visit Visitor) error {
	if w.visited == w.levelEnd {
		w.levels, w.levelEnd = append(w.levels, w.Len()-w.levelEnd), w.Len()
	}
	first, count := w.visited, min(w.stride, w.levelEnd-w.visited)
	scouts := w.scouts[:min(len(w.scouts), count, 1+count*w.weight/leastShare)]
	share := func(i int) error {
		return scouts[i].explore(ctx, w.Set, ID(first+count*i/len(scouts)), ID(first+count*(i+1)/len(scouts)))
	}
	var group errgroup.Group
	for i := 1; i < len(scouts); i++ {
		group.Go(func() error { return share(i) })
	}
	err := share(0)
	if others := group.Wait(); err == nil {
		err = others
	}
	words := 0
	for i := 0; i < len(scouts) && err == nil; i++ {
		err = w.gather(scouts[i], visit)
		words += len(scouts[i].words)
	}
	w.weight = words/max(count, 1) + 1
	w.stride = min(2*w.stride, len(w.scouts)*(shareWords/w.weight+1))
	return err
}

// gather adds what a scout found, and visits its positions.
func (w *Walk) gather(s *scout, visit Visitor) (err error) {
	for i, id := range s.next {
		if id == unseen {
			if s.next[i], err = w.add(s.key(i), s.hashes[i]); err != nil {
				return err
			}
		}
	}
	next := s.next
	for _, stop := range s.stops {
		if err := visit(ID(w.visited), stop.note, next[:stop.moves]); err != nil {
			return err
		}
		w.visited, next = w.visited+1, next[stop.moves:]
	}
	return nil
}

// scout is one thread of a walk, with what it found in the last step.
type scout struct {
	machine engine.Machine
	inspect Inspector
	moves   []engine.Move
	stops   []stop

	// For each move of each stop: where its key starts among the words, the hash of
	// that key, and its number.
	words  []uint64
	starts []int
	hashes []uint64
	next   []ID
	// warmth keeps the compiler from dropping the reads that warm the cache.
	warmth uint32
}

// stop is a position that a scout has been at.
type stop struct{ note, moves uint32 }

func (s *scout) key(i int) []uint64 { return s.words[s.starts[i]:s.starts[i+1]] }

func (s *scout) explore(ctx context.Context, set *Set, first, end ID) error {
	s.stops, s.words, s.starts = s.stops[:0], s.words[:0], append(s.starts[:0], 0)
	for id := first; id < end; id++ {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := s.expand(set.Key(id)); err != nil {
			return err
		}
	}
	s.lookUp(set)
	return nil
}

func (s *scout) expand(key []uint64) (err error) {
	if err := s.machine.LoadKey(key); err != nil {
		return err
	}
	note, onward := s.inspect(s.machine)
	if s.moves = s.moves[:0]; onward {
		s.moves = s.machine.AppendMoves(s.moves)
	}
	for _, move := range s.moves {
		if s.words, err = s.machine.AppendKeyAfter(s.words, move); err != nil {
			return err
		}
		s.starts = append(s.starts, len(s.words))
	}
	s.stops = append(s.stops, stop{note, uint32(len(s.moves))})
	return nil
}

// lookUp numbers the keys that are known. It first reads their slots in a loop
// with no branches, so that the cache misses overlap.
func (s *scout) lookUp(set *Set) {
	s.hashes, s.next = s.hashes[:0], s.next[:0]
	for i := range len(s.starts) - 1 {
		s.hashes = append(s.hashes, hashOf(s.key(i)))
	}
	warmth, mask := s.warmth, uint64(len(set.slots)-1)
	for _, hash := range s.hashes {
		warmth += set.slots[hash&mask]
	}
	s.warmth = warmth
	for i, hash := range s.hashes {
		id, _, found := set.probe(s.key(i), hash)
		if !found {
			id = unseen
		}
		s.next = append(s.next, id)
	}
}
