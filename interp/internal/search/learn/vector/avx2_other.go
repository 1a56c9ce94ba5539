//go:build !amd64

package vector

const hasAVX2 = false

var addScaledAVX2, activateDotAVX2, backwardAVX2, stepAVX2 = addScaled, activateDot, backward, step
