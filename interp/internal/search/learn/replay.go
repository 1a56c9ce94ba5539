package learn

import (
	"math/rand/v2"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// replay is a ring buffer of the latest positions of self-play, or samples.
type replay struct {
	words, outputs, capacity int
	// added counts all the samples that it has ever held.
	added int
	codes []uint64
	// numbers has each sample's bases, and then its targets.
	numbers []float32
	turns   []uint8
}

// newReplay returns a buffer within some samples and bytes. It holds at least a game.
func (e *encoding) newReplay(samples, bytes int) *replay {
	return &replay{words: e.words, outputs: e.outputs(), capacity: max(e.maxPlies(), min(samples, bytes/(8*(e.words+e.outputs()))))}
}

func (r *replay) len() int { return len(r.turns) }

// add returns the place of a new sample, whose targets are to be set.
func (r *replay) add(code []uint64, base []float32, turn core.PlayerID) int {
	i := r.added % r.capacity
	r.added++
	if i == r.len() {
		r.codes, r.numbers, r.turns = append(r.codes, code...), append(append(r.numbers, base...), base...), append(r.turns, 0)
	}
	copy(r.code(i), code)
	copy(r.base(i), base)
	r.turns[i] = uint8(turn)
	return i
}

// Targets go stale as a model learns, so a sample is drawn from the latest minWindow, and
// one in windowShare of the rest.
const minWindow, windowShare = 2000, 4

// pick returns the place of a recent sample.
func (r *replay) pick(rng *rand.PCG) int {
	return (r.added - 1 - engine.IntN(rng, min(r.len(), minWindow+r.added/windowShare))) % r.capacity
}

func (r *replay) code(i int) []uint64     { return r.codes[i*r.words:][:r.words] }
func (r *replay) base(i int) []float32    { return r.numbers[2*i*r.outputs:][:r.outputs] }
func (r *replay) targets(i int) []float32 { return r.numbers[(2*i+1)*r.outputs:][:r.outputs] }
