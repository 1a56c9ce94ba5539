package bitset

import (
	"unsafe"

	"golang.org/x/sys/cpu"
)

var (
	hasAVX2 = cpu.X86.HasAVX2
	// AMD's processors before Zen 3 have a very slow PDEP. They also lack ERMS.
	hasFastPDEP = cpu.X86.HasBMI1 && cpu.X86.HasBMI2 && cpu.X86.HasERMS
)

// NthBit returns the place of the one in a word that has n ones below it.
func NthBit(word uint64, n int) int

// Assembly cannot be generic, so sets and quads are passed as pointers to their words.

//go:noescape
func matchAVX2(patterns *packedPatterns, sets, quad unsafe.Pointer)

//go:noescape
func matchAnyAVX2(patterns *packedPatterns, sets, set unsafe.Pointer)

//go:noescape
func slideAVX2(fan *packedFan, from, open, to, quad unsafe.Pointer)
