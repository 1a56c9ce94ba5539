package find

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/machine"
	"github.com/roka-games/roka/interp/internal/memory"
	"github.com/roka-games/roka/interp/internal/search/bfs"
	"github.com/roka-games/roka/interp/solve/internal/find/formula"
	"github.com/roka-games/roka/interp/solve/internal/find/motion"
)

// A search goes in rounds, each some times larger than the last. Between them it
// calls tryInformed, with an effort in proportion to what it has done so far.
const (
	// defaultFirstRound is how many positions are searched before the formula is built.
	defaultFirstRound = 1 << 14
	roundGrowth       = 6
	// movesPerPosition is about how many moves are tried for each new position. A
	// round ends before a level that would overshoot it.
	movesPerPosition = 8
)

// errMet ends the expansion of a level when a successor completes a game.
var errMet = errors.New("a shortest game was found")

// side is one direction of a bidirectional search.
type side struct {
	*bfs.Tree
	// branching is the moves tried for each position of the level before the last.
	branching int
}

// cost estimates the work of another level.
func (s *side) cost() int { return width(s.Tree) * s.branching }

// search is a bidirectional breadth-first search for a shortest game, with no regard
// to history.
type search struct {
	Question
	Options
	pool  pool
	start key
	cond  core.Cond
	// analysis is nil if the program cannot be analysed, and then so are formula and
	// unmover. Otherwise they are made when the first round is over.
	analysis *motion.Analysis
	formula  *formula.Formula
	unmover  *motion.Unmover

	// forward grows from the start. backward is empty, or else grows from every goal.
	// No position is in both.
	forward, backward side
	// goalsListed says that there is no more use in listing the goals.
	goalsListed bool

	// best is the positions of the shortest game found so far.
	best   []key
	answer Answer
}

func newSearch(q Question, cond core.Cond, analysis *motion.Analysis, options Options) *search {
	return &search{
		Question: q, Options: options, cond: cond, analysis: analysis, pool: pool{{Machine: newGoalMachine(q.Program, cond)}},
		forward: side{bfs.NewTree(options.Budget), 1}, backward: side{bfs.NewTree(options.Budget), 1},
	}
}

func (s *search) release() {
	s.forward.Release()
	s.backward.Release()
}

func (s *search) proved() bool {
	return s.answer.Proof != NoProof || s.best != nil && s.answer.LowerBound >= len(s.best)-1
}

// maxUsefulPlies returns the most plies that a game may have to be an improvement.
func (s *search) maxUsefulPlies() int {
	if s.best == nil {
		return math.MaxInt
	}
	return len(s.best) - 2
}

func (s *search) size() int { return s.forward.Len() + s.backward.Len() }

func (s *search) bidirectional() bool { return s.backward.Len() > 0 }

// dropBackward leaves the search to the forward side.
func (s *search) dropBackward() {
	s.backward.Release()
	s.backward = side{bfs.NewTree(s.Budget), 1}
}

// cheaper returns the side whose next level is less work.
func (s *search) cheaper() *side {
	if s.bidirectional() && s.backward.cost() < s.forward.cost() {
		return &s.backward
	}
	return &s.forward
}

func (s *search) run(ctx context.Context) error {
	err := s.begin()
	for round := cmp.Or(s.firstRound, defaultFirstRound); err == nil && !s.proved(); {
		switch {
		case !s.allows(s.answer.LowerBound):
			err = errDepth
		case s.analysis != nil && s.size()+s.cheaper().cost()/movesPerPosition >= round:
			err = s.tryInformed(ctx, round)
			round *= roundGrowth
		case s.cheaper() == &s.backward:
			err = s.expandBackward(ctx)
		default:
			err = s.expandForward(ctx)
		}
	}
	if errors.Is(err, memory.ErrExhausted) && s.best == nil && s.formula != nil {
		// The memory that the proof has used up may yet serve to find a game.
		size := s.size()
		s.forward.Release()
		err = cmp.Or(s.runBeam(ctx, size*roundGrowth), err)
	}
	if s.proved() {
		return nil
	}
	return err
}

func (s *search) begin() error {
	first := s.pool[0]
	if err := first.Load(s.From.Position()); err != nil {
		return err
	}
	for len(s.pool) < s.Threads {
		s.pool = append(s.pool, &worker{Machine: first.Clone()})
	}
	s.start, s.answer.Positions = first.AppendKey(nil), 1
	if atGoal(first) {
		s.best = []key{s.start}
		return nil
	}
	s.answer.LowerBound = 1
	return s.forward.AddRoot(s.start)
}

// expandForward adds a level to the forward side.
func (s *search) expandForward(ctx context.Context) error {
	tree := s.forward.Tree
	how := s.pool.chooseExpansion(tree, s.maxUsefulPlies())
	expand := func(w *worker, id bfs.ID) error { return w.expandMoves(ctx, tree, id, how) }
	return s.grow(ctx, &s.forward, ForwardExhausted, expand, func(next successor) []key { return s.gameThrough(tree, next) })
}

// expandBackward adds a level to the backward side, or gives that side up.
func (s *search) expandBackward(ctx context.Context) error {
	expand := func(w *worker, id bfs.ID) error { return w.expandUnmoves(ctx, s.backward.Tree, id, s.unmover) }
	err := s.grow(ctx, &s.backward, BackwardExhausted, expand, func(earlier successor) []key {
		if id, met := s.forward.Find(earlier.key); met {
			return s.join(s.forward.Path(id), earlier.parent)
		}
		return nil
	})
	// A rule may fail in a position that no game reaches.
	if _, failed := errors.AsType[*machine.RuleError](err); failed || errors.Is(err, errTooManyUnmoves) {
		s.dropBackward()
		return nil
	}
	return err
}

// grow adds a level to a side, unless a position of it completes a game. No game is
// shorter than that one, since the sides had not met before.
func (s *search) grow(ctx context.Context, growing *side, ifEmpty Proof, expand expander, complete func(successor) []key) (err error) {
	growing.branching, err = s.pool.expandLevel(ctx, growing.Tree, expand, func(successors []successor) error {
		if s.best != nil && s.PositionLimit > 0 && s.answer.Positions > s.PositionLimit {
			return errPositionLimit
		}
		before := growing.Len()
		defer func() { s.count(growing.Len() - before) }()
		for _, next := range successors {
			if game := complete(next); game != nil {
				s.best, s.answer.LowerBound = game, len(game)-1
				return errMet
			}
			if err := growing.Add(next.key, next.parent); err != nil {
				return err
			}
		}
		return nil
	})
	switch {
	case errors.Is(err, errMet):
		return nil
	case err != nil:
	case growing.Done():
		s.raiseLowerBound(math.MaxInt, ifEmpty)
	default:
		s.raiseLowerBound(depth(s.forward.Tree)+depth(s.backward.Tree)+1, NoProof)
	}
	return err
}

// raiseLowerBound notes that no game of fewer than some plies improves on the best. With a
// proof, none does at all.
func (s *search) raiseLowerBound(plies int, proof Proof) {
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

// gameThrough returns the game from the start through a successor of a forward tree, if
// that is a goal or is known to lead to one.
func (s *search) gameThrough(tree *bfs.Tree, next successor) []key {
	if next.isGoal {
		return append(tree.Path(next.parent), slices.Clone(next.key))
	}
	if id, met := s.backward.Find(next.key); met {
		return s.join(tree.Path(next.parent), id)
	}
	return nil
}

// join returns a path from the start, followed by the path to a goal from a position of
// the backward side.
func (s *search) join(path []key, backward bfs.ID) []key {
	rest := s.backward.Path(backward)
	slices.Reverse(rest)
	return append(path, rest...)
}

// replay plays the best game on the real machine, and completes an answer with it.
// It reports false if a repetition of earlier play ends that game too soon.
func (s *search) replay(answer *Answer) (legal bool, _ error) {
	goal, game := s.pool[0], s.From.Clone()
	var played []engine.Move
	for i, next := range s.best[1:] {
		if err := goal.LoadKey(s.best[i]); err != nil {
			return false, err
		}
		goalMoves, moves := goal.AppendMoves(nil), game.AppendMoves(nil)
		index, err := bfs.MoveTo(goal, goalMoves, next, &goal.other)
		if err != nil {
			return false, err
		}
		signature := goal.Signature(goalMoves[index])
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
