package geometry

import (
	"cmp"
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// stroke is a character that draws part of a line.
type stroke struct {
	char rune
	dir  core.Dir
	// steps are the ways in which a line may advance in dir.
	steps []CharPos
}

var (
	rising  = stroke{'/', Northeast, []CharPos{{-1, 1}, {-1, 2}}}
	falling = stroke{'\\', Southeast, []CharPos{{1, 1}, {1, 2}}}
	strokes = map[rune][]stroke{
		'-':  {{'-', East, []CharPos{{0, 1}}}},
		'|':  {{'|', North, []CharPos{{-1, 0}}}},
		'/':  {rising},
		'\\': {falling},
		'X':  {rising, falling},
	}
)

func (k stroke) drawnBy(r rune) bool { return r == k.char || r == 'X' && len(k.steps) > 1 }

func (pos CharPos) plus(step CharPos, sign int) CharPos {
	return CharPos{pos.Row + sign*step.Row, pos.Column + sign*step.Column}
}

// segment is one way to see a stroke as part of a line between two points.
type segment struct {
	ends [2]core.Cell
	// crossed counts the other lines' strokes in the way.
	crossed int
	// uneven is one if the line changes its slope.
	uneven         int
	length, blanks int
}

// byLikelihood orders segments from the most likely to the least.
func byLikelihood(a, b segment) int {
	return cmp.Or(a.crossed-b.crossed, a.uneven-b.uneven, a.length-b.length, a.blanks-b.blanks)
}

// joinPoints links the two points that each stroke lies between.
func (c *canvas) joinPoints(b *Board) {
	for pos, r := range c.chars {
		if _, isPoint := c.points[pos]; isPoint {
			continue
		}
		for _, k := range strokes[r] {
			segments := c.segments(pos, k)
			if len(segments) == 0 {
				c.errorf(pos, "a line needs a point at each end, and a diagonal advances one or two columns a row",
					"this `%c` does not lie between two points", r)
				break
			}
			if len(segments) > 1 && byLikelihood(segments[0], segments[1]) == 0 {
				c.errorf(pos, "draw the whole of the line that is meant", "this `%c` could join either of two pairs of points", r)
				break
			}
			if k.dir != East && segments[0].blanks+segments[0].crossed > 0 {
				c.broken = append(c.broken, pos)
			}
			b.Link(k.dir, segments[0].ends[:]...)
		}
	}
}

// segments returns the lines that a stroke could be part of, the plainest first.
func (c *canvas) segments(pos CharPos, k stroke) []segment {
	var segments []segment
	for _, step := range k.steps {
		var seg segment
		if c.follow(&seg, pos, k, step, -1) && c.follow(&seg, pos, k, step, 1) {
			segments = append(segments, seg)
		}
	}
	if from, ok := c.followUneven(pos, k, -1); ok && len(k.steps) > 1 {
		if to, ok := c.followUneven(pos, k, 1); ok {
			segments = append(segments, segment{ends: [2]core.Cell{from, to}, uneven: 1})
		}
	}
	slices.SortFunc(segments, byLikelihood)
	return segments
}

// follow goes straight from a stroke, backwards or forwards, to a point.
func (c *canvas) follow(seg *segment, pos CharPos, k stroke, step CharPos, sign int) bool {
	for pos = pos.plus(step, sign); min(pos.Row, pos.Column) >= 0 && pos.Row < len(c.rows) && pos.Column < maxDrawing; pos = pos.plus(step, sign) {
		if cell, isPoint := c.points[pos]; isPoint {
			seg.ends[(sign+1)/2] = cell
			return true
		}
		seg.length++
		if char := c.at(pos); char == ' ' {
			seg.blanks++
		} else if !k.drawnBy(char) {
			seg.crossed++
		}
	}
	return false
}

// followUneven goes from a stroke to a point along unbroken strokes of any slope.
func (c *canvas) followUneven(pos CharPos, k stroke, sign int) (core.Cell, bool) {
	for {
		for _, step := range k.steps {
			if cell, isPoint := c.points[pos.plus(step, sign)]; isPoint {
				return cell, true
			}
		}
		i := slices.IndexFunc(k.steps, func(step CharPos) bool { return k.drawnBy(c.at(pos.plus(step, sign))) })
		if i < 0 {
			return core.NoCell, false
		}
		pos = pos.plus(k.steps[i], sign)
	}
}
