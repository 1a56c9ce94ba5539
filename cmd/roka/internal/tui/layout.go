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
	// footRows holds the status, the input and the keys. A tall board may take the last.
	footRows = 3
)

// placing is where the panel is.
type placing int

const (
	panelBeside placing = iota
	panelBelow
	noPanel
)

// arrangement is the board at the size that the window allows.
type arrangement struct {
	grid view.Grid
	room view.Room
	placing
}

// arrange takes the first arrangement that shows the whole board well; failing
// that, the first that shows it at all; failing that, one to scroll in.
func (b *board) arrange() arrangement {
	cursor := b.cursor
	if b.Unattended() || b.Over() {
		cursor = core.NoCell
	}
	width, height := b.app.width, b.app.height-footRows
	tried := []arrangement{
		{room: view.Room{Columns: width - minPanelWidth - 1, Rows: height}, placing: panelBeside},
		{room: view.Room{Columns: width - minPanelWidth - 1, Rows: height + 1}, placing: panelBeside},
		{room: view.Room{Columns: width, Rows: height - panelRows - 1}, placing: panelBelow},
		{room: view.Room{Columns: width, Rows: height + 1}, placing: noPanel},
	}
	for i := range tried {
		a := &tried[i]
		a.room.Plain = b.app.plain
		a.grid = b.Grid(a.room, cursor)
		if a.grid.Fits(a.room) && !a.grid.Cramped && a.placing != noPanel {
			return *a
		}
	}
	if i := slices.IndexFunc(tried, func(a arrangement) bool { return a.grid.Fits(a.room) }); i >= 0 {
		return tried[i]
	}
	if tried[1].grid.Columns() <= tried[1].room.Columns {
		return tried[1]
	}
	return tried[len(tried)-1]
}

func (b *board) draw() []line {
	a := b.arrange()
	body := b.drawGrid(a)
	height := max(len(body), b.app.height-footRows)
	switch a.placing {
	case panelBeside:
		gap := min(3, a.room.Columns+1-a.grid.Columns())
		width := min(maxPanelWidth, b.app.width-a.grid.Columns()-gap)
		body = beside(body, a.grid.Columns()+gap, b.tallPanel(width, height))
	case panelBelow:
		body = slices.Concat(body, []line{nil}, b.widePanel(b.app.width, height-len(body)-1))
	}
	// A long message or a row of choices lies over the bottom of the board.
	foot := b.foot(height == b.app.height-footRows, a.placing == noPanel)
	foot = foot[max(0, len(foot)-b.app.height):]
	return append(sized(body, b.app.height-len(foot)), foot...)
}

// drawGrid returns as much of the board as its room holds, with the cursor in view.
func (b *board) drawGrid(a arrangement) []line {
	at := a.grid.Spots[b.cursor]
	columns, rows := min(a.grid.Columns(), max(1, a.room.Columns)), min(len(a.grid.Rows), max(1, a.room.Rows))
	b.scroll.Column = follow(b.scroll.Column, at.Column, 5, columns, a.grid.Columns())
	b.scroll.Row = follow(b.scroll.Row, at.Row, 2, rows, len(a.grid.Rows))
	var lines []line
	for _, glyphs := range a.grid.Rows[b.scroll.Row:][:rows] {
		lines = append(lines, drawGlyphs(glyphs[b.scroll.Column:][:columns], b.wire))
	}
	return lines
}

// follow moves the start of a window as little as keeps a place, with a margin
// round it, in view.
func follow(start, place, margin, window, whole int) int {
	margin = min(margin, (window-1)/2)
	start = max(min(start, place-margin), place+margin+1-window)
	return max(0, min(start, whole-window))
}

// wire makes a span of the board answer the mouse.
func (b *board) wire(s span, c core.Cell) span {
	s.click = func() { b.grab(c) }
	s.release = func() { b.drop(c) }
	return s
}

func drawGlyphs(glyphs []view.Glyph, wire func(span, core.Cell) span) (l line) {
	for i, g := range glyphs {
		look := style{ink: code(g.Ink), paper: code(g.Paper), bold: g.Bold, underline: g.Underline, reverse: g.Reverse}
		if i == 0 && g.Text == "" {
			g.Text = " " // It is the second half of a wide symbol.
		}
		s := text(look, g.Text)
		if g.Cell != core.NoCell && wire != nil {
			s = wire(s, g.Cell)
		}
		l = append(l, s)
	}
	return l
}

func code(c core.Colour) string {
	if c == 0 {
		return ""
	}
	return c.String()
}
