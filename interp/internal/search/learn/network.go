package learn

import (
	"math"
	"math/rand/v2"

	"github.com/roka-games/roka/interp/internal/search/learn/vector"
)

const (
	// A network is as wide as it can be within maxHidden units and maxNetworkWeights.
	maxHidden, maxNetworkWeights = 128, 300_000
	// maxRows is a power of two. Inputs past it share the weights of others.
	maxRows = 8192
	// Weights start at random, with a standard deviation of initialSpread, and biases at initialBias.
	initialSpread, initialBias = 0.03, 0.25
	batchSize, networkRate     = 256, 0.002
)

// network has one hidden layer of squared clipped ReLUs, as an NNUE does. Its weights are
// rows of one for each hidden unit: a row for each input, one of biases, and then
// a row for each output of each head.
type network struct{ inputs, hidden, roles, outputs int }

func hiddenUnits(e *encoding) int {
	return max(1, min(maxHidden, maxNetworkWeights/max(e.inputs, 1))/vector.Lanes) * vector.Lanes
}

func newNetwork(e *encoding, hidden int) network {
	return network{inputs: min(e.inputs, maxRows), hidden: hidden, roles: e.roles(), outputs: e.outputs()}
}

func (n network) size() int     { return n.outputRow(head{role: n.roles}, 0) * n.hidden }
func (n network) unit() float32 { return 1.0 / 1024 }

func (n network) outputRow(h head, output int) int {
	return n.inputs + (h.role*phases+h.phase)*n.outputs + output + 1
}

func (n network) row(weights []float32, row int) []float32 {
	return weights[row*n.hidden : (row+1)*n.hidden]
}

func (n network) initialise(weights []float32, rng *rand.Rand) {
	for i := range weights {
		weights[i] = float32(rng.NormFloat64() * initialSpread)
	}
	for i := range n.hidden {
		n.row(weights, n.inputs)[i] = initialBias
	}
}

// hiddenLayer is a network's accumulator.
type hiddenLayer struct {
	network
	weights, sums []float32
}

func (n network) newAccumulator(weights []float32) accumulator {
	return &hiddenLayer{n, weights, make([]float32, n.hidden)}
}

func (l *hiddenLayer) reset() { copy(l.sums, l.row(l.weights, l.inputs)) }

func (l *hiddenLayer) update(set, cleared []int32) {
	for _, input := range set {
		vector.AddScaled(l.sums, l.row(l.weights, int(input)&(maxRows-1)), 1)
	}
	for _, input := range cleared {
		vector.AddScaled(l.sums, l.row(l.weights, int(input)&(maxRows-1)), -1)
	}
}

func (l *hiddenLayer) evaluate(h head, logits []float32) {
	for i := range logits {
		logits[i] += vector.ActivateDot(l.sums, l.row(l.weights, l.outputRow(h, i)))
	}
}

// adam is a network's optimiser.
type adam struct {
	hiddenLayer
	gradients, means, squares, sumGradients []float32
	samples                                 int
}

func (n network) newOptimiser(weights []float32) optimiser {
	zeros := func(n int) []float32 { return make([]float32, n) }
	return &adam{
		hiddenLayer: hiddenLayer{n, weights, zeros(n.hidden)},
		gradients:   zeros(n.size()), means: zeros(n.size()), squares: zeros(n.size()), sumGradients: zeros(n.hidden),
	}
}

func (a *adam) backward(inputs []int32, h head, gradients []float32, rate float32) {
	clear(a.sumGradients)
	for i, gradient := range gradients {
		row := a.outputRow(h, i)
		vector.Backward(a.sums, a.row(a.weights, row), a.sumGradients, a.row(a.gradients, row), gradient)
	}
	vector.AddScaled(a.row(a.gradients, a.inputs), a.sumGradients, 1)
	for _, input := range inputs {
		vector.AddScaled(a.row(a.gradients, int(input)&(maxRows-1)), a.sumGradients, 1)
	}
	a.samples++
	if a.samples%batchSize == 0 {
		const beta1, beta2, epsilon = 0.9, 0.999, 1e-5
		steps := float64(a.samples / batchSize)
		unbiased := networkRate * math.Sqrt(1-math.Pow(beta2, steps))
		vector.Step(a.weights, a.gradients, a.means, a.squares, vector.Adam{Rate: rate * float32(unbiased), Beta1: beta1, Beta2: beta2, Epsilon: epsilon})
	}
}
