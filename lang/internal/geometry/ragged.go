package geometry

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
)

const (
	// maxRereading bounds the characters read in looking for a cause, since the
	// drawing is read again for each guess.
	maxRereading = 300_000
	// minGuesses is how many guesses must fit in that for the search to be of use.
	minGuesses = 100
	// maxShift is how many columns out of line a row may be found to be.
	maxShift = 3
)

// mend is a small change to one row of a drawing, with the flaw that it would cure.
type mend struct {
	flaw Flaw
	row  []rune
}

// Ragged returns the slips in a drawing that has no flaws. A line may be broken by
// blanks, so it passes through a row that is out of line and joins the wrong points.
func Ragged(text string, isSymbol func(string) bool) []Flaw {
	c := newCanvas(text, isSymbol)
	c.board(c.findPoints())
	return c.causes(nil)
}

// causes returns what is wrong with a drawing whose strokes have some flaws. One
// row that is out of line, or one point that is left out, strands the strokes in
// the rows round it, and is then told in their place.
func (c *canvas) causes(flaws []Flaw) (causes []Flaw) {
	guesses := maxRereading / (1 + len(slices.Concat(c.rows...)))
	if guesses < minGuesses {
		return flaws
	}
	now := c.reread(c.rows)
	for len(causes) < maxFlaws {
		best, cause := now, Flaw{}
		for _, m := range now.mends() {
			guesses--
			if guesses < 0 {
				break
			}
			rows := slices.Clone(now.rows)
			rows[m.flaw.Row] = m.row
			if tried := c.reread(rows); tried.improvesOn(now, m) && tried.disorder() < best.disorder() {
				best, cause = tried, m.flaw
			}
		}
		if best == now {
			break
		}
		now, causes = best, append(causes, cause)
	}
	return append(causes, now.flaws[:min(len(now.flaws), maxFlaws-len(causes))]...)
}

// attempt is a reading of a drawing that has perhaps been changed.
type attempt struct {
	*canvas
	files int
}

func (c *canvas) reread(rows [][]rune) *attempt {
	a := &attempt{&canvas{rows: rows, isSymbol: c.isSymbol, points: make(map[Spot]core.Cell), enough: math.MaxInt}, maxRereading}
	if b := a.board(a.findPoints()); b != nil {
		a.flaws, a.files = nil, b.Bounds().B.File
		a.joinPoints(b)
	}
	return a
}

func (a *attempt) disorder() int { return len(a.flaws) + len(a.broken) + a.files }

// improvesOn reports whether a mend explains more than one stroke's flaw would. Of
// a drawing with no flaws, it must line up a point or fill a gap.
func (a *attempt) improvesOn(old *attempt, m mend) bool {
	if len(old.flaws) == 0 && a.files >= old.files && (len(a.points) == len(old.points) || old.at(m.flaw.Spot) != ' ') {
		return false
	}
	return len(a.flaws) <= len(old.flaws) && a.disorder() <= old.disorder()-2
}

// mends returns the changes to try in the row of the first doubtful stroke, and in
// the two beside it.
func (a *attempt) mends() (all []mend) {
	var middle int
	switch {
	case len(a.flaws) > 0:
		middle = a.flaws[0].Row
	case len(a.broken) > 0:
		middle = a.broken[0].Row
	default:
		return nil
	}
	var columns []int
	for s := range a.points {
		columns = append(columns, s.Column)
	}
	columns = slices.Compact(slices.Sorted(slices.Values(columns)))
	for _, i := range []int{middle, middle + 1, middle - 1} {
		if i >= 0 && i < len(a.rows) && len(a.rows[i]) > 0 {
			all = slices.Concat(all, shifts(a.rows[i], i), additions(a.rows[i], i, columns))
		}
	}
	return all
}

// shifts returns the ways to move the rest of a row left or right.
func shifts(row []rune, index int) (all []mend) {
	for column, r := range row {
		if r == ' ' || column > 0 && row[column-1] == r {
			continue
		}
		add := func(by int, side, hint string, moved []rune) {
			d := errorf(hint+", so that its points and lines meet those above and below",
				"the drawing is ragged: from here on, this row is %s too far %s", columnCount(by), side)
			all = append(all, mend{Flaw{Spot{index, column}, d}, moved})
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
func additions(row []rune, index int, columns []int) (all []mend) {
	if !slices.ContainsFunc(row, func(r rune) bool { return r != ' ' && r != 'X' && !strings.ContainsRune(Strokes, r) }) {
		return nil // This is no row of points.
	}
	for _, column := range columns {
		if column < len(row) && row[column] != ' ' && row[column] != '-' {
			continue
		}
		longer := slices.Concat(row, slices.Repeat([]rune{' '}, max(0, column+1-len(row))))
		longer[column] = '.'
		d := errorf("write `.` here, or remove the lines", "the drawing is ragged: lines lead here, but there is no point")
		all = append(all, mend{Flaw{Spot{index, column}, d}, longer})
	}
	return all
}
