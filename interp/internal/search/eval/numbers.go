package eval

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

const (
	// goalPoints is shared among the units by which a number is short of its goal
	// at the start, each of which is worth from minUnitPoints to maxUnitPoints.
	goalPoints                   = 600
	minUnitPoints, maxUnitPoints = 5, 60
)

func unitFor(shortfall int) int {
	return max(minUnitPoints, min(goalPoints/max(shortfall, 1), maxUnitPoints))
}

// compare adds a term that rises as a comparison nears the wanted value.
func (d *deriver[R]) compare(w weight, e core.Compare, wanted bool) {
	excess := core.Sum{A: e.A, B: e.B, Minus: true}
	value := d.number(excess)
	if value == nil {
		return
	}
	relation, atStart := e.Relation, value(d.newPosition(d.start))
	if !wanted {
		relation ^= core.Less | core.Equal | core.Greater
	}
	unit := unitFor(abs(atStart))
	switch relation {
	case core.Greater, core.AtLeast:
		d.creditPieces(w, excess, unit)
		d.add(w, func(pos *position[R]) int { return unit * value(pos) })
	case core.Less, core.AtMost:
		d.creditPieces(w, excess, -unit)
		d.add(w, func(pos *position[R]) int { return -unit * value(pos) })
	case core.Equal:
		d.creditPieces(w, excess, unit*max(-1, min(-atStart, 1)))
		d.add(w, func(pos *position[R]) int { return -unit * abs(value(pos)) })
	}
}

func abs(n int) int { return max(n, -n) }

// fewer adds a term that rises as a set loses cells, or the stacks of some pieces lose those.
func (d *deriver[R]) fewer(w weight, cells core.Set) {
	var size core.Number = core.Count{Of: cells}
	if held, ok := cells.(core.Holding); ok && d.prog.Stacks {
		size = core.Height{Of: cells, Pieces: held.Pieces}
	}
	if !core.Is[core.Vacant](cells) {
		d.compare(w, core.Compare{A: size, B: core.Literal(0), Relation: core.AtMost}, true)
	}
}

// creditPieces notes what a term that gives some points for each unit of a number makes
// of the pieces that the number counts.
func (d *deriver[R]) creditPieces(w weight, number core.Number, points int) {
	credit := func(pieces []core.PieceID, points int) {
		for _, piece := range pieces {
			if w.favours(d.prog.Pieces[piece].Owner) {
				d.goalValues[piece] += points
			} else {
				d.goalValues[piece] -= points
			}
		}
	}
	switch e := number.(type) {
	case core.Product:
		if factor, ok := e.B.(core.Literal); ok {
			d.creditPieces(w, e.A, core.Clamp(points*int(factor)))
		}
	case core.Sum:
		d.creditPieces(w, e.A, points)
		if e.Minus {
			points = -points
		}
		d.creditPieces(w, e.B, points)
	case core.Count:
		counted, _ := e.Of.(core.Holding)
		credit(counted.Pieces, points)
		if counted, others, ok := extract[core.Holding](d.factors(e.Of)); ok && len(others) > 0 && points > 0 {
			d.gather(w, counted.Pieces, d.product(others))
		}
	case core.Height:
		credit(e.Pieces, points)
		if points > 0 {
			d.gather(w, e.Pieces, e.Of)
		}
	case core.CounterValue:
		credit(xslices.Filter(d.allPieces(), func(piece core.PieceID) bool { return d.countsBorneOff(e, piece) }), -points)
	default: // It counts no pieces.
	}
}

// gather adds the pip count of those pieces on a track that a goal wants more of in a fixed zone.
func (d *deriver[R]) gather(w weight, pieces []core.PieceID, cells core.Set) {
	if zone, fixed := cells.(core.Constant); fixed && w.percent > 0 {
		d.zoneDistance(w, xslices.Filter(d.favoured(w, pieces), d.onTrack), d.bits(zone.Cells))
	}
}

// countsBorneOff reports whether a counter is changed by a line that bears a piece off.
func (d *deriver[R]) countsBorneOff(counter core.CounterValue, piece core.PieceID) bool {
	adjusts := func(n core.Node) bool {
		a, ok := n.(core.Adjust)
		return ok && a.Counter.Counter == counter.Counter && a.Counter.Player == counter.Player
	}
	return slices.ContainsFunc(d.lines(piece), func(l *plan.Line) bool { return bearsOff(l) && core.Any(l.Line.Action, adjusts) })
}

// number compiles a number, or returns nil if it is no measure of progress.
func (d *deriver[R]) number(number core.Number) feature[R] {
	switch e := number.(type) {
	case core.Literal:
		return func(*position[R]) int { return int(e) }
	case core.Count:
		if cells, ok := d.compile(e.Of, core.NoDir); ok {
			return func(pos *position[R]) int { return pos.sets[cells].Count() }
		}
	case core.HandCount:
		return func(pos *position[R]) (n int) {
			for _, piece := range e.Pieces {
				n += pos.machine.Hand(piece)
			}
			return n
		}
	case core.Extreme:
		return d.extreme(e)
	case core.CounterValue:
		return d.counter(e)
	case core.Height:
		return d.height(e)
	case core.Product:
		if a, b := d.number(e.A), d.number(e.B); a != nil && b != nil {
			return func(pos *position[R]) int { return core.Clamp(core.Clamp(a(pos)) * core.Clamp(b(pos))) }
		}
	case core.Sum:
		a, b := d.number(e.A), d.number(e.B)
		switch {
		case a == nil || b == nil:
		case e.Minus:
			return func(pos *position[R]) int { return a(pos) - b(pos) }
		default:
			return func(pos *position[R]) int { return a(pos) + b(pos) }
		}
	default: // No measure.
	}
	return nil
}

func (d *deriver[R]) height(e core.Height) feature[R] {
	cells, ok := d.compile(e.Of, core.NoDir)
	if !ok {
		return nil
	}
	return func(pos *position[R]) int {
		n := pos.cellsOf(e.Pieces).And(pos.sets[cells]).Count()
		for _, piece := range e.Pieces {
			for _, bit := range pos.covered[piece] {
				if pos.sets[cells].Has(bit) {
					n++
				}
			}
		}
		return n
	}
}

func (d *deriver[R]) extreme(e core.Extreme) feature[R] {
	cells, ok := d.compile(e.Of, core.NoDir)
	if !ok {
		return nil
	}
	coordinates := make([]int, len(d.layout.Cell))
	for cell, point := range d.prog.Board.Points {
		coordinates[d.layout.Bit[cell]] = point.Rank
		if e.File {
			coordinates[d.layout.Bit[cell]] = point.File
		}
	}
	return func(pos *position[R]) (best int) {
		for left := pos.sets[cells]; !left.Empty(); left = left.Others() {
			if n := coordinates[left.First()]; best == 0 || e.Highest == (n > best) {
				best = n
			}
		}
		return best
	}
}

func (d *deriver[R]) counter(e core.CounterValue) feature[R] {
	if d.prog.Counters[e.Counter].Display == core.Internal {
		return nil // Dice are no progress.
	}
	switch d.prog.Counters[e.Counter].Scope {
	case core.PerGame:
		return func(pos *position[R]) int { return pos.machine.Counter(e.Counter, 0) }
	case core.PerPlayer:
		return func(pos *position[R]) int { return pos.machine.Counter(e.Counter, int(e.Player)) }
	case core.PerCell:
	}
	cells, ok := d.compile(e.Cells, core.NoDir)
	if !ok {
		return nil
	}
	return func(pos *position[R]) (n int) {
		for left := pos.sets[cells]; !left.Empty(); left = left.Others() {
			n += pos.machine.Counter(e.Counter, int(pos.layout.Cell[left.First()]))
		}
		return n
	}
}
