package draw

import (
	"strings"

	"github.com/rivo/uniseg"

	"github.com/roka-games/roka/internal/core"
)

// Sizes of a legend, in a board's units.
const (
	legendIndent   = 0.45
	legendLeading  = 0.52
	legendMinWidth = 6
	swatchRadius   = 0.2
	// letterWidth is a generous guess, since the viewer picks the font.
	letterWidth = 0.58 * smallType
)

// legend sets words and pieces in lines below the board.
type legend struct {
	*svgPage
	frame box
	pen   vector
}

// drawLegend returns the board's frame, grown to hold the legend.
func (p *svgPage) drawLegend(frame box) box {
	frame.high.x = max(frame.high.x, frame.low.x+legendMinWidth)
	if p.program.Traits != nil { // Such pieces are many, and have long names.
		frame.high.x = max(frame.high.x, frame.low.x+2*legendMinWidth)
	}
	l := legend{svgPage: p, frame: frame, pen: vector{y: frame.low.y + legendLeading/2}}
	for player := range p.program.Players {
		l.listPieces(core.PlayerID(player))
	}
	l.listZones()
	l.listDice()
	for _, note := range p.notes() {
		l.paragraph(note)
	}
	if !p.over {
		l.paragraph("To move: " + p.program.Players[p.pos.Turn].Name)
	}
	l.frame.low.y = l.pen.y - legendLeading
	return l.frame
}

func (l *legend) listPieces(player core.PlayerID) {
	pieces := l.piecesOf(player)
	if len(pieces) == 0 {
		return
	}
	l.paragraph(l.playerName(player) + ":")
	for _, id := range pieces {
		name := l.pieceName(id)
		at := l.reserve(3*swatchRadius + typeWidth(name) + letterWidth)
		l.drawKey(at.plus(vector{x: 1.5 * swatchRadius}), id)
		l.text(at.plus(vector{x: 3 * swatchRadius}), smallType, ink, "start", name)
	}
}

// drawKey draws a piece at the size of a swatch.
func (l *legend) drawKey(at vector, id core.PieceID) {
	if l.shapeOf(id) == nil {
		l.drawPiece(at, swatchRadius, id)
		return
	}
	alone := &svgPage{scene: l.scene}
	frame := alone.drawAlone(id)
	scale := 2.3 * swatchRadius / frame.size().x
	l.printf(`<g transform="translate(%s) scale(%.3f)">%s</g>`, pair(at.minus(frame.middle().times(scale))), scale, alone.String())
}

func (l *legend) listDice() {
	for _, dice := range l.program.Dice {
		if len(l.places) == 0 { // They are the picture.
			return
		}
		l.paragraph(dice.Name + ":")
		for _, face := range l.faces(dice) {
			l.die(l.reserve(2.7*swatchRadius).plus(vector{x: 1.5 * swatchRadius}), 1.15*swatchRadius, face)
		}
	}
}

func (l *legend) listZones() {
	for i, z := range l.namedOnce() {
		if i == 0 {
			l.newLine()
		}
		at := l.reserve(2.5*swatchRadius + typeWidth(z.name) + letterWidth)
		l.rectangle(boxAround(at.plus(vector{x: swatchRadius})).grown(0.8*swatchRadius), l.swatch(z), faintInk)
		l.text(at.plus(vector{x: 2.5 * swatchRadius}), smallType, ink, "start", z.name)
	}
}

// paragraph starts a new line, and writes text on as many as it takes.
func (l *legend) paragraph(text string) {
	for words := strings.Fields(text); len(words) > 0; {
		l.newLine()
		n := 1
		for n < len(words) && l.fits(typeWidth(strings.Join(words[:n+1], " "))) {
			n++
		}
		part := strings.Join(words[:n], " ")
		l.text(l.reserve(typeWidth(part)), smallType, ink, "start", part)
		words = words[n:]
	}
}

func (l *legend) newLine() {
	l.pen = vector{l.frame.low.x + legendIndent, l.pen.y - legendLeading}
}

func (l *legend) fits(width float64) bool { return l.pen.x+width <= l.frame.high.x }

// reserve returns where something of a width goes. What is wider than a whole
// line widens the frame.
func (l *legend) reserve(width float64) vector {
	if !l.fits(width) && l.pen.x > l.frame.low.x+legendIndent {
		l.newLine()
	}
	at := l.pen
	l.pen.x += width
	l.frame.high.x = max(l.frame.high.x, l.pen.x)
	return at
}

func typeWidth(text string) float64 { return letterWidth * float64(uniseg.StringWidth(text)) }
