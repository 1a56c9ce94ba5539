package draw

import (
	"cmp"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/view"
)

// What an empty cell shows in a terminal.
const (
	emptySign    = "·"
	pointSign    = "○"
	targetSign   = "●"
	capturedSign = "×"
)

// drawCell writes a cell's content, with a column on each side for its light or
// for the edges of its piece.
func (sc *screen) drawCell(c core.Cell) {
	at, light := sc.positions[c], sc.overlay.Lights[c]
	ground := view.Glyph{Ink: ink, Paper: sc.paperAt(c), Cell: c}
	text, style := sc.face(c, ground)
	style.Underline = light&(view.Moved|view.Changed) != 0 && (sc.plain || light&view.Changed != 0)
	raised := style.Paper != ground.Paper || sc.pos.Cells[c] != core.NoPiece
	switch padding := strings.Repeat(" ", max(0, sc.width-uniseg.StringWidth(text))); {
	case raised && sc.pos.Cells[c] == core.NoPiece:
		text = padding + text
		sc.drawPit(at, style.Paper, ground)
	case raised && !sc.centres():
		text += padding
	}
	at = sc.indented(at, text)
	sc.drawLane(c, ground)
	height, stack := sc.topOf(c)
	first := style.Paper
	if len(stack) > 1 && !sc.lanes {
		first = sc.fillOf(stack[0])
	}
	left, right := textPos{at.column - 1, at.row}, textPos{at.column + uniseg.StringWidth(text), at.row}
	switch pair := sc.brackets(c); {
	case light&view.Cursor != 0:
		ground.Ink, ground.Paper, ground.Bold = paper, hintInk, true
		ground.Reverse, style.Reverse = sc.plain, sc.plain
		fallthrough
	case pair != "":
		sc.write(left, pair[:1], ground)
		sc.write(right, pair[1:], ground)
	case sc.isStone(c):
	case raised && !sc.plain && sc.roomy():
		sc.rim(left, "▐", first, ground)
		sc.rim(right, "▌", style.Paper, ground)
	case sc.pos.Cells[c] != core.NoPiece && sc.plain && !sc.tiled():
		sc.write(left, " ", ground)
		sc.write(right, " ", ground)
	}
	sc.write(at, text, style)
	if sc.lanes || len(stack) < 2 {
		return
	}
	// The pieces beneath the top one have their own colours.
	for i, id := range stack[:len(stack)-1] {
		style.Paper, style.Ink, style.Bold = sc.fillOf(id), inkOn(sc.fillOf(id)), false
		sc.write(at, height+sc.spell(stack[i:i+1]), style)
		at.column += uniseg.StringWidth(height + sc.symbols[id])
		height = ""
	}
}

// rim draws the edge of a piece, as half a column of its colour.
func (sc *screen) rim(at textPos, half string, fill core.Colour, ground view.Glyph) {
	ground.Ink = fill
	sc.write(at, half, ground)
}

// chip writes text on a colour, with rims if there is room.
func (sc *screen) chip(at textPos, text string, fill core.Colour, ground view.Glyph) {
	sc.write(at, text, view.Glyph{Ink: inkOn(fill), Paper: fill, Bold: true, Cell: ground.Cell})
	if !sc.plain && sc.roomy() {
		sc.rim(textPos{at.column - 1, at.row}, "▐", fill, ground)
		sc.rim(textPos{at.column + uniseg.StringWidth(text), at.row}, "▌", fill, ground)
	}
}

func (sc *screen) pitColour(c core.Cell) core.Colour {
	if sc.isTarget(c) {
		return targetInk
	}
	return sc.boardColours.pit()
}

// drawPit deepens a pit by half a row each way, if there is room.
func (sc *screen) drawPit(at textPos, fill core.Colour, ground view.Glyph) {
	if sc.look == core.Squares && sc.scale.y > 2 && !sc.plain {
		sc.rim(textPos{at.column - 1, at.row - 1}, "▗"+strings.Repeat("▄", sc.width)+"▖", fill, ground)
		sc.rim(textPos{at.column - 1, at.row + 1}, "▝"+strings.Repeat("▀", sc.width)+"▘", fill, ground)
	}
}

func (sc *screen) drawLane(c core.Cell, ground view.Glyph) {
	for _, part := range sc.laneTexts(c) {
		if part.piece == core.NoPiece {
			sc.write(part.at, part.text, ground)
		} else {
			sc.chip(part.at, part.text, sc.fillOf(part.piece), ground)
		}
	}
}

// isStone reports whether a cell's piece is a round dot: on points that leave no room for rims, if
// its colour says all there is to say.
func (sc *screen) isStone(c core.Cell) bool {
	id := sc.pos.Cells[c]
	return sc.onPoints && sc.cramped && !sc.plain && id != core.NoPiece && sc.content(c) == sc.symbols[id] && sc.onlyKind(id) && sc.looks[id] == look{}
}

// roomy reports whether each cell has the columns beside it to itself.
func (sc *screen) roomy() bool { return !sc.cramped || !sc.tiled() }

// face returns what a cell shows, and in what style.
func (sc *screen) face(c core.Cell, style view.Glyph) (string, view.Glyph) {
	light, content := sc.overlay.Lights[c], sc.content(c)
	z, zoned := sc.zoneAt(c)
	switch piece := sc.pos.Cells[c]; {
	case sc.isStone(c):
		style.Ink = sc.fillOf(piece)
		return "●", style
	case piece != core.NoPiece:
		if _, stack := sc.topOf(c); sc.lanes {
			piece = stack[0]
		}
		style.Paper = sc.fillOf(piece)
		style.Ink, style.Bold = inkOn(style.Paper), true
		if sc.lies(c) && !sc.plain && content == sc.symbols[piece] {
			return sc.shapeFace(c), style
		}
		return content, style
	case sc.hasPits() && sc.coordinates != nil && sc.overlay.Signs[c] == "":
		style.Paper = sc.pitColour(c)
		style.Ink, style.Bold = inkOn(style.Paper), true
		return cmp.Or(content, emptySign), style
	case sc.overlay.Signs[c] != "" && sc.coordinates != nil:
		style.Ink, style.Bold = ink, true
		return sc.overlay.Signs[c], style
	case light&view.Captured != 0 && sc.counterText(c) == "":
		style.Ink, style.Bold = markInk, true
		return capturedSign, style
	case content != "":
		style.Ink, style.Bold = markInk, true
		return content, style
	case sc.coordinates == nil && sc.plain:
		return sc.name(c) + z.sign, style
	case sc.coordinates == nil:
		return sc.name(c), style
	case sc.isTarget(c):
		style.Ink, style.Bold = targetInk, true
		if sc.onPoints && sc.cramped {
			return "+", style // A dot would be taken for a stone.
		}
		return targetSign, style
	case zoned && sc.plain:
		return z.sign, style
	}
	style.Ink = faintInk
	switch arrow := sc.arrowAt(c); {
	case arrow != "":
		return arrow, style
	case sc.onPoints:
		return sc.junction(c, sc.lines, thinJunctions), style
	case !sc.tiled():
		return pointSign, style
	case sc.dotted || sc.look == core.Squares && !sc.plain && sc.counterAs(core.Floors) < 0:
		return " ", style
	}
	return emptySign, style
}

// brackets returns the two characters that show a cell's strongest light, or "".
func (sc *screen) brackets(c core.Cell) string {
	switch light := sc.overlay.Lights[c]; {
	case light&view.Cursor != 0:
		return "[]"
	case light&view.Selected != 0 && sc.pos.Cells[c] != core.NoPiece:
		return "<>"
	case light&view.Hinted != 0:
		return "{}"
	case light&view.Check != 0:
		return "!!"
	case light&view.Decisive != 0 && sc.pos.Cells[c] != core.NoPiece:
		return "**"
	case sc.hasPits() && !sc.plain && sc.pos.Cells[c] == core.NoPiece: // The pit's colour says it.
	case sc.isTarget(c) && (sc.plain && sc.roomy() || sc.content(c) != "" || sc.coordinates == nil || light&view.Captured != 0):
		return "()"
	}
	return ""
}
