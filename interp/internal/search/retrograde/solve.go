package retrograde

import (
	"context"
	"errors"
	"sync/atomic"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/memory"
	"github.com/roka-games/roka/interp/internal/search/bfs"
	"github.com/roka-games/roka/interp/internal/search/value"
)

// label is what is known of a position. The low bits of one that is won or defended
// are the plies, and those of any other count its successors that this pass has marked.
type label uint32

const (
	won label = 1 << (31 - iota)
	// endless marks a position where a repetition may decide the game.
	endless
	// defended marks one from which the side of this pass can be kept from winning.
	defended

	plyBits = 27
	// minParallelPositions is the fewest positions for which another thread is worth starting.
	minParallelPositions = 1 << 10
)

var errTooLong = errors.New("a win takes more than 134 million plies, which is more than the solver can count")

func winIn(winner core.PlayerID, plies int) label {
	return won | label(winner)<<plyBits | label(plies)
}

func (l label) plies() int { return int(l % (1 << plyBits)) }

func (l label) win() value.Value {
	return value.Value{Winner: core.PlayerID(l &^ won >> plyBits), Plies: l.plies()}
}

// Solve values every position. It calls progress from time to time, with how
// many positions are known to be won.
func (g *Graph) Solve(ctx context.Context, progress func(solved uint64)) error {
	if err := g.sortPredecessors(ctx); err != nil {
		return err
	}
	solved := uint64(0)
	for side := range value.Sides(g.rules.Seats) {
		err := g.attract(ctx, target{
			coalition: core.PlayerSet(0).With(side),
			reached:   func(id bfs.ID) bool { return g.endsWith(id, side) },
			mark:      func(plies int) label { return winIn(side, plies) },
			report:    func(positions int) { solved += uint64(positions); progress(solved) },
		})
		if err != nil {
			return err
		}
	}
	for side := range value.Sides(g.rules.Seats) {
		if g.rules.Favours.Has(side) || !g.rules.Certain && len(g.rules.AtLimit) > 0 {
			if err := g.markEndless(ctx, side); err != nil {
				return err
			}
		}
	}
	g.releaseEdges()
	return nil
}

func (g *Graph) endsWith(id bfs.ID, winner core.PlayerID) bool {
	n := g.node(id)
	return n.moves() == 0 && n.player() == winner
}

// markEndless marks the positions where a side that has no forced win may yet win by
// repetition, because the others cannot force any other end.
func (g *Graph) markEndless(ctx context.Context, side core.PlayerID) error {
	err := g.attract(ctx, target{
		coalition: ^core.PlayerSet(0).With(side),
		reached: func(id bfs.ID) bool {
			l := *g.label(id)
			return l&won != 0 && l.win().Winner != side || g.endsWith(id, value.Nobody)
		},
		mark:   func(plies int) label { return defended | label(plies) },
		report: func(int) {},
	})
	for _, b := range g.blocks {
		for i, l := range b.labels {
			if l&(won|defended) == 0 {
				b.labels[i] |= endless
			}
		}
	}
	return err
}

func (g *Graph) sortPredecessors(ctx context.Context) error {
	var next atomic.Int64
	return bfs.Parallel(min(g.threads, len(g.blocks)), func(int) error {
		var s sorter
		for i := next.Add(1) - 1; int(i) < len(g.blocks) && ctx.Err() == nil; i = next.Add(1) - 1 {
			if err := s.sort(g.budget, &g.blocks[i].predecessors); err != nil {
				return err
			}
		}
		return ctx.Err()
	})
}

// target is a set of positions that a coalition of players wants to reach.
type target struct {
	coalition core.PlayerSet
	reached   func(bfs.ID) bool
	// mark is the label on a position from which that takes some plies.
	mark func(plies int) label
	// report is told how many positions each ply has added.
	report func(positions int)
}

// attract marks the attractor of a target: every position from which its coalition can
// force play to it.
func (g *Graph) attract(ctx context.Context, t target) error {
	frontier, next := make([][]bfs.ID, g.threads), make([][]bfs.ID, g.threads)
	defer func() {
		for i := range frontier {
			memory.Drop(g.budget, &frontier[i])
			memory.Drop(g.budget, &next[i])
		}
	}()
	size, err := g.seed(t, &frontier[0])
	for plies := 1; size > 0 && err == nil; plies++ {
		t.report(size)
		if plies == 1<<plyBits {
			return errTooLong
		}
		threads, mark := min(g.threads, 1+size/minParallelPositions), t.mark(plies)
		err = bfs.Parallel(threads, func(thread int) error {
			for _, ids := range frontier {
				share := ids[len(ids)*thread/threads : len(ids)*(thread+1)/threads]
				if err := g.propagate(ctx, share, t.coalition, mark, &next[thread]); err != nil {
					return err
				}
			}
			return ctx.Err()
		})
		frontier, next, size = next, frontier, 0
		for i := range frontier {
			size, next[i] = size+len(frontier[i]), next[i][:0]
		}
	}
	return err
}

// seed clears the counts of moves, and marks and lists the positions of a target.
func (g *Graph) seed(t target, frontier *[]bfs.ID) (size int, err error) {
	for id := range bfs.ID(g.Len()) {
		l, reached := g.label(id), t.reached(id)
		if *l&won == 0 {
			*l &= endless
			if reached {
				*l |= t.mark(0)
			}
		}
		if reached {
			if err := memory.Grow(g.budget, frontier, 1); err != nil {
				return 0, err
			}
			*frontier = append(*frontier, id)
		}
	}
	return len(*frontier), nil
}

// propagate goes to the predecessors of some marked positions, and marks and lists those
// where the coalition is to move or the others have no unmarked successor left.
func (g *Graph) propagate(ctx context.Context, ids []bfs.ID, coalition core.PlayerSet, mark label, marked *[]bfs.ID) error {
	list := *marked
	defer func() { *marked = list }()
	for _, id := range ids {
		if err := ctx.Err(); err != nil {
			return err
		}
		for from := range g.blocks[id>>blockBits].predecessors.of(id % blockSize) {
			if g.countSuccessor(from, coalition, mark) {
				if err := memory.Grow(g.budget, &list, 1); err != nil {
					return err
				}
				list = append(list, from)
			}
		}
	}
	return nil
}

// countSuccessor notes one more marked successor of a position, and reports whether that
// has marked the position.
func (g *Graph) countSuccessor(id bfs.ID, coalition core.PlayerSet, mark label) bool {
	word := (*uint32)(g.label(id))
	for {
		old := label(atomic.LoadUint32(word))
		if old&(won|defended) != 0 {
			return false
		}
		n, updated := g.node(id), old+1
		forced := coalition.Has(n.player()) || uint32(updated&^endless) == n.moves()
		if forced {
			updated = old&endless | mark
		}
		if atomic.CompareAndSwapUint32(word, uint32(old), uint32(updated)) {
			return forced
		}
	}
}
