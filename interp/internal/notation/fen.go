package notation

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
)

// maxFENLength is several times what the largest board needs.
const maxFENLength = 16 * core.MaxCells

var (
	fenTag = regexp.MustCompile(`(?is)^\[\s*FEN\s(.*)\]$`)
	// rowsShape and listsShape are how the layouts begin.
	rowsShape  = regexp.MustCompile(`^[^\s:;]*/[^\s:;]*(?:\s|$)`)
	listsShape = regexp.MustCompile(`^[\pL?]\s*:`)

	errNoFEN = errors.New("the ruleset does not say how its positions are written as FEN")
)

// fen converts one position to FEN, or from it.
type fen struct {
	prog *core.Program
	pos  *core.Position
	// sides are White and Black, and number is that of the move.
	sides  []core.Side
	number int
}

// Sides returns the players whom records call White and Black: as the ruleset says, or
// else the first two, of whom the first is Black only in SGF.
func Sides(prog *core.Program) []core.Side {
	switch {
	case prog.Notation.Sides != nil:
		return prog.Notation.Sides
	case prog.Notation.Format == core.SGF && prog.Seats() > 1:
		return []core.Side{{Player: 1, Letter: "w"}, {Player: 0, Letter: "b"}}
	}
	return []core.Side{{Player: 0, Letter: "w"}, {Player: 1, Letter: "b"}}
}

func newFEN(prog *core.Program, pos *core.Position, number int) (*fen, error) {
	switch {
	case prog.Notation.Layout == "":
		return nil, errNoFEN
	case prog.Seats() != 2:
		return nil, errors.New("FEN is for games of two players")
	}
	return &fen{prog, pos, Sides(prog), number}, nil
}

// CutFEN returns a text without any tag round it, and reports whether it begins as FEN does.
func CutFEN(prog *core.Program, text string) (string, bool) {
	text = strings.TrimSpace(text)
	if tag := fenTag.FindStringSubmatch(text); tag != nil {
		return strings.TrimSpace(tag[1]), true
	}
	if prog.Notation.Layout == core.ListsLayout {
		return text, listsShape.MatchString(text)
	}
	return text, rowsShape.MatchString(text)
}

// ParseFEN reads a position, and the number of its move.
func ParseFEN(prog *core.Program, text string) (*core.Position, int, error) {
	f, err := newFEN(prog, emptyPosition(prog), 1)
	switch {
	case err != nil:
		return nil, 0, err
	case len(text) > maxFENLength:
		return nil, 0, fmt.Errorf("the FEN is longer than the limit of %d bytes", maxFENLength)
	case prog.Notation.Layout == core.RowsLayout:
		err = f.parseRows(text)
	default:
		err = f.parseLists(text)
	}
	if err != nil {
		return nil, 0, fmt.Errorf("in the FEN: %w", err)
	}
	f.pos.Last = prog.Before(f.pos.Turn, 0)
	return f.pos, max(f.number, 1), nil
}

// FormatFEN writes a position. It fails if FEN has no place for some of it, other than
// for a clock or for who moved last.
func FormatFEN(prog *core.Program, pos *core.Position, number int) (string, error) {
	f, err := newFEN(prog, pos, number)
	if err != nil {
		return "", err
	}
	format := f.formatLists
	if prog.Notation.Layout == core.RowsLayout {
		format = f.formatRows
	}
	text := format()
	back, _, err := ParseFEN(prog, text)
	if err != nil {
		return "", errors.New("FEN cannot hold this position: some piece has no letter of its own")
	}
	back.Clocks, back.Last = pos.Clocks, pos.Last
	if rights := f.marks(core.RightsRole); rights != nil {
		back.Marks[f.marker(core.RightsRole)] = *rights // Those that are lost cannot be used.
	}
	if lost := Differences(prog, pos, back); lost != nil {
		return "", fmt.Errorf("FEN cannot hold this position: once it is read back, %s", lost[0])
	}
	return text, nil
}

// nameOf returns the name of the marker or the clock that has a role, or "".
func (f *fen) nameOf(role core.Role) string {
	for _, field := range f.prog.Notation.Fields {
		if field.Role == role {
			return field.Name
		}
	}
	return ""
}

func (f *fen) marker(role core.Role) int {
	return slices.IndexFunc(f.prog.Markers, func(m core.Marker) bool { return m.Name == f.nameOf(role) })
}

// marks returns the marks that have a role, or nil.
func (f *fen) marks(role core.Role) *core.CellSet {
	if id := f.marker(role); id >= 0 {
		return &f.pos.Marks[id]
	}
	return nil
}

// clock returns the halfmove clock, which is a spare one if the game has none.
func (f *fen) clock() *int {
	if id := slices.IndexFunc(f.prog.Clocks, func(c core.Clock) bool { return c.Name == f.nameOf(core.ClockRole) }); id >= 0 {
		return &f.pos.Clocks[id]
	}
	return new(int)
}

// side returns the index of a player among the sides, or -1.
func (f *fen) side(player core.PlayerID) int {
	return slices.IndexFunc(f.sides, func(s core.Side) bool { return s.Player == player })
}

func (f *fen) sideLettered(letter string) (core.PlayerID, error) {
	for _, side := range f.sides {
		if strings.EqualFold(side.Letter, letter) {
			return side.Player, nil
		}
	}
	return 0, fmt.Errorf("%s is not a side; write %s or %s", Quote(letter), f.sides[0].Letter, f.sides[1].Letter)
}
