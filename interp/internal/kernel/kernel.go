// Package kernel runs a program on bit sets, many times faster than the walker
// and with the same results.
//
// A position is a row of registers: a bit set for each kind of piece, for each
// owner, for the empty cells and for each marker. Expressions are compiled to
// closures over them. The first legs of the lines that package plan found to be
// direct become lanes, each of which finds a whole set of landings in a few
// instructions; so moves are counted, and one is picked, without being listed.
// The other lines are searched a piece at a time, by closures too.
//
// Everything is generic in the width of the bit sets. What is compiled is
// shared and never changes. Once its buffers have grown, a machine does not
// allocate.
package kernel

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/bitset"
	"github.com/roka-games/roka/interp/internal/machine"
	"github.com/roka-games/roka/interp/internal/plan"
	"github.com/roka-games/roka/interp/internal/walker"
)

type (
	rest        = bitset.Rest
	set[R rest] = bitset.Set[R]
)

// New returns a machine that has yet to load a position, and the kernel that
// it uses for each rule. If some rule is too large to unroll, the machine is
// the walker.
func New(prog *core.Program) (machine.Machine, []machine.Assignment) {
	if rule := plan.Oversized(prog); rule != nil {
		return walker.New(prog), []machine.Assignment{{Rule: rule, Kernel: machine.Walker}}
	}
	switch p := plan.New(prog); p.Layout.Words {
	case 1:
		return compile[[0]uint64](p)
	case 2:
		return compile[[1]uint64](p)
	case 4:
		return compile[[3]uint64](p)
	case 6:
		return compile[[5]uint64](p)
	default:
		return compile[[15]uint64](p)
	}
}
