package learn

import (
	"math"
	"math/rand/v2"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// The learning rate is tupleRate, or correctionRate for tuples that are added to the derived
// evaluation. It is shared among them as if there were at least minTuples.
const tupleRate, correctionRate, minTuples = 0.7, 0.2, 32

// tuple is some cells whose contents index a table.
type tuple struct {
	Cells []core.Cell `json:"cells"`
	// Table is shared by tuples that are images of one another, or have one shape.
	Table int `json:"table"`
}

// tuples is an n-tuple network: the sum of one entry from each of many tables. Each
// number of a quantity has a table too. An entry has, for each role and output, a weight
// that always counts and one for each phase.
type tuples struct {
	roles, outputs, weights int
	// origins has where each tuple's table starts among the weights.
	origins []int32
	// digits lists, for each input, what it adds to the indices.
	digits [][]digit
	// rates has each tuple's learning rate.
	rates []float32
}

type digit struct{ tuple, value int32 }

// entrySize returns the weights in an entry of a table.
func (e *encoding) entrySize() int { return e.roles() * e.outputs() * (1 + phases) }

// newTuples fails if the tables would hold more than some weights, or if tuples of different
// lengths share one.
func newTuples(e *encoding, list []tuple, limit int) (*tuples, bool) {
	t := &tuples{roles: e.roles(), outputs: e.outputs(), digits: make([][]digit, e.inputs)}
	add := func(input, value int) {
		t.digits[input] = append(t.digits[input], digit{int32(len(t.origins)), int32(value)})
	}
	type table struct{ origin, size int }
	tables := map[int]table{}
	for _, tuple := range list {
		size := e.entrySize()
		for _, cell := range tuple.Cells {
			for piece := range e.prog.Pieces {
				add(e.planeInput(piece, cell), (piece+1)*size)
			}
			size *= len(e.prog.Pieces) + 1
			if size > limit {
				return nil, false
			}
		}
		if _, made := tables[tuple.Table]; !made {
			tables[tuple.Table] = table{t.weights, size}
			t.weights += size
		}
		if t.weights > limit || tables[tuple.Table].size != size {
			return nil, false
		}
		t.origins = append(t.origins, int32(tables[tuple.Table].origin))
	}
	for i, q := range e.Quantities {
		for _, first := range e.firstInput[i] {
			for level := range q.Inputs {
				add(first+level, e.entrySize())
			}
			t.origins, t.weights = append(t.origins, int32(t.weights)), t.weights+(q.Inputs+1)*e.entrySize()
		}
	}
	return t, t.weights <= limit
}

// setRates shares out a learning rate. A table that more tuples use than symmetry accounts for gets less.
func (t *tuples) setRates(rate float64, symmetries int) {
	users := map[int32]float64{}
	for _, origin := range t.origins {
		users[origin]++
	}
	t.rates = xslices.Map(t.origins, func(origin int32) float32 {
		return float32(rate / float64(max(len(t.origins), minTuples)) / math.Sqrt(max(1, users[origin]/float64(symmetries))))
	})
}

func (t *tuples) size() int                        { return t.weights }
func (t *tuples) unit() float32                    { return 1.0 / 256 }
func (t *tuples) initialise([]float32, *rand.Rand) {}

// indices is the accumulator of some tuples, and their optimiser by plain SGD.
type indices struct {
	*tuples
	weights []float32
	// entries has where each tuple's entry starts among the weights.
	entries []int32
}

func (t *tuples) newAccumulator(weights []float32) accumulator { return t.newOptimiser(weights) }

func (t *tuples) newOptimiser(weights []float32) optimiser {
	return &indices{t, weights, make([]int32, len(t.origins))}
}

func (x *indices) reset() { copy(x.entries, x.origins) }

func (x *indices) update(set, cleared []int32) {
	entries := x.entries
	for _, input := range set {
		for _, d := range x.digits[input] {
			entries[d.tuple] += d.value
		}
	}
	for _, input := range cleared {
		for _, d := range x.digits[input] {
			entries[d.tuple] -= d.value
		}
	}
}

// parts returns the weights that always count and those of the phase, each to be indexed by an entry.
func (x *indices) parts(h head, output int) (always, inPhase []float32) {
	always = x.weights[(h.role*x.outputs+output)*(1+phases):]
	return always, always[1+h.phase:]
}

func (x *indices) evaluate(h head, logits []float32) {
	for i := range logits {
		always, inPhase := x.parts(h, i)
		var sum float32
		for _, entry := range x.entries {
			sum += always[entry] + inPhase[entry]
		}
		logits[i] += sum
	}
}

func (x *indices) backward(_ []int32, h head, gradients []float32, rate float32) {
	for i, gradient := range gradients {
		always, inPhase := x.parts(h, i)
		for j, entry := range x.entries {
			step := gradient * rate * x.rates[j]
			always[entry] -= step
			inPhase[entry] -= step
		}
	}
}
