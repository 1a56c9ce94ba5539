package kernel

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// anyHeading compiles a node to run with whatever heading the machine has.
func anyHeading[R rest, N core.Node, T any, F ~func(*machine[R]) T](c *compiler[R], n N, compile func(N, core.Dir) F) F {
	if !plan.ReadsHeading(n) {
		return compile(n, core.NoDir)
	}
	versions := byHeading(c, n, compile)
	return func(m *machine[R]) T { return versions[m.heading+1](m) }
}

// byHeading compiles a node for every heading if it depends on it, and otherwise once.
// The result is indexed by the heading plus one.
func byHeading[R rest, N core.Node, T any](c *compiler[R], n N, compile func(N, core.Dir) T) []T {
	versions := slices.Repeat([]T{compile(n, core.NoDir)}, len(c.prog.Board.Directions)+1)
	if plan.ReadsHeading(n) {
		for dir := range c.prog.Board.Directions {
			versions[dir+1] = compile(n, core.Dir(dir))
		}
	}
	return versions
}

// dirsByHeading resolves some directions for every heading, indexed as by byHeading.
func (c *compiler[R]) dirsByHeading(dirs core.Directions) [][]core.Dir {
	return xslices.Tabulate(len(c.prog.Board.Directions)+1, func(i int) []core.Dir { return c.dirs(dirs, core.Dir(i-1)) })
}
