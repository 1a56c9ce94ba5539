package tui

import (
	"strings"
)

// maxFootRows keeps a message or a row of choices from hiding the board.
const maxFootRows = 4

// foot gives the status and the input, and the keys if there is room for them.
// With no panel, it also gives the last move.
func (b *board) foot(withKeys, alone bool) []line {
	width := b.app.width
	lines := flow(b.status(alone), 2, width)
	if len(b.Choices()) == 0 {
		lines = lines[:1]
	}
	if err := b.SaveError(); err != nil {
		lines = append(clipped(wrap(inverted, "Warning: "+err.Error(), width)), lines...)
	}
	answer := []line{b.input.draw("type a move, or ? for help", width)}
	if b.message != "" {
		answer = clipped(wrap(strong, b.message, width))
	}
	lines = append(lines, answer...)
	if withKeys && len(answer) == 1 {
		lines = append(lines, b.buttons())
	}
	return lines
}

func clipped(lines []line) []line { return lines[:min(len(lines), maxFootRows)] }

// status returns the parts of the status line, the most needed first.
func (b *board) status(alone bool) []line {
	parts := []line{{text(strong, b.Status())}}
	if b.Over() {
		parts[0][0].style.reverse = true
	}
	if last, ok := b.Last(); ok && alone && b.Path() == nil {
		parts = append(parts, line{text(normal, strings.TrimSpace("Last: "+last.Text+" "+last.Effects))})
	}
	dots := strings.Repeat(".", b.beats%4)
	if b.Appraising() {
		parts = append(parts, line{text(normal, "Solving", dots)}.fill(len("Solving...")), button("^E", "to stop", b.toggleValues))
	}
	switch {
	case b.Over():
		return append(parts, button("^N", "to play again", b.again))
	case b.paused:
		return append(parts, line{text(normal, "Paused")}, button("Space", "to go on", b.togglePause))
	case b.Unattended():
		return append(parts, button("Space", "to pause", b.togglePause), line{text(normal, "Thinking", dots)})
	case b.Busy():
		return append(parts, line{text(normal, "Thinking", dots)})
	}
	return append(parts, b.invitation()...)
}

// invitation says what the person to move can do.
func (b *board) invitation() (parts []line) {
	if hint := b.Hint(); hint != "" {
		parts = append(parts, line{text(strong, "Hint: ", hint)})
	}
	parts = append(parts, line{text(normal, b.Prompt())})
	for i, choice := range b.Choices() {
		play := func() { b.play(choice.Move) }
		parts = append(parts, line{text(inverted, " ", i+1, " ", choice.Label, " ")}.onClick(play))
	}
	parts = append(parts, line{text(quiet, "[", b.cells[b.cursor], "]")})
	if value, ok := b.ValueAt(b.cells[b.cursor]); ok {
		parts = append(parts, line{text(strong, value.Move, " ", value.Words())})
	}
	return parts
}

func (b *board) buttons() line {
	var buttons []line
	for _, c := range commands() {
		if c.button {
			buttons = append(buttons, button(c.shortKey(), c.word, func() { b.obey(c, b.message) }))
		}
	}
	return flow(buttons, 2, b.app.width)[0]
}
