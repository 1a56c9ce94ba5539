package session

import (
	"context"
	"sync"
	"time"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/ai"
)

// hintTime is how long a hint is thought over.
const hintTime = time.Second

// searcher runs a computer player. The lock makes a new task wait for one that has
// been cancelled but is still running.
type searcher struct {
	player ai.Player
	seed   uint64

	lock sync.Mutex
	mind *ai.Mind
}

func (s *searcher) choose(ctx context.Context, state *interp.State) (ai.Choice, error) {
	s.lock.Lock()
	defer s.lock.Unlock()
	if s.mind == nil {
		s.mind = s.player.Start(state.Game(), s.seed)
	}
	return s.mind.Choose(ctx, state)
}

// job is work on a copy of the position, which the session can cancel while
// another goroutine runs it.
type job struct {
	state  *interp.State
	wanted context.Context
	cancel context.CancelFunc
}

func (s *Session) newJob() job {
	wanted, cancel := context.WithCancel(context.Background())
	return job{s.State(), wanted, cancel}
}

// within returns a context that ends with its parent, or when the job is cancelled.
func (j job) within(parent context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(parent)
	context.AfterFunc(j.wanted, cancel)
	return ctx, cancel
}

// Task is a search for the computer's move or for a hint. Run it on any
// goroutine, and then give it to [Session.Finish]. The session cancels it if
// the position changes or another task is begun.
type Task struct {
	searcher *searcher
	isHint   bool
	job

	move string
	err  error
}

// Run searches. When the context ends, the best move so far is the answer.
func (t *Task) Run(ctx context.Context) {
	ctx, cancel := t.within(ctx)
	defer cancel()
	choice, err := t.searcher.choose(ctx, t.state)
	t.move, t.err = t.state.MoveText(choice.Move), err
}

// BeginMove returns the task of finding the computer's move, or nil if it is not
// the computer's turn.
func (s *Session) BeginMove() *Task {
	if s.Over() || s.HumanToMove() {
		return nil
	}
	side := s.Turn()
	if s.searchers[side] == nil {
		player := s.seats[side].Player.WithSolver(s.solvers.For(s.Game()))
		s.searchers[side] = &searcher{player: player, seed: s.seeds.Uint64()}
	}
	return s.begin(s.searchers[side], false)
}

// BeginHint returns the task of finding a hint, or nil unless a person is to move.
func (s *Session) BeginHint() *Task {
	if !s.HumanToMove() {
		return nil
	}
	if s.hinter == nil {
		s.hinter = &searcher{player: ai.Computer(ai.Limits{Time: hintTime})}
	}
	return s.begin(s.hinter, true)
}

func (s *Session) begin(by *searcher, isHint bool) *Task {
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
	case t.err != nil:
		return t.err
	case t.isHint:
		s.hint = t.move
		return nil
	}
	return s.play(t.move)
}

// Hint returns the move that was suggested in this position, if any.
func (s *Session) Hint() string { return s.hint }
