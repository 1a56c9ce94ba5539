package tui

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/view"
)

// Sizes, in characters.
const (
	minPanelWidth, maxPanelWidth = 25, 44
	// panelRows is the height of a panel that lies below the board.
	panelRows = 7
	// footerRows holds the status, the input and the keys. A tall board may take the last.
	footerRows = 3
)

// panelPlacement is where the panel is.
type panelPlacement int

const (
	panelBeside panelPlacement = iota
	panelBelow
	noPanel
)

// layout is the board at the size that the window allows.
type layout struct {
	grid view.Grid
	room view.Room
	panelPlacement
}

// chooseLayout takes the first layout that shows the whole board well; failing
// that, the first that shows it at all; failing that, one to scroll in.
func (b *boardPage) chooseLayout() layout {
	cursor := b.cursor
	if b.Unattended() || b.Over() {
		cursor = core.NoCell
	}
	width, height := b.app.width, b.app.height-footerRows
	tried := []layout{
		{room: view.Room{Columns: width - minPanelWidth - 1, Rows: height}, panelPlacement: panelBeside},
		{room: view.Room{Columns: width - minPanelWidth - 1, Rows: height + 1}, panelPlacement: panelBeside},
		{room: view.Room{Columns: width, Rows: height - panelRows - 1}, panelPlacement: panelBelow},
		{room: view.Room{Columns: width, Rows: height + 1}, panelPlacement: noPanel},
	}
	for i := range tried {
		l := &tried[i]
		l.room.Plain = b.app.plain
		l.grid = b.Grid(l.room, cursor)
		if l.grid.Fits(l.room) && !l.grid.Cramped && l.panelPlacement != noPanel {
			return *l
		}
	}
	if i := slices.IndexFunc(tried, func(l layout) bool { return l.grid.Fits(l.room) }); i >= 0 {
		return tried[i]
	}
	if tried[1].grid.Columns() <= tried[1].room.Columns {
		return tried[1]
	}
	return tried[len(tried)-1]
}

func (b *boardPage) draw() []textLine {
	l := b.chooseLayout()
	body := b.drawGrid(l)
	height := max(len(body), b.app.height-footerRows)
	switch l.panelPlacement {
	case panelBeside:
		gap := min(3, l.room.Columns+1-l.grid.Columns())
		width := min(maxPanelWidth, b.app.width-l.grid.Columns()-gap)
		body = beside(body, l.grid.Columns()+gap, b.tallPanel(width, height))
	case panelBelow:
		body = slices.Concat(body, []textLine{nil}, b.widePanel(b.app.width, height-len(body)-1))
	}
	// A long message or a row of choices lies over the bottom of the board.
	footer := b.footer(height == b.app.height-footerRows, l.panelPlacement == noPanel)
	footer = footer[max(0, len(footer)-b.app.height):]
	return append(sized(body, b.app.height-len(footer)), footer...)
}

// drawGrid returns as much of the board as its room holds, with the cursor in view.
func (b *boardPage) drawGrid(l layout) []textLine {
	var at view.Spot
	if b.cursor != core.NoCell {
		at = l.grid.Spots[b.cursor]
	}
	columns, rows := min(l.grid.Columns(), max(1, l.room.Columns)), min(len(l.grid.Rows), max(1, l.room.Rows))
	b.scroll.Column = scrollIntoView(b.scroll.Column, at.Column, 5, columns, l.grid.Columns())
	b.scroll.Row = scrollIntoView(b.scroll.Row, at.Row, 2, rows, len(l.grid.Rows))
	var lines []textLine
	for _, glyphs := range l.grid.Rows[b.scroll.Row:][:rows] {
		lines = append(lines, drawGlyphs(glyphs[b.scroll.Column:][:columns], b.bindMouse))
	}
	return lines
}

// scrollIntoView moves the start of a window as little as keeps a place, with a margin
// round it, in view.
func scrollIntoView(start, place, margin, window, whole int) int {
	margin = min(margin, (window-1)/2)
	start = max(min(start, place-margin), place+margin+1-window)
	return max(0, min(start, whole-window))
}

// bindMouse makes a span of the board answer the mouse.
func (b *boardPage) bindMouse(s span, c core.Cell) span {
	s.click = func() { b.mouseDown(c) }
	s.release = func() { b.mouseUp(c) }
	return s
}

func drawGlyphs(glyphs []view.Glyph, bindMouse func(span, core.Cell) span) (l textLine) {
	for i, g := range glyphs {
		st := style{foreground: hexColour(g.Ink), background: hexColour(g.Paper), bold: g.Bold, underline: g.Underline, reverse: g.Reverse}
		if i == 0 && g.Text == "" {
			g.Text = " " // It is the second half of a wide symbol.
		}
		s := text(st, g.Text)
		if g.Cell != core.NoCell && bindMouse != nil {
			s = bindMouse(s, g.Cell)
		}
		l = append(l, s)
	}
	return l
}

func hexColour(c core.Colour) string {
	if c == 0 {
		return ""
	}
	return c.String()
}
