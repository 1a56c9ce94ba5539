package tui

import (
	"strings"
)

// maxFooterRows keeps a message or a row of choices from hiding the board.
const maxFooterRows = 4

// footer gives the status and the input, and the keys if there is room for them.
// With no panel, it also gives the last move.
func (b *boardPage) footer(withKeys, noPanelShown bool) []textLine {
	width := b.app.width
	lines := flow(b.status(noPanelShown), 2, width)
	if len(b.Choices()) == 0 {
		lines = lines[:1]
	}
	if err := b.SaveError(); err != nil {
		lines = append(atMost(wrap(inverted, "Warning: "+err.Error(), width), maxFooterRows), lines...)
	}
	answer := []textLine{b.input.draw("type a move, or ? for help", width)}
	if b.message != "" {
		answer = atMost(wrap(bold, b.message, width), maxFooterRows)
	}
	lines = append(lines, answer...)
	if withKeys && len(answer) == 1 {
		lines = append(lines, b.buttons())
	}
	return lines
}

// status returns the parts of the status line, the most needed first.
func (b *boardPage) status(noPanelShown bool) []textLine {
	parts := []textLine{{text(bold, b.Status())}}
	if b.Over() {
		parts[0][0].style.reverse = true
	}
	if last, ok := b.Last(); ok && noPanelShown && b.Path() == nil {
		parts = append(parts, textLine{text(normal, strings.TrimSpace("Last: "+last.Text+" "+last.Effects))})
	}
	dots := strings.Repeat(".", b.spinnerFrame%4)
	if b.Analysing() {
		parts = append(parts, textLine{text(normal, "Solving", dots)}.fill(len("Solving...")), button("^E", "to stop", b.toggleValues))
	}
	switch {
	case b.Over():
		return append(parts, button("^N", "to play again", b.restart))
	case b.paused:
		return append(parts, textLine{text(normal, "Paused")}, button("Space", "to go on", b.togglePause))
	case b.Unattended():
		return append(parts, button("Space", "to pause", b.togglePause), textLine{text(normal, "Thinking", dots)})
	case b.Busy():
		return append(parts, textLine{text(normal, "Thinking", dots)})
	}
	return append(parts, b.prompt()...)
}

// prompt says what the person to move can do.
func (b *boardPage) prompt() (parts []textLine) {
	if hint := b.Hint(); hint != "" {
		parts = append(parts, textLine{text(bold, "Hint: ", hint)})
	}
	parts = append(parts, textLine{text(normal, b.Prompt())})
	for i, choice := range b.Choices() {
		play := func() { b.play(choice.Move) }
		parts = append(parts, textLine{text(inverted, " ", i+1, " ", choice.Label, " ")}.onClick(play))
	}
	parts = append(parts, textLine{text(faint, "[", b.cells[b.cursor], "]")})
	if value, ok := b.ValueAt(b.cells[b.cursor]); ok {
		parts = append(parts, textLine{text(bold, value.Move, " ", value.Words())})
	}
	return parts
}

func (b *boardPage) buttons() textLine {
	var buttons []textLine
	for _, c := range commands() {
		if c.button {
			buttons = append(buttons, button(c.shortKey(), c.word, func() { b.runCommand(c, b.message) }))
		}
	}
	return flow(buttons, 2, b.app.width)[0]
}
