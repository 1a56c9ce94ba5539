package session

import (
	"context"
	"sync"
	"time"

	"github.com/roka-games/roka/internal/cooperative"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/ai"
)

// hintTime is how long a hint is thought over.
const hintTime = time.Second

// Engine is another program in a seat. It loses the game by any error, unless the context has ended.
type Engine interface {
	Choose(ctx context.Context, state *interp.State) (interp.Move, error)
}

// searcher runs a computer player. The lock makes a new task wait for one that has
// been cancelled but is still running.
type searcher struct {
	player ai.Player
	seed   uint64

	lock sync.Mutex
	mind *ai.Mind
}

func (s *searcher) Choose(ctx context.Context, state *interp.State) (interp.Move, error) {
	s.lock.Lock()
	defer s.lock.Unlock()
	if s.mind == nil {
		s.mind = s.player.Start(state.Game(), s.seed)
	}
	choice, err := s.mind.Choose(ctx, state)
	return choice.Move, err
}

// job is work on a copy of the position, which the session can cancel while
// another goroutine runs it.
type job struct {
	state  *interp.State
	wanted context.Context
	cancel context.CancelFunc
}

func (s *Session) newJob() job {
	wanted, cancel := cooperative.WithCancel(context.Background())
	return job{s.State(), wanted, cancel}
}

// within returns a context that ends with its parent, or when the job is cancelled.
func (j job) within(parent context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := cooperative.WithCancel(parent)
	context.AfterFunc(j.wanted, cancel)
	return ctx, cancel
}

// Task is a roll, or a search for the computer's move or for a hint. Run it on any
// goroutine, and then give it to [Session.Finish]. The session cancels it if
// the position changes or another task is begun.
type Task struct {
	// searcher is nil for a roll, whose move is known from the start.
	searcher Engine
	isHint   bool
	job

	move string
	err  error
	// interrupted says that the context ended first.
	interrupted bool
}

// Run searches. When the context ends, the best move so far is the answer.
func (t *Task) Run(ctx context.Context) {
	if t.searcher == nil {
		return
	}
	ctx, cancel := t.within(ctx)
	defer cancel()
	move, err := t.searcher.Choose(ctx, t.state)
	t.move, t.err, t.interrupted = t.state.MoveText(move), err, ctx.Err() != nil
}

// BeginMove returns the task of rolling or of finding the computer's move, or nil if
// neither is due.
func (s *Session) BeginMove() *Task {
	if s.Over() || s.HumanToMove() {
		return nil
	}
	if s.Rolling() {
		task := s.begin(nil, false)
		task.move = s.nextRoll()
		return task
	}
	side := s.Turn()
	if name := s.seats[side].Engine; name != "" {
		return s.begin(s.engines[name], false)
	}
	if s.searchers[side] == nil {
		player := s.withWeights(s.seats[side].Player).WithSolver(s.solvers.For(s.Game()))
		s.searchers[side] = &searcher{player: player, seed: s.seeds.Uint64()}
	}
	return s.begin(s.searchers[side], false)
}

// BeginHint returns the task of finding a hint, or nil unless a person is to move.
// It is the trained player's if one has a seat.
func (s *Session) BeginHint() *Task {
	if !s.HumanToMove() {
		return nil
	}
	player := ai.Computer(ai.Limits{Time: hintTime})
	if AnyTrained(s.seats) {
		player = s.withWeights(ai.Trained(player.Limits(), nil))
	}
	if s.hinter == nil || s.hinter.player != player {
		s.hinter = &searcher{player: player}
	}
	return s.begin(s.hinter, true)
}

func (s *Session) begin(by Engine, isHint bool) *Task {
	s.CancelTask()
	s.task = &Task{searcher: by, isHint: isHint, job: s.newJob()}
	return s.task
}

// Busy reports whether a task has been begun, and neither finished nor cancelled.
func (s *Session) Busy() bool { return s.task != nil }

// CancelTask cancels the task, if there is one.
func (s *Session) CancelTask() {
	if s.task != nil {
		s.task.cancel()
		s.task = nil
	}
}

// Finish plays the move, or shows the hint, that a task has found. It ignores a
// task that was cancelled. The error is that of a rule which failed, or of a
// search that refuses the game.
func (s *Session) Finish(t *Task) error {
	if t != s.task {
		return nil
	}
	s.CancelTask()
	switch {
	case t.err != nil && !t.interrupted && s.seats[s.Turn()].Engine != "":
		s.resign(s.Turn())
		s.forfeit = t.err.Error()
		return nil
	case t.err != nil:
		return t.err
	case t.isHint:
		s.hint = t.move
		return nil
	}
	return s.Replay(t.move)
}

// Hint returns the move that was suggested in this position, if any.
func (s *Session) Hint() string { return s.hint }
