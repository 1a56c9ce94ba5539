package draw

import (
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
	if sc.pos.Cells[c] != core.NoPiece {
		text += strings.Repeat(" ", max(0, sc.width-uniseg.StringWidth(text)))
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
	case sc.pos.Cells[c] != core.NoPiece && !sc.plain && sc.roomy():
		ground.Ink = style.Paper
		sc.write(left, "▐", ground)
		sc.write(right, "▌", ground)
	case sc.pos.Cells[c] != core.NoPiece && sc.plain && !sc.tiled():
		sc.write(left, " ", ground)
		sc.write(right, " ", ground)
	}
	sc.write(at, text, style)
}

// roomy reports whether each cell has the columns beside it to itself.
func (sc *screen) roomy() bool { return !sc.cramped || !sc.tiled() }

// face returns what a cell shows, and in what style.
func (sc *screen) face(c core.Cell, style view.Glyph) (string, view.Glyph) {
	light, content := sc.overlay.Lights[c], sc.content(c)
	z, zoned := sc.zoneAt(c)
	switch piece := sc.pos.Cells[c]; {
	case piece != core.NoPiece:
		style.Paper = sc.colours[sc.program.Pieces[piece].Owner]
		style.Ink, style.Bold = inkOn(style.Paper), true
		return content, style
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
		return targetSign, style
	case zoned && sc.plain:
		return z.sign, style
	case sc.look == core.Squares && !sc.plain:
		return " ", style
	}
	style.Ink = faintInk
	if !sc.tiled() {
		return pointSign, style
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
	case sc.isTarget(c) && (sc.plain && sc.roomy() || sc.content(c) != "" || sc.coordinates == nil || light&view.Captured != 0):
		return "()"
	}
	return ""
}
