package session

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/internal/xslices"
)

// SVG draws the board, with highlights for the last move, the hint and the move
// being entered. See [view.View] for how to find its cells.
func (s *Session) SVG() string { return s.view.SVG(s.overlay()) }

// Grid draws the same board for a terminal, with a cursor on a cell or on
// core.NoCell.
func (s *Session) Grid(room view.Room, cursor core.Cell) view.Grid {
	o := s.overlay()
	o.Lights[cursor] |= view.Cursor
	o.Signs = map[core.Cell]string{}
	for cell, value := range s.bestByCell() {
		if !value.ByChance {
			o.Signs[cell] = value.Sign()
		}
	}
	return s.view.Grid(o, room)
}

// Thumbnail draws the board for a terminal with no highlights.
func (s *Session) Thumbnail(room view.Room) view.Grid { return s.view.Grid(view.Overlay{}, room) }

// Cells returns the names of the cells that are drawn, in the order of their numbers.
func (s *Session) Cells() []string {
	return s.names(slices.DeleteFunc(slices.Collect(s.program.Board.All().Cells()), s.isHidden))
}

func (s *Session) isHidden(c core.Cell) bool { return s.program.Board.Points[c].Hidden }

// Legend returns the sides with their pieces and hands, the zones and the counters.
func (s *Session) Legend() view.Legend { return s.view.Legend() }

// FindPiece returns a piece of a legend and its side, which are zero for core.NoPiece.
func FindPiece(legend view.Legend, id core.PieceID) (view.Side, view.Piece) {
	for _, side := range legend.Sides {
		if i := slices.IndexFunc(side.Pieces, func(piece view.Piece) bool { return piece.ID == id }); i >= 0 {
			return side, side.Pieces[i]
		}
	}
	return view.Side{}, view.Piece{}
}

func (s *Session) overlay() view.Overlay {
	o := view.Overlay{Lights: map[core.Cell]view.Light{}, Ghosts: map[core.Cell]core.PieceID{}}
	c := s.candidates(s.partial)
	if entered := c.entered(); slices.ContainsFunc(entered, isCell) {
		o.Position = halfMade(s.view.Position(), c)
		highlightPath(o, entered, view.Selected)
	} else {
		for _, ply := range s.Latest() {
			highlightPath(o, ply.stops, view.Moved)
			for _, cell := range ply.changed {
				o.Lights[cell] |= view.Changed
			}
		}
	}
	if s.hint != "" {
		for _, stop := range xslices.Filter(s.stopsOf(s.hint), isCell) {
			o.Lights[stop.Cell] |= view.Hinted
		}
	}
	for cell, after := range c.byCell() {
		for _, move := range after.moves {
			if move.Stops[after.done-1].Act == view.Lift {
				o.Lights[cell] |= view.Movable
			} else {
				o.Lights[cell] |= view.Target
			}
		}
	}
	return o
}

// halfMade returns the position that the picks so far have led to.
func halfMade(before *core.Position, c *candidates) *core.Position {
	pos := before
	for _, stop := range c.entered() {
		if isCell(stop) && stop.Act != view.Lift {
			pos = cmp.Or(stop.Position, pos)
		}
	}
	// What the rules do before they ask for a cell, such as sowing, is shown if no move differs in it.
	next := c.nextCells()
	differs := func(stop view.Stop) bool {
		return stop.Act != view.Point || stop.Captures != nil || stop.Position != next[0].Position
	}
	if len(next) == len(c.moves) && !slices.ContainsFunc(next, differs) {
		pos = cmp.Or(next[0].Position, pos)
	}
	pos = pos.Clone()
	for _, stop := range c.entered() {
		for _, capture := range stop.Captures {
			if slices.Equal(pos.Stack(capture.Cell), before.Stack(capture.Cell)) {
				pos.SetStack(capture.Cell, nil) // The rules take it when the move ends.
			}
		}
	}
	return pos
}

func highlightPath(o view.Overlay, stops []view.Stop, light view.Light) {
	for _, stop := range stops {
		if isCell(stop) {
			o.Lights[stop.Cell] |= light
		}
		for _, shift := range slices.Concat(stop.Shifts...) {
			o.Lights[shift.To] |= light
		}
		for _, capture := range stop.Captures {
			o.Lights[capture.Cell] |= view.Captured
			o.Ghosts[capture.Cell] = capture.Piece
		}
	}
}

func (s *Session) name(c core.Cell) string { return s.program.Board.Points[c].Name }

func (s *Session) names(cells []core.Cell) (names []string) {
	for _, c := range cells {
		names = append(names, s.name(c))
	}
	return names
}

func (s *Session) cell(name string) (core.Cell, error) {
	c := slices.IndexFunc(s.program.Board.Points, func(p core.Point) bool { return p.Name == name })
	if c < 0 {
		return core.NoCell, fmt.Errorf("there is no cell %.20q on this board", name)
	}
	return core.Cell(c), nil
}
