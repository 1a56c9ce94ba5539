package notation

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/roka-games/roka/internal/core"
)

// SGFGo is the game type for which SGF writes a point as two letters, counted from the top left.
const SGFGo = "1"

// sgfPoint has a letter for its file, and a number or a letter for its rank.
var sgfPoint = regexp.MustCompile(`^([a-z])(?:(\d{1,3})|([a-z]))$`)

// SGFCell returns the cell at one of SGF's points, or core.NoCell.
func SGFCell(prog *core.Program, text string) core.Cell {
	parts := sgfPoint.FindStringSubmatch(strings.ToLower(text))
	if parts == nil {
		return core.NoCell
	}
	file := fileOf(rune(parts[1][0]))
	rank, err := strconv.Atoi(parts[2])
	if err != nil {
		rank = sgfRank(prog, fileOf(rune(parts[3][0])))
	}
	return core.Cell(slices.IndexFunc(prog.Board.Points, func(p core.Point) bool { return p.File == file && p.Rank == rank }))
}

// SGFPoint returns a cell as SGF writes it.
func SGFPoint(prog *core.Program, cell core.Cell) string {
	point := prog.Board.Points[cell]
	if prog.Notation.GameType != SGFGo {
		return point.Name
	}
	return string([]rune{'a' + rune(point.File-1), 'a' + rune(sgfRank(prog, point.Rank)-1)})
}

// sgfRank converts between a rank and the number of SGF's letter for it.
func sgfRank(prog *core.Program, rank int) int {
	if prog.Notation.GameType != SGFGo {
		return rank
	}
	_, ranks := Size(prog.Board)
	return ranks + 1 - rank
}
