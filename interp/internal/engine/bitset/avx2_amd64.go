package bitset

import (
	"unsafe"

	"golang.org/x/sys/cpu"
)

var hasAVX2 = cpu.X86.HasAVX2

// Assembly cannot be generic, so sets and quads are passed as pointers to their words.

//go:noescape
func matchWordAVX2(terms *term, probes int, sets, found unsafe.Pointer)

//go:noescape
func matchAVX2(terms *term, probes, words int, sets, found unsafe.Pointer)

//go:noescape
func slideAVX2(fan *packedFan, from, open, to, found unsafe.Pointer)
