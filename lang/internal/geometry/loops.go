package geometry

import (
	"fmt"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// Loops that leave the board in one direction and come back in another share a direction,
// so that the heading after a loop says which way to go on.

func loopName(out, in core.Dir) string { return fmt.Sprintf("loop(%s, %s)", Compass[out], Compass[in]) }

// Loop joins two cells, each at the end of one file or rank, by an arc outside the board.
func (b *Board) Loop(ends []core.Cell) error {
	if len(ends) != 2 || b.Look != core.Squares || b.layers > 0 {
		return errorf("write it like `board { grid 6x6; loops b1-a2 c1-a3 }`", "a loop joins two cells of a flat grid")
	}
	var exits [2]core.Dir
	for i, c := range ends {
		ways := xslices.Filter(b.Orthogonal(), func(d core.Dir) bool { return b.Directions[d].Links[c] == nil })
		if len(ways) != 1 {
			return errorf("a loop starts and ends on a side of the board, but not in a corner", "it is not clear which way a loop would leave %s", b.Points[c].Name)
		}
		exits[i] = ways[0]
	}
	d, err := b.DeclareLeap(loopName(exits[0], Rotate(exits[1], 4)), loopName(exits[1], Rotate(exits[0], 4)))
	if err == nil {
		b.Directions[d].Loop, b.Directions[b.Directions[d].Opposite].Loop = true, true
		b.Link(d, ends...)
	}
	return err
}

// Loops returns the directions of the loops.
func (b *Board) Loops() core.Fixed {
	return xslices.Indices[core.Dir](b.Directions, func(d core.Direction) bool { return d.Loop })
}

// Onward returns some tables, each of which gives a way to go on from each heading, or NoDir.
// The first goes straight on, and the others round a loop. There are none without loops.
func (b *Board) Onward() (tables [][]core.Dir) {
	if len(b.Loops()) == 0 {
		return nil
	}
	straight := xslices.Iota[core.Dir](MaxDirections)
	for _, out := range b.Orthogonal() {
		for _, in := range b.Orthogonal() {
			if d, ok := b.Direction(loopName(out, in)); ok {
				straight[d] = in
			}
		}
	}
	tables = append(tables, straight)
	for _, in := range b.Orthogonal() {
		round := slices.Repeat([]core.Dir{core.NoDir}, len(b.Directions))
		for heading, out := range straight[:len(round)] {
			if IsCompass(out) {
				round[heading], _ = b.Direction(loopName(out, in)) // NoDir if there is none.
			}
		}
		tables = append(tables, round)
	}
	return tables
}
