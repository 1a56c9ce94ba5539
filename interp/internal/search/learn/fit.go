package learn

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/roka-games/roka/internal/cooperative"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/search/bfs"
)

const (
	// replays is how often a sample is learnt from, on average.
	replays = 4
	// The replay buffers hold at most so many samples and bytes between them.
	replaySamples, replayBytes = 500_000, 128 << 20
	// derivedRate is the learning rate of the derived evaluation's weight.
	derivedRate = 1e-4
	// roundTime is how long the replicas learn apart.
	roundTime = 200 * time.Millisecond
)

// replica is one goroutine's copy of a model, with its own games.
type replica struct {
	*selfPlayer
	buffer    *replay
	optimiser optimiser
	inputs    []int32
	gradients []float32
	played    tally
}

// newReplica returns one of some replicas, which plays until a context ends.
func (m *model) newReplica(ctx context.Context, pcg *rand.PCG, replicas int) *replica {
	own := m.clone()
	return &replica{
		selfPlayer: own.newSelfPlayer(ctx, pcg), buffer: m.newReplay(replaySamples/replicas, replayBytes/replicas),
		optimiser: m.function.newOptimiser(own.own()), gradients: make([]float32, m.outputs()),
	}
}

// tally counts games of self-play.
type tally struct {
	games, plies int
	// time is summed over the threads.
	time time.Duration
}

func (t *tally) add(other tally) {
	t.games, t.plies, t.time = t.games+other.games, t.plies+other.plies, t.time+other.time
}

func (t *tally) meanPlies() int { return max(1, t.plies/max(t.games, 1)) }

// schedule is how long a model is trained for, and what changes meanwhile.
type schedule struct {
	length time.Duration
	// The learning rate falls linearly between two shares of its full value.
	firstRate, lastRate float32
	// depth is that of self-play's search.
	depth int
}

// fit trains a model by local SGD: each thread learns with a replica, and after each round they
// all take the mean.
func (t *trainer) fit(ctx context.Context, m *model, s schedule) error {
	ctx, cancel := cooperative.WithTimeout(ctx, s.length)
	defer cancel()
	replicas := make([]*replica, t.threads)
	for i := range replicas {
		replicas[i] = m.newReplica(ctx, rand.NewPCG(t.rng.Uint64(), t.rng.Uint64()), t.threads)
		replicas[i].depth = s.depth
	}
	for start := time.Now(); ctx.Err() == nil; t.report() {
		done := min(1, float32(time.Since(start))/float32(s.length))
		rate, end := s.firstRate+(s.lastRate-s.firstRate)*done, time.Now().Add(min(roundTime, s.length/20))
		for _, r := range replicas {
			copy(r.weights, m.weights)
		}
		if err := bfs.Parallel(t.threads, func(i int) error { return replicas[i].learnUntil(ctx, end, rate) }); err != nil {
			return err
		}
		clear(m.weights)
		for _, r := range replicas {
			for i, weight := range r.weights {
				m.weights[i] += weight / float32(t.threads)
			}
			t.played.add(r.played)
			r.played = tally{}
		}
	}
	return nil
}

func (r *replica) learnUntil(ctx context.Context, end time.Time, rate float32) (err error) {
	for err == nil && ctx.Err() == nil && time.Now().Before(end) {
		err = r.learnGame(ctx, rate)
	}
	return err
}

// learnGame plays a game, and learns from samples in proportion to those that it adds.
func (r *replica) learnGame(ctx context.Context, rate float32) error {
	start, before := time.Now(), r.buffer.added
	plies, err := r.playGame(ctx, r.buffer)
	r.played.add(tally{1, plies, time.Since(start)})
	for range replays * (r.buffer.added - before) {
		r.learnSample(r.buffer.pick(r.pcg), rate)
	}
	return err
}

// learnSample takes a step against the logistic loss of a sample, seen by a random symmetry.
func (r *replica) learnSample(sample int, rate float32) {
	code, base, turn := r.buffer.code(sample), r.buffer.base(sample), r.buffer.turns[sample]
	view, h := r.views[turn][engine.IntN(r.pcg, len(r.views[turn]))], head{int(r.role[turn]), r.phase(code)}
	r.inputs = r.inputs[:0]
	for i, word := range code {
		r.inputs = view.appendInputs(r.inputs, i, word)
	}
	for i := range r.gradients {
		r.gradients[i] = base[i] * *r.derivedWeight()
	}
	r.optimiser.reset()
	r.optimiser.update(r.inputs, nil)
	r.optimiser.evaluate(h, r.gradients)
	for i, target := range r.buffer.targets(sample) {
		r.gradients[i] = sigmoid(r.gradients[i]) - target
		if r.Derived { // The divisor keeps a huge evaluation from making a huge step.
			*r.derivedWeight() -= derivedRate * rate * r.gradients[i] * base[i] / (1 + base[i]*base[i]/100)
		}
	}
	r.optimiser.backward(r.inputs, h, r.gradients, rate)
}
