package eval

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/bitset"
)

// view is a sheet worked out for the position that a machine is at.
type view[R rest] struct {
	*sheet[R]
	machine engine.Machine
	// source is the machine, if it keeps its position as bit sets.
	source setKeeper[R]
	sets   []set[R]
}

type setKeeper[R rest] interface {
	Sets() []set[R]
	AppendMovesTo([]engine.Move, set[R]) []engine.Move
}

func (s *sheet[R]) view(m engine.Machine) *view[R] {
	v := &view[R]{sheet: s, machine: m, sets: slices.Clone(s.constants)}
	v.source, _ = m.(setKeeper[R])
	v.refresh()
	return v
}

// refresh reads the machine's position, and works out every formula.
func (v *view[R]) refresh() {
	sets := v.sets
	if v.source != nil {
		copy(sets, v.source.Sets())
	} else {
		v.read(v.machine.Position())
	}
	empty := v.board
	for _, cells := range sets[:len(v.prog.Pieces)] {
		empty = empty.Except(cells)
	}
	sets[v.vacant] = empty
	for i := range v.formulas {
		f := &v.formulas[i]
		sets[f.result] = v.compute(f)
	}
}

func (v *view[R]) read(pos *core.Position) {
	clear(v.sets[:v.vacant])
	for cell, piece := range pos.Cells {
		if piece != core.NoPiece {
			v.sets[piece] = v.sets[piece].Or(bitset.Of[R](v.layout.Bit[cell]))
		}
	}
	for id, cells := range pos.Marks {
		v.sets[len(v.prog.Pieces)+id] = v.bits(cells)
	}
}

func (v *view[R]) compute(f *formula[R]) set[R] {
	a, b := v.sets[f.a], v.sets[f.b]
	switch f.op {
	case both:
		return a.And(b)
	case either:
		return a.Or(b)
	case except:
		return a.Except(b)
	case beside:
		return f.links.beside(a)
	default:
		return f.links.flood(a, b)
	}
}

// cellsOf returns where some pieces stand.
func (v *view[R]) cellsOf(pieces []core.PieceID) (cells set[R]) {
	for _, piece := range pieces {
		cells = cells.Or(v.sets[piece])
	}
	return cells
}

// force counts some pieces, on the board and in hand.
func (v *view[R]) force(pieces []core.PieceID) (n int) {
	for _, piece := range pieces {
		n += v.sets[piece].Count() + v.machine.Hand(piece)
	}
	return n
}
