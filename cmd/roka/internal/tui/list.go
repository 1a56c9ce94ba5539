package tui

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/roka-games/roka/cmd/roka/internal/session"
	"github.com/roka-games/roka/internal/view"
)

// listWidth is the room for titles, if the window has as much again for a picture.
const listWidth = 36

// list is the page on which a game is chosen.
type list struct {
	app    *app
	config Config
	offers []Offer
	filter field
	// at and first are the chosen row and the top one, among those that match.
	at, first int
	// previews are by index into offers, and nil for those that have none.
	previews map[int]*session.Session
	problem  string
}

func newList(a *app, c Config) *list {
	l := &list{app: a, config: c}
	l.refresh()
	return l
}

func (l *list) refresh() {
	l.offers, l.previews, l.at = l.config.Offers, map[int]*session.Session{}, 0
	if l.config.Recent != nil {
		l.offers = slices.Concat(l.config.Recent(), l.offers)
	}
}

func (l *list) rows() int { return max(1, l.app.height-footRows) }

// matches returns the offers that hold every word of the filter.
func (l *list) matches() (matches []int) {
	words := strings.Fields(strings.ToLower(l.filter.String()))
	for i, offer := range l.offers {
		all := strings.ToLower(offer.Title + " " + offer.Detail)
		if !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(all, word) }) {
			matches = append(matches, i)
		}
	}
	return matches
}

func (l *list) press(key tea.KeyPressMsg) {
	l.problem = ""
	edited := l.filter.edit(key)
	switch name := key.String(); {
	case edited:
		l.at = 0
	case name == "esc":
		l.app.close()
	case name == "enter":
		l.start()
	default:
		n := len(l.matches())
		l.at = max(0, min(l.at+stride(name, l.rows(), n), n-1))
	}
}

func (l *list) enterText(text string) {
	l.filter.add(text)
	l.at = 0
}

func (l *list) start() {
	matches := l.matches()
	if matches == nil {
		return
	}
	table, err := l.offers[matches[l.at]].Open()
	if err != nil {
		l.problem = err.Error()
		return
	}
	l.problem = ""
	l.app.sit(table)
}

func (l *list) draw() []line {
	matches, width := l.matches(), l.app.width
	body := []line{{text(normal, "No game matches.")}}
	switch {
	case matches == nil:
	case width < 2*listWidth:
		body = l.titles(matches, width)
	default:
		body = beside(l.titles(matches, listWidth), listWidth+2, l.preview(matches[l.at], width-listWidth-2))
	}
	foot := []line{l.filter.draw("type to search", width)}
	if l.problem != "" {
		foot = clipped(wrap(strong, l.problem, width))
	}
	body = append(sized(body, l.rows()+1-len(foot)), foot...)
	keys := []line{button("↑↓", "choose", nil), button("Enter", "play", l.start), button("Esc", "quit", l.app.close)}
	return framed("roka: choose a game", body, keys, width)
}

func (l *list) titles(matches []int, width int) (lines []line) {
	rows := min(l.rows(), len(matches))
	l.first = follow(l.first, l.at, 1, rows, len(matches))
	for i := l.first; i < l.first+rows; i++ {
		title := l.offers[matches[i]].Title
		row := line{text(normal, "  ", title)}.fill(width).onClick(func() { l.at = i })
		if i == l.at {
			row = line{text(inverted, "> ", title, " ")}.fill(width).onClick(l.start)
		}
		lines = append(lines, row)
	}
	return lines
}

// preview shows an offer's board, if it fits, and the start of its description.
func (l *list) preview(i, width int) []line {
	offer := l.offers[i]
	if _, tried := l.previews[i]; !tried && offer.Preview != nil {
		l.previews[i], _ = offer.Preview() // Open reports what is wrong.
	}
	lines := wrap(quiet, offer.Detail, width)
	s := l.previews[i]
	if s == nil {
		return lines
	}
	about, _, _ := strings.Cut(s.Game().Ruleset().About(), "\n\n")
	words := wrap(normal, strings.Join(strings.Fields(about), " "), width)
	for _, rows := range []int{l.rows() - len(lines) - len(words) - 1, l.rows() - len(lines)} {
		room := view.Room{Columns: width, Rows: rows, Plain: l.app.plain}
		if grid := s.Portrait(room); grid.Fits(room) {
			for _, glyphs := range grid.Rows {
				lines = append(lines, drawGlyphs(glyphs, nil))
			}
			break
		}
	}
	return append(append(lines, nil), words...)
}
