package plan

import (
	"reflect"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// Unbounded is the bound on ways that have no smaller one.
const Unbounded = engine.MaxMoves

// Ways bounds the number of ways of doing the actions of one line.
type Ways struct {
	prog   *core.Program
	layout *Layout
	line   core.Action
	// slots has the most cells of each slot that has been asked about.
	slots map[core.SlotID]int
}

// WaysOf returns the bounds for a line.
func WaysOf(prog *core.Program, layout *Layout, line *Line) *Ways {
	whole := line.Line.Action
	if line.Unless != nil {
		whole = core.Else{First: line.Unless, Second: whole}
	}
	return &Ways{prog: prog, layout: layout, line: whole, slots: map[core.SlotID]int{}}
}

func product(a, b int) int { return min(a*b, Unbounded) }

// Of bounds the ways of an action. It is at least one.
func (w *Ways) Of(action core.Action) (ways int) {
	switch a := action.(type) {
	case core.Sequence:
		ways = 1
		for i := 0; i < len(a.Steps) && ways < Unbounded; i++ {
			ways = product(ways, w.OfFirst(a.Steps[i:]))
		}
	case core.Choice:
		if _, then, otherwise, ok := AsIfElse(a); ok {
			return max(w.Of(then), w.Of(otherwise))
		}
		for _, option := range a.Options {
			ways += w.Of(option)
		}
	case core.Else:
		ways = max(w.Of(a.First), w.Of(a.Second))
	case core.If:
		ways = w.Of(a.Then)
	case core.Times:
		ways = power(w.Of(a.Body), a.N)
	case core.Chain:
		ways = power(w.Of(a.Body), nil)
	case core.While:
	case core.Face:
		ways = w.mostOver(a.Dirs, func(core.Dir) int { return 1 })
	case core.Go:
		ways = w.links(a.Dirs)
	case core.Pick:
		ways = w.cells(a.From)
	default:
		ways = Unbounded * oneIf(has(a, core.MayFork))
	}
	return max(1, min(ways, Unbounded))
}

// power bounds the ways of some rounds, or of any number, each with some ways.
func power(each int, rounds core.Number) int {
	n, known := rounds.(core.Literal)
	if !known && each > 1 {
		return Unbounded
	}
	ways := 1
	for ; n > 0 && each > 1 && ways < Unbounded; n-- {
		ways = product(ways, each)
	}
	return ways
}

// OfFirst bounds the ways of the first of some steps after which the second can be done. A
// slide up to a cell that it could not have crossed has one.
func (w *Ways) OfFirst(steps []core.Action) int {
	if loop, ok := steps[0].(core.Repeat); ok && len(steps) > 1 && GoesAhead(loop.Body) && GoesAhead(steps[1]) && w.links(core.Ahead{}) == 1 {
		gap, end := core.Flatten(loop.Body)[0].(core.Go).To, core.Flatten(steps[1])[0].(core.Go).To
		if BoundOf(w.prog, w.prog.Board.All(), core.Intersection{A: gap, B: end}).Anywhere().Empty() {
			return 1
		}
	}
	return w.Of(steps[0])
}

// links bounds the links that some directions have from one cell.
func (w *Ways) links(dirs core.Directions) int {
	return w.mostOver(dirs, func(dir core.Dir) int { return w.layout.Branches[dir] })
}

// mostOver returns the most that a number comes to over some directions, whatever the heading.
func (w *Ways) mostOver(of core.Directions, number func(core.Dir) int) (most int) {
	everyHeading(w.prog.Board, of, func(dirs []core.Dir) bool {
		sum := 0
		for _, dir := range dirs {
			sum += number(dir)
		}
		most = max(most, sum)
		return true
	})
	return most
}

// cells bounds the size of a set.
func (w *Ways) cells(set core.Set) int {
	most := len(w.prog.Board.Points)
	switch s := set.(type) {
	case core.Here, core.Cursor, core.Origin:
		return 1
	case core.Constant:
		return s.Cells.Count()
	case core.Intersection:
		return min(w.cells(s.A), w.cells(s.B))
	case core.Difference:
		fixed, _ := s.B.(core.Constant)
		return min(w.cells(s.A), most-fixed.Cells.Count())
	case core.Union:
		return min(most, w.cells(s.A)+w.cells(s.B))
	case core.Beside:
		return min(most, w.cells(s.Of)*w.links(s.Dirs))
	case core.Along:
		return min(most, w.cells(s.Of)*w.mostOver(s.Dirs, func(core.Dir) int { return 1 }))
	case core.Recalled:
		return w.slot(s.Slot)
	default:
		return most
	}
}

func (w *Ways) slot(id core.SlotID) int {
	if _, known := w.slots[id]; !known {
		most := 0
		w.slots[id] = len(w.prog.Board.Points) // For a slot that is given a set made from itself.
		core.Each(w.line, func(kept core.Remember) {
			if kept.Slot == id {
				most = max(most, w.cells(kept.Cells))
			}
		})
		w.slots[id] = most
	}
	return w.slots[id]
}

// AsIfElse returns the parts of a choice between two actions that begin with opposite checks.
func AsIfElse(a core.Choice) (cond core.Cond, then, otherwise core.Action, ok bool) {
	if len(a.Options) != 2 {
		return nil, nil, nil, false
	}
	var checks [2]core.Check
	var rests [2]core.Action
	for i, option := range a.Options {
		steps := core.Flatten(option)
		if slices.IndexFunc(steps, func(a core.Action) bool { return core.Is[core.Check](a) }) != 0 {
			return nil, nil, nil, false
		}
		checks[i], rests[i] = steps[0].(core.Check), core.Sequence{At: a.At, Steps: steps[1:]}
	}
	return checks[0].Cond, rests[0], rests[1], reflect.DeepEqual(core.Negate(checks[0].Cond), checks[1].Cond)
}
