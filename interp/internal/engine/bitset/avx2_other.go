//go:build !amd64

package bitset

import "unsafe"

// hasAVX2 keeps anything from being packed for the functions below.
var hasAVX2 = false

const noAVX2 = "bitset: no AVX2"

func matchWordAVX2(*term, int, unsafe.Pointer, unsafe.Pointer) { panic(noAVX2) }

func matchAVX2(*term, int, int, unsafe.Pointer, unsafe.Pointer) { panic(noAVX2) }

func slideAVX2(_ *packedFan, _, _, _, _ unsafe.Pointer) { panic(noAVX2) }
