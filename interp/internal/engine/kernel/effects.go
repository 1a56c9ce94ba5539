package kernel

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// effect compiles an action that has no parts, and does not steer the cursor.
func (c *compiler[R]) effect(action core.Action, heading core.Dir) effectFunc[R] {
	switch a := action.(type) {
	case core.Land:
		return (*machine[R]).land
	case core.Stack:
		return c.stackEffect(a, heading)
	case core.Unstack:
		return func(m *machine[R]) bool { return m.unstack(&a) }
	case core.Shift:
		return c.shiftEffect(a, heading)
	case core.Put:
		if a.Stacks {
			return func(m *machine[R]) bool { return m.pile(&a) }
		}
		return func(m *machine[R]) bool { return m.put(&a) }
	case core.Grab:
		return (*machine[R]).grab
	case core.Capture:
		return c.captureEffect(a, heading)
	case core.Change:
		return c.change(a, heading)
	case core.Fill:
		of := c.set(a.Cells, heading)
		return func(m *machine[R]) bool { m.overwrite(of(m), a.Piece); return true }
	case core.Supply:
		per := c.set(a.Per, heading)
		return func(m *machine[R]) bool { m.addToHand(a.Piece, per(m).Count()); return true }
	case core.Withdraw:
		per := c.set(a.Per, heading)
		return func(m *machine[R]) bool {
			n, held := per(m).Count(), int(m.nums[a.Piece])
			m.addToHand(a.Piece, -n)
			return n <= held
		}
	case core.Lengthen:
		per := c.set(a.Per, heading)
		return func(m *machine[R]) bool { m.route.Extra += int32(per(m).Count()); return true }
	case core.Mark:
		return c.mark(a, heading)
	case core.Adjust:
		return c.adjust(a, heading)
	case core.Remember:
		of, reg := c.set(a.Cells, heading), c.slots+int(a.Slot)
		return func(m *machine[R]) bool { m.regs[reg] = of(m); return true }
	case core.Again:
		return func(m *machine[R]) bool { m.again = true; return true }
	case core.Label:
		return c.label(a, heading)
	default:
		panic(missingCase(action))
	}
}

func (c *compiler[R]) label(a core.Label, heading core.Dir) effectFunc[R] {
	if a.Number == nil {
		hash := engine.HashLabel(a.Name)
		return func(m *machine[R]) bool { m.route.LabelHashed(hash); return true }
	}
	number := c.number(a.Number, heading)
	return func(m *machine[R]) bool {
		n, ok := number(m)
		m.labelNumber(n)
		return ok
	}
}

func (m *machine[R]) labelCell(bit int) { m.labelNumber(int(m.layout.Cell[bit])) }

func (m *machine[R]) labelNumber(n int) {
	m.route.LabelNumber(n)
	if uint(n) < uint(len(m.layout.Bit)) {
		m.labelled.Add(core.Cell(n))
	}
}

func (m *machine[R]) land() bool {
	from, to := m.here, m.cursor
	if from == absent || to == absent {
		return false
	}
	if from != to {
		if !m.regs[vacant].Holds(to) {
			m.captureOn(to)
		}
		m.relocate(m.pieces[m.pieceOn(from)], from, to)
		if len(m.covered)+len(m.pieceMarks) > 0 {
			m.follow(from, to)
		}
	}
	m.arrive(from, to)
	return true
}

// follow makes the marks and the covered pieces of a cell follow its top piece to another.
func (m *machine[R]) follow(from, to int) {
	m.moveMarks(from, to)
	if len(m.covered) > 0 {
		start, end := m.under(from)
		m.carry(start, end, to)
	}
}

func (m *machine[R]) moveMarks(from, to int) {
	for _, reg := range m.carried {
		if m.regs[reg].Holds(from) {
			m.regs[reg] = m.regs[reg].Or(singleton[R](to))
		}
	}
	m.clearMarks(singleton[R](from))
}

// arrive notes that the moving piece has landed.
func (m *machine[R]) arrive(from, to int) {
	if m.visited != absent {
		m.regs[m.visited].Assign(to, true)
	}
	m.route.Land(m.layout.Cell[from], m.layout.Cell[to], m.jumped)
	m.here, m.cursor, m.jumped = to, to, false
}

func (m *machine[R]) put(a *core.Put) bool {
	if m.cursor == absent || !m.regs[vacant].Holds(m.cursor) || a.FromHand && m.nums[a.Piece] == 0 {
		return false
	}
	if a.FromHand {
		m.addToHand(a.Piece, -1)
	}
	m.flip(m.pieces[a.Piece], m.cursor)
	m.route.Put(m.layout.Cell[m.cursor])
	m.here = m.cursor
	return true
}

func (m *machine[R]) grab() bool {
	m.here = m.cursor
	return m.cursor != absent && !m.regs[vacant].Holds(m.cursor)
}

// overwrite makes some cells hold a piece, or none, and captures nothing.
func (m *machine[R]) overwrite(cells bitboard[R], with core.PieceID) {
	if cells.Empty() {
		return
	}
	for held := cells.Except(m.regs[vacant]); !held.Empty(); held = cells.Except(m.regs[vacant]) {
		piece := m.pieces[m.pieceOn(held.First())]
		m.toggle(piece, m.regs[piece.own].And(cells))
	}
	m.dropCovered(cells, false)
	if with == core.NoPiece {
		m.vacated(cells)
		return
	}
	m.clearMarks(cells)
	m.toggle(m.pieces[with], cells)
}

func (c *compiler[R]) captureEffect(a core.Capture, heading core.Dir) effectFunc[R] {
	if cell, ok := c.cellVar(a.Cells); ok && !a.Later {
		return func(m *machine[R]) bool {
			if bit := cell.of(&m.moveState); bit != absent && !m.regs[vacant].Holds(bit) {
				m.captureOn(bit)
			}
			return true
		}
	}
	of := c.set(a.Cells, heading)
	if !a.Later {
		return func(m *machine[R]) bool { m.capture(of(m)); return true }
	}
	return func(m *machine[R]) bool {
		more := of(m).Except(m.regs[vacant]).Except(m.regs[m.taken])
		m.regs[m.taken] = m.regs[m.taken].Or(more)
		m.jumped = m.jumped || !more.Empty()
		return true
	}
}

func (c *compiler[R]) change(a core.Change, heading core.Dir) effectFunc[R] {
	type swap struct{ from, into pieceRegisters }
	var swaps []swap
	for id, into := range a.Into {
		if int(into) != id {
			swaps = append(swaps, swap{c.pieces[id], c.pieces[into]})
		}
	}
	of := c.set(a.Cells, heading)
	return func(m *machine[R]) bool {
		left := of(m)
		for i := 0; i < len(swaps) && !left.Empty(); i++ {
			if hit := left.And(m.regs[swaps[i].from.own]); !hit.Empty() {
				m.toggle(swaps[i].from, hit)
				m.toggle(swaps[i].into, hit)
				left = left.Except(hit)
			}
		}
		return true
	}
}

func (c *compiler[R]) mark(a core.Mark, heading core.Dir) effectFunc[R] {
	regs := []int{c.markers + int(a.Marker)}
	for _, marker := range c.oneMoveMarks {
		if marker.marks == regs[0] {
			regs = append(regs, marker.fresh)
		}
	}
	of := c.set(a.Cells, heading)
	return func(m *machine[R]) bool {
		s := of(m)
		for _, reg := range regs {
			if a.Off {
				m.regs[reg] = m.regs[reg].Except(s)
			} else {
				m.regs[reg] = m.regs[reg].Or(s)
			}
		}
		return true
	}
}

func (c *compiler[R]) adjust(a core.Adjust, heading core.Dir) effectFunc[R] {
	amount, kept := c.number(a.Amount, heading), 1
	if a.Replace {
		kept = 0
	}
	if i, ok := c.scalar(a.Counter); ok {
		return func(m *machine[R]) bool {
			n, ok := amount(m)
			m.nums[i] = int32(core.Clamp(int(m.nums[i])*kept + n))
			return ok
		}
	}
	first, reg := c.counters[a.Counter.Counter], c.counted[a.Counter.Counter]
	adjust := func(m *machine[R], bit, n int) {
		value := &m.nums[first+bit]
		*value = int32(core.Clamp(int(*value)*kept + n))
		m.regs[reg].Assign(bit, *value != 0)
	}
	if cell, ok := c.cellVar(a.Counter.Cells); ok {
		return func(m *machine[R]) bool {
			n, ok := amount(m)
			if bit := cell.of(&m.moveState); bit != absent {
				adjust(m, bit, n)
			}
			return ok
		}
	}
	cells := c.set(a.Counter.Cells, heading)
	return func(m *machine[R]) bool {
		n, ok := amount(m)
		for left := cells(m); !left.Empty(); left = left.Others() {
			adjust(m, left.First(), n)
		}
		return ok
	}
}
