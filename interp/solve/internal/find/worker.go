package find

import (
	"cmp"
	"context"
	"errors"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/search/bfs"
	"github.com/roka-games/roka/interp/solve/internal/find/formula"
	"github.com/roka-games/roka/interp/solve/internal/find/motion"
)

const (
	// Pruning is tried on pruneSample positions of a level, and used on the rest if it
	// drops one in prunePays.
	pruneSample, prunePays = 128, 16
	// maxUnmoves bounds the unmoves of one position. Long chains of jumps can have millions.
	maxUnmoves = 1 << 16
)

var errTooManyUnmoves = errors.New("a move can be taken back in too many ways")

// key is a position, as a goal machine writes it.
type key = []uint64

// successor is a position that a tree does not hold yet. In the backward tree it is
// one that comes earlier in the game.
type successor struct {
	key    key
	parent bfs.ID
	isGoal bool
	// estimate is the inadmissible heuristic's, in a beam search.
	estimate int
}

// worker is one thread of a search.
type worker struct {
	engine.Machine
	// The heuristics are nil until the first round is over.
	admissible, inadmissible *formula.Heuristic

	// successors are those of the present batch, with their keys in words, and work is
	// the moves that were tried for them.
	successors []successor
	words      []uint64
	work       int

	moves      []engine.Move
	key, other key
}

// emit keeps the position in worker.key as a successor.
func (w *worker) emit(next successor) {
	start := len(w.words)
	w.words = append(w.words, w.key...)
	next.key = w.words[start:]
	w.successors = append(w.successors, next)
}

// expansion says how to expand a level forwards.
type expansion struct {
	// prune has a position dropped if it cannot reach a goal in pliesLeft.
	prune     bool
	pliesLeft int
	// estimate has each successor given one.
	estimate bool
}

// prunable reports whether the machine's position cannot reach a goal in some plies.
func (w *worker) prunable(plies int) bool {
	return w.admissible.Estimate(w.Position()) > min(plies, formula.Infinite-1)
}

// expandMoves emits the positions after one, but for those where the game is merely over.
func (w *worker) expandMoves(ctx context.Context, tree *bfs.Tree, id bfs.ID, how expansion) (err error) {
	if err := w.LoadKey(tree.Key(id)); err != nil || how.prune && w.prunable(how.pliesLeft) {
		return err
	}
	w.moves = w.AppendMoves(w.moves[:0])
	w.work += len(w.moves)
	for _, move := range w.moves {
		if w.key, err = w.AppendKeyAfter(w.key[:0], move); err != nil {
			return err
		}
		if tree.Has(w.key) {
			continue
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := w.Play(move); err != nil {
			return err
		}
		if next := (successor{parent: id, isGoal: atGoal(w)}); next.isGoal || !w.Result().Over {
			if how.estimate {
				next.estimate = w.inadmissible.Estimate(w.Position())
			}
			w.emit(next)
		}
		w.Undo()
	}
	return nil
}

// expandUnmoves emits the positions from which a move leads to one.
func (w *worker) expandUnmoves(ctx context.Context, tree *bfs.Tree, id bfs.ID, unmover *motion.Unmover) (err error) {
	if err := w.LoadKey(tree.Key(id)); err != nil {
		return err
	}
	tried := 0
	unmover.Predecessors(w.Position(), func(before *core.Position) bool {
		tried++
		if tried > maxUnmoves {
			err = errTooManyUnmoves
		} else {
			err = cmp.Or(w.emitIfPredecessor(tree, id, before), ctx.Err())
		}
		return err == nil
	})
	return err
}

// emitIfPredecessor emits a position if it is new, and has a move to one in the tree.
func (w *worker) emitIfPredecessor(tree *bfs.Tree, id bfs.ID, before *core.Position) error {
	if err := w.Load(before); err != nil {
		return err
	}
	w.work++
	w.key = w.AppendKey(w.key[:0])
	if tree.Has(w.key) {
		return nil
	}
	w.moves = w.AppendMoves(w.moves[:0])
	index, err := bfs.MoveTo(w, w.moves, tree.Key(id), &w.other)
	if index < 0 {
		w.work += len(w.moves)
		return err
	}
	w.work += index + 1
	w.emit(successor{parent: id})
	return nil
}

// expander has a worker emit the successors of a position.
type expander func(*worker, bfs.ID) error

// pool is the workers of a search.
type pool []*worker

// chooseExpansion tries pruning on a sample of a tree's last level, since it costs more
// than it saves unless it succeeds often. maxPlies is counted from the root.
func (p pool) chooseExpansion(tree *bfs.Tree, maxPlies int) expansion {
	w, left, tried, pruned := p[0], maxPlies-depth(tree), 0, 0
	for id := tree.Expanded(); w.admissible != nil && id < tree.Len(); id += 1 + width(tree)/pruneSample {
		tried++
		if err := w.LoadKey(tree.Key(bfs.ID(id))); err == nil && w.prunable(left) {
			pruned++
		}
	}
	return expansion{prune: pruned*prunePays > tried, pliesLeft: left}
}

// expandLevel expands each position of a tree's last level, and merges the successors in
// an order that does not depend on the number of workers. It returns the branching
// factor: the moves tried for each position.
func (p pool) expandLevel(ctx context.Context, tree *bfs.Tree, expand expander, merge func([]successor) error) (branching int, _ error) {
	before, work := tree.Expanded(), 0
	err := tree.ExpandLevel(len(p), func(i int, first, end bfs.ID) (_ int, err error) {
		w := p[i]
		w.successors, w.words, w.work = w.successors[:0], w.words[:0], 0
		for id := first; id < end && err == nil; id++ {
			if err = ctx.Err(); err == nil {
				err = expand(w, id)
			}
		}
		return w.work, err
	}, func(i int) error {
		work += p[i].work
		return merge(p[i].successors)
	})
	return work/max(tree.Expanded()-before, 1) + 1, err
}

// depth returns the plies from a tree's roots to its last level, and width the size of that.
func depth(tree *bfs.Tree) int { return len(tree.Levels()) }
func width(tree *bfs.Tree) int { return tree.Len() - tree.Expanded() }
