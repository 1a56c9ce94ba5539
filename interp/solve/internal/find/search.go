package find

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/memory"
	"github.com/roka-games/roka/interp/internal/search/bfs"
	"github.com/roka-games/roka/interp/solve/internal/find/formula"
	"github.com/roka-games/roka/interp/solve/internal/find/motion"
)

// A search goes in rounds, each some times larger than the last. Between them it
// tries the short cuts, with an effort in proportion to what it has done so far.
const (
	// firstRound is how many positions are searched before the first short cut.
	firstRound  = 1 << 14
	roundGrowth = 6
	// movesPerPosition is about how many moves are tried for each new position. A
	// round ends before a layer that would overshoot it.
	movesPerPosition = 8
)

// search looks for a shortest game among positions, with no regard to history.
type search struct {
	Question
	Options
	crew crew
	// start is the position to begin from, and formula the condition's. That is nil
	// until the first round is over, and stays so if survey is.
	start   key
	cond    core.Cond
	survey  *motion.Survey
	formula *formula.Formula

	// forward grows from the start. backward, if not nil, grows from every position
	// that meets the condition. No position is in both.
	forward, backward *front
	retractor         *motion.Retractor
	// listed says that there is no more use in listing the positions sought.
	listed bool

	// best is the positions of the shortest game found so far.
	best   []key
	answer Answer
}

func newSearch(q Question, cond core.Cond, survey *motion.Survey, means Options) *search {
	s := &search{Question: q, Options: means, cond: cond, survey: survey, forward: newFront(means.Budget)}
	s.crew = crew{{Machine: watch(q.Program, cond)}}
	return s
}

func (s *search) release() {
	s.forward.release()
	s.backward.release()
}

func (s *search) settled() bool {
	return s.answer.Proof != NoProof || s.best != nil && s.answer.LowerBound >= len(s.best)-1
}

// worthwhile returns the most plies that a game may have to be an improvement.
func (s *search) worthwhile() int {
	if s.best == nil {
		return math.MaxInt
	}
	return len(s.best) - 2
}

func (s *search) size() int {
	if s.backward == nil {
		return s.forward.Len()
	}
	return s.forward.Len() + s.backward.Len()
}

// cheaper returns the front whose next layer is less work.
func (s *search) cheaper() *front {
	if s.backward != nil && s.backward.cost() < s.forward.cost() {
		return s.backward
	}
	return s.forward
}

func (s *search) run(ctx context.Context) error {
	err := s.begin()
	for round := cmp.Or(s.warmUp, firstRound); err == nil && !s.settled(); {
		switch {
		case !s.allows(s.answer.LowerBound):
			err = errDepth
		case s.survey != nil && s.size()+s.cheaper().cost()/movesPerPosition >= round:
			err = s.tryShortCuts(ctx, round)
			round *= roundGrowth
		case s.cheaper() == s.backward:
			err = s.retreat(ctx)
		default:
			err = s.advance(ctx)
		}
	}
	if errors.Is(err, memory.ErrExhausted) && s.best == nil && s.formula != nil {
		// The memory that the proof has used up may yet serve to find a game.
		size := s.size()
		s.forward.release()
		err = cmp.Or(s.runBeam(ctx, size*roundGrowth), err)
	}
	if s.settled() {
		return nil
	}
	return err
}

func (s *search) begin() error {
	first := s.crew[0]
	if err := first.Load(s.From.Position()); err != nil {
		return err
	}
	for len(s.crew) < s.Threads {
		s.crew = append(s.crew, &scout{Machine: first.Clone()})
	}
	s.start, s.answer.Positions = first.AppendKey(nil), 1
	if sought(first) {
		s.best = []key{s.start}
		return nil
	}
	s.answer.LowerBound = 1
	return s.forward.seed(s.start)
}

// advance adds a layer to the forward front.
func (s *search) advance(ctx context.Context) error {
	orders := s.crew.ordersFor(s.forward, s.worthwhile()-s.forward.depth)
	look := func(sc *scout, id bfs.ID) error { return sc.ahead(s.forward, id, orders) }
	return s.grow(ctx, s.forward, ForwardExhausted, look, func(seen sighting) []key { return s.gameThrough(s.forward, seen) })
}

// retreat adds a layer to the backward front, or gives that front up.
func (s *search) retreat(ctx context.Context) error {
	look := func(sc *scout, id bfs.ID) error { return sc.behind(s.backward, id, s.retractor) }
	err := s.grow(ctx, s.backward, BackwardExhausted, look, func(seen sighting) []key {
		id, met := s.forward.Find(seen.key)
		if !met {
			return nil
		}
		return slices.Concat(reversed(s.forward.trail(id)), s.backward.trail(seen.parent))
	})
	// A rule may fail in a position that no game reaches.
	if _, failed := errors.AsType[*engine.RuleError](err); failed || errors.Is(err, errTooManyWaysBack) {
		s.backward.release()
		s.backward, err = nil, nil
	}
	return err
}

// grow adds a layer to a front, unless a position of it completes a game. No game
// is shorter than that one, since the fronts had not met before.
func (s *search) grow(ctx context.Context, f *front, ifEmpty Proof, look func(*scout, bfs.ID) error, complete func(sighting) []key) error {
	err := s.crew.sweep(ctx, f, look, func(sightings []sighting) (bool, error) {
		if s.best != nil && s.PositionLimit > 0 && s.answer.Positions > s.PositionLimit {
			return true, errPatience
		}
		before := f.Len()
		defer func() { s.count(f.Len() - before) }()
		for _, seen := range sightings {
			if game := complete(seen); game != nil {
				s.best, s.answer.LowerBound = game, len(game)-1
				return true, nil
			}
			if err := f.add(seen.key, seen.parent); err != nil {
				return true, err
			}
		}
		return false, nil
	})
	switch {
	case err != nil || s.settled():
	case f.width() == 0:
		s.ruleOut(math.MaxInt, ifEmpty)
	case s.backward == nil:
		s.ruleOut(s.forward.depth+1, NoProof)
	default:
		s.ruleOut(s.forward.depth+s.backward.depth+1, NoProof)
	}
	return err
}

// ruleOut notes that no game of fewer than some plies improves on the best. With a
// proof, none does at all.
func (s *search) ruleOut(plies int, proof Proof) {
	switch {
	case s.best != nil:
		s.answer.LowerBound = max(s.answer.LowerBound, min(plies, len(s.best)-1))
	case proof != NoProof:
		s.answer.Proof = proof
	default:
		s.answer.LowerBound = max(s.answer.LowerBound, plies)
	}
}

func (s *search) count(positions int) {
	s.answer.Positions += uint64(positions)
	s.report(s.answer)
}

// gameThrough returns the game from the start through a position that has been
// sighted from a front, if it is sought or is known to lead to one that is.
func (s *search) gameThrough(f *front, seen sighting) []key {
	switch {
	case seen.sought:
		return append(reversed(f.trail(seen.parent)), slices.Clone(seen.key))
	case s.backward.has(seen.key):
		id, _ := s.backward.Find(seen.key)
		return slices.Concat(reversed(f.trail(seen.parent)), s.backward.trail(id))
	}
	return nil
}

func reversed(keys []key) []key {
	slices.Reverse(keys)
	return keys
}

// replay plays the best game on the real machine, and completes an answer with it.
// It reports false if a repetition of earlier play ends that game too soon.
func (s *search) replay(answer *Answer) (legal bool, _ error) {
	watcher, game := s.crew[0], s.From.Clone()
	var played []engine.Move
	for i, next := range s.best[1:] {
		if err := watcher.LoadKey(s.best[i]); err != nil {
			return false, err
		}
		leads := func(move engine.Move) bool {
			after, err := watcher.AppendKeyAfter(nil, move)
			return err == nil && sameKey(after, next)
		}
		watched, moves := watcher.AppendMoves(nil), game.AppendMoves(nil)
		signature := watcher.Signature(watched[slices.IndexFunc(watched, leads)])
		at := slices.IndexFunc(moves, func(move engine.Move) bool { return game.Signature(move) == signature })
		if at < 0 {
			return false, nil
		}
		if err := game.Play(moves[at]); err != nil {
			return false, err
		}
		played = append(played, moves[at])
	}
	answer.Position, answer.Moves = game.Position(), played
	return true, nil
}
