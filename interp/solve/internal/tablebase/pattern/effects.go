package pattern

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// effect does an action that has one way on any one board. It has several here,
// since it first settles the contents of the cells that it changes.
func (c *compiler) effect(action core.Action, s state, then rest) {
	switch a := action.(type) {
	case core.Grab:
		c.reveal(s.cursor, s, func(s state) {
			if s.here = s.cursor; s.now.At(s.here) != Empty {
				then(s)
			}
		})
	case core.Land:
		if s.here != core.NoCell {
			c.reveal(s.cursor, s, func(s state) { then(c.land(s)) })
		}
	case core.Put:
		c.put(a, s, then)
	case core.Capture:
		capture := c.remove
		if a.Later {
			capture = func(cell core.Cell, s *state) { s.taken |= Only(cell) }
		}
		c.eachPiece(c.all(a.Cells, &s), s, capture, then)
	case core.Change:
		change := func(cell core.Cell, s *state) { s.set(cell, ContentOf(a.Into[s.now.At(cell).Piece()])) }
		c.eachPiece(c.all(a.Cells, &s), s, change, then)
	case core.Fill:
		c.eachCell(c.all(a.Cells, &s), s, func(cell core.Cell, s *state) { s.fill(cell, ContentOf(a.Piece)) }, then)
	case core.Supply:
		c.eachValue(c.number(core.Count{Of: a.Per}, &s), s, func(s state, n int32) {
			s.supply(ContentOf(a.Piece), n)
			then(s)
		})
	case core.Remember:
		slots := make([]region, c.Program.Slots)
		if s.slots != nil {
			slots = slices.Clone(*s.slots)
		}
		slots[a.Slot] = c.all(a.Cells, &s)
		s.slots = &slots
		then(s)
	case core.Again:
		s.again = true
		then(s)
	case core.Label:
		s.eventful = true
		then(s)
	default:
		c.refuse(unknownRule)
	}
}

const unknownRule = "it has a rule that cannot be run backwards"

func (c *compiler) land(s state) state {
	if from, to := s.here, s.cursor; from != to {
		if s.now.At(to) != Empty {
			c.remove(to, &s)
		}
		s.set(to, s.now.At(from))
		s.set(from, Empty)
	}
	if s.here = s.cursor; c.line.visits {
		s.visited |= Only(s.here)
	}
	return s
}

func (c *compiler) put(a core.Put, s state, then rest) {
	piece := ContentOf(a.Piece)
	held := &s.material.Hand[piece]
	if s.cursor == core.NoCell || a.FromHand && *held == 0 || !c.suppose(s.cursor, Empty, &s) {
		return
	}
	if a.FromHand && *held != core.Unlimited {
		*held--
	}
	s.set(s.cursor, piece)
	s.here = s.cursor
	then(s)
}

// remove captures the piece on a known cell.
func (c *compiler) remove(cell core.Cell, s *state) {
	captive := c.Program.Pieces[s.now.At(cell).Piece()].Captive
	if captive != nil && captive[c.phase.Turn] != core.NoPiece {
		s.supply(ContentOf(captive[c.phase.Turn]), 1)
	}
	s.fill(cell, Empty)
}

// eachPiece is eachCell for the occupied cells of a region.
func (c *compiler) eachPiece(cells region, s state, affect func(core.Cell, *state), then rest) {
	c.eachCell(c.region(func(cell core.Cell) Node {
		if cells[cell] == Never {
			return Never
		}
		return c.and(cells[cell], c.not(c.has(core.Vacant{}, cell, &s)))
	}), s, affect, then)
}

// eachCell calls then for each set of cells that a region may be, and each thing
// that they may hold, after calling affect on every one of them.
func (c *compiler) eachCell(cells region, s state, affect func(core.Cell, *state), then rest) {
	for len(cells) > 0 && cells[len(cells)-1] == Never {
		cells = cells[:len(cells)-1]
	}
	if len(cells) == 0 {
		then(s)
		return
	}
	if !c.working() {
		return
	}
	cell, others := core.Cell(len(cells)-1), cells[:len(cells)-1]
	c.when(c.not(cells[cell]), s, func(s state) { c.eachCell(others, s, affect, then) })
	c.when(cells[cell], s, func(s state) {
		c.reveal(cell, s, func(s state) {
			affect(cell, &s)
			c.eachCell(others, s, affect, then)
		})
	})
}
