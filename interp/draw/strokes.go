package draw

import "math"

const (
	// samplesPerColumn is how finely a line is followed.
	samplesPerColumn = 8
	// maxStrokedLines bounds the work on a board. No text could show more.
	maxStrokedLines = 8192
)

// strokeLines draws the board's lines, and reports whether each of them shows. Those of a
// grid go without saying.
func (t textLayout) strokeLines() bool {
	if len(t.lines) > maxStrokedLines {
		return false
	}
	for _, join := range t.joins {
		if t.tiles.Has(join.from) {
			t.strokeLine(join)
		}
	}
	if t.bareGrid() { // Its points say enough.
		return true
	}
	for _, l := range t.lines {
		shown := t.strokeLine(l)
		if !shown && !t.onPoints {
			return false
		}
	}
	return true
}

// strokeLine follows a line, and draws a character wherever it crosses the
// middle of a row or, where it is nearly level, the middle of a column.
func (t textLayout) strokeLine(l line) bool {
	shown := false
	samples := int(t.span(l)*t.scale.x+1) * samplesPerColumn
	from := t.trace(l, 0)
	for i := 1; i <= samples; i++ {
		to := t.trace(l, float64(i)/float64(samples))
		if at, char, ok := strokeBetween(from, to); ok && t.stroke(at, char) {
			shown = true
		}
		from = to
	}
	return shown
}

// trace returns the column and row that are a share of the way along a line.
// A straight line runs between the positions that its ends were rounded to.
func (t textLayout) trace(l line, share float64) vector {
	if l.arc || l.curve != nil {
		return t.project(t.along(l, share))
	}
	from, to := t.textPosOf(t.places[l.from]), t.textPosOf(t.places[l.to])
	return vector{
		float64(from.column) + share*float64(to.column-from.column),
		float64(from.row) + share*float64(to.row-from.row),
	}
}

// strokeBetween returns the character, if any, for a very short part of a line.
func strokeBetween(from, to vector) (at textPos, char byte, ok bool) {
	step := to.minus(from)
	columnsPerRow := math.Abs(step.x / step.y)
	if columnsPerRow > 2.6 {
		column, share, crossed := wholeBetween(from.x, to.x)
		row := from.y + share*step.y
		return textPos{column, round(row)}, levelStroke(row - float64(round(row))), crossed
	}
	row, share, crossed := wholeBetween(from.y, to.y)
	at = textPos{round(from.x + share*step.x), row}
	switch {
	case columnsPerRow < 0.5:
		return at, '|', crossed
	case step.x*step.y < 0:
		return at, '/', crossed
	}
	return at, '\\', crossed
}

// wholeBetween finds a whole number between two close ones, and the share of
// the way at which it lies.
func wholeBetween(from, to float64) (whole int, share float64, ok bool) {
	floor := math.Floor(max(from, to))
	return int(floor), (floor - from) / (to - from), floor > min(from, to)
}

// levelStroke picks a character by how far below its row's middle a line runs.
func levelStroke(below float64) byte {
	switch {
	case below < -0.22:
		return '\''
	case below > 0.22:
		return '_'
	}
	return '-'
}
