package session

import (
	"fmt"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/view"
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
	for name, value := range s.bestByCell() {
		cell, _ := s.cell(name) // A path is of this board's own names.
		o.Signs[cell] = value.Sign()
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

func (s *Session) overlay() view.Overlay {
	o := view.Overlay{Lights: map[core.Cell]view.Light{}, Ghosts: map[core.Cell]core.PieceID{}}
	if entered := s.entered(); entered != nil {
		o.Cells = applyStops(s.view.Position().Cells, entered)
		highlightPath(o, entered, view.Selected)
	} else if last, ok := s.Last(); ok {
		highlightPath(o, last.stops, view.Moved)
		for _, cell := range last.changed {
			o.Lights[cell] |= view.Changed
		}
	}
	if s.hint != "" {
		for _, stop := range s.stopsOf(s.hint) {
			o.Lights[stop.Cell] |= view.Hinted
		}
	}
	for _, stop := range s.nextStops() {
		if stop.Act == view.Lift {
			o.Lights[stop.Cell] |= view.Movable
		} else {
			o.Lights[stop.Cell] |= view.Target
		}
	}
	return o
}

func highlightPath(o view.Overlay, stops []view.Stop, light view.Light) {
	for _, stop := range stops {
		o.Lights[stop.Cell] |= light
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
