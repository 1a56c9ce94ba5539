package eval

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/bitset"
)

// position is the values of a graph's slots, for the position that a machine is at.
type position[R rest] struct {
	*graph[R]
	machine engine.Machine
	// kernel is the machine, if it keeps bitboards, or else nil.
	kernel bitboardMachine[R]
	sets   []set[R]
}

// bitboardMachine is what the machines of package kernel add to engine.Machine.
type bitboardMachine[R rest] interface {
	Sets() []set[R]
	AppendMovesTo([]engine.Move, set[R]) []engine.Move
}

func (g *graph[R]) newPosition(m engine.Machine) *position[R] {
	p := &position[R]{graph: g, machine: m, sets: slices.Clone(g.constants)}
	p.kernel, _ = m.(bitboardMachine[R])
	p.refresh()
	return p
}

// refresh reads the machine's position, and runs the graph's code.
func (p *position[R]) refresh() {
	sets := p.sets
	if p.kernel != nil {
		copy(sets, p.kernel.Sets())
	} else {
		p.read(p.machine.Position())
	}
	empty := p.board
	for _, cells := range sets[:len(p.prog.Pieces)] {
		empty = empty.Except(cells)
	}
	sets[p.vacant] = empty
	for i := range p.code {
		inst := &p.code[i]
		sets[inst.result] = p.compute(inst)
	}
}

func (p *position[R]) read(source *core.Position) {
	clear(p.sets[:p.vacant])
	for cell, piece := range source.Cells {
		if piece != core.NoPiece {
			p.sets[piece] = p.sets[piece].Or(bitset.Of[R](p.layout.Bit[cell]))
		}
	}
	for id, cells := range source.Marks {
		p.sets[len(p.prog.Pieces)+id] = p.bits(cells)
	}
}

func (p *position[R]) compute(inst *instruction[R]) set[R] {
	a, b := p.sets[inst.a], p.sets[inst.b]
	switch inst.op {
	case opAnd:
		return a.And(b)
	case opOr:
		return a.Or(b)
	case opExcept:
		return a.Except(b)
	case opBeside:
		return inst.links.Beside(a)
	default:
		return inst.links.flood(a, b)
	}
}

// cellsOf returns where some pieces stand.
func (p *position[R]) cellsOf(pieces []core.PieceID) (cells set[R]) {
	for _, piece := range pieces {
		cells = cells.Or(p.sets[piece])
	}
	return cells
}

// material counts some pieces, on the board and in hand.
func (p *position[R]) material(pieces []core.PieceID) (n int) {
	for _, piece := range pieces {
		n += p.sets[piece].Count() + p.machine.Hand(piece)
	}
	return n
}
