package kernel

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// Sets returns the cells of each piece and then of each marker, as bits of the
// plan's layout. The slice is the machine's own, and must only be read.
func (m *machine[R]) Sets() []bitboard[R] { return m.sets }

// AppendMovesTo appends the legal moves of an unfinished game, less some or all
// of those whose first leg neither captures by a jump nor ends on one of the given bits.
func (m *machine[R]) AppendMovesTo(moves []engine.Move, landings bitboard[R]) []engine.Move {
	m.regenerate()
	m.mover = m.turn
	for i := range m.batches {
		b := &m.batches[i]
		if class := &m.classes[b.class]; class.kind != countedClass && class.captureOffset == 0 {
			b.cells = b.cells.And(landings)
		}
	}
	m.generated = false
	return m.appendLegal(moves, engine.MaxMoves)
}

// Under returns the covered pieces of a cell, from the bottom. The slice is good until the next call.
func (m *machine[R]) Under(cell core.Cell) []core.PieceID {
	start, end := m.under(m.layout.Bit[cell])
	m.underBuf = m.underBuf[:0]
	for _, c := range m.covered[start:end] {
		m.underBuf = append(m.underBuf, c.piece())
	}
	return m.underBuf
}

func (m *machine[R]) Out() core.PlayerSet         { return m.out }
func (m *machine[R]) Hand(piece core.PieceID) int { return int(m.nums[piece]) }

func (m *machine[R]) Counter(id core.CounterID, index int) int { return int(*m.counter(id, index)) }

func (m *machine[R]) InCheck() bool {
	m.mover, m.effort = m.turn, 0
	return m.banned(m.sides[m.turn].checks)
}

func (m *machine[R]) CaptureValue(move engine.Move, values []int) int {
	if class := &m.classes[move.Generator]; class.simple || class.onlyLands(int(move.To)) {
		if !class.captures {
			return 0
		}
		hit := singleton[R](int(move.To)).Or(singleton[R](int(move.To) - class.captureOffset))
		return m.valueOn(hit.Except(m.regs[vacant]), values)
	}
	m.save(&m.undoStack)
	m.mover = m.turn
	m.makeMove(move)
	if m.route.Captures == 0 {
		m.restore(&m.undoStack)
		return 0
	}
	after := m.valueOn(m.board, values)
	m.restore(&m.undoStack)
	return m.valueOn(m.board, values) - after
}

func (m *machine[R]) valueOn(cells bitboard[R], values []int) (sum int) {
	if cells.Empty() {
		return 0
	}
	for id, piece := range m.pieces {
		sum += values[id] * m.regs[piece.own].And(cells).Count()
	}
	return sum
}
