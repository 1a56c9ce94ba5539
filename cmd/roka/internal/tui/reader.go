package tui

import (
	"cmp"
	"strings"

	tea "charm.land/bubbletea/v2"
)

// reader is a page of text that scrolls.
type reader struct {
	app         *app
	title, text string
	first       int
}

func (r *reader) rows() int { return max(1, r.app.height-2) }

func (r *reader) lines() []line {
	return wrap(normal, cmp.Or(strings.TrimRight(r.text, "\n"), "None."), r.app.width)
}

func (r *reader) draw() []line {
	lines := r.lines()
	r.first = max(0, min(r.first, len(lines)-r.rows()))
	keys := []line{button("Esc", "back", r.app.close)}
	if r.first > 0 {
		keys = append(keys, button("↑", "up", func() { r.scroll(-r.rows()) }))
	}
	if r.first+r.rows() < len(lines) {
		keys = append(keys, button("↓", "more", func() { r.scroll(r.rows()) }))
	}
	return framed(r.title, sized(lines[r.first:], r.rows()), keys, r.app.width)
}

// framed puts a title over a page's body, and its keys under it.
func framed(title string, body, keys []line, width int) []line {
	heading := line{text(inverted, " ", title, " ")}
	return append(append([]line{heading}, body...), flow(keys, 2, width)[0])
}

func (r *reader) scroll(by int) { r.first = max(0, min(r.first+by, len(r.lines())-r.rows())) }

func (r *reader) press(key tea.KeyPressMsg) {
	switch name := key.String(); name {
	case "esc", "enter", "q", "backspace", "?", "ctrl+r":
		r.app.close()
	case "space":
		r.scroll(r.rows())
	default:
		r.scroll(stride(name, r.rows(), len(r.lines())))
	}
}

// stride returns how far a key moves through a list, of which a page is shown.
func stride(key string, page, whole int) int {
	return map[string]int{"up": -1, "down": 1, "pgup": -page, "pgdown": page, "home": -whole, "end": whole}[key]
}
