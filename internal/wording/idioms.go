package wording

import "github.com/roka-games/roka/internal/core"

// Idioms are sets that are intricate in the core, but that rulebooks have a word
// for. Each is known by taking its operands out, and building it again from them.

var (
	ahead  core.Directions = core.Ahead{}
	behind core.Directions = core.Reversed{Of: core.Ahead{}}
)

// trap is prey that lies straight between a start and an anvil.
type trap struct {
	start, prey, anvil core.Set
	ways               core.Directions
}

// idiom returns the predicate for a set that is an idiom.
func (v *Describer) idiom(set core.Set) (string, bool) {
	if t, ok := asSandwich(set); ok {
		return phrase("in an unbroken run of", v.Cells(t.prey), "that lies", v.straight(t.ways), "between", v.object(t.start), "and", v.Cell(t.anvil)), true
	}
	if t, ok := asOutflanking(set); ok {
		return phrase("at one end of an unbroken run of", v.Cells(t.prey), v.running(t.ways), "with", v.Cell(t.anvil), "at the other"), true
	}
	return "on the whole line of the move", isLine(set)
}

func (v *Describer) straight(ways core.Directions) string {
	return either(v.everyWay(ways), "straight", v.Directions(ways))
}

func isLine(set core.Set) bool {
	union, _ := set.(core.Union)
	run, ok := union.B.(core.Run)
	both := core.Run{From: core.Here{}, Through: run.Through, Dirs: core.DirUnion{A: ahead, B: behind}}
	return ok && is[core.Constant](run.Through) && same(set, core.Union{A: core.Here{}, B: both})
}

// asFlank knows the neighbours of the moving piece that have an anvil beyond them.
func asFlank(set core.Set) (trap, bool) {
	along, _ := set.(core.Along)
	outer, _ := along.Of.(core.Intersection)
	inner, _ := outer.A.(core.Intersection)
	beyond, ok := outer.B.(core.Beside)
	return trap{core.Here{}, inner.B, beyond.Of, along.Dirs},
		ok && same(inner.A, core.Beside{Of: core.Here{}, Dirs: ahead}) && same(beyond, core.Beside{Of: beyond.Of, Dirs: behind})
}

func asSandwich(set core.Set) (trap, bool) {
	along, _ := set.(core.Along)
	both, _ := along.Of.(core.Intersection)
	out, _ := both.A.(core.Run)
	back, ok := both.B.(core.Run)
	t := trap{out.From, out.Through, back.From, along.Dirs}
	return t, ok && same(both, core.Intersection{
		A: core.Run{From: t.start, Through: t.prey, Dirs: ahead}, B: core.Run{From: t.anvil, Through: t.prey, Dirs: behind},
	})
}

// asOutflanking knows the cells from which a piece would sandwich something.
func asOutflanking(set core.Set) (trap, bool) {
	along, _ := set.(core.Along)
	beyond, _ := along.Of.(core.Beside)
	run, ok := beyond.Of.(core.Run)
	t := trap{prey: run.Through, anvil: run.From, ways: along.Dirs}
	return t, ok && same(beyond, core.Beside{Of: core.Run{From: t.anvil, Through: t.prey, Dirs: ahead}, Dirs: ahead})
}

// asFall knows the cells, among some others, where a falling piece comes to rest.
func asFall(set core.Set, board *core.Board) (among core.Set, down core.Directions, ok bool) {
	rest, _ := set.(core.Difference)
	above, ok := rest.B.(core.Beside)
	if !ok || !is[core.Vacant](above.Of) || !is[core.Fixed](above.Dirs) {
		return nil, nil, false
	}
	return rest.A, core.Fixed(core.Reversed{Of: above.Dirs}.Resolve(board, core.NoDir)), true
}
