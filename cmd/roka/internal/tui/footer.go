package tui

import (
	"slices"
	"strings"

	"github.com/roka-games/roka/cmd/roka/internal/session"
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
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
	parts := []textLine{{text(bold, b.Headline())}}
	if b.Over() {
		parts[0][0].style.reverse = true
	}
	if latest := b.Latest(); len(latest) > 0 && noPanelShown && b.Path() == nil {
		words := xslices.Map(latest, func(ply session.Ply) string { return strings.TrimSpace(ply.Text + " " + ply.Effects) })
		parts = append(parts, textLine{text(normal, "Last: ", strings.Join(words, ", "))})
	}
	work := "Thinking"
	if b.Rolling() {
		work = "Rolling"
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
		return append(parts, button("Space", "to pause", b.togglePause), textLine{text(normal, work, dots)})
	case b.Busy():
		return append(parts, textLine{text(normal, work, dots)})
	}
	return append(parts, b.prompt()...)
}

// prompt says what the person to move can do.
func (b *boardPage) prompt() (parts []textLine) {
	if hint := b.Hint(); hint != "" {
		parts = append(parts, textLine{text(bold, "Hint: ", hint)})
	}
	prompt := textLine{text(normal, b.Prompt())}
	if len(flow(slices.Concat([]textLine{{text(bold, b.Headline())}, prompt}, parts), 2, b.app.width)) > 1 {
		prompt = textLine{text(normal, b.BriefPrompt())}
	}
	parts = append(parts, prompt)
	parts = append(parts, b.choiceButtons()...)
	if b.cursor != core.NoCell {
		parts = append(parts, textLine{text(faint, "[", b.cells[b.cursor], "]")})
	}
	if value, ok := b.ValueAt(b.cursor); ok {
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
