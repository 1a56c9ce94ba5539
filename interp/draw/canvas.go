package draw

import (
	"slices"
	"strings"

	"github.com/rivo/uniseg"
)

// textPos is a character's place in text. Rows count downwards.
type textPos struct{ column, row int }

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
	for i := -1; i <= width; i++ {
		if c.labelled(textPos{at.column + i, at.row}) {
			return false
		}
	}
	for i := range width {
		c.labels[textPos{at.column + i, at.row}] = ""
	}
	c.labels[at] = label
	return true
}

func (c *canvas) labelled(at textPos) bool {
	_, taken := c.labels[at]
	return taken
}

// stroke draws one character of a line, and reports whether it shows. Lines
// keep a column clear of labels.
func (c *canvas) stroke(at textPos, char byte) bool {
	for i := -1; i <= 1; i++ {
		if c.labelled(textPos{at.column + i, at.row}) {
			return false
		}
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
	var columns, rows []int
	for at := range c.labels {
		columns, rows = append(columns, at.column), append(rows, at.row)
	}
	for at := range c.strokes {
		columns, rows = append(columns, at.column), append(rows, at.row)
	}
	left, right, bottom := slices.Min(columns), slices.Max(columns), slices.Max(rows)
	var text strings.Builder
	for row := slices.Min(rows); row <= bottom; row++ {
		text.WriteString(c.row(row, left, right) + "\n")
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
