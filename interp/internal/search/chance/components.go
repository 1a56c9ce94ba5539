package chance

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/roka-games/roka/interp/internal/memory"
	"github.com/roka-games/roka/interp/internal/search/bfs"
)

// componentBytes is the most that findComponents takes for each node. Its result is keptBytes
// of that.
const componentBytes, keptBytes = 7 * 4, 2 * 4

// components are the strongly connected components of a graph, each after all that it leads to.
type components struct {
	// nodes has each component's nodes together, and ends says where each stops.
	nodes  []bfs.ID
	ends   []uint32
	cyclic bool
}

func (c *components) release(budget *memory.Budget) {
	memory.Drop(budget, &c.nodes)
	memory.Drop(budget, &c.ends)
}

// findComponents is Gabow's path-based algorithm.
func (g *Graph) findComponents(ctx context.Context) (components, error) {
	const unseen, placed = 0, math.MaxUint32
	type frame struct{ id, successor uint32 }
	n := g.Len()
	if err := g.budget.Reserve(uint64(n) * componentBytes); err != nil {
		return components{}, err
	}
	defer g.budget.Release(uint64(n) * (componentBytes - keptBytes))
	c := components{nodes: make([]bfs.ID, 0, n), ends: make([]uint32, 0, n)}
	// A node's height is the length that open had once it was added. A root is the height at
	// which what may yet be a component begins.
	heights, open, roots, path := make([]uint32, n), make([]bfs.ID, 0, n), make([]uint32, 0, n), make([]frame, 0, n)
	enter := func(id bfs.ID) {
		open = append(open, id)
		heights[id] = uint32(len(open))
		roots, path = append(roots, heights[id]), append(path, frame{id, g.starts[id].successor})
	}
	enter(0)
	for step := 1; len(path) > 0; step++ {
		if step%pollNodes == 0 && ctx.Err() != nil {
			return c, ctx.Err()
		}
		top := &path[len(path)-1]
		if top.successor < g.starts[top.id+1].successor {
			next := g.successors[top.successor]
			top.successor++
			if heights[next] == unseen {
				enter(next)
				continue
			}
			c.cyclic = c.cyclic || heights[next] != placed
			for roots[len(roots)-1] > heights[next] {
				roots = roots[:len(roots)-1]
			}
			continue
		}
		path = path[:len(path)-1]
		if height := heights[top.id]; height == roots[len(roots)-1] {
			members := open[height-1:]
			for _, id := range members {
				heights[id] = placed
			}
			// Values flow towards the root, which has the lowest number.
			slices.Sort(members)
			slices.Reverse(members)
			c.nodes = append(c.nodes, members...)
			c.ends, open, roots = append(c.ends, uint32(len(c.nodes))), open[:height-1], roots[:len(roots)-1]
		}
	}
	return c, nil
}

// renumber puts the nodes in an order. A component's then lie together in memory, which
// makes its sweeps several times faster.
func (g *Graph) renumber(ctx context.Context, order []bfs.ID) (err error) {
	if g.ranks, err = memory.Make[uint32](g.budget, len(order)); err != nil {
		return err
	}
	for rank, id := range order {
		g.ranks[id] = uint32(rank)
	}
	old := g.edges
	defer old.release(g.budget)
	g.edges = edges{}
	err = errors.Join(memory.Grow(g.budget, &g.starts, len(old.starts)),
		memory.Grow(g.budget, &g.outcomes, len(old.outcomes)), memory.Grow(g.budget, &g.successors, len(old.successors)))
	if err != nil {
		return err
	}
	g.starts = append(g.starts, start{})
	for rank, id := range order {
		if rank%pollNodes == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		from, to := old.starts[id], old.starts[id+1]
		g.outcomes = append(g.outcomes, old.outcomes[from.outcome:to.outcome]...)
		for _, next := range old.successors[from.successor:to.successor] {
			g.successors = append(g.successors, g.ranks[next])
		}
		g.starts = append(g.starts, start{uint32(len(g.outcomes)), uint32(len(g.successors))})
	}
	return nil
}
