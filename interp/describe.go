package interp

import (
	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/interp/internal/notation"
)

// MoveInfo is what a move does, as someone watching would tell it. For every
// change, such as a promotion or discs turned over, compare the positions.
type MoveInfo struct {
	// Piece is the first that is moved or placed, as it was before the move. From is
	// where it starts, or NoCell if it is placed, and To where it ends. A move that
	// moves and places nothing has NoPiece and NoCell.
	Piece    PieceID
	From, To CellID
	// Path is the cells that the move's text names, in order. A pass has none.
	Path     []CellID
	Captures []Capture
}

// Capture is a piece that a move takes, and where it stood.
type Capture struct {
	Cell  CellID
	Piece PieceID
}

// Describe says what a legal move does. Its errors are those of [State.Play]. Like
// [State.MoveText], it costs far more than playing, but only once for a position.
func (s *State) Describe(m Move) (MoveInfo, error) {
	info := MoveInfo{Piece: NoPiece, From: NoCell, To: NoCell}
	if err := s.owns(m); err != nil {
		return info, err
	}
	move, err := s.inner().Walked(m.move)
	if err != nil {
		return info, err
	}
	pieces := 0 // How many have been lifted or placed so far.
	for _, stop := range notation.Stops(s.inner().Game().Program(), move) {
		cell := CellID(stop.Cell)
		if stop.Act == view.Lift || stop.Act == view.Drop {
			pieces++
		}
		switch {
		case pieces != 1:
		case stop.Act == view.Lift:
			info.Piece, info.From = PieceID(move.Before.Cells[cell]), cell
		case stop.Act == view.Drop:
			info.Piece, info.To = PieceID(stop.Piece), cell
		case stop.Act == view.Land:
			info.To = cell
		}
		if stop.Act != view.Choose {
			info.Path = append(info.Path, cell)
		}
		for _, c := range stop.Captures {
			info.Captures = append(info.Captures, Capture{CellID(c.Cell), PieceID(c.Piece)})
		}
	}
	return info, nil
}
