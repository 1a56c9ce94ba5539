package eval

import "github.com/roka-games/roka/internal/core"

const (
	// goalWorth is shared among the units by which a number is short of its goal
	// at the start, each of which is worth from leastUnit to mostUnit.
	goalWorth           = 600
	leastUnit, mostUnit = 5, 60
)

func unitFor(shortfall int) int { return max(leastUnit, min(goalWorth/max(shortfall, 1), mostUnit)) }

// compare adds a term that rises as a comparison nears the wanted value.
func (d *deriver[R]) compare(a aim, e core.Compare, wanted bool) {
	excess := core.Sum{A: e.A, B: e.B, Minus: true}
	value := d.number(excess)
	if value == nil {
		return
	}
	relation, first := e.Relation, value(d.view(d.start))
	if !wanted {
		relation ^= core.Less | core.Equal | core.Greater
	}
	unit := unitFor(abs(first))
	switch relation {
	case core.Greater, core.AtLeast:
		d.stake(a, excess, unit)
		d.add(a, func(v *view[R]) int { return unit * value(v) })
	case core.Less, core.AtMost:
		d.stake(a, excess, -unit)
		d.add(a, func(v *view[R]) int { return -unit * value(v) })
	case core.Equal:
		d.stake(a, excess, unit*max(-1, min(-first, 1)))
		d.add(a, func(v *view[R]) int { return -unit * abs(value(v)) })
	}
}

func abs(n int) int { return max(n, -n) }

// fewer adds a term that rises as a set loses cells.
func (d *deriver[R]) fewer(a aim, cells core.Set) {
	if _, vacant := cells.(core.Vacant); !vacant {
		d.compare(a, core.Compare{A: core.Count{Of: cells}, B: core.Literal(0), Relation: core.AtMost}, true)
	}
}

// stake notes what a term that gives some points for each unit of a number makes
// of the pieces that the number counts.
func (d *deriver[R]) stake(a aim, number core.Number, points int) {
	switch e := number.(type) {
	case core.Sum:
		d.stake(a, e.A, points)
		if e.Minus {
			points = -points
		}
		d.stake(a, e.B, points)
	case core.Count:
		counted, _ := e.Of.(core.Holding)
		for _, piece := range counted.Pieces {
			if a.suits(d.prog.Pieces[piece].Owner) {
				d.stakes[piece] += points
			} else {
				d.stakes[piece] -= points
			}
		}
	}
}

// number compiles a number, or returns nil if it is no measure of progress.
func (d *deriver[R]) number(number core.Number) func(*view[R]) int {
	switch e := number.(type) {
	case core.Literal:
		return func(*view[R]) int { return int(e) }
	case core.Count:
		if cells, ok := d.enter(e.Of, core.NoDir); ok {
			return func(v *view[R]) int { return v.sets[cells].Count() }
		}
	case core.HandCount:
		return func(v *view[R]) (n int) {
			for _, piece := range e.Pieces {
				n += v.machine.Hand(piece)
			}
			return n
		}
	case core.Extreme:
		return d.extreme(e)
	case core.CounterValue:
		return d.tally(e)
	case core.Sum:
		a, b := d.number(e.A), d.number(e.B)
		switch {
		case a == nil || b == nil:
		case e.Minus:
			return func(v *view[R]) int { return a(v) - b(v) }
		default:
			return func(v *view[R]) int { return a(v) + b(v) }
		}
	}
	return nil
}

func (d *deriver[R]) extreme(e core.Extreme) func(*view[R]) int {
	cells, ok := d.enter(e.Of, core.NoDir)
	if !ok {
		return nil
	}
	places := make([]int, len(d.layout.Cell))
	for cell, point := range d.prog.Board.Points {
		if places[d.layout.Bit[cell]] = point.Rank; e.File {
			places[d.layout.Bit[cell]] = point.File
		}
	}
	return func(v *view[R]) (best int) {
		for left := v.sets[cells]; !left.Empty(); left = left.Others() {
			if n := places[left.First()]; best == 0 || e.Highest == (n > best) {
				best = n
			}
		}
		return best
	}
}

func (d *deriver[R]) tally(e core.CounterValue) func(*view[R]) int {
	switch d.prog.Counters[e.Counter].Scope {
	case core.PerGame:
		return func(v *view[R]) int { return v.machine.Counter(e.Counter, 0) }
	case core.PerPlayer:
		return func(v *view[R]) int { return v.machine.Counter(e.Counter, int(e.Player)) }
	case core.PerCell:
	}
	cells, ok := d.enter(e.Cells, core.NoDir)
	if !ok {
		return nil
	}
	return func(v *view[R]) (n int) {
		for left := v.sets[cells]; !left.Empty(); left = left.Others() {
			n += v.machine.Counter(e.Counter, int(v.layout.Cell[left.First()]))
		}
		return n
	}
}
