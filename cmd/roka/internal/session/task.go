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

// mind is a computer player. The lock makes a new task wait for one that has
// been called off but is still running.
type mind struct {
	player ai.Player
	seed   uint64

	lock    sync.Mutex
	started *ai.Mind
}

func (m *mind) choose(ctx context.Context, state *interp.State) (ai.Choice, error) {
	m.lock.Lock()
	defer m.lock.Unlock()
	if m.started == nil {
		m.started = m.player.Start(state.Game(), m.seed)
	}
	return m.started.Choose(ctx, state)
}

// Task is a search for the computer's move or for a hint. Run it on any
// goroutine, and then give it to [Session.Finish]. The session calls it off if
// the position changes or another task is begun.
type Task struct {
	mind   *mind
	state  *interp.State
	isHint bool
	wanted context.Context
	stop   context.CancelFunc

	move string
	err  error
}

// Run searches. When the context ends, the best move so far is the answer.
func (t *Task) Run(ctx context.Context) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(t.wanted, cancel)()
	choice, err := t.mind.choose(ctx, t.state)
	t.move, t.err = t.state.MoveText(choice.Move), err
}

// Think returns the task of finding the computer's move, or nil if it is not
// the computer's turn.
func (s *Session) Think() *Task {
	if s.Over() || s.HumanToMove() {
		return nil
	}
	side := s.Turn()
	if s.minds[side] == nil {
		player := s.seats[side].Player.WithSolver(s.solvers.For(s.Game()))
		s.minds[side] = &mind{player: player, seed: s.seeds.Uint64()}
	}
	return s.begin(s.minds[side], false)
}

// Advise returns the task of finding a hint, or nil unless a person is to move.
func (s *Session) Advise() *Task {
	if !s.HumanToMove() {
		return nil
	}
	if s.adviser == nil {
		s.adviser = &mind{player: ai.Computer(ai.Limits{Time: hintTime})}
	}
	return s.begin(s.adviser, true)
}

func (s *Session) begin(m *mind, isHint bool) *Task {
	s.Stop()
	s.task = &Task{mind: m, state: s.State(), isHint: isHint}
	s.task.wanted, s.task.stop = context.WithCancel(context.Background())
	return s.task
}

// Busy reports whether a task has been begun, and neither finished nor called off.
func (s *Session) Busy() bool { return s.task != nil }

// Stop calls off the task, if there is one.
func (s *Session) Stop() {
	if s.task != nil {
		s.task.stop()
		s.task = nil
	}
}

// Finish plays the move, or shows the hint, that a task has found. It ignores a
// task that was called off. The error is that of a rule which failed.
func (s *Session) Finish(t *Task) error {
	if t != s.task {
		return nil
	}
	s.Stop()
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
