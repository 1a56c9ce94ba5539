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
	// covered has, if the graph readsStacks, the bit of each piece that lies beneath another.
	covered [][]int
}

// bitboardMachine is what the machines of package kernel add to engine.Machine.
type bitboardMachine[R rest] interface {
	Sets() []set[R]
	Under(core.Cell) []core.PieceID
	AppendMovesTo([]engine.Move, set[R]) []engine.Move
	ExchangeLoss(engine.Move, []int) int
}

func (g *graph[R]) newPosition(m engine.Machine) *position[R] {
	p := &position[R]{graph: g, machine: m, sets: slices.Clone(g.constants), covered: make([][]int, len(g.prog.Pieces))}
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
	if p.readsStacks {
		p.readStacks()
	}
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

func (p *position[R]) readStacks() {
	for piece := range p.covered {
		p.covered[piece] = p.covered[piece][:0]
	}
	var under func(core.Cell) []core.PieceID
	if p.kernel != nil {
		under = p.kernel.Under
	} else {
		stacks := p.machine.Position().Under
		under = func(cell core.Cell) []core.PieceID { return stacks[cell] }
	}
	for left := p.board.Except(p.sets[p.vacant]); !left.Empty(); left = left.Others() {
		for _, piece := range under(p.layout.Cell[left.First()]) {
			p.covered[piece] = append(p.covered[piece], left.First())
		}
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

// sumAll adds up the entries of a piece-square table for a kind of piece, covered or not.
func (p *position[R]) sumAll(table []int, piece core.PieceID) int {
	total := sum(table, p.sets[piece])
	for _, bit := range p.covered[piece] {
		total += table[bit]
	}
	return total
}

// material counts some pieces, on the board and in hand.
func (p *position[R]) material(pieces []core.PieceID) (n int) {
	for _, piece := range pieces {
		n += p.sets[piece].Count() + p.machine.Hand(piece)
	}
	return n
}
