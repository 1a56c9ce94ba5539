package wording

import (
	"fmt"
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// compass is clockwise from north, and relative from straight ahead.
var (
	compass  = []string{"north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"}
	relative = []string{"forward", "forward to the right", "right", "back to the right", "back", "back to the left", "left", "forward to the left"}
)

// facing returns the player's forward as an index into compass, if the rules
// speak of it and it runs along the files or the ranks.
func (d *Describer) facing() (int, bool) {
	forward, look := slices.Index(compass, d.program.Players[d.player].Facing), d.program.Board.Look
	return forward, !d.impartial && forward >= 0 && forward%2 == 0 && (look == core.Squares || look == core.Lines)
}

// relativeNames says compass directions as the player sees them. One way to the side
// keeps its name, which is plainer than left or right.
func (d *Describer) relativeNames(names []string) []string {
	forward, ok := d.facing()
	aside := func(turn int) bool { return slices.Equal(names, []string{compass[(forward+turn)%len(compass)]}) }
	if !ok || aside(2) || aside(6) {
		return names
	}
	var turned []string
	for turn, word := range relative {
		if i := slices.Index(names, compass[(forward+turn)%len(compass)]); i >= 0 {
			turned, names, d.usedFacing = append(turned, word), slices.Delete(names, i, i+1), true
		}
	}
	turned = abbreviate(turned, "diagonally forward", relative[1], relative[7])
	turned = abbreviate(turned, "sideways", relative[2], relative[6])
	turned = abbreviate(turned, "diagonally back", relative[3], relative[5])
	return append(turned, names...)
}

// relativeRank names a row of the board by its place from the player's own side.
func (d *Describer) relativeRank(cells core.CellSet) (string, bool) {
	forward, ok := d.facing()
	if !ok {
		return "", false
	}
	height := func(p core.Point) int { return []int{p.Rank, p.File, -p.Rank, -p.File}[forward/2] }
	rows, whole := wholeRows(d.program.Board, cells, height)
	if !whole || len(rows) != 1 {
		return "", false
	}
	heights := rowsOf(d.program.Board, d.program.Board.All(), height)
	d.usedFacing = true
	switch n := slices.Index(heights, rows[0]) + 1; {
	case n == len(heights):
		return "the far rank", true
	case n <= len(ordinals):
		return "the player's " + ordinals[n-1] + " rank", true
	default:
		return fmt.Sprintf("rank %d from the player's side", n), true
	}
}

var ordinals = []string{"first", "second", "third", "fourth", "fifth", "sixth", "seventh"}

// Facings says which way is forward for each describer that has spoken of it, as a
// sentence. It is empty if none has.
func Facings(describers []*Describer) string {
	var facings []string
	for _, d := range describers {
		if player := d.program.Players[d.player]; d.usedFacing {
			facings = append(facings, player.Facing+" for "+player.Name)
		}
	}
	return either(facings == nil, "", "Forward is "+series(facings, "and")+".")
}
