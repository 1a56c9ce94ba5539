package interp

import (
	"math/rand/v2"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/notation"
	"github.com/roka-games/roka/interp/internal/referee"
)

// State is a game in progress, with its history. It is not safe for concurrent
// use: give each goroutine a [State.Clone].
type State struct {
	stateHandle
	game *Game
}

type stateHandle = opaque.Handle[*referee.State]

// Errors to match with [errors.Is]. The error that is returned says more.
var (
	// ErrOver refuses a move in a finished game.
	ErrOver = referee.ErrOver
	// ErrIllegalMove refuses a text that is no legal move, or a [Move] of another position.
	ErrIllegalMove = referee.ErrIllegalMove
	// ErrAmbiguousMove refuses a text that could mean several legal moves.
	ErrAmbiguousMove = referee.ErrAmbiguousMove
	// ErrBadPosition refuses a text that is no position of the game.
	ErrBadPosition = referee.ErrBadPosition
)

// Move is a legal move of one position of one Game. Moves can be compared.
type Move struct {
	move engine.Move
	// stateHash is that of the position which the move is of.
	stateHash uint64
}

// Result is how a game ended.
type Result struct {
	// Winner is empty for a draw, and where the only player lost.
	Winner string
	Losers []string
	// Reason is the name of the goal that ended the game.
	Reason string
}

// Playout is how a random game went.
type Playout struct {
	Plies int
	// Finished is false if the game was cut off.
	Finished bool
	// Winner is an index into [Game.Players], or -1 if nobody won.
	Winner int
}

func (s *State) inner() *referee.State  { return opaque.Unwrap(s) }
func (s *State) engine() engine.Machine { return s.inner().Machine() }

// Game returns the game being played.
func (s *State) Game() *Game { return s.game }

// Clone returns an independent copy, history included.
func (s *State) Clone() *State { return s.game.wrap(s.inner().Clone()) }

// Turn returns the player to move, as an index into [Game.Players].
func (s *State) Turn() int { return int(s.engine().Turn()) }

// Plies returns the number of moves played, which is how many can be undone.
func (s *State) Plies() int { return s.engine().Plies() }

// Moves returns the legal moves, always in the same order. There are none
// exactly when the game is over.
func (s *State) Moves() []Move { return s.AppendMoves(nil) }

// AppendMoves is [State.Moves] into a slice that can be used again.
func (s *State) AppendMoves(moves []Move) []Move {
	stateHash, legal := s.inner().StateHash(), s.inner().Moves()
	moves = slices.Grow(moves, len(legal))
	for _, move := range legal {
		moves = append(moves, Move{move, stateHash})
	}
	return moves
}

// Play makes a move. The error is [ErrOver], [ErrIllegalMove] for a move that is
// not of this position, or a [*RuleError]; the state is then unchanged.
func (s *State) Play(m Move) error {
	if err := s.owns(m); err != nil {
		return err
	}
	return s.engine().Play(m.move)
}

func (s *State) owns(m Move) error {
	switch {
	case s.engine().Result().Over:
		return ErrOver
	case m.stateHash != s.inner().StateHash():
		return referee.ErrForeignMove
	}
	return nil
}

// Undo takes back the last move, and reports whether there was one.
func (s *State) Undo() bool {
	if s.Plies() == 0 {
		return false
	}
	s.inner().Undo()
	return true
}

// Result reports whether the game is over, and how it ended.
func (s *State) Result() (Result, bool) {
	outcome := s.engine().Result()
	if !outcome.Over {
		return Result{}, false
	}
	result := Result{Reason: outcome.Reason}
	for i, name := range s.Game().Players() {
		switch player := core.PlayerID(i); {
		case player == outcome.Winner:
			result.Winner = name
		case outcome.Losers.Has(player):
			result.Losers = append(result.Losers, name)
		}
	}
	return result, true
}

// Hash returns a hash of the pieces, hands, marks, counters and the player to
// move. It can be compared only between states of one Game.
func (s *State) Hash() uint64 { return s.engine().Hash() }

// Repetitions returns how often the position has occurred, this time included.
func (s *State) Repetitions() int { return s.engine().Repetitions() }

// String returns the position as text, which [Game.Position] reads.
func (s *State) String() string {
	return notation.Format(s.inner().Game().Program(), s.inner().Position())
}

// MoveText returns how a move is written, which differs from every other legal
// move. It is empty for a move that is not of this position.
func (s *State) MoveText(m Move) string {
	if s.owns(m) != nil {
		return ""
	}
	return s.inner().Text(m.move)
}

// ParseMove returns the legal move that a text means, as roka spells it or else as the
// game's players write it. Where no doubt arises it ignores letter case, separators, a
// move number and marks such as + and !. The error says in plain words why the move is
// not allowed, and matches [ErrOver], [ErrIllegalMove] or [ErrAmbiguousMove].
func (s *State) ParseMove(text string) (Move, error) { return s.parse(text, referee.SpellingFirst) }

func (s *State) parse(text string, order referee.Precedence) (Move, error) {
	move, err := s.inner().Read(text, order)
	if err != nil {
		return Move{}, err
	}
	return Move{move, s.inner().StateHash()}, nil
}

// SplitMoves splits a typed list of moves, and drops every number that stands alone.
// [Game.SplitMoves] knows which of them are moves.
func SplitMoves(text string) []string { return notation.Split(notation.Plain(text)) }

// Playout plays moves like those of [State.RandomMove] until the game ends or maxPlies
// have been played, and leaves the state as it was. On a game without fallbacks it
// allocates only when a game is longer or wider than all before it.
func (s *State) Playout(rng *rand.PCG, maxPlies int) (Playout, error) {
	plies, result, err := s.engine().Playout(rng, maxPlies)
	if !result.Over {
		result.Winner = core.NoPlayer
	}
	return Playout{Plies: plies, Finished: result.Over, Winner: int(result.Winner)}, err
}
