package eval

import (
	"fmt"
	"sync/atomic"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/bitset"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// A set of more nodes than its graph allows is not worth computing. Features are
// needed in every position, while capture targets save far more than they cost.
const maxFeatureSize, maxTargetsSize = 48, 300

// slot is an index into the sets of a position. The first are the pieces', then come
// the markers' and the vacant cells, and then constants and the results of instructions.
type slot int

// graph is an expression graph of bitboards. Equal subexpressions share a slot.
type graph[R rest] struct {
	prog   *core.Program
	layout *plan.Layout
	board  set[R]
	vacant slot
	// constants has an entry for every slot, empty unless the slot is constant.
	constants []set[R]
	// code has each instruction after those that compute its operands.
	code []instruction[R]
	// readsStacks has a position list its covered pieces too.
	readsStacks bool

	constantSlots  map[set[R]]slot
	operationSlots map[operation[R]]slot
	linksByDirs    map[string]*links[R]
	// size counts the nodes of the set that is being compiled.
	size, maxSize int
}

type instruction[R rest] struct {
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
	opAnd operator = iota
	opOr
	opExcept
	opBeside
	opFlood
)

func newGraph[R rest](prog *core.Program, layout *plan.Layout, maxSize int) *graph[R] {
	g := &graph[R]{
		prog: prog, layout: layout, maxSize: maxSize, vacant: slot(len(prog.Pieces) + len(prog.Markers)),
		constantSlots: map[set[R]]slot{}, operationSlots: map[operation[R]]slot{}, linksByDirs: map[string]*links[R]{},
	}
	g.board, g.constants = g.bits(prog.Board.All()), make([]set[R], g.vacant+1)
	return g
}

func (g *graph[R]) bits(cells core.CellSet) set[R] { return bitset.OfCells[R](cells, g.layout.Bit) }

// compile returns the slot of a set, as it is with a heading. It fails for a set
// that is too large, or that has a node with no instruction.
func (g *graph[R]) compile(e core.Set, heading core.Dir) (slot, bool) {
	before := len(g.code)
	g.size = 0
	result := g.emit(e, heading)
	if g.size <= g.maxSize {
		return result, true
	}
	for _, inst := range g.code[before:] {
		delete(g.operationSlots, inst.operation)
	}
	g.code = g.code[:before]
	return 0, false
}

func (g *graph[R]) emit(e core.Set, heading core.Dir) slot {
	g.size++
	if g.size > g.maxSize {
		return 0
	}
	of := func(e core.Set) slot { return g.emit(e, heading) }
	dirs := func(of core.Directions) []core.Dir { return of.Resolve(g.prog.Board, heading) }
	switch e := e.(type) {
	case core.Constant:
		return g.constant(g.bits(e.Cells))
	case core.Vacant:
		return g.vacant
	case core.Marked:
		return slot(len(g.prog.Pieces) + int(e.Marker))
	case core.Holding:
		return union(g, e.Pieces, func(piece core.PieceID) slot { return slot(piece) })
	case core.Intersection:
		return g.apply(opAnd, of(e.A), of(e.B), nil)
	case core.Union:
		return g.apply(opOr, of(e.A), of(e.B), nil)
	case core.Difference:
		return g.apply(opExcept, of(e.A), of(e.B), nil)
	case core.Beside:
		return g.apply(opBeside, of(e.Of), 0, g.links(dirs(e.Dirs)...))
	case core.Along:
		return union(g, dirs(e.Dirs), func(dir core.Dir) slot { return g.emit(e.Of, dir) })
	case core.Run:
		from, through := of(e.From), of(e.Through)
		return union(g, dirs(e.Dirs), func(dir core.Dir) slot { return g.apply(opFlood, from, through, g.links(dir)) })
	case core.Group:
		through := of(e.Through)
		seeds := g.apply(opAnd, of(e.From), through, nil)
		return g.apply(opOr, seeds, g.apply(opFlood, seeds, through, g.links(dirs(e.Dirs)...)), nil)
	default:
		g.size = g.maxSize + 1
		return 0
	}
}

func union[R rest, T any](g *graph[R], items []T, slotOf func(T) slot) slot {
	if len(items) == 0 {
		return g.constant(set[R]{})
	}
	result := slotOf(items[0])
	for _, item := range items[1:] {
		result = g.apply(opOr, result, slotOf(item), nil)
	}
	return result
}

func (g *graph[R]) constant(cells set[R]) slot {
	result, ok := g.constantSlots[cells]
	if !ok {
		result = g.newSlot(cells)
		g.constantSlots[cells] = result
	}
	return result
}

func (g *graph[R]) apply(op operator, a, b slot, along *links[R]) slot {
	key := operation[R]{op, a, b, along}
	result, ok := g.operationSlots[key]
	if !ok {
		result = g.newSlot(set[R]{})
		g.operationSlots[key] = result
		g.code = append(g.code, instruction[R]{key, result})
	}
	return result
}

func (g *graph[R]) newSlot(cells set[R]) slot {
	g.constants = append(g.constants, cells)
	return slot(len(g.constants) - 1)
}

// links returns the links of some directions.
func (g *graph[R]) links(dirs ...core.Dir) *links[R] {
	key := fmt.Sprint(dirs)
	if g.linksByDirs[key] == nil {
		g.linksByDirs[key] = &links[R]{
			Adjacency: bitset.NewAdjacency[R](g.prog.Board, g.layout.Bit, dirs),
			distances: make([]atomic.Pointer[distances], len(g.layout.Cell)),
		}
	}
	return g.linksByDirs[key]
}
