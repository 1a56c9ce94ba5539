package find

import (
	"cmp"
	"context"
	"errors"
	"math"

	"github.com/roka-games/roka/interp/internal/machine"
	"github.com/roka-games/roka/interp/solve/internal/find/formula"
)

const (
	// listingEffort is what may be spent on listing the goal positions, which satisfy the
	// query, for each position searched. The least is some tenths of a second.
	listingEffort, leastListingEffort = 1 << 8, 1 << 26
	// listedShare is how many positions are searched for each goal position that is kept.
	listedShare = 2
	// cheapBackwardWork is the work of a backward level that is always worth trying.
	cheapBackwardWork = 1 << 22
)

// tryInformed uses the formula to settle the question without the rest of the search, or
// to make that smaller, with an effort that suits a search of some size.
func (s *search) tryInformed(ctx context.Context, size int) error {
	if s.formula == nil {
		s.buildHeuristics()
	}
	if !s.proved() && !s.goalsListed {
		if err := s.seedBackward(ctx, size); err != nil {
			return err
		}
	}
	// Where nothing leads to the goals, a few levels often show it.
	for s.bidirectional() && s.backward.cost() < cheapBackwardWork && s.allows(s.answer.LowerBound) && !s.proved() {
		if err := s.expandBackward(ctx); err != nil {
			return err
		}
	}
	if s.proved() {
		return nil
	}
	return s.runBeam(ctx, size)
}

// buildHeuristics makes the formula, and gives the workers their heuristics.
func (s *search) buildHeuristics() {
	from := s.From.Position()
	s.formula = formula.New(s.analysis, s.cond, from)
	admissible, inadmissible := s.formula.Admissible(), s.formula.Inadmissible()
	for _, w := range s.pool {
		w.admissible, w.inadmissible = admissible.Clone(), inadmissible.Clone()
	}
	if plies := admissible.Estimate(from); plies < formula.Infinite {
		s.raiseLowerBound(plies, NoProof)
	} else {
		s.raiseLowerBound(math.MaxInt, ForwardExhausted)
	}
	s.unmover = s.analysis.Unmover(from)
	s.goalsListed = s.Program.Seats() > 2 // Listing would miss those in which a player is out.
}

// seedBackward makes the goal positions the roots of the backward search, if they are few.
func (s *search) seedBackward(ctx context.Context, size int) (err error) {
	most := 0
	if s.unmover != nil {
		most = size/listedShare + 1
	}
	t := placementTester{ctx: ctx, machine: s.pool[0].Machine, effort: max(int64(size)*listingEffort, leastListingEffort)}
	complete := t.run(s.analysis, s.formula, func() bool {
		err = s.backward.AddRoot(t.machine.AppendKey(nil))
		return err == nil && s.backward.Len() <= most
	})
	s.count(int(t.tested))
	_, failed := errors.AsType[*machine.RuleError](t.err) // Perhaps where no game goes.
	s.goalsListed = complete || failed || most == 0 && s.bidirectional()
	switch {
	case !complete:
		s.dropBackward()
		return cmp.Or(err, ctx.Err())
	case !s.bidirectional():
		s.raiseLowerBound(math.MaxInt, NoPlacement)
	}
	return nil
}
