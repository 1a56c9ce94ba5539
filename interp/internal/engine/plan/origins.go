package plan

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// This file finds where a line of any form may capture, by abstract interpretation. The value of
// the cursor, and of each slot, is a relation between the cell on which the line began and the
// cells that it may hold.

// Bounds on the analysis, past which it answers anywhere.
const (
	// maxRelationRows bounds the memory of all of a program's relations.
	maxRelationRows = 1 << 18
	// maxInterpreted bounds the actions interpreted for one line.
	maxInterpreted = 1 << 15
	// maxRounds is the rounds in which a loop must reach a fixed point.
	maxRounds = 4
)

// relation is an index into the rows of relations.
type relation int32

const (
	nowhere relation = iota
	anywhere
	identity
)

// relations keeps each relation, and the result of each operation, for all the lines of a program.
type relations struct {
	board *core.Board
	// rows is, for each relation and each first cell, the related cells.
	rows    [][]core.CellSet
	results map[operation]relation
}

// operation is the union of two relations, or else a step or a flood from one.
type operation struct {
	a, b   relation
	dir    core.Dir
	floods bool
}

func newRelations(board *core.Board) *relations {
	cells := len(board.Points)
	return &relations{board: board, results: map[operation]relation{}, rows: [][]core.CellSet{
		nowhere:  make([]core.CellSet, cells),
		anywhere: slices.Repeat([]core.CellSet{board.All()}, cells),
		identity: xslices.Tabulate(cells, func(cell core.Cell) core.CellSet { return core.SetOf(cell) }),
	}}
}

// apply returns the result of an operation, which is one of its operands if it equals that.
func (rs *relations) apply(op operation, row func(a, b core.CellSet) core.CellSet) relation {
	if result, ok := rs.results[op]; ok {
		return result
	}
	a, b := rs.rows[op.a], rs.rows[op.b]
	if op.a == anywhere || op.b == anywhere || len(rs.rows)*len(a) > maxRelationRows {
		return anywhere
	}
	rows := xslices.Tabulate(len(a), func(i int) core.CellSet { return row(a[i], b[i]) })
	switch {
	case slices.Equal(rows, a):
		rs.results[op] = op.a
	case slices.Equal(rows, b):
		rs.results[op] = op.b
	default:
		rs.results[op], rs.rows = relation(len(rs.rows)), append(rs.rows, rows)
	}
	return rs.results[op]
}

func (rs *relations) union(a, b relation) relation {
	if a == b {
		return a
	}
	return rs.apply(operation{a: a, b: b, dir: core.NoDir}, core.CellSet.Or)
}

func (rs *relations) step(from relation, dir core.Dir) relation {
	return rs.apply(operation{a: from, dir: dir}, func(cells, _ core.CellSet) core.CellSet { return rs.board.Beside(cells, dir) })
}

// flood adds the cells that any number of steps in a direction reach.
func (rs *relations) flood(from relation, dir core.Dir) relation {
	return rs.apply(operation{a: from, dir: dir, floods: true}, func(cells, _ core.CellSet) core.CellSet {
		return cells.Or(rs.board.Flood(cells, rs.rows[anywhere][0], dir))
	})
}

// values has a relation for each slot, and last for the cursor.
type values []relation

func (v values) cursor() *relation { return &v[len(v)-1] }

type captureFinder struct {
	*relations
	captures    relation
	interpreted int
}

// captureCells returns, for each cell on which an action may begin, where it may capture.
// It returns nil if that is unknown.
func (p *planner) captureCells(action core.Action) []core.CellSet {
	if p.relations == nil {
		p.relations = newRelations(p.prog.Board)
	}
	f := captureFinder{relations: p.relations}
	f.interpret(append(make(values, p.prog.Slots), identity), action)
	if f.captures == anywhere {
		return nil
	}
	return f.rows[f.captures]
}

// interpret turns the values before an action into those after it.
func (f *captureFinder) interpret(v values, action core.Action) {
	f.interpreted++
	if f.captures == anywhere || f.interpreted > maxInterpreted {
		f.captures = anywhere
		return
	}
	switch a := action.(type) {
	case core.Sequence:
		for _, step := range a.Steps {
			f.interpret(v, step)
		}
	case core.Choice:
		f.anyOf(v, a.Options...)
	case core.Else:
		f.anyOf(v, a.First, a.Second)
	case core.If:
		f.anyOf(v, core.Sequence{}, a.Then)
	case core.Repeat, core.Times, core.Chain, core.While:
		f.loop(v, core.Sequence{Steps: branches(a)[0]})
	case core.Go:
		*v.cursor() = f.beside(*v.cursor(), a.Dirs)
	case core.Pick:
		*v.cursor() = f.value(v, a.From)
	case core.Remember:
		v[a.Slot] = f.value(v, a.Cells)
	case core.Land:
		f.captures = f.union(f.captures, *v.cursor())
	case core.Capture:
		f.captures = f.union(f.captures, f.value(v, a.Cells))
	default:
		if has(action, capturing|core.WritesCursor|core.WritesSlots) {
			f.captures = anywhere
		}
	}
}

func (f *captureFinder) anyOf(v values, options ...core.Action) {
	before := slices.Clone(v)
	clear(v)
	for _, option := range options {
		after := slices.Clone(before)
		f.interpret(after, option)
		for i := range v {
			v[i] = f.union(v[i], after[i])
		}
	}
}

// loop interprets any number of rounds. A cursor that moves is widened to a flood along each
// direction that the body takes, and whatever else keeps changing to anywhere.
func (f *captureFinder) loop(v values, body core.Action) {
	for round := 0; ; round++ {
		before := slices.Clone(v)
		f.anyOf(v, core.Sequence{}, body)
		if slices.Equal(v, before) {
			return
		}
		if *v.cursor() != *before.cursor() {
			core.Each(body, func(step core.Go) {
				for _, dir := range step.Dirs.Resolve(f.board, core.NoDir) {
					*v.cursor() = f.flood(*v.cursor(), dir)
				}
			})
		}
		for i := range v {
			if round >= maxRounds && v[i] != before[i] {
				v[i] = anywhere
			}
		}
	}
}

func (f *captureFinder) beside(from relation, dirs core.Directions) (to relation) {
	if dirs.Effects().Has(core.ReadsHeading) {
		return anywhere
	}
	for _, dir := range dirs.Resolve(f.board, core.NoDir) {
		to = f.union(to, f.step(from, dir))
	}
	return to
}

// value returns a relation that covers a set.
func (f *captureFinder) value(v values, set core.Set) relation {
	switch e := set.(type) {
	case core.Cursor:
		return *v.cursor()
	case core.Recalled:
		return v[e.Slot]
	case core.Union:
		return f.union(f.value(v, e.A), f.value(v, e.B))
	case core.Difference:
		return f.value(v, e.A)
	case core.Intersection:
		if a := f.value(v, e.A); a != anywhere {
			return a
		}
		return f.value(v, e.B)
	default: // Its cells may be any.
	}
	if core.IsNowhere(set) {
		return nowhere
	}
	return anywhere
}
