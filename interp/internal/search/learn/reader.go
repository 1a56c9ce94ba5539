package learn

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/bitset"
)

// reader writes the code of the position that a machine is at.
type reader struct {
	*encoding
	machine engine.Machine
	// readPlanes writes the pieces and the markers, and makes under good.
	readPlanes func(code []uint64)
	under      func(core.Cell) []core.PieceID
}

func (e *encoding) newReader(m engine.Machine) *reader {
	r := &reader{encoding: e, machine: m}
	if !useBitboards[[0]uint64](r) && !useBitboards[[1]uint64](r) && !useBitboards[[3]uint64](r) && !useBitboards[[5]uint64](r) && !useBitboards[[15]uint64](r) {
		r.usePosition()
	}
	return r
}

// useBitboards reports whether the machine is a kernel of some width, and reads from its registers if so.
func useBitboards[R bitset.Rest](r *reader) bool {
	kernel, ok := r.machine.(interface {
		Sets() []bitset.Set[R]
		Under(core.Cell) []core.PieceID
	})
	if ok {
		planes := len(r.prog.Pieces) + len(r.prog.Markers)
		r.under, r.readPlanes = kernel.Under, func(code []uint64) {
			for plane, set := range kernel.Sets()[:planes] {
				for i := range set.Words() {
					code[plane*set.Words()+i] = set.Word(i)
				}
			}
		}
	}
	return ok
}

func (r *reader) usePosition() {
	var pos *core.Position
	r.under = func(cell core.Cell) []core.PieceID { return pos.Under[cell] }
	r.readPlanes = func(code []uint64) {
		pos = r.machine.Position()
		clear(code)
		set := func(plane int, cell core.Cell) {
			bit := r.layout.Bit[cell]
			code[plane*r.layout.Words+bit/64] |= 1 << (bit % 64)
		}
		for cell, piece := range pos.Cells {
			if piece != core.NoPiece {
				set(int(piece), core.Cell(cell))
			}
		}
		for marker, cells := range pos.Marks {
			for cell := range cells.Cells() {
				set(len(r.prog.Pieces)+marker, cell)
			}
		}
	}
}

func (r *reader) read(code []uint64) {
	r.readPlanes(code)
	if len(r.Quantities) == 0 {
		return
	}
	clear(code[r.firstBit[0][0]/64:])
	for i := range r.Quantities {
		q := &r.Quantities[i]
		for index, bit := range r.firstBit[i] {
			code[bit/64] |= (1<<q.level(r.value(q, index)) - 1) << (bit % 64)
		}
	}
}

func (r *reader) value(q *quantity, index int) int {
	switch q.Source {
	case inHand:
		return r.machine.Hand(core.PieceID(q.ID)) % core.Unlimited
	case inStack:
		return count(r.under(core.Cell(index)), core.PieceID(q.ID))
	default:
		return r.machine.Counter(core.CounterID(q.ID), index)
	}
}
