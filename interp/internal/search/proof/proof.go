// Package proof looks for forced wins by an AND/OR search with iterative deepening,
// which prunes nothing on a guess. So a win that it finds is the shortest, and where it
// finds none there is none within its depth. Each claim, that one side wins after one of
// the root's moves, is searched by one worker, and all share a transposition table.
//
// Like the other exact methods it values positions and not their history: it takes from
// its rules which positions are at the limit of repetition, and counts on repeating no others.
package proof

import (
	"context"
	"errors"
	"math"
	"slices"
	"sync/atomic"

	"github.com/roka-games/roka/internal/cooperative"
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/memory"
	"github.com/roka-games/roka/interp/internal/search/transposition"
	"github.com/roka-games/roka/interp/internal/search/value"
)

// MaxDepth bounds the stack in games that hardly branch.
const MaxDepth = 10_000

// ErrNodeLimit says that a search has visited as many positions as it may.
var ErrNodeLimit = errors.New("the search has reached its limit")

var support = core.Support{Tool: "the search for a forced win", Features: core.Positional}

// Prover values the moves of one position. It is not safe for concurrent use.
type Prover struct {
	rules   value.Rules
	budget  *memory.Budget
	table   transposition.Table
	root    engine.Machine
	moves   []engine.Move
	workers []*worker
	// claims are those still open, and values what the others have come to.
	claims []claim
	values []value.Value
	depth  int

	visited atomic.Uint64
	limit   uint64
}

// claim is that a side can force a win after one of the root's moves.
type claim struct {
	move int
	side core.PlayerID
}

// New returns a prover for a machine's unfinished position, with a table of at
// most some bytes.
func New(root engine.Machine, rules value.Rules, threads int, budget *memory.Budget, bytes uint64) (_ *Prover, err error) {
	if err := support.CheckFeatures(rules.Features); err != nil {
		return nil, err
	}
	p := &Prover{rules: rules, budget: budget, root: root.Clone(), moves: root.AppendMoves(nil)}
	for move := range p.moves {
		p.values = append(p.values, value.Unknown())
		for side := range value.Sides(rules.Seats) {
			p.claims = append(p.claims, claim{move, side})
		}
	}
	for range threads {
		p.workers = append(p.workers, &worker{Prover: p})
	}
	p.table, err = newTable(budget, bytes)
	return p, err
}

// Release gives the prover's memory back to its budget.
func (p *Prover) Release() { memory.Drop(p.budget, (*[]transposition.Slot)(&p.table)) }

// Depth returns the plies within which every forced win has been found.
func (p *Prover) Depth() int { return p.depth }

// Visited returns how many positions have been visited, each as often as it was.
func (p *Prover) Visited() uint64 { return p.visited.Load() }

// Done reports whether a deeper search could add nothing.
func (p *Prover) Done() bool { return len(p.claims) == 0 || p.depth == MaxDepth }

// Values returns the value of the position after each legal move.
func (p *Prover) Values() []value.Value { return slices.Clone(p.values) }

// Deepen searches one ply deeper. It stops with ErrNodeLimit once Visited passes a
// limit, and keeps what it has proved by then.
func (p *Prover) Deepen(ctx context.Context, limit uint64) error {
	p.limit = limit
	answers := make([]answer, len(p.claims))
	var next atomic.Int64
	group, ctx := cooperative.WithGroup(ctx)
	for _, w := range p.workers {
		m := p.root.Clone()
		group.Go(func() error {
			w.ctx, w.err = ctx, nil
			for i := next.Add(1) - 1; int(i) < len(answers) && w.err == nil; i = next.Add(1) - 1 {
				w.side = p.claims[i].side
				if answer := w.winsAfterRootMove(m, p.moves[p.claims[i].move], p.depth); w.err == nil {
					answers[i] = answer
				}
			}
			p.visited.Add(w.unreported)
			w.unreported = 0
			return w.err
		})
	}
	err := group.Wait()
	p.record(answers)
	if err == nil {
		p.depth++
	}
	return err
}

// record closes the claims that have been answered. A move is drawn if all of its
// claims have failed.
func (p *Prover) record(answers []answer) {
	var open []claim
	for i, c := range p.claims {
		if answers[i] == proved {
			p.values[c.move] = value.Value{Winner: c.side, Plies: p.depth}
		}
	}
	disputed := make([]bool, len(p.moves))
	for i, c := range p.claims {
		if answers[i] == undecided && !p.values[c.move].Won() {
			open, disputed[c.move] = append(open, c), true
		}
	}
	for move, v := range p.values {
		if !disputed[move] && !v.Won() && p.rules.Seats <= 2 {
			p.values[move] = value.Draw()
		}
	}
	p.claims = open
}

// Confirm returns the value of a machine's position if it is as good as expected
// for the side expected to win, or is the draw that is expected.
func (p *Prover) Confirm(ctx context.Context, m engine.Machine, expected value.Value) (value.Value, error) {
	w := p.workers[0]
	w.ctx, w.err, p.limit = ctx, nil, math.MaxUint64
	if expected.Won() {
		w.side = expected.Winner
		for plies := 0; plies <= expected.Plies && w.err == nil; plies++ {
			if w.winsWithoutHistory(m, plies) == proved && w.err == nil {
				return value.Value{Winner: w.side, Plies: plies}, nil
			}
		}
		return value.Unknown(), w.err
	}
	for side := range value.Sides(p.rules.Seats) {
		w.side = side
		if w.winsWithoutHistory(m, p.depth) != disproved || w.err != nil {
			return value.Unknown(), w.err
		}
	}
	return value.Draw(), nil
}
