package eval

import (
	"math"

	"github.com/roka-games/roka/internal/core"
)

// Positions counts the ways to put each kind of piece on the cells that the kinds
// before it leave, for each player to move. Captures add a few more.
func (j *judge[R]) Positions() float64 {
	v := j.view
	if !v.prog.PiecesOnly() || j.open {
		return math.Inf(1)
	}
	v.refresh()
	ways, free := float64(len(j.scores)), v.board.Count()
	for piece := range core.PieceID(len(v.prog.Pieces)) {
		n := v.force([]core.PieceID{piece})
		if n > free {
			return math.Inf(1)
		}
		for i := range n {
			ways *= float64(free-i) / float64(i+1)
		}
		free -= n
	}
	return ways
}

// openEnded reports whether moves can make pieces, or change them, so that the
// pieces of a position do not bound those to come.
func (d *deriver[R]) openEnded() (open bool) {
	for _, tree := range d.prog.Trees() {
		core.Each(tree, func(put core.Put) { open = open || !put.FromHand })
	}
	return open || d.traits.Converts
}
