package eval

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// The terms for goals that ask for pieces on certain cells.

const (
	// stepWorth is what a piece gains by each step towards its goal, and
	// arrivalWorth what it has gained on top of those when it is there.
	stepWorth    = 5
	arrivalWorth = 160
	// openRoadWorth is for having a way to the goal, divided among its moves.
	openRoadWorth = 600
	// closingWorth and stalkingWorth are for each step of a mean distance to pieces
	// that move.
	closingWorth, stalkingWorth = 40, 30
	// longestRoad bounds the moves of a way that is looked for.
	longestRoad = 16
)

// race adds terms that rise as any one of some pieces nears a target.
func (d *deriver[R]) race(a aim, runners []core.PieceID, target core.Set) {
	goal, ok := d.enter(target, core.NoDir)
	if !ok {
		return
	}
	zone, fixed := target.(core.Constant)
	if !fixed {
		d.closeIn(a, nil, runners, goal)
		return
	}
	for _, piece := range runners {
		values := d.gaits[piece].back.measure(d.bits(zone.Cells)).points(func(n, far int) int {
			return stepWorth*(far-n) + arrivalWorth/((n+1)*(n+1))
		})
		d.add(a, func(v *view[R]) int { return sum(values, v.sets[piece]) })
	}
	if abs(a.percent) < 100 {
		return // Arriving is only part of the goal, so there is no race to be first.
	}
	for _, piece := range d.serving(a, runners) {
		d.add(a, d.openRoad(piece, goal))
		d.stalk(a.scaled(-100), piece)
	}
}

// stalk adds a term that rises as a few pieces that can capture come nearer to
// many runners, which they would otherwise lose sight of.
func (d *deriver[R]) stalk(a aim, runner core.PieceID) {
	lines := d.links(d.lineDirs()...)
	far := lines.from(d.board.First()).furthest()
	for _, piece := range d.serving(a, d.allPieces()) {
		if !slices.ContainsFunc(d.lines(piece), d.takes) {
			continue
		}
		applies := func(v *view[R]) bool { return v.sets[piece].Count() <= fewPieces && v.sets[runner].Count() > 1 }
		d.addIf(a, applies, func(v *view[R]) int {
			return -stalkingWorth * lines.travel(v.sets[runner], v.sets[piece], far) / max(v.sets[runner].Count(), 1)
		})
	}
}

// openRoad measures the moves that a piece needs to reach a goal if the others
// stand still.
func (d *deriver[R]) openRoad(piece core.PieceID, goal slot) func(*view[R]) int {
	g, owner := d.gaits[piece], d.prog.Pieces[piece].Owner
	return func(v *view[R]) int {
		front := v.sets[piece]
		for moves, seen := 0, front; moves <= longestRoad && !front.Empty(); moves++ {
			if !front.And(v.sets[goal]).Empty() {
				if moves == 1 && v.machine.Turn() == owner {
					moves = 0
				}
				return openRoadWorth / (moves + 1)
			}
			front = g.next(v, front).Except(seen)
			seen = seen.Or(front)
		}
		return 0
	}
}

// fill adds terms that rise as pieces come to cover a target.
func (d *deriver[R]) fill(a aim, target, cover core.Set) {
	fillers := mentioned(cover)
	if len(fillers) == 0 {
		fillers = d.allPieces()
	}
	fillers = d.serving(a, fillers)
	zone, fixed := target.(core.Constant)
	if fixed {
		d.gather(a, fillers, d.bits(zone.Cells))
	} else if goal, ok := d.enter(target, core.NoDir); ok {
		d.closeIn(a, nil, fillers, goal)
	}
	if gaps, ok := d.enter(core.Subtract(target, cover), core.NoDir); ok && fixed {
		d.plug(a, fillers, gaps, d.bits(zone.Cells))
	}
}

// gather adds a term that rises as all of some pieces near a zone, the stragglers
// most, and as they go deep into it, which leaves the way in open.
func (d *deriver[R]) gather(a aim, pieces []core.PieceID, zone set[R]) {
	for _, piece := range pieces {
		back := d.gaits[piece].back
		values := back.measure(zone).points(func(n, far int) int { return stepWorth * (2*(far-n) + (far*far-n*n)/far) })
		depths := d.links(d.lineDirs()...).measure(d.board.Except(zone))
		for bit, depth := range depths {
			if depth != unreachable {
				values[bit] += 3 * stepWorth * int(depth)
			}
		}
		d.add(a, func(v *view[R]) int { return sum(values, v.sets[piece]) })
	}
}

// lineDirs returns the directions that are lines of the board.
func (d *deriver[R]) lineDirs() (dirs []core.Dir) {
	for dir, direction := range d.prog.Board.Directions {
		if !direction.Leap {
			dirs = append(dirs, core.Dir(dir))
		}
	}
	return dirs
}

// plug adds a term that rises as the gaps in a zone and the nearest pieces outside
// it come together.
func (d *deriver[R]) plug(a aim, pieces []core.PieceID, gaps slot, zone set[R]) {
	for _, piece := range pieces {
		back := d.gaits[piece].back
		d.add(a, func(v *view[R]) (points int) {
			outside, front := v.sets[piece].Except(zone), v.sets[gaps]
			for seen := front; !front.Empty() && !outside.Empty() && front.And(outside).Empty(); points -= stepWorth {
				front = back.beside(front).Except(seen)
				seen = seen.Or(front)
			}
			return points
		})
	}
}

// mostTargets bounds the cells of a moving target that are measured from.
const mostTargets = 8

// closeIn adds a term that rises as some pieces near a target that moves. It is
// the mean distance, so that it does not grow with the number of pieces.
func (d *deriver[R]) closeIn(a aim, applies func(*view[R]) bool, pieces []core.PieceID, target slot) {
	gaits := d.gaits
	far := d.links(d.lineDirs()...).from(d.board.First()).furthest() + 1
	d.addIf(a, applies, func(v *view[R]) int {
		var total, count int
		for _, piece := range pieces {
			total += gaits[piece].back.travel(v.sets[piece], v.sets[target], 2*far)
			count += v.sets[piece].Count()
		}
		if count == 0 {
			return -closingWorth * far / 2
		}
		return -closingWorth * total / count
	})
}

// travel adds up the distances to each of some cells from the nearest target,
// none of which counts for more than far.
func (l *links[R]) travel(cells, targets set[R], far int) (total int) {
	var room [mostTargets]distances
	tables := room[:0]
	for ; !targets.Empty() && len(tables) < mostTargets; targets = targets.Others() {
		tables = append(tables, l.from(targets.First()))
	}
	for ; !cells.Empty(); cells = cells.Others() {
		nearest, bit := far, cells.First()
		for _, table := range tables {
			nearest = min(nearest, int(table[bit]))
		}
		total += nearest
	}
	return total
}
