package tui

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
	"github.com/rivo/uniseg"

	"github.com/roka-games/roka/internal/printable"
)

// style is how a span looks. Its colours are as #rrggbb, or empty.
type style struct {
	ink, paper                      string
	bold, faint, underline, reverse bool
}

var (
	normal   = style{}
	strong   = style{bold: true}
	quiet    = style{faint: true}
	inverted = style{reverse: true}
)

func (s style) render(text string) string {
	if s == normal {
		return text
	}
	look := lipgloss.NewStyle().Bold(s.bold).Faint(s.faint).Underline(s.underline).Reverse(s.reverse)
	if s.ink != "" {
		look = look.Foreground(lipgloss.Color(s.ink))
	}
	if s.paper != "" {
		look = look.Background(lipgloss.Color(s.paper))
	}
	return look.Render(text)
}

// span is printable text in one style, and what the mouse does on it.
type span struct {
	text           string
	style          style
	click, release func()
}

// text makes a span of any text.
func text(s style, words ...any) span {
	return span{text: printable.Line(fmt.Sprint(words...)), style: s}
}

func blank(width int) span { return span{text: strings.Repeat(" ", max(0, width))} }

func (s span) width() int { return uniseg.StringWidth(s.text) }

// line is a row of the screen, or a part of one.
type line []span

func (l line) width() (width int) {
	for _, s := range l {
		width += s.width()
	}
	return width
}

func (l line) onClick(do func()) line {
	for i := range l {
		l[i].click = do
	}
	return l
}

// at returns the span in a column.
func (l line) at(column int) span {
	for _, s := range l {
		column -= s.width()
		if column < 0 {
			return s
		}
	}
	return span{}
}

// cut shortens a line that is too wide.
func (l line) cut(width int) line {
	for i, s := range l {
		if s.width() > width {
			s.text = ansi.Truncate(s.text, max(0, width), "…")
			return append(slices.Clip(l[:i]), s)
		}
		width -= s.width()
	}
	return l
}

// fill makes a line exactly so wide.
func (l line) fill(width int) line {
	l = l.cut(width)
	return append(slices.Clip(l), blank(width-l.width()))
}

func (l line) render() string {
	var out, run strings.Builder
	for i, s := range l {
		run.WriteString(s.text)
		if i == len(l)-1 || l[i+1].style != s.style {
			out.WriteString(s.style.render(run.String()))
			run.Reset()
		}
	}
	return out.String()
}

// wrap breaks text into lines, and keeps the breaks that it has.
func wrap(s style, words string, width int) (lines []line) {
	if words == "" {
		return nil
	}
	words = strings.ReplaceAll(printable.Text(words), "\t", " ")
	for row := range strings.SplitSeq(ansi.Wrap(words, max(1, width), ""), "\n") {
		lines = append(lines, line{text(s, row)})
	}
	return lines
}

// flow sets items side by side with a gap, on as many lines as it takes.
func flow(items []line, gap, width int) (lines []line) {
	for _, item := range items {
		if last := len(lines) - 1; last >= 0 && lines[last].width()+gap+item.width() <= width {
			lines[last] = slices.Concat(lines[last], line{blank(gap)}, item)
		} else {
			lines = append(lines, item)
		}
	}
	return lines
}

// beside sets one block to the right of another, from a column on.
func beside(left []line, column int, right []line) []line {
	lines := sized(left, max(len(left), len(right)))
	for i, l := range right {
		lines[i] = append(lines[i].fill(column), l...)
	}
	return lines
}

// sized makes a block exactly so high.
func sized(block []line, height int) []line {
	lines := make([]line, max(0, height))
	copy(lines, block)
	return lines
}

// button shows a key and what it does, and does that at a click.
func button(key, label string, do func()) line {
	return line{text(strong, key), text(quiet, " ", label)}.onClick(do)
}
