package tui

import (
	"cmp"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
)

// textPage is a page of text that scrolls.
type textPage struct {
	app         *app
	title, text string
	first       int
}

func (p *textPage) rows() int { return max(1, p.app.height-2) }

func (p *textPage) lines() []textLine {
	return wrap(normal, cmp.Or(strings.TrimRight(p.text, "\n"), "None."), p.app.width)
}

func (p *textPage) draw() []textLine {
	lines := p.lines()
	p.first = max(0, min(p.first, len(lines)-p.rows()))
	keys := []textLine{button("Esc", "back", p.app.close)}
	if p.first > 0 {
		keys = append(keys, button("↑", "up", func() { p.scroll(-p.rows()) }))
	}
	if p.first+p.rows() < len(lines) {
		keys = append(keys, button("↓", "more", func() { p.scroll(p.rows()) }))
	}
	return framed(p.title, sized(lines[p.first:], p.rows()), keys, p.app.width)
}

// framed puts a title over a page's body, and its keys under it.
func framed(title string, body, keys []textLine, width int) []textLine {
	heading := textLine{text(inverted, " ", title, " ")}
	return slices.Concat([]textLine{heading}, body, flow(keys, 2, width)[:1])
}

func (p *textPage) scroll(by int) { p.first = max(0, min(p.first+by, len(p.lines())-p.rows())) }

func (p *textPage) press(key tea.KeyPressMsg) {
	switch name := key.String(); name {
	case "esc", "enter", "q", "backspace", "?", "ctrl+r":
		p.app.close()
	case "space":
		p.scroll(p.rows())
	default:
		p.scroll(scrollDelta(name, p.rows(), len(p.lines())))
	}
}

// scrollDelta returns how far a key moves through a list, of which a page is shown.
func scrollDelta(key string, page, whole int) int {
	return map[string]int{"up": -1, "down": 1, "pgup": -page, "pgdown": page, "home": -whole, "end": whole}[key]
}
