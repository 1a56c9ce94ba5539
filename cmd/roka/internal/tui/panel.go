package tui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/internal/xslices"
)

// minMoveRows is the room that the legend leaves for the moves so far.
const minMoveRows = 5

const indent = 2

func (b *boardPage) tallPanel(width, height int) []textLine {
	lines := b.legend(width, height-minMoveRows-1)
	lines = append(append(lines, nil), b.valuesOrMoves(width, height-len(lines)-1)...)
	for i := range lines {
		lines[i] = lines[i].cut(width)
	}
	return lines
}

func (b *boardPage) widePanel(width, height int) []textLine {
	half := min(width/2, maxPanelWidth)
	return beside(b.legend(half-1, height), half, b.valuesOrMoves(width-half, height))
}

// detail is how much a legend says of the pieces.
type detail int

const (
	everyKind detail = iota
	kindsInPlay
	// countsAlone has no names, and so only the kinds that are given with a number.
	countsAlone
)

// legend gives the title, the dice, the sides and what else is on the board, in the
// most detail that fits.
func (b *boardPage) legend(width, height int) []textLine {
	legend := b.Legend()
	var lines []textLine
	for _, detail := range []detail{everyKind, kindsInPlay, countsAlone} {
		lines = append([]textLine{{text(bold, b.Game().Ruleset().Title())}}, flow(xslices.Map(legend.Dice, drawDice), 2, width)...)
		for i, side := range legend.Sides {
			lines = append(append(lines, b.sideHeading(i, side)), b.pieces(side, legend.Wood, width, detail)...)
		}
		lines = append(lines, wrap(normal, strings.Join(legend.Notes, "\n"), width)...)
		lines = append(lines, wrap(faint, strings.Join(legend.GridNotes, "\n"), width)...)
		lines = append(lines, flow(b.zoneKeys(legend.Zones), 2, width)...)
		if len(lines) <= height {
			break
		}
	}
	stacks := xslices.Map(legend.Stacks, func(stack string) textLine { return textLine{text(normal, stack)} })
	return atMost(append(lines, flow(stacks, 2, width)...), height)
}

func drawDice(dice view.Dice) textLine {
	line := textLine{text(normal, "  ", dice.Name)}
	for _, face := range dice.Faces {
		line = append(line, blank(1), text(style{bold: true, reverse: true}, "[", face.Text, "]"))
	}
	return line
}

func (b *boardPage) sideHeading(i int, side view.Side) textLine {
	seats := b.Seats()
	switch {
	case i >= len(seats):
		return textLine{text(normal, "  ", side.Name)}
	case side.Out:
		return textLine{text(faint, "  ", side.Name, " (out)")}
	}
	name := text(normal, "  ", side.Name)
	if i == b.Turn() && !b.Over() {
		name = text(bold, "> ", side.Name)
	}
	return textLine{name, text(faint, " ", seats[i])}.onClick(b.askPlayers)
}

func (b *boardPage) pieces(side view.Side, wood string, width int, detail detail) []textLine {
	var items []textLine
	droppable := b.Droppable()
	for _, piece := range side.Pieces {
		counted := len(side.Pieces) <= 2 && piece.OnBoard > 0
		if piece.InHand == 0 && (detail == kindsInPlay && piece.OnBoard == 0 || detail == countsAlone && !counted) {
			continue
		}
		item := b.pieceIcon(side, piece, wood)
		if detail != countsAlone {
			item = append(item, text(normal, " ", piece.Name))
		}
		if counted {
			item = append(item, text(normal, " ", piece.OnBoard))
		}
		switch {
		case piece.InHand == 0 || piece.InHand == core.Unlimited:
		case detail == everyKind:
			item = append(item, text(bold, " +", piece.InHand, " in hand"))
		default:
			item = append(item, text(bold, "+", piece.InHand))
		}
		if slices.Contains(droppable, piece.ID) {
			item[len(item)-1].style.reverse = b.Held() == piece.Name
			item.onClick(func() { b.showError(b.Hold(piece.Name)) })
		}
		items = append(items, item)
	}
	return beside(nil, indent, flow(items, 1, width-indent))
}

// pieceIcon shows a piece on a bit of the board, since the terminal may be of its colour.
func (b *boardPage) pieceIcon(side view.Side, piece view.Piece, wood string) textLine {
	if b.app.plain {
		return textLine{text(bold, piece.Symbol)}
	}
	edge := style{foreground: side.Fill, background: wood}
	return textLine{text(edge, "▐"), text(style{foreground: side.Ink, background: side.Fill, bold: true}, piece.Glyph), text(edge, "▌")}
}

func (b *boardPage) zoneKeys(zones []view.Zone) (keys []textLine) {
	for _, zone := range zones {
		swatch := text(style{background: zone.Tint}, "  ")
		if b.app.plain {
			swatch = text(normal, zone.Sign)
		}
		keys = append(keys, textLine{swatch, text(faint, " ", zone.Name)})
	}
	return keys
}

// moveList gives as many of the latest moves as fit, each with what it took.
func (b *boardPage) moveList(width, height int) (lines []textLine) {
	plies := b.Plies()
	for i := len(plies) - 1; i >= 0 && len(lines) < height; i-- {
		st := normal
		if i == len(plies)-1 {
			st = bold
		}
		entry := []textLine{{text(faint, fmt.Sprintf("%d. %s", i+1, plies[i].Mover(b.Game())))}}
		entry = slices.Concat(entry, wrap(st, plies[i].Text, width-indent), wrap(normal, plies[i].Effects, width-indent))
		entry = flow(entry, 1, width-indent)
		entry = append(entry[:1], beside(nil, indent, entry[1:])...)
		if len(lines) > 0 && len(lines)+len(entry) > height {
			break
		}
		lines = append(entry, lines...)
	}
	for _, l := range lines {
		l.onClick(b.showHistory)
	}
	return atMost(lines, height)
}
