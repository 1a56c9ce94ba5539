// Package proof looks for forced wins by a search that goes one ply deeper each
// time, and prunes nothing on a guess. So a win that it finds is the shortest, and
// where it finds none there is none within its depth.
//
// Like the other methods it values positions and not their history: it takes from
// its terms which repetitions are at hand, and counts on making no others.
package proof

import (
	"context"
	"errors"
	"math"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/memory"
	"github.com/roka-games/roka/interp/internal/search/value"
)

// MaxDepth bounds the stack in games that hardly branch.
const MaxDepth = 10_000

// ErrSpent says that a search has visited as many positions as it may.
var ErrSpent = errors.New("the search has reached its limit")

// Prover values the moves of one position. It is not safe for concurrent use.
type Prover struct {
	terms     value.Terms
	budget    *memory.Budget
	table     table
	root      engine.Machine
	moves     []engine.Move
	searchers []*searcher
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
func New(root engine.Machine, terms value.Terms, threads int, budget *memory.Budget, bytes uint64) (_ *Prover, err error) {
	p := &Prover{terms: terms, budget: budget, root: root.Clone(), moves: root.AppendMoves(nil)}
	for move := range p.moves {
		p.values = append(p.values, value.Unknown())
		for side := range value.Sides(terms.Seats) {
			p.claims = append(p.claims, claim{move, side})
		}
	}
	for range threads {
		p.searchers = append(p.searchers, &searcher{Prover: p})
	}
	p.table, err = newTable(budget, bytes)
	return p, err
}

// Release gives the prover's memory back to its budget.
func (p *Prover) Release() { memory.Drop(p.budget, (*[]bucket)(&p.table)) }

// Depth returns the plies within which every forced win has been found.
func (p *Prover) Depth() int { return p.depth }

// Visited returns how many positions have been visited, each as often as it was.
func (p *Prover) Visited() uint64 { return p.visited.Load() }

// Done reports whether a deeper search could add nothing.
func (p *Prover) Done() bool { return len(p.claims) == 0 || p.depth == MaxDepth }

// Values returns the value of the position after each legal move.
func (p *Prover) Values() []value.Value { return slices.Clone(p.values) }

// Deepen searches one ply deeper. It stops with ErrSpent once Visited passes a
// limit, and keeps what it has proved by then.
func (p *Prover) Deepen(ctx context.Context, limit uint64) error {
	p.limit = limit
	answers := make([]answer, len(p.claims))
	var next atomic.Int64
	group, ctx := errgroup.WithContext(ctx)
	for _, s := range p.searchers {
		m := p.root.Clone()
		group.Go(func() error {
			s.ctx, s.err = ctx, nil
			for i := next.Add(1) - 1; int(i) < len(answers) && s.err == nil; i = next.Add(1) - 1 {
				s.side = p.claims[i].side
				if answer := s.first(m, p.moves[p.claims[i].move], p.depth); s.err == nil {
					answers[i] = answer
				}
			}
			p.visited.Add(s.unreported)
			s.unreported = 0
			return s.err
		})
	}
	err := group.Wait()
	if p.record(answers); err == nil {
		p.depth++
	}
	return err
}

// first answers for a move of the root, which the game's own history may end.
func (s *searcher) first(m engine.Machine, move engine.Move, plies int) answer {
	if s.err = m.Play(move); s.err != nil {
		return notYet
	}
	defer m.Undo()
	s.unreported++
	switch result := m.Result(); {
	case !result.Over:
		return s.winsAfresh(m, plies)
	case value.Winner(s.terms.Seats, result) == s.side:
		return yes
	}
	return never
}

// record closes the claims that have been answered. A move is drawn if all of its
// claims have failed.
func (p *Prover) record(answers []answer) {
	var open []claim
	for i, c := range p.claims {
		if answers[i] == yes {
			p.values[c.move] = value.Value{Winner: c.side, Plies: p.depth}
		}
	}
	disputed := make([]bool, len(p.moves))
	for i, c := range p.claims {
		if answers[i] == notYet && !p.values[c.move].Won() {
			open, disputed[c.move] = append(open, c), true
		}
	}
	for move, v := range p.values {
		if !disputed[move] && !v.Won() && p.terms.Seats <= 2 {
			p.values[move] = value.Draw()
		}
	}
	p.claims = open
}

// Confirm returns the value of a machine's position if it is as good as expected
// for the side expected to win, or is the draw that is expected.
func (p *Prover) Confirm(ctx context.Context, m engine.Machine, expected value.Value) (value.Value, error) {
	s, keyed := p.searchers[0], m
	s.ctx, s.err, p.limit = ctx, nil, math.MaxUint64
	if expected.Won() {
		s.side = expected.Winner
		for plies := 0; plies <= expected.Plies && s.err == nil; plies++ {
			if s.winsAfresh(keyed, plies) == yes && s.err == nil {
				return value.Value{Winner: s.side, Plies: plies}, nil
			}
		}
		return value.Unknown(), s.err
	}
	for side := range value.Sides(p.terms.Seats) {
		if s.side = side; s.winsAfresh(keyed, p.depth) != never || s.err != nil {
			return value.Unknown(), s.err
		}
	}
	return value.Draw(), nil
}
