//go:build !amd64

package bitset

import "unsafe"

// That hasAVX2 is false keeps anything from being packed for the functions below.
var hasAVX2, hasFastPDEP bool

// NthBit returns the place of the one in a word that has n ones below it.
func NthBit(word uint64, n int) int { return broadwordNthBit(word, n) }

const noAVX2 = "bitset: no AVX2"

func matchAVX2(_ *packedPatterns, _, _ unsafe.Pointer) { panic(noAVX2) }

func matchAnyAVX2(_ *packedPatterns, _, _ unsafe.Pointer) { panic(noAVX2) }

func slideAVX2(_ *packedFan, _, _, _, _ unsafe.Pointer) { panic(noAVX2) }
