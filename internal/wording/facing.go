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
func (v *Describer) facing() (int, bool) {
	forward, look := slices.Index(compass, v.program.Players[v.player].Facing), v.program.Board.Look
	return forward, forward >= 0 && forward%2 == 0 && (look == core.Squares || look == core.Lines)
}

// fromOwnSide says compass directions as the player sees them. One way to the side
// keeps its name, which is plainer than left or right.
func (v *Describer) fromOwnSide(names []string) []string {
	forward, ok := v.facing()
	aside := func(turn int) bool { return slices.Equal(names, []string{compass[(forward+turn)%len(compass)]}) }
	if !ok || aside(2) || aside(6) {
		return names
	}
	var turned []string
	for turn, word := range relative {
		if i := slices.Index(names, compass[(forward+turn)%len(compass)]); i >= 0 {
			turned, names, v.faced = append(turned, word), slices.Delete(names, i, i+1), true
		}
	}
	turned = gather(turned, "diagonally forward", relative[1], relative[7])
	turned = gather(turned, "sideways", relative[2], relative[6])
	turned = gather(turned, "diagonally back", relative[3], relative[5])
	return append(turned, names...)
}

// ownRank names a row of the board by its place from the player's own side.
func (v *Describer) ownRank(cells core.CellSet) (string, bool) {
	forward, ok := v.facing()
	if !ok {
		return "", false
	}
	height := func(p core.Point) int { return []int{p.Rank, p.File, -p.Rank, -p.File}[forward/2] }
	rows, whole := wholeRows(v.program.Board, cells, height)
	if !whole || len(rows) != 1 {
		return "", false
	}
	heights := rowsOf(v.program.Board, v.program.Board.All(), height)
	v.faced = true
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

// Facings says which way is forward for each voice that has spoken of it, as a
// sentence. It is empty if none has.
func Facings(voices []*Describer) string {
	var facings []string
	for _, v := range voices {
		if player := v.program.Players[v.player]; v.faced {
			facings = append(facings, player.Facing+" for "+player.Name)
		}
	}
	return either(facings == nil, "", "Forward is "+List(facings, "and")+".")
}
