package find

import (
	"cmp"
	"context"
	"errors"
	"math"

	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/solve/internal/find/formula"
)

const (
	// listingEffort is what a round may spend on listing the positions sought, for
	// each that it has searched. Even the first may spend some tenths of a second.
	listingEffort, leastListingEffort = 1 << 8, 1 << 26
	// listedShare is how many it must have searched for each that it keeps.
	listedShare = 2
	// cheapRetreat is the work of a backward layer that is always worth trying.
	cheapRetreat = 1 << 22
)

// tryShortCuts tries to settle the question without the rest of the search, or to
// make that smaller, with an effort that suits a search of some size.
func (s *search) tryShortCuts(ctx context.Context, size int) error {
	if s.formula == nil {
		s.restate()
	}
	if !s.settled() && !s.listed {
		if err := s.listSought(ctx, size); err != nil {
			return err
		}
	}
	// Where nothing leads to the positions sought, a few layers often show it.
	for s.backward != nil && s.backward.cost() < cheapRetreat && s.allows(s.answer.LowerBound) && !s.settled() {
		if err := s.retreat(ctx); err != nil {
			return err
		}
	}
	if s.settled() {
		return nil
	}
	return s.runBeam(ctx, size)
}

// restate makes the formula, and gives the crew its gauges.
func (s *search) restate() {
	from := s.From.Position()
	s.formula = formula.New(s.survey, s.cond, from)
	bound, guide := s.formula.Bound(), s.formula.Guide()
	for _, sc := range s.crew {
		sc.bound, sc.guide = bound.Clone(), guide.Clone()
	}
	if plies := bound.Measure(from); plies < formula.Never {
		s.ruleOut(plies, NoProof)
	} else {
		s.ruleOut(math.MaxInt, ForwardExhausted)
	}
	s.retractor = s.survey.Retractor(from)
	s.listed = s.Program.Seats() > 2 // The placements have nobody out.
}

// listSought begins the backward front, if there are few enough positions that
// meet the condition.
func (s *search) listSought(ctx context.Context, size int) error {
	targets, most := newFront(s.Budget), 0
	if s.retractor != nil {
		most = size/listedShare + 1
	}
	var err error
	l := lister{ctx: ctx, machine: s.crew[0].Machine, effort: max(int64(size)*listingEffort, leastListingEffort)}
	complete := l.run(s.survey, s.formula, func() bool {
		err = targets.seed(l.machine.AppendKey(nil))
		return err == nil && targets.Len() <= most
	})
	s.count(int(l.tested))
	_, failed := errors.AsType[*engine.RuleError](l.err) // Perhaps where no game goes.
	s.listed = complete || failed || most == 0 && targets.Len() > 0
	if complete && targets.Len() > 0 {
		s.backward = targets
		return nil
	}
	if targets.release(); complete {
		s.ruleOut(math.MaxInt, NoPlacement)
	}
	return cmp.Or(err, ctx.Err())
}
