// Package vector is the arithmetic of a small neural network, with AVX2 where the
// processor has it. The slices of one call have the same length, a multiple of [Lanes].
package vector

// Lanes is how many numbers are worked on at once.
const Lanes = 32

// Adam is the coefficients of one step of the Adam optimiser.
type Adam struct{ Rate, Beta1, Beta2, Epsilon float32 }

// AddScaled adds a multiple of src to dst.
func AddScaled(dst, src []float32, scale float32) {
	if hasAVX2 {
		addScaledAVX2(dst, src[:len(dst)], scale)
	} else {
		addScaled(dst, src, scale)
	}
}

// ActivateDot applies the squared clipped ReLU to some sums, and returns their dot product
// with some weights.
func ActivateDot(sums, weights []float32) float32 {
	if hasAVX2 {
		return activateDotAVX2(sums, weights[:len(sums)])
	}
	return activateDot(sums, weights)
}

// Backward adds to the gradients of the arguments of [ActivateDot], given that of its result.
func Backward(sums, weights, sumGradients, weightGradients []float32, gradient float32) {
	if n := len(sums); hasAVX2 {
		backwardAVX2(sums, weights[:n], sumGradients[:n], weightGradients[:n], gradient)
	} else {
		backward(sums, weights, sumGradients, weightGradients, gradient)
	}
}

// Step moves some weights against their gradients, which it clears. Means and squares are
// Adam's moving averages.
func Step(weights, gradients, means, squares []float32, a Adam) {
	if n := len(weights); hasAVX2 {
		stepAVX2(weights, gradients[:n], means[:n], squares[:n], a)
	} else {
		step(weights, gradients, means, squares, a)
	}
}
