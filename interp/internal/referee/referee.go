// Package referee joins a machine to the notation. Its Game and State are what the
// public ones hold, so that the packages under interp can reach the machine and the
// position without either being part of the promised API.
package referee

import (
	"sync/atomic"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/notation"
)

// Game is a program that is ready to play. It never changes.
type Game struct {
	unit *core.Unit
	// start is at the start position, and is only ever cloned.
	start engine.Machine
	// salt keeps one game's moves from being taken for another's.
	salt uint64
}

var games atomic.Uint64

// NewGame loads the start position on a machine for the program.
func NewGame(unit *core.Unit, m engine.Machine) (*Game, error) {
	if err := m.Load(unit.Program.Start); err != nil {
		return nil, err
	}
	return &Game{unit: unit, start: m, salt: games.Add(1)}, nil
}

// SourceInfo returns what the front end knows of the ruleset's text.
func (g *Game) SourceInfo() core.SourceInfo { return g.unit.SourceInfo }

// Program returns the checked program.
func (g *Game) Program() *core.Program { return g.unit.Program }

// Start returns a new game at the start position.
func (g *Game) Start() *State { return &State{game: g, machine: g.start.Clone()} }

// At returns a new game at a written position.
func (g *Game) At(text string) (*State, error) {
	pos, err := notation.Parse(g.Program(), notation.Plain(text))
	if err != nil {
		return nil, classified{ErrBadPosition, err}
	}
	s := g.Start()
	if err := s.machine.Load(pos); err != nil {
		return nil, err
	}
	return s, nil
}

// State is a game in progress.
type State struct {
	game    *Game
	machine engine.Machine
	// moves is room for listing moves without allocating.
	moves []engine.Move
	// spelling is that of the last position whose moves were written or read.
	spelling *spelling
}

// Game returns the game being played.
func (s *State) Game() *Game { return s.game }

// Machine returns the machine that holds the state.
func (s *State) Machine() engine.Machine { return s.machine }

// Position returns a copy of the position.
func (s *State) Position() *core.Position { return s.machine.Position() }

// Clone returns a state that shares nothing changeable with this one.
func (s *State) Clone() *State { return &State{game: s.game, machine: s.machine.Clone()} }

// StateHash is equal only for positions of one Game that have the same moves,
// unless a repetition has ended one.
func (s *State) StateHash() uint64 { return core.Mix(s.machine.StateHash(), s.game.salt) }

// Moves returns the legal moves. The slice is good until the next call.
func (s *State) Moves() []engine.Move {
	s.moves = s.machine.AppendMoves(s.moves[:0])
	return s.moves
}
