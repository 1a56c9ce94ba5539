package tui

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/roka-games/roka/cmd/roka/internal/session"
	"github.com/roka-games/roka/internal/view"
)

// menuWidth is the room for titles, if the window has as much again for a picture.
const menuWidth = 36

// menuPage is the page on which a game is chosen.
type menuPage struct {
	app    *app
	config Config
	items  []MenuItem
	filter textInput
	// at and first are the chosen row and the top one, among those that match.
	at, first int
	// previews are by index into items, and nil for those that have none.
	previews map[int]*session.Session
	problem  string
}

func newMenuPage(a *app, c Config) *menuPage {
	m := &menuPage{app: a, config: c}
	m.refresh()
	return m
}

func (m *menuPage) refresh() {
	m.items, m.previews, m.at = m.config.Items, map[int]*session.Session{}, 0
	if m.config.Recent != nil {
		m.items = slices.Concat(m.config.Recent(), m.items)
	}
}

func (m *menuPage) rows() int { return max(1, m.app.height-footerRows) }

// matches returns the items that hold every word of the filter.
func (m *menuPage) matches() (matches []int) {
	words := strings.Fields(strings.ToLower(m.filter.String()))
	for i, item := range m.items {
		all := strings.ToLower(item.Title + " " + item.Detail)
		if !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(all, word) }) {
			matches = append(matches, i)
		}
	}
	return matches
}

func (m *menuPage) press(key tea.KeyPressMsg) {
	m.problem = ""
	edited := m.filter.edit(key)
	switch name := key.String(); {
	case edited:
		m.at = 0
	case name == "esc":
		m.app.close()
	case name == "enter":
		m.start()
	default:
		n := len(m.matches())
		m.at = max(0, min(m.at+scrollDelta(name, m.rows(), n), n-1))
	}
}

func (m *menuPage) paste(text string) {
	m.filter.add(text)
	m.at = 0
}

func (m *menuPage) start() {
	matches := m.matches()
	if matches == nil {
		return
	}
	game, err := m.items[matches[m.at]].Open()
	if err != nil {
		m.problem = err.Error()
		return
	}
	m.problem = ""
	m.app.openBoard(game)
}

func (m *menuPage) draw() []textLine {
	matches, width := m.matches(), m.app.width
	body := []textLine{{text(normal, "No game matches.")}}
	switch {
	case matches == nil:
	case width < 2*menuWidth:
		body = m.titles(matches, width)
	default:
		body = beside(m.titles(matches, menuWidth), menuWidth+2, m.preview(matches[m.at], width-menuWidth-2))
	}
	foot := []textLine{m.filter.draw("type to search", width)}
	if m.problem != "" {
		foot = atMost(wrap(bold, m.problem, width), maxFooterRows)
	}
	body = append(sized(body, m.rows()+1-len(foot)), foot...)
	keys := []textLine{button("↑↓", "choose", nil), button("Enter", "play", m.start), button("Esc", "quit", m.app.close)}
	return framed("roka: choose a game", body, keys, width)
}

func (m *menuPage) titles(matches []int, width int) (lines []textLine) {
	rows := min(m.rows(), len(matches))
	m.first = scrollIntoView(m.first, m.at, 1, rows, len(matches))
	for i := m.first; i < m.first+rows; i++ {
		title := m.items[matches[i]].Title
		row := textLine{text(normal, "  ", title)}.fill(width).onClick(func() { m.at = i })
		if i == m.at {
			row = textLine{text(inverted, "> ", title, " ")}.fill(width).onClick(m.start)
		}
		lines = append(lines, row)
	}
	return lines
}

// preview shows an item's board, if it fits, and the start of its description.
func (m *menuPage) preview(i, width int) []textLine {
	item := m.items[i]
	if _, tried := m.previews[i]; !tried && item.Preview != nil {
		m.previews[i], _ = item.Preview() // Open reports what is wrong.
	}
	lines := wrap(faint, item.Detail, width)
	s := m.previews[i]
	if s == nil {
		return lines
	}
	about, _, _ := strings.Cut(s.Game().Ruleset().About(), "\n\n")
	words := wrap(normal, strings.Join(strings.Fields(about), " "), width)
	for _, rows := range []int{m.rows() - len(lines) - len(words) - 1, m.rows() - len(lines)} {
		room := view.Room{Columns: width, Rows: rows, Plain: m.app.plain}
		if grid := s.Thumbnail(room); grid.Fits(room) {
			for _, glyphs := range grid.Rows {
				lines = append(lines, drawGlyphs(glyphs, nil))
			}
			break
		}
	}
	return append(append(lines, nil), words...)
}
