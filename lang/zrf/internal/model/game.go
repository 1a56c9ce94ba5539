// Package model resolves the declarations of one variant of a Zillions file.
//
// [Variants] lists a file's variants. [Read] merges one with the game that it
// overrides, expands its macros, and reads its forms in the order in which they
// depend on one another: options, players and turn order, board, pieces, setup. Move
// blocks and goals stay as they were written, for the packages that translate them.
//
// The model follows the core's names. Zillions' position is a cell, its type of
// piece is a kind, and a piece is one player's piece of one kind.
package model

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang/zrf/internal/sexp"
)

// Game is a variant, with all that it inherits.
type Game struct {
	// Node is the `game` or `variant` form.
	Node         *sexp.Node
	Title, About string
	// Legacy asks for the readings that saved games of version 1 were played by.
	Legacy bool

	// Players are indexed by core.PlayerID: those who choose moves, in the
	// order in which their turns come round, and then the neutral and random
	// ones. The first of them need not have the first turn.
	Players []Player
	// Turns is the turn order. After the last comes the one at RepeatAt.
	Turns    []Turn
	RepeatAt int

	Board *Board
	Kinds []Kind
	// Priorities are the move types of `move-priorities`, highest first.
	Priorities []*sexp.Node
	Options    Options

	// Placed says what stands on each cell at the start, and Reserves how many
	// of each piece are off the board. Both use the ids that Piece gives.
	Placed   []core.PieceID
	Reserves []int

	// Goals are the `win-condition` forms and their like, in file order.
	Goals []*sexp.Node
	// GoalCells holds, for each player, the cells that its `absolute-config`
	// goals name. It is filled in when the goals are translated.
	GoalCells [core.MaxPlayers]core.CellSet
}

// Player is an owner of pieces.
type Player struct {
	Node *sexp.Node
	Name string
	// Declared is the player's place in `players`, which `flip` follows.
	Declared int
	// Neutral players have no turn. Random ones have, and chance picks their moves.
	Neutral, Random bool
}

// IsSeat reports whether the player chooses moves.
func (p Player) IsSeat() bool { return !p.Neutral && !p.Random }

// Turn is an entry of the turn order.
type Turn struct {
	Node *sexp.Node
	// Player moves Owner's pieces. They are mostly the same.
	Player, Owner core.PlayerID
	// Seat is who is to move, in the core: Player, or the one who rolls for a random player.
	Seat core.PlayerID
	// MoveType, if not empty, is the only type of move allowed.
	MoveType string
}

// KindID is an index into Game.Kinds.
type KindID int

// Kind is a `piece` form: a type of piece that any player may own.
type Kind struct {
	Node         *sexp.Node
	Name         string
	Attributes   []Attribute
	Moves, Drops []Block
}

// Attribute is a flag that travels with a piece.
type Attribute struct {
	Node    *sexp.Node
	Name    string
	Default bool
}

// Block is one way to move or to drop.
type Block struct {
	// Node is a list, whose items are the instructions.
	Node *sexp.Node
	// MoveType is empty if no `move-type` comes before the block.
	MoveType string
}

// Player finds a player by name.
func (g *Game) Player(name string) (core.PlayerID, bool) {
	i := slices.IndexFunc(g.Players, func(p Player) bool { return p.Name == name })
	return core.PlayerID(i), i >= 0
}

// Kind finds a type of piece by name.
func (g *Game) Kind(name string) (KindID, bool) {
	i := slices.IndexFunc(g.Kinds, func(k Kind) bool { return k.Name == name })
	return KindID(i), i >= 0
}

// Piece returns the id of a player's piece of some kind. Every player has one
// of every kind.
func (g *Game) Piece(owner core.PlayerID, kind KindID) core.PieceID {
	return core.PieceID(int(owner)*len(g.Kinds) + int(kind))
}

// OwnerOf returns the player whose piece has some id.
func (g *Game) OwnerOf(piece core.PieceID) core.PlayerID {
	return core.PlayerID(int(piece) / len(g.Kinds))
}

// KindOf returns the kind of the piece that has some id.
func (g *Game) KindOf(piece core.PieceID) KindID { return KindID(int(piece) % len(g.Kinds)) }

// PiecesWhere returns the pieces that pass a test, in rising order.
func (g *Game) PiecesWhere(keep func(core.PieceID) bool) (pieces []core.PieceID) {
	for piece := range core.PieceID(len(g.Players) * len(g.Kinds)) {
		if keep(piece) {
			pieces = append(pieces, piece)
		}
	}
	return pieces
}

// Seats returns the players who choose moves.
func (g *Game) Seats() []core.PlayerID {
	return xslices.Indices[core.PlayerID](g.Players, Player.IsSeat)
}

// Movers returns the players who have a turn, the random ones included.
func (g *Game) Movers() []core.PlayerID {
	return xslices.Indices[core.PlayerID](g.Players, func(p Player) bool { return !p.Neutral })
}

// IsRandom reports whether a turn is a random player's.
func (g *Game) IsRandom(turn Turn) bool { return g.Players[turn.Player].Random }

// HasChance reports whether any turn is.
func (g *Game) HasChance() bool { return slices.ContainsFunc(g.Turns, g.IsRandom) }

// AtStage returns the condition that one of some entries of a turn order is in force.
func AtStage(order *core.Order, stages []int) core.Cond {
	var cond core.Cond = core.Truth(false)
	for _, stage := range stages {
		cond = core.AnyOf(cond, core.Compare{A: core.CounterValue{Counter: order.Counter}, B: core.Literal(stage), Relation: core.Equal})
	}
	return cond
}

// Positions returns the cells that blocks and goals take for the board.
func (g *Game) Positions() core.CellSet {
	if g.Legacy {
		return g.Board.Core.All().Except(g.Board.Dummies)
	}
	return g.Board.Core.All()
}

// Blocks returns the moves and drops of every kind.
func (g *Game) Blocks() (blocks []Block) {
	for _, kind := range g.Kinds {
		blocks = append(append(blocks, kind.Moves...), kind.Drops...)
	}
	return blocks
}

// KindNames lists the names of the types of piece, for suggestions.
func (g *Game) KindNames() []string {
	return xslices.Map(g.Kinds, func(kind Kind) string { return kind.Name })
}
