package vector

import "math"

func addScaled(dst, src []float32, scale float32) {
	for i, x := range src[:len(dst)] {
		dst[i] += scale * x
	}
}

func activateDot(sums, weights []float32) (total float32) {
	for i, x := range sums {
		x = min(max(x, 0), 1)
		total += x * x * weights[i]
	}
	return total
}

func backward(sums, weights, sumGradients, weightGradients []float32, gradient float32) {
	for i, x := range sums {
		if x >= 1 {
			weightGradients[i] += gradient
		} else if x > 0 {
			weightGradients[i] += gradient * x * x
			sumGradients[i] += 2 * gradient * x * weights[i]
		}
	}
}

func step(weights, gradients, means, squares []float32, a Adam) {
	for i, g := range gradients {
		// The epsilon keeps the averages of an unused weight from becoming denormal, and slow.
		g += a.Epsilon
		means[i] = g + a.Beta1*(means[i]-g)
		squares[i] = g*g + a.Beta2*(squares[i]-g*g)
		weights[i] -= a.Rate * (means[i] - a.Epsilon) / (float32(math.Sqrt(float64(squares[i]))) + a.Epsilon)
	}
	clear(gradients)
}
