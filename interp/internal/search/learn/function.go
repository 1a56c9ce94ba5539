package learn

import (
	"math"
	"math/rand/v2"
)

// function is a kind of evaluation: from the inputs that are set and some weights, to a
// logit for each output.
type function interface {
	// size is the number of weights.
	size() int
	// unit is the least step of a stored weight.
	unit() float32
	initialise(weights []float32, rng *rand.Rand)
	newAccumulator(weights []float32) accumulator
	newOptimiser(weights []float32) optimiser
}

// accumulator evaluates a position from its differences with the one before.
type accumulator interface {
	// reset starts again with no input set, as it must when the weights have changed.
	reset()
	update(set, cleared []int32)
	// evaluate adds to each logit.
	evaluate(h head, logits []float32)
}

// optimiser fits the weights to some positions by gradient descent.
type optimiser interface {
	accumulator
	// backward takes the gradient of the loss in each logit of the position last evaluated,
	// whose inputs are given. The rate is from zero to one.
	backward(inputs []int32, h head, gradients []float32, rate float32)
}

// head picks the weights that depend on the mover's role and on the phase.
type head struct{ role, phase int }

func sigmoid(logit float32) float32 { return float32(1 / (1 + math.Exp(float64(-logit)))) }
