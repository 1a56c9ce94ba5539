package draw

import (
	"maps"
	"slices"
	"strings"

	"github.com/rivo/uniseg"
)

// textPos is a character's place in text. Rows count downwards.
type textPos struct{ column, row int }

// extent returns the corners of the smallest rectangle that holds some positions.
func extent(positions []textPos) (low, high textPos) {
	low, high = positions[0], positions[0]
	for _, at := range positions {
		low = textPos{min(low.column, at.column), min(low.row, at.row)}
		high = textPos{max(high.column, at.column), max(high.row, at.row)}
	}
	return low, high
}

// canvas is a grid of fixed-width text with no edges. A label is kept whole
// at its first column, and the other columns that it covers hold "", so that
// wide and combining characters stay in line.
type canvas struct {
	labels  map[textPos]string
	strokes map[textPos]byte
}

func newCanvas() *canvas {
	return &canvas{labels: map[textPos]string{}, strokes: map[textPos]byte{}}
}

// write puts a label at a position, unless it would cover or touch another.
func (c *canvas) write(at textPos, label string) bool {
	width := uniseg.StringWidth(label)
	if c.touchesLabel(at, width) {
		return false
	}
	for i := range width {
		c.labels[textPos{at.column + i, at.row}] = ""
	}
	c.labels[at] = label
	return true
}

// touchesLabel reports whether a label is on some columns, or next to them.
func (c *canvas) touchesLabel(at textPos, width int) bool {
	for i := -1; i <= width; i++ {
		if _, taken := c.labels[textPos{at.column + i, at.row}]; taken {
			return true
		}
	}
	return false
}

// stroke draws one character of a line, and reports whether it shows. Lines
// keep a column clear of labels.
func (c *canvas) stroke(at textPos, char byte) bool {
	if c.touchesLabel(at, 1) {
		return false
	}
	c.strokes[at] = crossing(c.strokes[at], char)
	return true
}

// crossing returns the character for two lines in one place.
func crossing(old, char byte) byte {
	switch string([]byte{old, char}) {
	case `/\`, `\/`, `X/`, `X\`:
		return 'X'
	case `-|`, `|-`, `+-`, `+|`:
		return '+'
	}
	return char
}

// String returns the text, with no margin and no trailing blanks.
func (c *canvas) String() string {
	low, high := extent(slices.AppendSeq(slices.Collect(maps.Keys(c.labels)), maps.Keys(c.strokes)))
	var text strings.Builder
	for row := low.row; row <= high.row; row++ {
		text.WriteString(c.row(row, low.column, high.column) + "\n")
	}
	return text.String()
}

func (c *canvas) row(row, left, right int) string {
	var text strings.Builder
	for column := left; column <= right; column++ {
		if label, ok := c.labels[textPos{column, row}]; ok {
			text.WriteString(label)
		} else {
			text.WriteByte(max(c.strokes[textPos{column, row}], ' '))
		}
	}
	return strings.TrimRight(text.String(), " ")
}
