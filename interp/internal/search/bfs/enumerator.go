package bfs

import (
	"cmp"
	"context"
	"math"

	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/memory"
)

// unseen stands for a position that is not yet in the set.
const unseen = math.MaxUint32

// pollMoves is how many of one position's moves are made between two looks at the context.
const pollMoves = 64

// Classifier is shown each position, on a machine that has no history, and may be
// called by several goroutines at once. It returns a tag for the Visitor, and
// whether the position is to be expanded.
type Classifier func(engine.Machine) (tag uint32, expand bool)

// Visitor is told of each position in the order of their numbers, with the successor
// by each of its moves. The slice is good until it returns.
//
// Where chance picks the move, it is told instead of what follows each outcome, in turn and
// with its weight. Such a position gets no number, unless chance moves there too: then it is
// its own only successor. Any other weight is one.
type Visitor func(id ID, tag uint32, weight int, successors []ID) error

// Enumerator visits every position that can be reached from the keys added to it.
type Enumerator struct {
	*Frontier
	workers []*worker
	edges   uint64
}

// NewEnumerator returns an enumerator with a clone of a machine for each thread.
func NewEnumerator(m engine.Machine, threads int, budget *memory.Budget, classify Classifier) *Enumerator {
	e := &Enumerator{Frontier: NewFrontier(budget)}
	for range threads {
		e.workers = append(e.workers, &worker{set: e.Set, machine: m.Clone(), classify: classify})
	}
	return e
}

// Step visits a batch of positions. An enumerator cannot go on after an error.
func (e *Enumerator) Step(ctx context.Context, visit Visitor) error {
	return e.Frontier.Step(len(e.workers),
		func(i int, first, end ID) (int, error) { return e.workers[i].expandRange(ctx, first, end) },
		func(i int) error {
			e.edges += uint64(len(e.workers[i].ids))
			return e.workers[i].merge(visit)
		})
}

// Positions returns how many positions have been found.
func (e *Enumerator) Positions() uint64 { return uint64(e.Len()) }

// Explored reports whether all have been visited.
func (e *Enumerator) Explored() bool { return e.Done() }

// worker is one thread of an enumerator, with the successors of its last batch.
type worker struct {
	set      *Set
	machine  engine.Machine
	classify Classifier
	moves    []engine.Move
	outcomes []engine.Move
	parents  []parent

	// For each successor of each parent: where its key starts among the words, the hash
	// of that key, and its number.
	words  []uint64
	starts []int
	hashes []uint64
	ids    []ID
	// prefetched keeps the compiler from dropping the reads that warm the cache.
	prefetched uint32
}

// parent is a position that a worker has expanded.
type parent struct {
	id, tag, successors uint32
	weight              int
}

func (w *worker) key(i int) []uint64 { return w.words[w.starts[i]:w.starts[i+1]] }

func (w *worker) expandRange(ctx context.Context, first, end ID) (work int, _ error) {
	w.parents, w.words, w.starts = w.parents[:0], w.words[:0], append(w.starts[:0], 0)
	for id := first; id < end; id++ {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		if err := w.expand(ctx, id); err != nil {
			return 0, err
		}
	}
	w.lookUp()
	return len(w.words), nil
}

func (w *worker) expand(ctx context.Context, id ID) error {
	m := w.machine
	if err := m.LoadKey(w.set.Key(id)); err != nil {
		return err
	}
	if !m.Chance() {
		return w.follow(ctx, id, 1)
	}
	w.outcomes = m.AppendMoves(w.outcomes[:0])
	for _, outcome := range w.outcomes {
		weight := m.Weight(outcome)
		if err := cmp.Or(ctx.Err(), m.Play(outcome)); err != nil {
			return err
		}
		if err := w.follow(ctx, id, weight); err != nil {
			return err
		}
		m.Undo()
	}
	return nil
}

// follow keeps the successors of the machine's position.
func (w *worker) follow(ctx context.Context, id ID, weight int) (err error) {
	w.moves = w.moves[:0]
	tag, expand := w.classify(w.machine)
	if w.machine.Chance() {
		w.words = w.machine.AppendKey(w.words)
		w.starts, w.parents = append(w.starts, len(w.words)), append(w.parents, parent{id, tag, 1, weight})
		return nil
	}
	if expand {
		w.moves = w.machine.AppendMoves(w.moves)
	}
	for i, move := range w.moves {
		if i%pollMoves == pollMoves-1 && ctx.Err() != nil {
			return ctx.Err()
		}
		if w.words, err = w.machine.AppendKeyAfter(w.words, move); err != nil {
			return err
		}
		w.starts = append(w.starts, len(w.words))
	}
	w.parents = append(w.parents, parent{id, tag, uint32(len(w.moves)), weight})
	return nil
}

// lookUp numbers the successors that are known. It first prefetches their slots in a
// loop with no branches, so that the cache misses overlap.
func (w *worker) lookUp() {
	w.hashes, w.ids = w.hashes[:0], w.ids[:0]
	for i := range len(w.starts) - 1 {
		w.hashes = append(w.hashes, hashKey(0, w.key(i)))
	}
	sum, slots := w.prefetched, w.set.slots
	for _, hash := range w.hashes {
		sum += slots[hash&uint64(len(slots)-1)]
	}
	w.prefetched = sum
	for i, hash := range w.hashes {
		id, _, found := w.set.probe(w.key(i), hash)
		if !found {
			id = unseen
		}
		w.ids = append(w.ids, id)
	}
}

// merge adds the successors that are new, and visits their parents.
func (w *worker) merge(visit Visitor) (err error) {
	for i, id := range w.ids {
		if id == unseen {
			if w.ids[i], err = w.set.add(w.key(i), w.hashes[i]); err != nil {
				return err
			}
		}
	}
	rest := w.ids
	for _, p := range w.parents {
		if err := visit(p.id, p.tag, p.weight, rest[:p.successors]); err != nil {
			return err
		}
		rest = rest[p.successors:]
	}
	return nil
}
