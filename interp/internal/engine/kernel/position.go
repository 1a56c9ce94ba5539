package kernel

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/bitset"
)

func singleton[R rest](bit int) bitboard[R] { return bitset.Of[R](bit) }

// status is the part of a position that is neither a set nor a number.
type status struct {
	turn, last core.PlayerID
	out        core.PlayerSet
}

// moveState is the state of the move being made. Its cells are bits, or absent.
type moveState struct {
	here, cursor, origin int
	heading              core.Dir
	route                engine.Route
	// jumped says that a piece was captured since the last landing, and
	// targetCaptured that the target of an attack test was.
	jumped, again, targetCaptured bool
}

// toggle puts a piece on those of some cells that are empty, and takes it off
// the others, where it must stand.
func (m *machine[R]) toggle(piece pieceRegisters, cells bitboard[R]) {
	if cells.Wide() {
		m.toggleWide(piece, cells)
		return
	}
	regs := m.regs
	regs[piece.own] = regs[piece.own].Xor(cells)
	regs[piece.owner] = regs[piece.owner].Xor(cells)
	regs[vacant] = regs[vacant].Xor(cells)
}

// flip is toggle for one cell.
func (m *machine[R]) flip(piece pieceRegisters, bit int) {
	regs := m.regs
	regs[piece.own].Flip(bit)
	regs[piece.owner].Flip(bit)
	regs[vacant].Flip(bit)
}

// relocate takes a piece to an empty cell.
func (m *machine[R]) relocate(piece pieceRegisters, from, to int) {
	if m.board.Wide() {
		m.flip(piece, from)
		m.flip(piece, to)
		return
	}
	regs, both := m.regs, singleton[R](from).Xor(singleton[R](to))
	regs[piece.own], regs[piece.owner], regs[vacant] = regs[piece.own].Xor(both), regs[piece.owner].Xor(both), regs[vacant].Xor(both)
}

func (m *machine[R]) toggleWide(piece pieceRegisters, cells bitboard[R]) {
	m.regs[piece.own].Toggle(&cells)
	m.regs[piece.owner].Toggle(&cells)
	m.regs[vacant].Toggle(&cells)
}

// clearMarks removes the marks that last until a piece leaves their cell.
func (m *machine[R]) clearMarks(cells bitboard[R]) {
	for _, reg := range m.pieceMarks {
		m.regs[reg] = m.regs[reg].Except(cells)
	}
}

// capture removes whatever stands on some cells.
func (m *machine[R]) capture(cells bitboard[R]) {
	cells = cells.Except(m.regs[vacant])
	if cells.Empty() {
		return
	}
	for id, piece := range m.pieces {
		hit := m.regs[piece.own].And(cells)
		if hit.Empty() {
			continue
		}
		m.toggle(piece, hit)
		if m.creditsCaptures {
			m.creditCapture(core.PieceID(id), hit.Count())
		}
	}
	if len(m.covered) > 0 {
		m.dropCovered(cells, true)
	}
	m.vacated(cells)
	m.countCaptures(cells)
}

// captureOn is capture for one cell that is not empty.
func (m *machine[R]) captureOn(bit int) {
	if m.capturesLeaveTraces {
		m.capture(singleton[R](bit))
		return
	}
	m.flip(m.pieces[m.pieceOn(bit)], bit)
	m.route.Captures++
	m.jumped, m.targetCaptured = true, m.targetCaptured || m.target.Holds(bit)
	if m.here == bit {
		m.here = absent
	}
}

// vacated notes that what stood on some cells has left the board.
func (m *machine[R]) vacated(cells bitboard[R]) {
	m.clearMarks(cells)
	if m.here != absent && cells.Has(m.here) {
		m.here = absent
	}
}

// countCaptures notes that a piece was captured on each of some cells.
func (m *machine[R]) countCaptures(cells bitboard[R]) {
	m.route.Captures += int32(cells.Count())
	m.jumped = true
	m.targetCaptured = m.targetCaptured || !cells.And(m.target).Empty()
}

// creditCapture adds some captured pieces to the hand and the counters that take them.
func (m *machine[R]) creditCapture(piece core.PieceID, n int) {
	if joins := m.prog.Pieces[piece].Captive; joins != nil && joins[m.mover] != core.NoPiece {
		m.addToHand(joins[m.mover], n)
	}
	for id := range m.prog.Counters {
		if slices.Contains(m.prog.Counters[id].Victims, piece) {
			count := &m.nums[m.counters[id]]
			*count = int32(core.Clamp(int(*count) + n))
		}
	}
}

// addToHand adds to a hand that is not unlimited.
func (m *machine[R]) addToHand(piece core.PieceID, n int) {
	if hand := &m.nums[piece]; *hand != core.Unlimited {
		*hand = int32(core.Clamp(int(*hand) + n))
	}
}

// pieceOn returns the piece on a cell, or core.NoPiece.
func (m *machine[R]) pieceOn(bit int) core.PieceID {
	for id, piece := range m.pieces {
		if m.regs[piece.own].Holds(bit) {
			return core.PieceID(id)
		}
	}
	return core.NoPiece
}

// setPosition and Position convert every field of a core.Position.
func (m *machine[R]) setPosition(pos *core.Position) {
	clear(m.regs)
	m.regs[vacant] = m.board
	for cell, piece := range pos.Cells {
		if piece != core.NoPiece {
			m.toggle(m.pieces[piece], singleton[R](m.layout.Bit[cell]))
		}
	}
	m.covered = m.covered[:0]
	for bit, cell := range m.layout.Cell {
		for i := 0; m.hasStacks && cell != core.NoCell && i < len(pos.Under[cell]); i++ {
			m.covered = append(m.covered, coveredAt(bit, pos.Under[cell][i]))
		}
	}
	for id, cells := range pos.Marks {
		m.regs[m.markers+id] = m.bitboard(cells)
	}
	m.eachNumber(pos, func(kept *int32, n *int) { *kept = int32(*n) })
	m.recount()
	m.status = status{turn: pos.Turn, last: pos.Last, out: pos.Out}
	if order := m.prog.Order; order != nil {
		*m.stage() = int32(order.Align(order.Stage(pos), pos.Turn))
	}
}

func (m *machine[R]) Position() *core.Position {
	pos := m.prog.NewPosition(m.turn)
	pos.Last, pos.Out = m.last, m.out
	for id, piece := range m.pieces {
		for cell := range m.cellSet(m.regs[piece.own]).Cells() {
			pos.Cells[cell] = core.PieceID(id)
		}
	}
	for _, c := range m.covered {
		cell := m.layout.Cell[c.bit()]
		pos.Under[cell] = append(pos.Under[cell], c.piece())
	}
	for id := range pos.Marks {
		pos.Marks[id] = m.cellSet(m.regs[m.markers+id])
	}
	m.eachNumber(pos, func(kept *int32, n *int) { *n = int(*kept) })
	return pos
}

// recount sets the registers of the counted cells.
func (m *machine[R]) recount() {
	for id, reg := range m.counted {
		for bit := 0; reg != absent && bit < len(m.layout.Cell); bit++ {
			m.regs[reg].Assign(bit, m.nums[m.counters[id]+bit] != 0)
		}
	}
}

// counter returns where one of a counter's values, indexed as in core.Position, is kept.
func (m *machine[R]) counter(id core.CounterID, index int) *int32 {
	if m.prog.Counters[id].Scope == core.PerCell {
		index = m.layout.Bit[index]
	}
	return &m.nums[m.counters[id]+index]
}

// eachNumber pairs the machine's numbers with those of a position.
func (m *machine[R]) eachNumber(pos *core.Position, visit func(kept *int32, n *int)) {
	for id := range pos.Hands {
		visit(&m.nums[id], &pos.Hands[id])
	}
	for id, values := range pos.Counters {
		for i := range values {
			visit(m.counter(core.CounterID(id), i), &values[i])
		}
	}
	for id := range pos.Clocks {
		visit(&m.nums[m.clocks+id], &pos.Clocks[id])
	}
}
