package pattern

import "github.com/roka-games/roka/internal/core"

// Rules is the patterns of all the material that can arise from one position.
// Repetition plays no part in them.
type Rules struct {
	*Manager
	Program *core.Program
	// Layers are ordered so that no move leads to a later one.
	Layers []*Layer
	// Bytes is about the memory that the patterns take.
	Bytes  uint64
	phases map[phaseKey]*Phase
}

// Layer is a material class: the positions that have the same numbers of pieces.
type Layer struct {
	Material Material
	// Index is the layer's place in Rules.Layers.
	Index int
	// Phases are those in which the game may go on.
	Phases []*Phase
}

// Phase is the positions of a layer with the same player to move, and the same
// one before.
type Phase struct {
	Layer      *Layer
	Turn, Last core.PlayerID
	// Index is the phase's place in Layer.Phases, or -1 if the material alone
	// ends the game. It then has no steps, and endings that are constants.
	Index int
	// Steps begin the moves, and are ordered by falling priority.
	Steps []Step
	// Mobile is the ending if there is a move, and Stuck if there is only a pass
	// or not even that.
	Mobile, Stuck Ending
}

// Ending says on which boards the game is over, and how for the player to move.
type Ending struct{ Wins, Loses, Draws Diagram }

// Step is a move or a segment of one. A move is cut where a loop has changed the
// material, so that the many chains of jumps share their common parts.
type Step struct {
	// The step can be made where the board matches Cube and Guard holds.
	Cube  Cube
	Guard Diagram
	// Change is the difference that it makes to the board, within the Cube.
	Change   Board
	Priority core.Priority
	// To is where a finished move leads. If it is nil, the move goes on by any
	// step of Then.
	To   *Phase
	Then *Segment
}

// Segment is the steps by which a move may go on from some point.
type Segment struct{ Steps []Step }

// PassPriority is the priority of a pass, which only a stuck player may make.
const PassPriority core.Priority = -1 << 20

type phaseKey struct {
	material   Material
	turn, last core.PlayerID
}

// Lookup returns a position's board and its phase, which is nil if the rules do
// not cover it.
func (r *Rules) Lookup(pos *core.Position) (*Phase, Board) {
	board, material := Read(pos)
	return r.phases[phaseKey{material, pos.Turn, pos.Last}], board
}

// Position is the inverse of Lookup.
func (r *Rules) Position(phase *Phase, board Board) *core.Position {
	pos := r.Program.NewPosition(phase.Turn)
	pos.Last = phase.Last
	for cell := range pos.Cells {
		pos.Cells[cell] = board.At(core.Cell(cell)).Piece()
	}
	for piece := range pos.Hands {
		pos.Hands[piece] = int(phase.Layer.Material.Hand[ContentOf(core.PieceID(piece))])
	}
	return pos
}

// Size returns the number of cells.
func (r *Rules) Size() int { return len(r.Program.Board.Points) }

// Cells returns the whole board.
func (r *Rules) Cells() Cells { return Only(core.Cell(r.Size())) - 1 }

// MayEndDrawn reports whether a game might end in a draw.
func (r *Rules) MayEndDrawn() bool {
	for _, phase := range r.phases {
		if phase.Mobile.Draws != False || phase.Stuck.Draws != False {
			return true
		}
	}
	return false
}
