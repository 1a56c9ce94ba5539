package eval

import (
	"fmt"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/bitset"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// A set of more operations than its sheet allows is not worth working out. Terms
// are needed in every position, and raids save far more than they cost.
const termEffort, raidEffort = 48, 300

// slot is an index into the sets of a view. The first are the pieces', then come
// the markers' and the vacant cells, and then constants and formulas.
type slot int

// sheet is the sets that terms read. Each is worked out once in a position,
// however many terms need it.
type sheet[R rest] struct {
	prog   *core.Program
	layout *plan.Layout
	board  set[R]
	vacant slot
	// constants has an entry for every slot, empty unless the slot is constant.
	constants []set[R]
	formulas  []formula[R]

	constantSlots     map[set[R]]slot
	formulaSlots      map[operation[R]]slot
	linksByDirs       map[string]*links[R]
	effort, maxEffort int
}

type formula[R rest] struct {
	operation[R]
	result slot
}

type operation[R rest] struct {
	op    operator
	a, b  slot
	links *links[R]
}

type operator uint8

const (
	both operator = iota
	either
	except
	beside
	flood
)

func newSheet[R rest](prog *core.Program, layout *plan.Layout, maxEffort int) *sheet[R] {
	s := &sheet[R]{
		prog: prog, layout: layout, maxEffort: maxEffort, vacant: slot(len(prog.Pieces) + len(prog.Markers)),
		constantSlots: map[set[R]]slot{}, formulaSlots: map[operation[R]]slot{}, linksByDirs: map[string]*links[R]{},
	}
	s.board, s.constants = s.bits(prog.Board.All()), make([]set[R], s.vacant+1)
	return s
}

func (s *sheet[R]) bits(cells core.CellSet) (bits set[R]) {
	for cell := range cells.Cells() {
		bits = bits.Or(bitset.Of[R](s.layout.Bit[cell]))
	}
	return bits
}

// enter returns the slot of a set, as it is with a heading. It fails for a set
// that is too costly, or that only a move generator can work out.
func (s *sheet[R]) enter(e core.Set, heading core.Dir) (slot, bool) {
	before := len(s.formulas)
	s.effort = 0
	result := s.compile(e, heading)
	if s.effort <= s.maxEffort {
		return result, true
	}
	for _, f := range s.formulas[before:] {
		delete(s.formulaSlots, f.operation)
	}
	s.formulas = s.formulas[:before]
	return 0, false
}

func (s *sheet[R]) compile(e core.Set, heading core.Dir) slot {
	if s.effort++; s.effort > s.maxEffort {
		return 0
	}
	of := func(e core.Set) slot { return s.compile(e, heading) }
	dirs := func(ways core.Directions) []core.Dir { return ways.Resolve(s.prog.Board, heading) }
	switch e := e.(type) {
	case core.Constant:
		return s.constant(s.bits(e.Cells))
	case core.Vacant:
		return s.vacant
	case core.Marked:
		return slot(len(s.prog.Pieces) + int(e.Marker))
	case core.Holding:
		return union(s, e.Pieces, func(piece core.PieceID) slot { return slot(piece) })
	case core.Intersection:
		return s.apply(both, of(e.A), of(e.B), nil)
	case core.Union:
		return s.apply(either, of(e.A), of(e.B), nil)
	case core.Difference:
		return s.apply(except, of(e.A), of(e.B), nil)
	case core.Beside:
		return s.apply(beside, of(e.Of), 0, s.links(dirs(e.Dirs)...))
	case core.Along:
		return union(s, dirs(e.Dirs), func(dir core.Dir) slot { return s.compile(e.Of, dir) })
	case core.Run:
		from, through := of(e.From), of(e.Through)
		return union(s, dirs(e.Dirs), func(dir core.Dir) slot { return s.apply(flood, from, through, s.links(dir)) })
	case core.Group:
		through := of(e.Through)
		seeds := s.apply(both, of(e.From), through, nil)
		return s.apply(either, seeds, s.apply(flood, seeds, through, s.links(dirs(e.Dirs)...)), nil)
	}
	s.effort = s.maxEffort + 1
	return 0
}

func union[R rest, T any](s *sheet[R], items []T, slotOf func(T) slot) slot {
	if len(items) == 0 {
		return s.constant(set[R]{})
	}
	result := slotOf(items[0])
	for _, item := range items[1:] {
		result = s.apply(either, result, slotOf(item), nil)
	}
	return result
}

func (s *sheet[R]) constant(cells set[R]) slot {
	result, ok := s.constantSlots[cells]
	if !ok {
		result = s.newSlot(cells)
		s.constantSlots[cells] = result
	}
	return result
}

func (s *sheet[R]) apply(op operator, a, b slot, along *links[R]) slot {
	key := operation[R]{op, a, b, along}
	result, ok := s.formulaSlots[key]
	if !ok {
		result = s.newSlot(set[R]{})
		s.formulaSlots[key] = result
		s.formulas = append(s.formulas, formula[R]{key, result})
	}
	return result
}

func (s *sheet[R]) newSlot(cells set[R]) slot {
	s.constants = append(s.constants, cells)
	return slot(len(s.constants) - 1)
}

// links returns the links of some directions.
func (s *sheet[R]) links(dirs ...core.Dir) *links[R] {
	key := fmt.Sprint(dirs)
	if s.linksByDirs[key] == nil {
		s.linksByDirs[key] = newLinks[R](s.prog.Board, s.layout, dirs)
	}
	return s.linksByDirs[key]
}
