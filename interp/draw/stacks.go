package draw

import (
	"slices"
	"strconv"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// On a grid of one or two ranks there is room to spread stacks out. Each cell is then a lane,
// which runs from its place, where the stack's bottom is, towards the middle of the board.
const (
	// laneLength is in a board's units, and laneRows in rows of text.
	laneLength, laneRows = 4.1, 6
	// stackRoom is how many symbols of a stack a cell shows in text, if it is no lane.
	stackRoom = 3
)

// laneWay returns the way in which the lane from a place runs.
func (g *geometry) laneWay(place vector) vector {
	if place.y > g.tileBounds.low.y {
		return north.times(-1)
	}
	return north
}

// topOf returns as much of a cell's stack as text has room for, from the bottom, and the height if
// that is not all of it.
func (s *scene) topOf(c core.Cell) (height string, pieces []core.PieceID) {
	stack, room := s.pos.Stack(c), stackRoom
	if s.lanes {
		room = laneRows - 1
	}
	if len(stack) <= room {
		return "", stack
	}
	height = strconv.Itoa(len(stack))
	if !s.lanes {
		room = max(1, room-len(height))
		if !mixed(stack) {
			room = 1
		}
	}
	return height, stack[len(stack)-room:]
}

func mixed(stack []core.PieceID) bool { return slices.Min(stack) != slices.Max(stack) }

func (s *scene) spell(pieces []core.PieceID) string {
	return strings.Join(xslices.Map(pieces, func(id core.PieceID) string { return s.symbols[id] }), "")
}

// stackText is what stands at a cell's place. The rest of a lane is in laneTexts.
func (s *scene) stackText(c core.Cell) string {
	height, pieces := s.topOf(c)
	if s.lanes {
		return s.spell(pieces[:min(1, len(pieces))])
	}
	return height + s.spell(pieces)
}

// laneText is a piece in a lane or, with core.NoPiece, the stack's height.
type laneText struct {
	at    textPos
	text  string
	piece core.PieceID
}

// laneTexts returns what a lane shows beyond its place.
func (t textLayout) laneTexts(c core.Cell) (texts []laneText) {
	height, pieces := t.topOf(c)
	if !t.lanes || len(pieces) == 0 {
		return nil
	}
	at := t.textPosOf(t.places[c])
	for _, id := range pieces[1:] {
		at.row -= round(t.laneWay(t.places[c]).y)
		texts = append(texts, laneText{at, t.symbols[id], id})
	}
	if height != "" {
		at.row -= round(t.laneWay(t.places[c]).y)
		texts = append(texts, laneText{at, height, core.NoPiece})
	}
	return texts
}

// cutStacks spells out each stack whose order text does not show.
func (s *scene) cutStacks() (stacks []string) {
	for c := range s.program.Board.All().Cells() {
		if height, _ := s.topOf(c); height != "" && mixed(s.pos.Stack(c)) {
			stacks = append(stacks, s.name(c)+" "+s.spell(s.pos.Stack(c)))
		}
	}
	return stacks
}

func (s *scene) stackNotes() []string {
	switch cut := s.cutStacks(); {
	case cut != nil:
		return []string{"stacks, from the bottom: " + strings.Join(cut, ", ")}
	case !s.lanes && slices.ContainsFunc(s.pos.Under, func(under []core.PieceID) bool { return len(under) > 0 }):
		return []string{"the top of a stack is on the right"}
	}
	return nil
}
