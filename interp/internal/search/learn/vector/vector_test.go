package vector

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func random(rng *rand.Rand) []float32 {
	numbers := make([]float32, 3*Lanes)
	for i := range numbers {
		numbers[i] = 2*rng.Float32() - 0.5
	}
	return numbers
}

func TestActivationIsSquaredAndClipped(t *testing.T) {
	sums, weights := make([]float32, Lanes), slices.Repeat([]float32{2}, Lanes)
	sums[0], sums[9], sums[31] = -3, 0.5, 7
	assert.InDelta(t, 2*(0+0.25+1), ActivateDot(sums, weights), 1e-6)
}

func TestBackwardAgreesWithFiniteDifferences(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	sums, weights := random(rng), random(rng)
	bySum, byWeight := make([]float32, len(sums)), make([]float32, len(sums))
	Backward(sums, weights, bySum, byWeight, 3)
	slope := func(x *float32) float32 {
		const h = 0.002
		old := *x
		*x = old + h
		high := ActivateDot(sums, weights)
		*x = old - h
		low := ActivateDot(sums, weights)
		*x = old
		return 3 * (high - low) / (2 * h)
	}
	for i := range sums {
		assert.InDelta(t, slope(&sums[i]), bySum[i], 0.02)
		assert.InDelta(t, slope(&weights[i]), byWeight[i], 0.02)
	}
}

func TestThePortableFunctionsAgree(t *testing.T) {
	adam := Adam{Rate: 0.1, Beta1: 0.9, Beta2: 0.99, Epsilon: 1e-5}
	var results [2][]float32
	for i := range results {
		rng := rand.New(rand.NewPCG(3, 4))
		a, b, c, d, squares := random(rng), random(rng), random(rng), random(rng), make([]float32, 3*Lanes)
		if i == 0 {
			AddScaled(a, b, -0.5)
			Backward(a, b, c, d, ActivateDot(a, b)/10)
			Step(a, c, d, squares, adam)
		} else {
			addScaled(a, b, -0.5)
			backward(a, b, c, d, activateDot(a, b)/10)
			step(a, c, d, squares, adam)
		}
		results[i] = slices.Concat(a, c, d, squares)
	}
	assert.InDeltaSlice(t, results[0], results[1], 1e-3)
}
