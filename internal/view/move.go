package view

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// Move is a legal move as a hand makes it. A pass has no stops. Moves whose texts
// differ only in a number after a slash have the same ones.
type Move struct {
	Text  string
	Stops []Stop
	// OtherPaths are other stops that make the same move.
	OtherPaths [][]Stop
}

// Act is what a hand does at a stop.
type Act int

// The acts.
const (
	// Lift picks up the piece that is to move.
	Lift Act = iota
	// Land sets that piece down, perhaps to go on from there.
	Land
	// Drop places a new piece.
	Drop
	// Point picks a cell, to remove its piece or to act there in another way.
	Point
	// Choose presses a button: a label, a number or a kind. Its Cell is core.NoCell.
	Choose
)

// Stop is one of the cells or labels that a move's text names.
type Stop struct {
	Cell core.Cell
	Act  Act
	// Piece is what a Drop places, or the kind that a button names, or else core.NoPiece.
	Piece core.PieceID
	// Label is a button's text. If that is a number, Of says what it is the number of.
	Label, Of string
	// Caption is what the author calls the rule that makes this stop, if anything.
	Caption string
	// Position is as the move leaves it at this stop, and must not be changed. It is nil
	// for a Lift, and for a stop that only tells the move from others.
	Position *core.Position
	// Captures are made on the way here, or on arrival.
	Captures []Capture
	// Shifts are all that moves on the way here, or on arrival, in beats. Those of one beat move at once.
	Shifts [][]Shift
	// Covers are the cells of the shaped piece that is lifted or set down here, without its joints.
	Covers []core.Cell
	// Hops is not nil for a Land that may take several hops, which the move's text leaves out.
	Hops Hops
}

// Capture is a piece that is taken, and where it stood.
type Capture struct {
	Cell  core.Cell
	Piece core.PieceID
}

// Shift is the move of all that stands on a cell.
type Shift struct{ From, To core.Cell }

// Along returns the beats of one piece's going from cell to cell.
func Along(path ...core.Cell) (beats [][]Shift) {
	for i := 1; i < len(path); i++ {
		beats = append(beats, []Shift{{path[i-1], path[i]}})
	}
	return beats
}

// Hops lists, for each cell that a piece can come to, where one more hop takes it.
type Hops map[core.Cell][]core.Cell

// Path returns a shortest way between two cells, with both, that avoids some others. It is nil if there is none.
func (h Hops) Path(from, to core.Cell, avoid core.CellSet) []core.Cell {
	for queue := [][]core.Cell{{from}}; len(queue) > 0; queue = queue[1:] {
		switch path, at := queue[0], queue[0][len(queue[0])-1]; {
		case avoid.Has(at):
		case at == to:
			return path
		default:
			avoid.Add(at)
			for _, next := range h[at] {
				queue = append(queue, append(slices.Clip(path), next))
			}
		}
	}
	return nil
}
