package draw

import (
	"slices"
	"strconv"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/printable"
	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/internal/xslices"
)

// blank is the face of a die that has not been rolled.
const blank = " "

// pipPlaces has the pips of each face that shows them, as places in a square of nine, row by row.
var pipPlaces = map[string][]int{
	"0": {}, "1": {4}, "2": {2, 6}, "3": {2, 4, 6}, "4": {0, 2, 6, 8}, "5": {0, 2, 4, 6, 8}, "6": {0, 2, 3, 5, 6, 8},
}

// faces returns the numbers on the unused dice or, if there are none, a blank for each die.
func (s *scene) faces(dice core.Dice) []string {
	if pips := dice.Showing(s.pos); len(pips) > 0 {
		return xslices.Map(pips, strconv.Itoa)
	}
	return slices.Repeat([]string{blank}, dice.Count)
}

func (s *scene) allFaces() []string { return xslices.FlatMap(s.program.Dice, s.faces) }

func (s *scene) diceNotes() []string {
	return xslices.Map(s.program.Dice, func(dice core.Dice) string {
		return dice.Name + ": [" + strings.Join(s.faces(dice), "] [") + "]"
	})
}

func (s *scene) legendDice() []view.Dice {
	return xslices.Map(s.program.Dice, func(dice core.Dice) view.Dice {
		return view.Dice{Name: printable.Line(dice.Name), Faces: xslices.Map(s.faces(dice), func(face string) view.Face {
			var m markup
			m.die(vector{}, 0.4, face)
			return view.Face{Text: face, Icon: m.element(box{}.grown(0.43), `class="icon" aria-hidden="true"`)}
		})}
	})
}

func (m *markup) die(at vector, reach float64, face string) {
	if face == blank {
		m.rounded(boxAround(at).grown(reach), reach/3, blankFill, darkSquare)
		return
	}
	m.rounded(boxAround(at).grown(reach), reach/3, paper, ink)
	for _, i := range pipPlaces[face] {
		m.circle(at.plus(vector{float64(i%3 - 1), float64(1 - i/3)}.times(0.5*reach)), 0.17*reach, ink, none)
	}
	if pipPlaces[face] == nil {
		m.centred(at, reach*min(1.3, 2.6/float64(len(face))), ink, face)
	}
}

// drawTable draws a game with no board: its dice, large.
func (p *svgPage) drawTable() {
	p.rounded(p.bounds.grown(0.85), 0.2, p.boardColours.light, p.boardColours.dark)
	faces := p.allFaces()
	pitch := min(1.5, (p.bounds.size().x+1)/float64(len(faces)))
	for i, face := range faces {
		p.die(p.bounds.middle().plus(east.times(pitch*(float64(i)-float64(len(faces)-1)/2))), 0.4*pitch, face)
	}
}

// tableGrid is drawTable for a terminal.
func (s *scene) tableGrid(room view.Room) view.Grid {
	const columns = len("| o o o | ")
	sc := &screen{textLayout: textLayout{scene: s}, plain: room.Plain, glyphs: map[textPos]view.Glyph{}}
	sc.write(textPos{}, " ", view.Glyph{Cell: core.NoCell})
	across := max(1, room.Columns/columns)
	for i, face := range s.allFaces() {
		at := textPos{i % across * columns, i / across * 5}
		for row, text := range []string{"╭───────╮", "│       │", "│       │", "│       │", "╰───────╯"} {
			sc.write(textPos{at.column, at.row + row}, text, view.Glyph{Cell: core.NoCell})
		}
		pip := view.Glyph{Bold: true, Cell: core.NoCell}
		for _, place := range pipPlaces[face] {
			sc.write(textPos{at.column + 2 + place%3*2, at.row + 1 + place/3}, "●", pip)
		}
		if pipPlaces[face] == nil {
			sc.write(textPos{at.column + 4 - len(face)/2, at.row + 2}, face, pip)
		}
	}
	return sc.crop()
}
