package eval

import "github.com/roka-games/roka/internal/core"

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

// fewer adds a term that rises as a set loses cells.
func (d *deriver[R]) fewer(w weight, cells core.Set) {
	if _, vacant := cells.(core.Vacant); !vacant {
		d.compare(w, core.Compare{A: core.Count{Of: cells}, B: core.Literal(0), Relation: core.AtMost}, true)
	}
}

// creditPieces notes what a term that gives some points for each unit of a number makes
// of the pieces that the number counts.
func (d *deriver[R]) creditPieces(w weight, number core.Number, points int) {
	switch e := number.(type) {
	case core.Sum:
		d.creditPieces(w, e.A, points)
		if e.Minus {
			points = -points
		}
		d.creditPieces(w, e.B, points)
	case core.Count:
		counted, _ := e.Of.(core.Holding)
		for _, piece := range counted.Pieces {
			if w.favours(d.prog.Pieces[piece].Owner) {
				d.goalValues[piece] += points
			} else {
				d.goalValues[piece] -= points
			}
		}
	default: // It counts no pieces.
	}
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
