package eval

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/bitset"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// The terms for races, in which pieces go one way along a track.

// pipPoints is for each step that a piece has still to make along its track, and blotPoints
// for each that stands alone where pieces can be stacked and captured.
const pipPoints, blotPoints = 25, 40

// onTrack reports whether a piece moves, and can neither go back nor go round.
func (d *deriver[R]) onTrack(piece core.PieceID) bool {
	_, endless := d.stepsLeft(piece)
	return !endless && len(d.moveModels[piece].back.Shifts) > 0
}

// bearingOff adds the pip count of a piece that the goals want taken off the end of its track.
func (d *deriver[R]) bearingOff(piece core.PieceID) {
	if d.goalValues[piece] >= 0 || !slices.ContainsFunc(d.lines(piece), bearsOff) || !d.onTrack(piece) {
		return
	}
	var ends set[R]
	back := d.moveModels[piece].back
	for left := d.board.Except(back.Beside(d.board)); !left.Empty(); left = left.Others() {
		if !back.Neighbours[left.First()].Empty() {
			ends = ends.Or(bitset.Of[R](left.First()))
		}
	}
	d.pipCount(weight{d.prog.Pieces[piece].Owner, 100}, piece, ends)
}

// pipCount adds a term that rises as the steps to a zone, and one beyond, get fewer for all the
// pieces of a kind. One that is in hand or off the track has them all to make. That is all that
// such a piece is worth.
func (d *deriver[R]) pipCount(w weight, piece core.PieceID, zone set[R]) {
	distances := d.moveModels[piece].back.distancesFrom(zone)
	table, inHand := distances.pieceSquareTable(func(n, _ int) int { return n + 1 }), distances.furthest()+2
	d.racers[piece], d.values[piece] = true, max(baseValue, min(pipPoints*inHand/2, maxValue))
	if d.prog.Start.Hands[piece] == core.Unlimited {
		return
	}
	d.add(w, func(pos *position[R]) int {
		return -pipPoints * (pos.sumAll(table, piece) + inHand*pos.machine.Hand(piece))
	})
	if d.prog.Stacks && d.captors() != 0 {
		d.add(w, func(pos *position[R]) int {
			blots := pos.sets[piece].Except(zone)
			for _, bit := range pos.covered[piece] {
				blots = blots.Except(bitset.Of[R](bit))
			}
			return -blotPoints * blots.Count()
		})
	}
}

// bearsOff reports whether a line may take its own piece off the board.
func bearsOff(line *plan.Line) bool {
	action := line.Line.Action
	returns := core.Any(action, func(n core.Node) bool { a, ok := n.(core.Pick); return ok && core.Is[core.Here](a.From) })
	isOwn := func(cells core.Set) bool {
		return core.Is[core.Here](cells) || core.Is[core.Cursor](cells) && (returns || !core.EffectsOf(action).Has(core.WritesCursor))
	}
	return core.Any(action, func(n core.Node) bool {
		switch a := n.(type) {
		case core.Capture:
			return isOwn(a.Cells)
		case core.Fill:
			return a.Piece == core.NoPiece && isOwn(a.Cells)
		case core.Unstack:
			return !a.Buries && isOwn(core.Cursor{})
		default:
			return false
		}
	})
}

// stepsLeft returns, for each bit, the most steps that a piece can take from it, and whether
// there is any from which they never end.
func (d *deriver[R]) stepsLeft(piece core.PieceID) (steps []int, endless bool) {
	steps = make([]int, len(d.layout.Cell))
	for n, behind := 1, d.board; ; n++ {
		later := d.moveModels[piece].back.Beside(behind)
		if later == behind {
			return steps, !later.Empty()
		}
		for behind = later; !later.Empty(); later = later.Others() {
			steps[later.First()] = n
		}
	}
}
