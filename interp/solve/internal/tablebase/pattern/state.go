package pattern

import "github.com/roka-games/roka/internal/core"

// state is a symbolic move in the making. It stands for every board on which guard,
// its path condition, holds.
type state struct {
	// segment collects the steps. Conditions are on the board as it was when the
	// segment began, with the material that it had then.
	segment       *Segment
	startMaterial Material
	guard         Diagram
	// known is the cells whose contents guard settles, and before and after are
	// those contents at the start of the segment and at this point.
	known         Cells
	before, after Board
	material      Material
	last          core.PlayerID

	here, cursor, origin core.Cell
	heading              core.Dir
	visited, taken       Cells
	slots                *[]symbolicSet
	frame                *frame
	again                bool
	// countsAsMove says that this is a move even if its segment changes nothing.
	countsAsMove bool
}

// frame is the local variables of an action while one inside it runs.
type frame struct {
	outer *frame
	// succeeded is where the inner action could be done, and left how many more times
	// it must be.
	succeeded Diagram
	left      int32
}

// newState returns a state that knows nothing of the board.
func (c *compiler) newState(segment *Segment) state {
	material := c.phase.Layer.Material
	return state{
		segment: segment, startMaterial: material, material: material, last: c.phase.Last, guard: True,
		here: core.NoCell, cursor: core.NoCell, origin: core.NoCell, heading: core.NoDir, countsAsMove: c.Program.NullMoves,
	}
}

// nextSegment returns the state that begins a further segment. It knows of the board
// only the moving piece.
func (c *compiler) nextSegment(s state) state {
	s.segment, s.startMaterial, s.guard, s.known, s.countsAsMove = nil, s.material, True, Only(s.here), true
	s.after = s.after.Without(^s.known)
	s.before = s.after
	if s.here != core.NoCell {
		s.guard = c.literal(s.here, s.after.At(s.here))
	}
	return s
}

// assume narrows a state to where a condition holds, and reports whether that
// is anywhere.
func (c *compiler) assume(cond Diagram, s *state) bool {
	s.guard = c.and(s.guard, cond)
	return s.guard != False
}

// when continues on the boards where a condition holds.
func (c *compiler) when(cond Diagram, s state, then cont) {
	if c.assume(cond, &s) {
		then(s)
	}
}

// caseSplit calls then for each content that a cell may have.
func (c *compiler) caseSplit(cell core.Cell, s state, then cont) {
	if cell == core.NoCell {
		return
	}
	for content := range c.contents {
		narrowed := s
		if c.assumeContent(cell, content, &narrowed) {
			then(narrowed)
		}
	}
}

// assumeContent narrows a state to where a cell has a content now, and reports whether
// it can.
func (c *compiler) assumeContent(cell core.Cell, content Content, s *state) bool {
	if s.known.Has(cell) {
		return s.after.At(cell) == content
	}
	if c.unknownCount(content, s) == 0 {
		return false
	}
	if !c.assume(c.literal(cell, content), s) {
		return false
	}
	s.known, s.before, s.after = s.known|Only(cell), s.before.with(cell, content), s.after.with(cell, content)
	return true
}

// unknownCount returns how many of the cells that are not known have a content.
func (c *compiler) unknownCount(content Content, s *state) int {
	return c.total(content, s) - (s.after.Holding(content) & s.known).Count()
}

// total returns how many cells have a content.
func (c *compiler) total(content Content, s *state) int {
	if content != Empty {
		return int(s.material.Count[content])
	}
	empty := c.Size()
	for _, count := range s.material.Count {
		empty -= int(count)
	}
	return empty
}

// set changes a known cell.
func (s *state) set(cell core.Cell, content Content) {
	s.material.Count[s.after.At(cell)]--
	s.material.Count[content]++
	s.material.Count[Empty] = 0
	s.after = s.after.with(cell, content)
}

// fill changes a known cell, which may take the moving piece away.
func (s *state) fill(cell core.Cell, content Content) {
	s.set(cell, content)
	if cell == s.here && content == Empty {
		s.here = core.NoCell
	}
}

// supply adds to a hand.
func (s *state) supply(piece Content, n int32) {
	if held := &s.material.Hand[piece]; *held != core.Unlimited {
		*held = min(*held+n, core.MaxNumber)
	}
}
