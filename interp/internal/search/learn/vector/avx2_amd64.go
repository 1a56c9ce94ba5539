package vector

import "golang.org/x/sys/cpu"

var hasAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasFMA

//go:noescape
func addScaledAVX2(dst, src []float32, scale float32)

//go:noescape
func activateDotAVX2(sums, weights []float32) float32

//go:noescape
func backwardAVX2(sums, weights, sumGradients, weightGradients []float32, gradient float32)

//go:noescape
func stepAVX2(weights, gradients, means, squares []float32, a Adam)
