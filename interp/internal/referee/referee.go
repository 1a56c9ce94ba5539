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
	// byPiece says that a move can be spelt by walking one piece. See spellsByPiece.
	byPiece bool
	// lone is indexed by piece. See lonePieces.
	lone []bool
	// loneDrops says that a placed piece stays on its cell.
	loneDrops bool
}

var games atomic.Uint64

// NewGame loads the start position on a machine for the program.
func NewGame(unit *core.Unit, m engine.Machine) (*Game, error) {
	if err := m.Load(unit.Program.Start); err != nil {
		return nil, err
	}
	prog := unit.Program
	return &Game{unit: unit, start: m, salt: games.Add(1), byPiece: spellsByPiece(prog), lone: lonePieces(prog), loneDrops: dropsStay(prog)}, nil
}

// SourceInfo returns what the front end knows of the ruleset's text.
func (g *Game) SourceInfo() core.SourceInfo { return g.unit.SourceInfo }

// Program returns the checked program.
func (g *Game) Program() *core.Program { return g.unit.Program }

// Start returns a new game at the start position.
func (g *Game) Start() *State { return &State{game: g, machine: g.start.Clone()} }

// Parse reads a position in roka's notation or as FEN, and the number of its move.
func (g *Game) Parse(text string) (*core.Position, int, error) {
	text = notation.Plain(text)
	pos, err := notation.Parse(g.Program(), text)
	if err == nil {
		return pos, 1, nil
	}
	fen, isFEN := notation.CutFEN(g.Program(), text)
	if !isFEN {
		return nil, 0, classified{ErrBadPosition, err}
	}
	pos, number, err := notation.ParseFEN(g.Program(), fen)
	if err != nil {
		return nil, 0, classified{ErrBadPosition, err}
	}
	return pos, number, nil
}

// At returns a new game at a written position.
func (g *Game) At(text string) (*State, error) {
	pos, number, err := g.Parse(text)
	if err != nil {
		return nil, err
	}
	s, seats := g.Start(), g.Program().Seats()
	if err := s.machine.Load(pos); err != nil {
		return nil, err
	}
	s.pliesBefore = (number-1)*seats + (int(pos.Turn-g.Program().Start.Turn)+seats)%seats
	return s, nil
}

// State is a game in progress.
type State struct {
	game    *Game
	machine engine.Machine
	// moves is room for listing moves without allocating.
	moves []engine.Move
	// spelling and listing are those of the last positions that needed them.
	spelling *spelling
	listing  *listing
	// pliesBefore is how many moves the first position counts as coming after.
	pliesBefore int
}

// Game returns the game being played.
func (s *State) Game() *Game { return s.game }

// Machine returns the machine that holds the state.
func (s *State) Machine() engine.Machine { return s.machine }

// Position returns a copy of the position.
func (s *State) Position() *core.Position { return s.machine.Position() }

// Clone returns a state that shares nothing changeable with this one.
func (s *State) Clone() *State {
	return &State{game: s.game, machine: s.machine.Clone(), pliesBefore: s.pliesBefore}
}

// Undo takes back a move. The same position may then be reached by other moves, after
// which the rules may forbid other repetitions.
func (s *State) Undo() {
	s.machine.Undo()
	s.spelling, s.listing = nil, nil
}

// StateHash is equal only for positions of one Game that have the same moves,
// unless a repetition has ended one.
func (s *State) StateHash() uint64 { return core.Mix(s.machine.StateHash(), s.game.salt) }

// Moves returns the legal moves. The slice is good until the next call.
func (s *State) Moves() []engine.Move {
	s.moves = s.machine.AppendMoves(s.moves[:0])
	return s.moves
}
