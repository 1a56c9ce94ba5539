package kernel

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// classKind says what type of generator found a move.
type classKind uint8

const (
	shiftClass classKind = iota
	tableClass
	rayClass
	countedClass
	dropClass
	choiceClass
	// The rest are not set-wise. A drawnClass has the candidates of a searched line.
	drawnClass
	searchClass
	fixedClass
	passClass
)

// passID is the index of the class of the pass.
const passID = 0

var passMove = newMove(passID, absent, absent, 0)

// moveClass says how to make the moves of one generator, or of one searched line.
type moveClass[R rest] struct {
	kind classKind
	ending[R]
	// captures says that the leg may capture: on the landing cell, and on the
	// cell captureOffset before it.
	captures      bool
	captureOffset int
	piece         pieceRegisters
	heading       core.Dir
	line          *line[R]
	// labels says that the cell where the leg ends is a label.
	labels bool
	// weight is the line's.
	weight int
	// forking is the class of the same leg where the line's tail may fork. That may be this class.
	forking int32
	// onward, unless nil, has every landing from which a chain of jumps goes on.
	onward setFunc[R]

	offset int              // shiftClass
	back   *rays[R]         // rayClass
	slide  *countedSlide[R] // countedClass
	put    *core.Put        // dropClass
}

// ending is what follows the leg of a class.
type ending[R rest] struct {
	// A move is just its leg, and needs no moveState, unless it lands on a cell of
	// active. A simple class has no such cell.
	active bitboard[R]
	simple bool
	// sideEffects is the landings after which other pieces may be affected.
	sideEffects bitboard[R]
	// At most one of these is not nil. For a fixedClass the tail is the whole move.
	tail effectFunc[R]
	fork *fork[R]
}

func newMove(class int32, from, to, nth int) engine.Move {
	return engine.Move{Generator: uint32(class), From: core.Cell(from), To: core.Cell(to), Nth: uint32(nth)}
}

// play makes a legal move.
func (m *machine[R]) play(move engine.Move) {
	m.mover = m.turn
	if class := &m.classes[move.Generator]; class.kind < drawnClass && !class.active.Holds(int(move.To)) {
		m.route.Captures, m.again = 0, false
		m.movePieces(class, int(move.From), int(move.To))
		m.endTurn(class.line)
		return
	}
	m.makeMove(move)
	m.clearScratch()
}

// movePieces moves the pieces that a leg moves.
func (m *machine[R]) movePieces(class *moveClass[R], from, to int) {
	if class.kind == dropClass {
		if class.put.FromHand {
			m.addToHand(class.put.Piece, -1)
		}
		m.flip(class.piece, to)
		return
	}
	if class.captures {
		if !m.regs[vacant].Holds(to) {
			m.captureOn(to)
		}
		if class.captureOffset != 0 {
			m.captureOn(to - class.captureOffset)
		}
	}
	m.relocate(class.piece, from, to)
}

// begin starts a line on a cell, or on none.
func (m *machine[R]) begin(bit int) {
	m.moveState = moveState{}
	m.here, m.cursor, m.origin, m.heading = bit, bit, bit, core.NoDir
	m.route.From, m.route.To = core.NoCell, core.NoCell
	if m.visited != absent {
		m.regs[m.visited] = bitboard[R]{}
		if bit != absent {
			m.regs[m.visited] = singleton[R](bit)
		}
	}
}

// clearScratch empties the sets that belong to the move being made.
func (m *machine[R]) clearScratch() {
	if m.upkeep {
		clear(m.regs[m.scratch:m.live])
	}
}

// playLeg makes the first leg of a set-wise line, as the start of a move.
func (m *machine[R]) playLeg(class *moveClass[R], from, to int) {
	m.begin(from)
	if class.labels {
		m.labelCell(to)
		if class.kind == choiceClass {
			m.cursor = to
			return
		}
	}
	m.movePieces(class, from, to)
	if class.kind == dropClass {
		m.here, m.cursor = to, to
		m.route.Put(m.layout.Cell[to])
	} else {
		if len(m.covered)+len(m.pieceMarks) > 0 {
			m.follow(from, to)
		}
		m.arrive(from, to)
	}
	m.heading = class.heading
}

// makeMove makes a candidate move for machine.mover, bans aside. It fails, and the
// caller must restore the position, if the move's tail has too few ways.
func (m *machine[R]) makeMove(move engine.Move) bool {
	class := &m.classes[move.Generator]
	m.effort = 0
	switch class.kind {
	case passClass:
		m.begin(absent)
	case fixedClass:
		m.rule = class.line.source
		m.begin(absent)
		class.tail(m)
	case drawnClass:
		if !m.makeDrawn(class.line, move) {
			return false
		}
	case searchClass:
		m.replay(class.line, int(move.From), int(move.Nth))
	default:
		m.playLeg(class, int(move.From), int(move.To))
		if class.tail != nil {
			class.tail(m)
		} else if class.fork != nil && !m.seek(class.fork.run, int(move.Nth)) {
			return false
		}
	}
	m.captureTaken()
	m.endTurn(class.line)
	return true
}

// seek runs a search as far as the way after n others, and stays there.
func (m *machine[R]) seek(search stepFunc[R], n int) bool {
	depth := m.trail.depth
	m.skip, m.effort, m.depth = n, 0, 0
	found := search(m)
	m.trail.depth = depth
	return found
}

func (m *machine[R]) captureTaken() {
	if m.taken != absent {
		m.capture(m.regs[m.taken])
		m.regs[m.taken] = bitboard[R]{}
	}
}

// endTurn does what follows every move but a roll.
func (m *machine[R]) endTurn(l *line[R]) {
	if m.upkeep {
		if l.isRoll {
			return
		}
		for _, marker := range m.oneMoveMarks {
			m.regs[marker.marks] = m.regs[marker.fresh]
		}
		resets, clocks := l.resets, m.clockValues
		if m.route.Captures > 0 {
			resets |= m.captureResets
		}
		for id, value := range clocks {
			clocks[id] = min(value+1, core.MaxNumber) & (int32(resets&1) - 1)
			resets >>= 1
		}
		for i := 0; i < len(m.oneTurn) && !m.again; i++ {
			m.nums[m.oneTurn[i]] = 0
		}
		if m.recountsEachTurn {
			m.recount()
		}
		if m.prog.Order != nil && !m.again {
			m.last, m.turn = m.mover, m.nextStage()
			return
		}
	}
	m.last, m.turn = m.mover, m.nextTurn()
}

// nextTurn returns who moves after the move being made.
func (m *machine[R]) nextTurn() core.PlayerID {
	if m.again {
		return m.mover
	}
	return m.next[m.mover]
}

// banned reports whether the move just made breaks one of some bans.
func (m *machine[R]) banned(bans []condFunc[R]) bool {
	for _, ban := range bans {
		if ban(m) {
			return true
		}
	}
	return false
}

// routeOf returns the route of the move just made, which is of a class.
func (m *machine[R]) routeOf(class int32) engine.Route {
	return m.route.Of(m.classes[class].line.rule)
}
