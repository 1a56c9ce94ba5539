package geometry

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
)

// One misplaced character can leave many strokes of a drawing unconnected. The root
// cause is found by a greedy search for the small repair that lowers a cost the most.

const (
	// maxReparse bounds the characters read in looking for a cause, since the
	// drawing is read again for each guess.
	maxReparse = 300_000
	// minGuesses is how many guesses must fit in that for the search to be of use.
	minGuesses = 100
	// maxShift is how many columns out of line a row may be found to be.
	maxShift = 3
)

// repair is a small change to one row of a drawing, with the error that it would cure.
type repair struct {
	cause DrawingError
	row   []rune
}

// Misalignments returns the rows that look out of line in a drawing with no errors. A
// line may be broken by blanks, so it passes through such a row and joins the wrong points.
func Misalignments(text string, isSymbol func(string) bool) []DrawingError {
	c := newCanvas(text, isSymbol)
	c.board(c.findPoints())
	return c.rootCauses(nil)
}

// rootCauses returns what is wrong with a drawing whose strokes have some errors. One
// row that is out of line, or one point that is left out, strands the strokes in
// the rows round it, and is then reported in their place.
func (c *canvas) rootCauses(errs []DrawingError) (causes []DrawingError) {
	guesses := maxReparse / (1 + len(slices.Concat(c.rows...)))
	if guesses < minGuesses {
		return errs
	}
	current := c.reparse(c.rows)
	for len(causes) < maxErrors {
		best, cause := current, DrawingError{}
		for _, fix := range current.repairs() {
			guesses--
			if guesses < 0 {
				break
			}
			rows := slices.Clone(current.rows)
			rows[fix.cause.Row] = fix.row
			if tried := c.reparse(rows); tried.improvesOn(current, fix) && tried.cost() < best.cost() {
				best, cause = tried, fix.cause
			}
		}
		if best == current {
			break
		}
		current, causes = best, append(causes, cause)
	}
	return append(causes, current.errs[:min(len(current.errs), maxErrors-len(causes))]...)
}

// reparsed is a drawing that has been parsed again, perhaps with repairs.
type reparsed struct {
	*canvas
	files int
}

func (c *canvas) reparse(rows [][]rune) *reparsed {
	r := &reparsed{&canvas{rows: rows, isSymbol: c.isSymbol, points: make(map[CharPos]core.Cell), errorLimit: math.MaxInt}, maxReparse}
	if b := r.board(r.findPoints()); b != nil {
		r.errs, r.files = nil, b.Bounds().B.File
		r.joinPoints(b)
	}
	return r
}

func (r *reparsed) cost() int { return len(r.errs) + len(r.broken) + r.files }

// improvesOn reports whether a repair explains more than one stroke's error would. Of
// a drawing with no errors, it must line up a point or fill a gap.
func (r *reparsed) improvesOn(old *reparsed, fix repair) bool {
	if len(old.errs) == 0 && r.files >= old.files && (len(r.points) == len(old.points) || old.at(fix.cause.CharPos) != ' ') {
		return false
	}
	return len(r.errs) <= len(old.errs) && r.cost() <= old.cost()-2
}

// repairs returns the changes to try in the row of the first bad stroke, and in
// the two beside it.
func (r *reparsed) repairs() (all []repair) {
	var middle int
	switch {
	case len(r.errs) > 0:
		middle = r.errs[0].Row
	case len(r.broken) > 0:
		middle = r.broken[0].Row
	default:
		return nil
	}
	var columns []int
	for pos := range r.points {
		columns = append(columns, pos.Column)
	}
	columns = slices.Compact(slices.Sorted(slices.Values(columns)))
	for _, i := range []int{middle, middle + 1, middle - 1} {
		if i >= 0 && i < len(r.rows) && len(r.rows[i]) > 0 {
			all = slices.Concat(all, shifts(r.rows[i], i), additions(r.rows[i], i, columns))
		}
	}
	return all
}

// shifts returns the ways to move the rest of a row left or right.
func shifts(row []rune, index int) (all []repair) {
	for column, r := range row {
		if r == ' ' || column > 0 && row[column-1] == r {
			continue
		}
		add := func(by int, side, hint string, moved []rune) {
			d := diagnostic(hint+", so that its points and lines meet those above and below",
				"the drawing is ragged: from here on, this row is %s too far %s", columnCount(by), side)
			all = append(all, repair{DrawingError{CharPos{index, column}, d}, moved})
		}
		for by := 1; by <= maxShift; by++ {
			add(by, "left", "move it right", slices.Concat(row[:column], slices.Repeat([]rune{' '}, by), row[column:]))
			if from := column - by; from >= 0 && !slices.ContainsFunc(row[from:column], func(r rune) bool { return r != ' ' && r != '-' }) {
				add(by, "right", "move it left", slices.Concat(row[:from], row[column:]))
			}
		}
	}
	return all
}

func columnCount(n int) string {
	if n == 1 {
		return "one column"
	}
	return fmt.Sprintf("%d columns", n)
}

// additions returns the ways to add a point to a row, in one of some columns.
func additions(row []rune, index int, columns []int) (all []repair) {
	if !slices.ContainsFunc(row, func(r rune) bool { return r != ' ' && r != 'X' && !strings.ContainsRune(Strokes, r) }) {
		return nil // This is no row of points.
	}
	for _, column := range columns {
		if column < len(row) && row[column] != ' ' && row[column] != '-' {
			continue
		}
		longer := slices.Concat(row, slices.Repeat([]rune{' '}, max(0, column+1-len(row))))
		longer[column] = '.'
		d := diagnostic("write `.` here, or remove the lines", "the drawing is ragged: lines lead here, but there is no point")
		all = append(all, repair{DrawingError{CharPos{index, column}, d}, longer})
	}
	return all
}
