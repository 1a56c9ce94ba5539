package kernel

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/bitset"
)

func one[R rest](bit int) set[R] { return bitset.Of[R](bit) }

// status is the part of a position that is neither a set nor a number.
type status struct {
	turn, last core.PlayerID
	out        core.PlayerSet
}

// walk is the state of the move being made. Its cells are bits, or absent.
type walk struct {
	here, cursor, origin int
	heading              core.Dir
	route                engine.Route
	// jumped says that a piece was captured since the last landing, and caught
	// that the prey of a test for attack was.
	jumped, again, caught bool
}

// stack holds saved positions.
type stack[R rest] struct {
	sets    []set[R]
	numbers []int32
	frames  []frame
}

type frame struct {
	status
	walk
}

// save pushes the position, with the move being made.
func (g *game[R]) save(s *stack[R]) {
	s.sets = append(s.sets, g.regs[:g.live]...)
	if numbers := g.nums[g.changing:]; len(numbers) > 0 {
		s.numbers = append(s.numbers, numbers...)
	}
	s.frames = append(s.frames, g.frame)
}

// restore pops the position.
func (g *game[R]) restore(s *stack[R]) { g.restoreTo(s, len(s.frames)-1) }

// restoreTo goes back to the position that was saved at a depth, and drops it
// and all above it.
func (g *game[R]) restoreTo(s *stack[R], depth int) {
	copy(g.regs[:g.live], s.sets[depth*g.live:])
	if numbers := g.nums[g.changing:]; len(numbers) > 0 {
		copy(numbers, s.numbers[depth*len(numbers):])
	}
	g.frame = s.frames[depth]
	g.drop(s, depth)
}

// drop forgets the positions saved at a depth and above.
func (g *game[R]) drop(s *stack[R], depth int) {
	s.sets, s.frames = s.sets[:depth*g.live], s.frames[:depth]
	s.numbers = s.numbers[:depth*(len(g.nums)-g.changing)]
}

// toggle puts a piece on those of some cells that are empty, and takes it off
// the others, where it must stand.
func (g *game[R]) toggle(piece pieceRegisters, cells set[R]) {
	regs := g.regs
	regs[piece.own] = regs[piece.own].Xor(cells)
	regs[piece.owner] = regs[piece.owner].Xor(cells)
	regs[vacant] = regs[vacant].Xor(cells)
}

// disturb removes the marks that last until a piece leaves their cell.
func (g *game[R]) disturb(cells set[R]) {
	for _, reg := range g.fragile {
		g.regs[reg] = g.regs[reg].Except(cells)
	}
}

// capture removes whatever stands on some cells.
func (g *game[R]) capture(cells set[R]) {
	cells = cells.Except(g.regs[vacant])
	if cells.Empty() {
		return
	}
	for id, piece := range g.pieces {
		hit := g.regs[piece.own].And(cells)
		g.toggle(piece, hit)
		if g.keepsCaptives {
			g.imprison(core.PieceID(id), hit.Count())
		}
	}
	g.disturb(cells)
	if g.here != absent && cells.Has(g.here) {
		g.here = absent
	}
	g.route.Captures += int32(cells.Count())
	g.jumped = true
	g.caught = g.caught || !cells.And(g.prey).Empty()
}

func (g *game[R]) imprison(piece core.PieceID, n int) {
	if joins := g.prog.Pieces[piece].Captive; joins != nil && joins[g.mover] != core.NoPiece {
		g.supply(joins[g.mover], n)
	}
	for id := range g.prog.Counters {
		if slices.Contains(g.prog.Counters[id].Victims, piece) {
			count := &g.nums[g.counters[id]]
			*count = int32(core.Clamp(int(*count) + n))
		}
	}
}

// supply adds to a hand.
func (g *game[R]) supply(piece core.PieceID, n int) {
	if hand := &g.nums[piece]; *hand != core.Unlimited {
		*hand = int32(core.Clamp(int(*hand) + n))
	}
}

// pieceOn returns the piece on a cell, or core.NoPiece.
func (g *game[R]) pieceOn(bit int) core.PieceID {
	for id, piece := range g.pieces {
		if g.regs[piece.own].Has(bit) {
			return core.PieceID(id)
		}
	}
	return core.NoPiece
}

// spend takes a piece out of the hand.
func (g *game[R]) spend(piece core.PieceID) {
	if g.nums[piece] != core.Unlimited {
		g.nums[piece]--
	}
}

// hashContents hashes the pieces, marks, and what can change of hands and
// counters.
func (g *game[R]) hashContents() uint64 {
	return hashNumbers(bitset.Hash(g.regs[g.firstPiece:g.scratch]), g.nums[g.changing:g.clocks])
}

// hashEssentials is hashContents without the incidental marks.
func (g *game[R]) hashEssentials() uint64 {
	g.spare = append(g.spare[:0], g.regs[g.firstPiece:g.scratch]...)
	for _, reg := range g.incidental {
		g.spare[reg-g.firstPiece] = set[R]{}
	}
	return hashNumbers(bitset.Hash(g.spare), g.nums[g.changing:g.clocks])
}

func hashNumbers(hash uint64, numbers []int32) uint64 {
	for _, n := range numbers {
		hash = core.Mix(hash, uint64(n))
	}
	return hash
}

// place sets up a position.
func (g *game[R]) place(pos *core.Position) {
	clear(g.regs)
	g.regs[vacant] = g.board
	for cell, piece := range pos.Cells {
		if piece != core.NoPiece {
			g.toggle(g.pieces[piece], one[R](g.layout.Bit[cell]))
		}
	}
	for id, cells := range pos.Marks {
		g.regs[g.markers+id] = g.bits(cells)
	}
	g.eachNumber(pos, func(kept *int32, n *int) { *kept = int32(*n) })
	g.status = status{turn: pos.Turn, last: pos.Last, out: pos.Out}
	if order := g.prog.Order; order != nil {
		*g.stage() = int32(order.Align(order.Stage(pos), pos.Turn))
	}
}

// Position implements engine.Machine.
func (g *game[R]) Position() *core.Position {
	pos := g.prog.NewPosition(g.turn)
	pos.Last, pos.Out = g.last, g.out
	for id, piece := range g.pieces {
		for cell := range g.cellsOf(g.regs[piece.own]).Cells() {
			pos.Cells[cell] = core.PieceID(id)
		}
	}
	for id := range pos.Marks {
		pos.Marks[id] = g.cellsOf(g.regs[g.markers+id])
	}
	g.eachNumber(pos, func(kept *int32, n *int) { *n = int(*kept) })
	return pos
}

// eachNumber pairs the machine's numbers with those of a position.
func (g *game[R]) eachNumber(pos *core.Position, visit func(kept *int32, n *int)) {
	for id := range pos.Hands {
		visit(&g.nums[id], &pos.Hands[id])
	}
	for id, values := range pos.Counters {
		for i := range values {
			place := i
			if g.prog.Counters[id].Scope == core.PerCell {
				place = g.layout.Bit[i]
			}
			visit(&g.nums[g.counters[id]+place], &values[i])
		}
	}
	for id := range pos.Clocks {
		visit(&g.nums[g.clocks+id], &pos.Clocks[id])
	}
}
