package pattern

import "github.com/roka-games/roka/internal/core"

// state is a move in the making, on every board where guard holds.
type state struct {
	// stage collects the steps. Conditions are on the board as it was when the
	// stage began, with the material that it had then.
	stage   *Stage
	opening Material
	guard   Node
	// known is the cells whose contents guard settles, and was and now are those
	// contents.
	known    Cells
	was, now Board
	material Material
	last     core.PlayerID

	here, cursor, origin core.Cell
	heading              core.Dir
	visited, taken       Cells
	slots                *[]region
	frame                *frame
	again                bool
	// eventful says that this is a move even if its stage changes nothing.
	eventful bool
}

// frame is what an action needs to keep while one inside it is done.
type frame struct {
	outer *frame
	// done is where the inner action could be done, and left how many more times
	// it must be.
	done Node
	left int32
}

// begin returns a state that knows nothing of the board.
func (c *compiler) begin(stage *Stage) state {
	material := c.phase.Layer.Material
	return state{
		stage: stage, opening: material, material: material, last: c.phase.Last, guard: Always,
		here: core.NoCell, cursor: core.NoCell, origin: core.NoCell, heading: core.NoDir, eventful: c.Program.NullMoves,
	}
}

// afresh returns the state that begins a further stage. It knows of the board
// only the moving piece.
func (c *compiler) afresh(s state) state {
	s.stage, s.opening, s.guard, s.known, s.eventful = nil, s.material, Always, Only(s.here), true
	s.now = s.now.Without(^s.known)
	s.was = s.now
	if s.here != core.NoCell {
		s.guard = c.is(s.here, s.now.At(s.here))
	}
	return s
}

// assume narrows a state to where a condition holds, and reports whether that
// is anywhere.
func (c *compiler) assume(cond Node, s *state) bool {
	s.guard = c.and(s.guard, cond)
	return s.guard != Never
}

// when goes on where a condition holds.
func (c *compiler) when(cond Node, s state, then rest) {
	if c.assume(cond, &s) {
		then(s)
	}
}

// reveal calls then for each content that a cell may have.
func (c *compiler) reveal(cell core.Cell, s state, then rest) {
	if cell == core.NoCell {
		return
	}
	for content := range c.contents {
		if s := s; c.suppose(cell, content, &s) {
			then(s)
		}
	}
}

// suppose narrows a state to where a cell has a content now, and reports whether
// it can.
func (c *compiler) suppose(cell core.Cell, content Content, s *state) bool {
	if s.known.Has(cell) {
		return s.now.At(cell) == content
	}
	if c.unseen(content, s) == 0 || !c.assume(c.is(cell, content), s) {
		return false
	}
	s.known, s.was, s.now = s.known|Only(cell), s.was.with(cell, content), s.now.with(cell, content)
	return true
}

// unseen returns how many of the cells that are not known have a content.
func (c *compiler) unseen(content Content, s *state) int {
	return c.total(content, s) - (s.now.Holding(content) & s.known).Count()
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
	s.material.Count[s.now.At(cell)]--
	s.material.Count[content]++
	s.material.Count[Empty] = 0
	s.now = s.now.with(cell, content)
}

// fill changes a known cell, which may take the moving piece away.
func (s *state) fill(cell core.Cell, content Content) {
	if s.set(cell, content); cell == s.here && content == Empty {
		s.here = core.NoCell
	}
}

// supply adds to a hand.
func (s *state) supply(piece Content, n int32) {
	if held := &s.material.Hand[piece]; *held != core.Unlimited {
		*held = min(*held+n, core.MaxNumber)
	}
}
