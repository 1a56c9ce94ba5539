package tui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/roka-games/roka/cmd/roka/internal/session"
	"github.com/roka-games/roka/internal/xslices"
)

var usualSeats = []string{"human", "computer:easy", "computer:medium", "computer:hard", "computer", "trained", "perfect", "random"}

// playersPage is the page that says who plays each side.
type playersPage struct {
	board *boardPage
	// offered is the usual seats, and any others that are in the game.
	offered []session.Seat
	chosen  []session.Seat
	side    int
}

func (b *boardPage) askPlayers() {
	p := &playersPage{board: b, chosen: b.Seats()}
	for _, name := range usualSeats {
		if seat, err := session.ParseSeat(name); err == nil && (b.HasWeights() || !seat.Player.Trained()) {
			p.offered = append(p.offered, seat)
		}
	}
	p.offered = xslices.Unique(slices.Concat(p.offered, p.chosen))
	b.app.open(p)
}

func (p *playersPage) draw() []textLine {
	a := p.board.app
	body := []textLine{nil}
	for side, name := range p.board.Game().Players() {
		row := textLine{text(normal, "  ", name, ": "), text(normal, "  ", p.chosen[side], "  ")}
		if side == p.side {
			row = textLine{text(bold, "> ", name, ": "), text(inverted, "< ", p.chosen[side], " >")}
		}
		body = append(body, row.onClick(func() {
			p.side = side
			p.change(1)
		}))
	}
	keys := []textLine{button("←→", "change", func() { p.change(1) }), button("Enter", "play", p.accept), button("Esc", "back", a.close)}
	return framed("Players", sized(body, a.height-2), keys, a.width)
}

func (p *playersPage) press(key tea.KeyPressMsg) {
	switch name := key.String(); name {
	case "esc":
		p.board.app.close()
	case "enter":
		p.accept()
	case "left":
		p.change(-1)
	case "right", "space":
		p.change(1)
	default:
		p.side = max(0, min(p.side+scrollDelta(name, 1, len(p.chosen)), len(p.chosen)-1))
	}
}

func (p *playersPage) change(step int) {
	n := len(p.offered)
	p.chosen[p.side] = p.offered[(slices.Index(p.offered, p.chosen[p.side])+n+step)%n]
}

func (p *playersPage) accept() {
	for side, seat := range p.board.Seats() {
		if seat != p.chosen[side] {
			p.board.SetSeat(side, p.chosen[side])
			p.board.paused = false
		}
	}
	p.board.app.close()
}
