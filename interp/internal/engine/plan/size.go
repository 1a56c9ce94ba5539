package plan

import "github.com/roka-games/roka/internal/core"

// Bounds on the operations of a program, and with them on the time and memory that
// loading takes.
const (
	// maxUnrolled bounds them once every choice of direction is written out.
	maxUnrolled = 5_000_000
	// maxGrowth bounds how many that adds.
	maxGrowth = 100_000
)

// Oversized returns the rule with which a program grows too large to unroll, or
// nil if it does not.
func Oversized(prog *core.Program) *core.Source {
	size, written, dirs := 0, 0, len(prog.Board.Directions)+1
	for source, tree := range prog.Trees() {
		core.Each(tree, func(core.Node) { written++ })
		size += unrolled(tree, dirs)
		if size > min(written+maxGrowth, maxUnrolled) {
			return source
		}
	}
	return nil
}

// unrolled returns the size of a node, or some number past maxUnrolled.
func unrolled(n core.Node, dirs int) int {
	size := 1
	for _, child := range core.Children(n) {
		part := unrolled(child, dirs)
		if core.Is[core.Action](n) && !core.Is[core.Action](child) && ReadsHeading(child) {
			part *= dirs
		}
		size = min(size+part, maxUnrolled+1)
	}
	if along, ok := n.(core.Along); ok {
		if fixed, ok := along.Dirs.(core.Fixed); ok {
			dirs = len(fixed)
		}
		size *= max(dirs, 1)
	}
	return size
}
