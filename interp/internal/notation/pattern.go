package notation

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp/internal/engine/walker"
)

// maxPatternLength is the longest text, in bytes, that is searched for cells.
const maxPatternLength = 8 * core.MaxCells

var (
	// patternEnding is what may follow a move's last cell: labels, or a number.
	patternEnding = regexp.MustCompile(`^(?:[=/][\pL\pN_=/-]*|\pL*)$`)
	// usualShape is a move whose cells are each a usualCell: a letter and digits.
	usualShape = regexp.MustCompile(`^[@x]?\pL\d+(?:[@]?\pL\d+)*(?:[=/].*)?$`)
	usualCell  = regexp.MustCompile(`\pL\d+`)
	// innerLabel is a label that more cells follow.
	innerLabel = regexp.MustCompile(`^=(-?\d+|[\pL_]+)(?:=-?\d+|=[\pL_]+)*([-x:,@].*)$`)
)

// ErrNoMove says that a text has not the shape of a move.
var ErrNoMove = errors.New("that is not a move")

// Pattern is what a move's text says, whether or not any rule gives such a move.
type Pattern struct {
	Cells []core.Cell
	// Signs has what stands before each cell: "", "-", "x" or "@".
	Signs []string
	// Label is what follows the last cell or else an earlier one, without its "=".
	Label string
	// Text is the move as it was typed, less blanks and a move number.
	Text string
}

// IsPass reports whether a typed move is a pass.
func IsPass(typed string) bool { return plaintext.Fold(strings.Join(Split(typed), "")) == Pass }

// ReadPattern finds the cells that a typed move names. It goes by the board's own
// names, which need not be a letter and digits.
func ReadPattern(board *core.Board, typed string) (Pattern, error) {
	text := strings.Join(Split(typed), "")
	if text == "" {
		text = strings.TrimSpace(typed) // Digits alone may name a cell.
	}
	if len(text) > maxPatternLength {
		return Pattern{}, ErrNoMove
	}
	if err := checkLongerCells(board, text); err != nil {
		return Pattern{}, err
	}
	// Names are tried as they were typed, and then in any letter case.
	for _, fold := range []func(string) string{strings.Clone, plaintext.Fold} {
		r := newPatternReader(board, fold)
		if r.read(fold(text)) {
			r.pattern.Text = Clip(text, maxQuoted)
			return r.pattern, nil
		}
	}
	if bare := bareForm(text); usualShape.MatchString(bare) {
		path, _, _ := strings.Cut(bare, "=")
		for _, name := range usualCell.FindAllString(path, -1) {
			if findCell(board, name) == core.NoCell {
				return Pattern{}, noSuchCell(board, Clip(name, maxQuoted))
			}
		}
	}
	return Pattern{}, ErrNoMove
}

// patternReader splits a text into cells, by backtracking.
type patternReader struct {
	cells   map[string]core.Cell
	longest int
	// failed holds the lengths of the ends of the text that cannot be read.
	failed  map[int]bool
	pattern Pattern
}

func newPatternReader(board *core.Board, fold func(string) string) *patternReader {
	r := &patternReader{cells: map[string]core.Cell{}, failed: map[int]bool{}}
	for cell, point := range board.Points {
		name := fold(point.Name)
		r.cells[name], r.longest = core.Cell(cell), max(r.longest, len(name))
	}
	return r
}

// typedSigns pairs each way of typing a sign with the sign.
var typedSigns = [...][2]string{{"", ""}, {"-", "-"}, {"–", "-"}, {"—", "-"}, {",", "-"}, {"x", "x"}, {"×", "x"}, {":", "x"}, {"@", "@"}}

// read adds the rest of a text to the pattern, and reports whether all of it could be read.
func (r *patternReader) read(text string) bool {
	if r.failed[len(text)] {
		return false
	}
	for _, sign := range typedSigns {
		if rest, ok := strings.CutPrefix(text, sign[0]); ok && r.readCell(sign[1], rest) {
			return true
		}
	}
	if inner := innerLabel.FindStringSubmatch(text); inner != nil && len(r.pattern.Cells) > 0 && r.read(inner[2]) {
		r.pattern.Label = cmp.Or(r.pattern.Label, inner[1])
		return true
	}
	if len(r.pattern.Cells) > 0 && patternEnding.MatchString(text) && text != "x" {
		r.pattern.Label = strings.TrimPrefix(text, "=")
		return true
	}
	r.failed[len(text)] = len(r.pattern.Cells) > 0
	return false
}

func (r *patternReader) readCell(sign, text string) bool {
	before := r.pattern
	for n := min(len(text), r.longest); n > 0; n-- {
		if cell, ok := r.cells[text[:n]]; ok {
			r.pattern = Pattern{Cells: append(before.Cells, cell), Signs: append(before.Signs, sign)}
			if r.read(text[n:]) {
				return true
			}
		}
	}
	r.pattern = before
	return false
}

// Fit is how well a move agrees with a pattern.
type Fit int

// The fits, from the worst.
const (
	Unlike Fit = iota
	// Begun is a move that starts as the pattern does, and goes on.
	Begun
	// Whole is a move with the pattern's cells and no others.
	Whole
)

// Fit compares a move with the pattern. A move that hops is known by every
// landing, as well as by its spelling.
func (pat Pattern) Fit(prog *core.Program, move *walker.Move) Fit {
	parts := cellPartsOf(prog, move)
	if len(parts) == 0 || !pat.mayOpen(parts[0].act) {
		return Unlike
	}
	spelled := xslices.Map(parts, func(p part) core.Cell { return p.cell })
	switch n := len(pat.Cells); {
	case slices.Equal(pat.Cells, spelled), n > len(spelled) && slices.Equal(pat.Cells, landings(move)):
		return Whole
	case n < len(spelled) && slices.Equal(pat.Cells, spelled[:n]):
		return Begun
	}
	return Unlike
}

// mayOpen reports whether the pattern can be of a move that begins with an act.
func (pat Pattern) mayOpen(act view.Act) bool {
	switch {
	case pat.Signs[0] == "@":
		return act == view.Drop
	case pat.Signs[0] == "x":
		return act == view.Point
	case len(pat.Cells) > 1 && pat.Signs[1] != "x":
		return act == view.Lift
	}
	return true
}

// landings returns where a move's piece starts, and each cell that it lands on.
func landings(move *walker.Move) (cells []core.Cell) {
	for _, step := range move.Steps() {
		if step.Kind != walker.Landed {
			continue
		}
		if cells == nil {
			cells = []core.Cell{step.From}
		}
		cells = append(cells, step.To)
	}
	return cells
}

// Start returns the pattern of the first n cells.
func (pat Pattern) Start(n int) Pattern { return Pattern{Cells: pat.Cells[:n], Signs: pat.Signs[:n]} }

// Labelled reports whether a move has a label that starts as a typed one does.
func Labelled(prog *core.Program, move *walker.Move, label string) bool {
	return strings.Contains(plaintext.Fold(textOf(prog, move, partsOf(prog, move))), "="+plaintext.Fold(label))
}
