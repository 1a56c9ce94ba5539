package retrograde

import (
	"context"
	"errors"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/memory"
	"github.com/roka-games/roka/interp/internal/search/bfs"
	"github.com/roka-games/roka/interp/internal/search/value"
)

// verdict is what is known of a position. The low bits of one that is won or held
// are the plies, and those of any other count the moves found to be forced.
type verdict uint32

const (
	won verdict = 1 << (31 - iota)
	// doubtful marks a position where a repetition may decide the game.
	doubtful
	// held marks one from which the side in question can be kept from winning.
	held

	plyBits = 27
	// leastShare is the fewest positions for which another thread is worth starting.
	leastShare = 1 << 10
)

var errTooLong = errors.New("a win takes more than 134 million plies, which is more than the solver can count")

func winIn(winner core.PlayerID, plies int) verdict {
	return won | verdict(winner)<<plyBits | verdict(plies)
}

func (v verdict) plies() int { return int(v % (1 << plyBits)) }

func (v verdict) win() value.Value {
	return value.Value{Winner: core.PlayerID(v &^ won >> plyBits), Plies: v.plies()}
}

// Settle values every position. It calls progress from time to time, with how
// many positions are known to be won.
func (g *Graph) Settle(ctx context.Context, progress func(settled uint64)) error {
	if err := g.sortArrivals(ctx); err != nil {
		return err
	}
	settled := uint64(0)
	for side := range value.Sides(g.terms.Seats) {
		err := g.force(ctx, aim{
			team:    core.PlayerSet(0).With(side),
			reached: func(id bfs.ID) bool { return g.endsWith(id, side) },
			mark:    func(plies int) verdict { return winIn(side, plies) },
			report:  func(positions int) { settled += uint64(positions); progress(settled) },
		})
		if err != nil {
			return err
		}
	}
	for side := range value.Sides(g.terms.Seats) {
		if g.terms.Favours.Has(side) || !g.terms.Sure && len(g.terms.Spent) > 0 {
			if err := g.doubt(ctx, side); err != nil {
				return err
			}
		}
	}
	g.forgetMoves()
	return nil
}

func (g *Graph) endsWith(id bfs.ID, winner core.PlayerID) bool {
	f := g.fact(id)
	return f.moves() == 0 && f.player() == winner
}

// doubt marks the positions where a side that has no forced win may yet win by
// repetition, because the others cannot force any other end.
func (g *Graph) doubt(ctx context.Context, side core.PlayerID) error {
	err := g.force(ctx, aim{
		team: ^core.PlayerSet(0).With(side),
		reached: func(id bfs.ID) bool {
			v := *g.verdict(id)
			return v&won != 0 && v.win().Winner != side || g.endsWith(id, value.Nobody)
		},
		mark:   func(plies int) verdict { return held | verdict(plies) },
		report: func(int) {},
	})
	for _, b := range g.blocks {
		for i, v := range b.verdicts {
			if v&(won|held) == 0 {
				b.verdicts[i] |= doubtful
			}
		}
	}
	return err
}

func (g *Graph) sortArrivals(ctx context.Context) error {
	var next atomic.Int64
	return together(min(g.threads, len(g.blocks)), func(int) error {
		var s sorter
		for i := next.Add(1) - 1; int(i) < len(g.blocks) && ctx.Err() == nil; i = next.Add(1) - 1 {
			if err := s.sort(g.budget, &g.blocks[i].arrivals); err != nil {
				return err
			}
		}
		return ctx.Err()
	})
}

// aim is a set of positions that a team of players wants to reach.
type aim struct {
	team    core.PlayerSet
	reached func(bfs.ID) bool
	// mark is the verdict on a position from which that takes some plies.
	mark func(plies int) verdict
	// report is told how many positions each ply has added.
	report func(positions int)
}

// force marks every position from which a team can force its aim.
func (g *Graph) force(ctx context.Context, a aim) error {
	front, next := make([][]bfs.ID, g.threads), make([][]bfs.ID, g.threads)
	defer func() {
		for i := range front {
			memory.Drop(g.budget, &front[i])
			memory.Drop(g.budget, &next[i])
		}
	}()
	size, err := g.seed(a, &front[0])
	for plies := 1; size > 0 && err == nil; plies++ {
		if a.report(size); plies == 1<<plyBits {
			return errTooLong
		}
		threads, mark := min(g.threads, 1+size/leastShare), a.mark(plies)
		err = together(threads, func(thread int) error {
			for _, ids := range front {
				share := ids[len(ids)*thread/threads : len(ids)*(thread+1)/threads]
				if err := g.retreat(share, a.team, mark, &next[thread]); err != nil {
					return err
				}
			}
			return ctx.Err()
		})
		front, next, size = next, front, 0
		for i := range front {
			size, next[i] = size+len(front[i]), next[i][:0]
		}
	}
	return err
}

// seed clears the counts of moves, and marks and lists the positions where an aim
// is reached.
func (g *Graph) seed(a aim, front *[]bfs.ID) (size int, err error) {
	for id := range bfs.ID(g.walk.Len()) {
		v, reached := g.verdict(id), a.reached(id)
		if *v&won == 0 {
			if *v &= doubtful; reached {
				*v |= a.mark(0)
			}
		}
		if reached {
			if err := memory.Grow(g.budget, front, 1); err != nil {
				return 0, err
			}
			*front = append(*front, id)
		}
	}
	return len(*front), nil
}

// retreat takes back every move into some positions that are marked, and marks
// and lists those where the team has such a move or the others have no other.
func (g *Graph) retreat(ids []bfs.ID, team core.PlayerSet, mark verdict, marked *[]bfs.ID) error {
	list := *marked
	defer func() { *marked = list }()
	for _, id := range ids {
		for from := range g.blocks[id>>blockBits].arrivals.into(id % blockSize) {
			if g.count(from, team, mark) {
				if err := memory.Grow(g.budget, &list, 1); err != nil {
					return err
				}
				list = append(list, from)
			}
		}
	}
	return nil
}

// count notes one more forced move of a position, and reports whether that has
// marked it.
func (g *Graph) count(id bfs.ID, team core.PlayerSet, mark verdict) bool {
	word := (*uint32)(g.verdict(id))
	for {
		old := verdict(atomic.LoadUint32(word))
		if old&(won|held) != 0 {
			return false
		}
		f, updated := g.fact(id), old+1
		forced := team.Has(f.player()) || uint32(updated&^doubtful) == f.moves()
		if forced {
			updated = old&doubtful | mark
		}
		if atomic.CompareAndSwapUint32(word, uint32(old), uint32(updated)) {
			return forced
		}
	}
}

// together runs a task on some threads, the caller's among them.
func together(threads int, task func(thread int) error) error {
	if threads <= 1 {
		return task(0)
	}
	var group errgroup.Group
	for thread := range threads {
		group.Go(func() error { return task(thread) })
	}
	return group.Wait()
}
