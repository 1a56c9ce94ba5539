package kernel

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// effectFunc is a compiled action that has at most one way. It reports whether it
// could be done. Either way the caller must undo it.
type effectFunc[R rest] func(*machine[R]) bool

// isEffect reports whether an action is compiled to an effectFunc: whether it is a
// While, or itself writes and does not fork, or is deterministic.
func isEffect(action core.Action) bool {
	own := core.OwnEffects(action)
	return core.Is[core.While](action) || own.Has(core.Writes) && !own.Has(core.MayFork) || plan.Deterministic(action)
}

// effects compiles actions into one effect.
func (c *compiler[R]) effects(actions ...core.Action) effectFunc[R] {
	var all []effectFunc[R]
	for _, action := range actions {
		if core.Is[core.While](action) || !plan.ReadsHeading(action) {
			all = append(all, c.effect(action, core.NoDir))
			continue
		}
		versions := byHeading(c, action, c.effect)
		all = append(all, func(m *machine[R]) bool { return versions[m.heading+1](m) })
	}
	return inOrder(all)
}

func inOrder[R rest](effects []effectFunc[R]) effectFunc[R] {
	if len(effects) == 1 {
		return effects[0]
	}
	return func(m *machine[R]) bool {
		for _, do := range effects {
			if !do(m) {
				return false
			}
		}
		return true
	}
}

func (c *compiler[R]) effect(action core.Action, heading core.Dir) effectFunc[R] {
	switch a := action.(type) {
	case core.Sequence:
		return inOrder(xslices.Map(a.Steps, func(step core.Action) effectFunc[R] { return c.effect(step, heading) }))
	case core.If:
		holds, then := c.cond(a.Cond, heading), c.effect(a.Then, heading)
		return func(m *machine[R]) bool { return !holds(m) || then(m) }
	case core.Land:
		return (*machine[R]).land
	case core.Put:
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
	case core.While:
		return c.while(a)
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
		return func(m *machine[R]) bool { m.route.Label(a.Name); return true }
	default:
		panic(missingCase(action))
	}
}

func (m *machine[R]) land() bool {
	from, to := m.here, m.cursor
	if from == absent || to == absent {
		return false
	}
	if from != to {
		m.capture(singleton[R](to))
		m.toggle(m.pieces[m.pieceOn(from)], singleton[R](from).Or(singleton[R](to)))
	}
	m.landed(from, to)
	return true
}

// landed does the bookkeeping for a piece that has been moved.
func (m *machine[R]) landed(from, to int) {
	if from != to {
		for _, reg := range m.carried {
			if m.regs[reg].Has(from) {
				m.regs[reg] = m.regs[reg].Or(singleton[R](to))
			}
		}
		m.clearMarks(singleton[R](from))
	}
	if m.visited != absent {
		m.regs[m.visited] = m.regs[m.visited].Or(singleton[R](to))
	}
	m.route.Land(m.layout.Cell[from], m.layout.Cell[to], m.jumped)
	m.here, m.cursor, m.jumped = to, to, false
}

func (m *machine[R]) put(a *core.Put) bool {
	if m.cursor == absent || !m.regs[vacant].Has(m.cursor) || a.FromHand && m.nums[a.Piece] == 0 {
		return false
	}
	if a.FromHand {
		m.addToHand(a.Piece, -1)
	}
	m.toggle(m.pieces[a.Piece], singleton[R](m.cursor))
	m.route.Put(m.layout.Cell[m.cursor])
	m.here = m.cursor
	return true
}

func (m *machine[R]) grab() bool {
	m.here = m.cursor
	return m.cursor != absent && !m.regs[vacant].Has(m.cursor)
}

// overwrite makes some cells hold a piece, or none, and captures nothing.
func (m *machine[R]) overwrite(cells bitboard[R], with core.PieceID) {
	if cells.Empty() {
		return
	}
	for _, piece := range m.pieces {
		m.toggle(piece, m.regs[piece.own].And(cells))
	}
	m.clearMarks(cells)
	if with != core.NoPiece {
		m.toggle(m.pieces[with], cells)
	} else if m.here != absent && cells.Has(m.here) {
		m.here = absent
	}
}

func (c *compiler[R]) captureEffect(a core.Capture, heading core.Dir) effectFunc[R] {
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
		for _, s := range swaps {
			hit := left.And(m.regs[s.from.own])
			m.toggle(s.from, hit)
			m.toggle(s.into, hit)
			left = left.Except(hit)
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
	first, places := c.places(a.Counter, heading)
	amount := c.number(a.Amount, heading)
	return func(m *machine[R]) bool {
		n, ok := amount(m)
		for left := places(m); !left.Empty(); left = left.Others() {
			value := &m.nums[first+left.First()]
			if a.Replace {
				*value = 0
			}
			*value = int32(core.Clamp(int(*value) + n))
		}
		return ok
	}
}
