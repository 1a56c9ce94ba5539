// Package session is a game in progress: who plays each side, the moves so far, the
// move being entered, hints, rolls and the computer's turns. The terminal board, the plain
// prompt and the browser are front ends to it.
//
// A session does no input or output, and belongs to one goroutine at a time.
// Only a [Task] or an [Analysis] may be run elsewhere.
package session

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/ai"
	"github.com/roka-games/roka/interp/draw"
	"github.com/roka-games/roka/interp/record"
	"github.com/roka-games/roka/interp/solve"
)

// Config is what a session starts from.
type Config struct {
	// Start is the position before the first move. It is cloned.
	Start *interp.State
	// Moves have been played from there already.
	Moves []string
	// Resigned names the side that gave up after them, if one did.
	Resigned string
	// Seats says who plays each side, in declared order.
	Seats []Seat
	// Seed is for the computer's choices, and for the rolls unless DiceSeed is set.
	Seed, DiceSeed uint64
	// Solvers serves perfect players and the values of moves. If it is nil, the
	// session has a pool of its own.
	Solvers *solve.Pool
	// Engines has each engine that a seat names.
	Engines map[string]Engine
	// Weights, if not nil, are for trained players. See [Session.SetWeights].
	Weights *ai.Weights
	// OnChange, if not nil, is called whenever the moves, the seats or the
	// result have changed. See [Session.SaveError].
	OnChange func(*Session) error
}

// Session is one game being played.
type Session struct {
	program   *core.Program
	start     *interp.State
	state     *interp.State
	seats     []Seat
	searchers []*searcher
	hinter    *searcher
	engines   map[string]Engine
	seeds     *rand.PCG
	dice      dice
	solvers   *solve.Pool
	weights   *ai.Weights
	onChange  func(*Session) error
	// up is the direction against which pieces fall, or core.NoDir.
	up func() core.Dir

	played []Ply
	// undone is what Redo can play, the next move last.
	undone   []Ply
	resigned string
	restarts int
	// replaced are the games that Restart left, the latest last.
	replaced []replacedGame
	saveErr  error

	// The rest belongs to the present position.
	view    view.View
	partial partialMove
	// arrived are the stops that the last move or pick added to the board.
	arrived []view.Stop
	// unpicked keeps the candidates before any pick, by the kind that is held.
	unpicked map[string]*candidates
	hint     string
	// forfeit says how an engine lost, which counts as its resignation.
	forfeit string
	task    *Task
	// analysis stays once it has given its values.
	analysis *Analysis
	values   *Values
}

// The refusals of a move that is not a person's to make.
var (
	ErrNotYourTurn = errors.New("it is the computer's turn")
	ErrRolling     = errors.New("the dice decide now, and no player does")
)

// New starts a session. It does not call OnChange.
func New(c Config) (*Session, error) {
	sides := c.Start.Game().Players()
	if len(c.Seats) != len(sides) {
		return nil, fmt.Errorf("the game has %d sides, but %d players are given", len(sides), len(c.Seats))
	}
	if c.Resigned != "" && !slices.Contains(sides, c.Resigned) {
		return nil, fmt.Errorf("%q has resigned, but is not a side in this game", c.Resigned)
	}
	s := &Session{
		program: opaque.Unwrap(c.Start.Game().Ruleset()).Program,
		start:   c.Start.Clone(), state: c.Start.Clone(),
		seats: slices.Clone(c.Seats), searchers: make([]*searcher, len(sides)),
		seeds: rand.NewPCG(c.Seed, 0), dice: dice{seed: cmp.Or(c.DiceSeed, c.Seed)},
		solvers: cmp.Or(c.Solvers, new(solve.Pool)), onChange: c.OnChange, engines: c.Engines, weights: c.Weights,
	}
	s.up = sync.OnceValue(func() core.Dir { return upwards(s.Game().Start(), s.program.Board) })
	s.refresh()
	for i, text := range c.Moves {
		if err := s.apply(text); err != nil {
			return nil, fmt.Errorf("move %d: %w", i+1, err)
		}
	}
	s.resigned = c.Resigned
	return s, nil
}

// Game returns the game being played.
func (s *Session) Game() *interp.Game { return s.state.Game() }

// Start returns a copy of the position before the first move.
func (s *Session) Start() *interp.State { return s.start.Clone() }

// State returns a copy of the present position.
func (s *Session) State() *interp.State { return s.state.Clone() }

// Turn returns the side to move, as an index into the seats.
func (s *Session) Turn() int { return s.state.Turn() }

// HumanToMove reports whether the game waits for a person.
func (s *Session) HumanToMove() bool { return s.checkTurn() == nil }

func (s *Session) checkTurn() error {
	switch {
	case s.Over():
		return interp.ErrOver
	case s.state.Chance():
		return ErrRolling
	case !s.seats[s.Turn()].Human:
		return ErrNotYourTurn
	}
	return nil
}

// Play makes a person's move from its text. The error says in plain words why
// the move is refused.
func (s *Session) Play(text string) error {
	if _, decided := s.state.Result(); decided {
		_, err := s.state.ParseMove(text)
		return err
	}
	if err := s.checkTurn(); err != nil {
		return err
	}
	return s.Replay(text)
}

// PlayAll makes one typed move, or else a list of them.
func (s *Session) PlayAll(text string) error {
	words := s.Game().SplitMoves(text)
	if words == nil || s.IsLegal(text) {
		return s.Play(text)
	}
	for len(words) > 0 {
		words = slices.Replace(words, 0, 1, s.Expand(words[0])...)
		if err := s.Play(words[0]); err != nil {
			return err
		}
		words = words[1:]
	}
	return nil
}

// Expand returns a word of a list as the moves to play for it: those that run together
// in it, or the word with a forced pass before it. Where the computer is to answer that pass,
// the word is for a position that is not yet known.
func (s *Session) Expand(word string) []string {
	if s.IsLegal(word) {
		return []string{word}
	}
	trial := s.State()
	if pass, forced := trial.ForcedPass(); forced {
		if why, err := trial.Why(word); err == nil && why.Kind != "unreadable" {
			return []string{trial.MoveText(pass), word}
		}
	}
	if moves, err := trial.PlayMoves(word); err == nil && moves != nil {
		return moves
	}
	return []string{word}
}

// Replay makes a move of a recorded game, for whichever side or chance is to move.
func (s *Session) Replay(text string) error {
	if err := s.apply(text); err != nil {
		return err
	}
	s.undone = nil
	s.notify()
	return nil
}

// IsLegal reports whether a text names a legal move.
func (s *Session) IsLegal(text string) bool {
	_, err := s.state.ParseMove(text)
	return err == nil
}

// Legal returns the texts of the legal moves, in alphabetical order.
func (s *Session) Legal() (texts []string) {
	if s.Over() {
		return nil
	}
	for _, move := range s.view.Moves() {
		texts = append(texts, move.Text)
	}
	slices.Sort(texts)
	return texts
}

// Restart starts a new game from the same position, with the same players and other rolls.
// [Session.Undo] brings back the game that it replaces.
func (s *Session) Restart() {
	if len(s.played) > 0 {
		s.replaced = append(s.replaced, replacedGame{s.state, s.played, s.resigned, s.dice})
	}
	s.state, s.played, s.undone, s.resigned = s.start.Clone(), nil, nil, ""
	s.dice = dice{seed: s.dice.seed + 1}
	s.restarts++
	s.refresh()
	s.notify()
}

// Restarts counts the calls of [Session.Restart], and their undoing, so that OnChange can tell a new
// game from one whose moves were all taken back.
func (s *Session) Restarts() int { return s.restarts }

// Save returns the text of a saved game. Start is the position to record as the first.
func (s *Session) Save(rules record.Rules, start string) ([]byte, error) {
	saved := record.Record{Rules: rules, Players: SeatNames(s.seats), Start: start, Moves: s.Moves(), Resigned: s.resigned, Seed: s.DiceSeed()}
	var text bytes.Buffer
	err := saved.Write(&text, s.State())
	return text.Bytes(), err
}

// SaveError returns what OnChange last returned. The game goes on regardless.
func (s *Session) SaveError() error { return s.saveErr }

// refresh forgets what belonged to the position before.
func (s *Session) refresh() {
	s.CancelTask()
	s.CancelAnalysis()
	s.view = opaque.Unwrap(draw.ViewOf(s.state))
	s.partial, s.arrived, s.unpicked, s.hint, s.forfeit = partialMove{}, nil, map[string]*candidates{}, "", ""
}

func (s *Session) notify() {
	if s.onChange != nil {
		s.saveErr = s.onChange(s)
	}
}
