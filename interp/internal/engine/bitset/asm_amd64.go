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
func matchWordAVX2(terms *term, probes int, sets, found unsafe.Pointer)

//go:noescape
func matchAVX2(terms *term, probes, words int, sets, found unsafe.Pointer)

//go:noescape
func slideAVX2(fan *packedFan, from, open, to, found unsafe.Pointer)
