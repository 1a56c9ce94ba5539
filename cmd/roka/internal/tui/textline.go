package tui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/rivo/uniseg"

	"github.com/roka-games/roka/internal/printable"
)

// style is how a span looks. Its colours are as #rrggbb, or empty.
type style struct {
	foreground, background          string
	bold, faint, underline, reverse bool
}

var (
	normal   = style{}
	bold     = style{bold: true}
	faint    = style{faint: true}
	inverted = style{reverse: true}
)

// render does without Lip Gloss, which runs `tmux info` as its package is initialised.
func (s style) render(text string) string {
	var sgr ansi.Style
	if s.bold {
		sgr = sgr.Bold()
	}
	if s.faint {
		sgr = sgr.Faint()
	}
	if s.underline {
		sgr = sgr.Underline(true)
	}
	if s.reverse {
		sgr = sgr.Reverse(true)
	}
	if s.foreground != "" {
		sgr = sgr.ForegroundColor(ansi.XParseColor(s.foreground))
	}
	if s.background != "" {
		sgr = sgr.BackgroundColor(ansi.XParseColor(s.background))
	}
	return sgr.Styled(text)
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

// textLine is a row of the screen, or a part of one.
type textLine []span

func (l textLine) width() (width int) {
	for _, s := range l {
		width += s.width()
	}
	return width
}

func (l textLine) onClick(do func()) textLine {
	for i := range l {
		l[i].click = do
	}
	return l
}

// at returns the span in a column.
func (l textLine) at(column int) span {
	for _, s := range l {
		column -= s.width()
		if column < 0 {
			return s
		}
	}
	return span{}
}

// cut shortens a line that is too wide.
func (l textLine) cut(width int) textLine {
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
func (l textLine) fill(width int) textLine {
	l = l.cut(width)
	return append(slices.Clip(l), blank(width-l.width()))
}

func (l textLine) render() string {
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
func wrap(s style, words string, width int) (lines []textLine) {
	if words == "" {
		return nil
	}
	words = strings.ReplaceAll(printable.Text(words), "\t", " ")
	for row := range strings.SplitSeq(ansi.Wrap(words, max(1, width), ""), "\n") {
		lines = append(lines, textLine{text(s, row)})
	}
	return lines
}

// flow sets items side by side with a gap, on as many lines as it takes.
func flow(items []textLine, gap, width int) (lines []textLine) {
	for _, item := range items {
		if last := len(lines) - 1; last >= 0 && lines[last].width()+gap+item.width() <= width {
			lines[last] = slices.Concat(lines[last], textLine{blank(gap)}, item)
		} else {
			lines = append(lines, item)
		}
	}
	return lines
}

// beside sets one block to the right of another, from a column on.
func beside(left []textLine, column int, right []textLine) []textLine {
	lines := sized(left, max(len(left), len(right)))
	for i, l := range right {
		lines[i] = append(lines[i].fill(column), l...)
	}
	return lines
}

// atMost cuts a block that is too high.
func atMost(block []textLine, height int) []textLine { return block[:max(0, min(len(block), height))] }

// sized makes a block exactly so high.
func sized(block []textLine, height int) []textLine {
	lines := make([]textLine, max(0, height))
	copy(lines, block)
	return lines
}

// button shows a key and what it does, and does that at a click.
func button(key, label string, do func()) textLine {
	return textLine{text(bold, key), text(faint, " ", label)}.onClick(do)
}
