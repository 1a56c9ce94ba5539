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
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/bitset"
	"github.com/roka-games/roka/interp/internal/engine/plan"
	"github.com/roka-games/roka/interp/internal/engine/walker"
)

type (
	rest        = bitset.Rest
	set[R rest] = bitset.Set[R]
)

// maxTableCells bounds the lines, and the sets of directions, times the cells.
// Each has tables with a set of cells for every cell, of up to 128 bytes.
const maxTableCells = 512 * core.MaxCells

// New returns a machine that has yet to load a position, and the kernel that
// it uses for each rule. If some rule is too large to unroll, or the tables
// would be too many, the machine is the walker.
func New(prog *core.Program) (engine.Machine, []engine.Assignment) {
	if rule := plan.Oversized(prog); rule != nil {
		return leftToWalker(prog, rule)
	}
	if lineCount(prog)*len(prog.Board.Points) > maxTableCells {
		return leftToWalker(prog, firstRule(prog))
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

func leftToWalker(prog *core.Program, blamed *core.Source) (engine.Machine, []engine.Assignment) {
	return walker.New(prog), []engine.Assignment{{Rule: blamed, Kernel: engine.Walker}}
}

func lineCount(prog *core.Program) (n int) {
	for _, piece := range prog.Pieces {
		n += len(piece.Lines)
	}
	return n
}

// firstRule stands for a program that is too large as a whole.
func firstRule(prog *core.Program) *core.Source {
	for source := range prog.Trees() {
		return source
	}
	return nil
}
