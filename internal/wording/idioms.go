package wording

import "github.com/roka-games/roka/internal/core"

// Idioms are sets that are intricate in the core, but that rulebooks have a word
// for. Each is matched by taking its operands out, and building it again from them.

var (
	ahead  core.Directions = core.Ahead{}
	behind core.Directions = core.Reversed{Of: core.Ahead{}}
)

// custodial is the operands of a custodial capture: victims that lie straight between a
// start and an end.
type custodial struct {
	start, victims, end core.Set
	dirs                core.Directions
}

// idiom returns the predicate for a set that is an idiom.
func (d *Describer) idiom(set core.Set) (string, bool) {
	if c, ok := asSandwich(set); ok {
		return "in an " + d.sandwiched(c), true
	}
	if c, ok := asOutflanking(set); ok {
		return phrase("at one end of an unbroken run of", d.Cells(c.victims), d.running(c.dirs), "with", d.Cell(c.end), "at the other"), true
	}
	return "on the whole line of the move", isLine(set)
}

func (d *Describer) sandwiched(c custodial) string {
	straight := either(d.allDirections(c.dirs), "straight", d.Directions(c.dirs))
	return phrase("unbroken run of", d.Cells(c.victims), "that lies", straight, "between", d.object(c.start), "and", d.Cell(c.end))
}

// isLine matches the whole line through the moving piece, along its heading.
func isLine(set core.Set) bool {
	union, _ := set.(core.Union)
	run, ok := union.B.(core.Run)
	both := core.Run{From: core.Here{}, Through: run.Through, Dirs: core.DirUnion{A: ahead, B: behind}}
	return ok && core.Is[core.Constant](run.Through) && same(set, core.Union{A: core.Here{}, B: both})
}

// asFlank matches the neighbours of the moving piece that have an end just beyond them.
func asFlank(set core.Set) (custodial, bool) {
	along, _ := set.(core.Along)
	outer, _ := along.Of.(core.Intersection)
	inner, _ := outer.A.(core.Intersection)
	beyond, ok := outer.B.(core.Beside)
	return custodial{core.Here{}, inner.B, beyond.Of, along.Dirs},
		ok && same(inner.A, core.Beside{Of: core.Here{}, Dirs: ahead}) && same(beyond, core.Beside{Of: beyond.Of, Dirs: behind})
}

// asSandwich matches unbroken runs of victims between a start and an end.
func asSandwich(set core.Set) (custodial, bool) {
	along, _ := set.(core.Along)
	both, _ := along.Of.(core.Intersection)
	out, _ := both.A.(core.Run)
	back, ok := both.B.(core.Run)
	c := custodial{out.From, out.Through, back.From, along.Dirs}
	return c, ok && same(both, core.Intersection{
		A: core.Run{From: c.start, Through: c.victims, Dirs: ahead}, B: core.Run{From: c.end, Through: c.victims, Dirs: behind},
	})
}

// asOutflanking matches the cells from which a piece would sandwich something.
func asOutflanking(set core.Set) (custodial, bool) {
	along, _ := set.(core.Along)
	beyond, _ := along.Of.(core.Beside)
	run, ok := beyond.Of.(core.Run)
	c := custodial{victims: run.Through, end: run.From, dirs: along.Dirs}
	return c, ok && same(beyond, core.Beside{Of: core.Run{From: c.end, Through: c.victims, Dirs: ahead}, Dirs: ahead})
}

// asFall matches the cells, among some others, where a falling piece comes to rest.
func asFall(set core.Set, board *core.Board) (among core.Set, down core.Directions, ok bool) {
	rest, _ := set.(core.Difference)
	above, _ := rest.B.(core.Beside)
	if _, fixed := above.Dirs.(core.Fixed); !fixed || !core.Is[core.Vacant](above.Of) {
		return nil, nil, false
	}
	return rest.A, core.Fixed(core.Reversed{Of: above.Dirs}.Resolve(board, core.NoDir)), true
}
