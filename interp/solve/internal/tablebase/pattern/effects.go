package pattern

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// effect executes an action that has one way on any one board. It has several here,
// since it first splits on the contents of the cells that it changes.
func (c *compiler) effect(action core.Action, s state, then cont) {
	switch a := action.(type) {
	case core.Grab:
		c.caseSplit(s.cursor, s, func(s state) {
			s.here = s.cursor
			if s.after.At(s.here) != Empty {
				then(s)
			}
		})
	case core.Land:
		if s.here != core.NoCell {
			c.caseSplit(s.cursor, s, func(s state) { then(c.land(s)) })
		}
	case core.Put:
		c.put(a, s, then)
	case core.Capture:
		capture := c.remove
		if a.Later {
			capture = func(cell core.Cell, s *state) { s.taken |= Only(cell) }
		}
		c.eachPiece(c.set(a.Cells, &s), s, capture, then)
	case core.Change:
		change := func(cell core.Cell, s *state) { s.set(cell, ContentOf(a.Into[s.after.At(cell).Piece()])) }
		c.eachPiece(c.set(a.Cells, &s), s, change, then)
	case core.Fill:
		c.eachCell(c.set(a.Cells, &s), s, func(cell core.Cell, s *state) { s.fill(cell, ContentOf(a.Piece)) }, then)
	case core.Supply:
		c.eachValue(c.number(core.Count{Of: a.Per}, &s), s, func(s state, n int32) {
			s.supply(ContentOf(a.Piece), n)
			then(s)
		})
	case core.Remember:
		slots := make([]symbolicSet, c.Program.Slots)
		if s.slots != nil {
			slots = slices.Clone(*s.slots)
		}
		slots[a.Slot] = c.set(a.Cells, &s)
		s.slots = &slots
		then(s)
	case core.Again:
		s.again = true
		then(s)
	case core.Label:
		if a.Number != nil {
			c.refuse("it has moves that are named by a number")
		}
		s.countsAsMove = true
		then(s)
	default:
		c.refuse(irreversible)
	}
}

func (c *compiler) land(s state) state {
	if from, to := s.here, s.cursor; from != to {
		if s.after.At(to) != Empty {
			c.remove(to, &s)
		}
		s.set(to, s.after.At(from))
		s.set(from, Empty)
	}
	s.here = s.cursor
	if c.line.reads.Has(core.ReadsVisited) {
		s.visited |= Only(s.here)
	}
	return s
}

func (c *compiler) put(a core.Put, s state, then cont) {
	piece := ContentOf(a.Piece)
	held := &s.material.Hand[piece]
	if s.cursor == core.NoCell || a.FromHand && *held == 0 {
		return
	}
	if !c.assumeContent(s.cursor, Empty, &s) {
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
	captive := c.Program.Pieces[s.after.At(cell).Piece()].Captive
	if captive != nil && captive[c.phase.Turn] != core.NoPiece {
		s.supply(ContentOf(captive[c.phase.Turn]), 1)
	}
	s.fill(cell, Empty)
}

// eachPiece is eachCell for the occupied cells of a set.
func (c *compiler) eachPiece(cells symbolicSet, s state, affect func(core.Cell, *state), then cont) {
	c.eachCell(c.buildSet(func(cell core.Cell) Diagram {
		if cells[cell] == False {
			return False
		}
		return c.and(cells[cell], c.not(c.member(core.Vacant{}, cell, &s)))
	}), s, affect, then)
}

// eachCell calls then for each value that a symbolic set may have, and each thing
// that its cells may hold, after calling affect on every one of them.
func (c *compiler) eachCell(cells symbolicSet, s state, affect func(core.Cell, *state), then cont) {
	for len(cells) > 0 && cells[len(cells)-1] == False {
		cells = cells[:len(cells)-1]
	}
	if len(cells) == 0 {
		then(s)
		return
	}
	if !c.tick() {
		return
	}
	cell, others := core.Cell(len(cells)-1), cells[:len(cells)-1]
	c.when(c.not(cells[cell]), s, func(s state) { c.eachCell(others, s, affect, then) })
	c.when(cells[cell], s, func(s state) {
		c.caseSplit(cell, s, func(s state) {
			affect(cell, &s)
			c.eachCell(others, s, affect, then)
		})
	})
}
