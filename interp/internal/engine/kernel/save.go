package kernel

import "slices"

// stack holds saved positions. Those from its depth on are room for more.
type stack[R rest] struct {
	depth int
	saved []snapshot[R]
}

// snapshot is a position, with the move being made in it.
type snapshot[R rest] struct {
	frame
	sets    []bitboard[R]
	numbers []int32
	covered []covered
}

// frame is what is saved of a position beside its sets and numbers.
type frame struct {
	status
	moveState
}

// extend adds room for some positions to a stack.
func (m *machine[R]) extend(s *stack[R], more int) {
	live, mutable := m.live, len(m.mutable)
	sets, numbers := padded[bitboard[R]](more*live), padded[int32](more*mutable)
	s.saved = append(padded[snapshot[R]](len(s.saved) + more)[:0], s.saved...)
	for i := range more {
		s.saved = append(s.saved, snapshot[R]{sets: sets[i*live:][:live], numbers: numbers[i*mutable:][:mutable]})
	}
}

// cloneOf returns a stack with the same positions as another.
func (m *machine[R]) cloneOf(s *stack[R]) stack[R] {
	clone := stack[R]{depth: s.depth}
	m.extend(&clone, s.depth)
	for i, from := range s.saved[:s.depth] {
		to := &clone.saved[i]
		to.frame, to.covered = from.frame, slices.Clone(from.covered)
		copy(to.sets, from.sets)
		copy(to.numbers, from.numbers)
	}
	return clone
}

// save pushes the position, with the move being made.
func (m *machine[R]) save(s *stack[R]) {
	if s.depth == len(s.saved) {
		m.extend(s, s.depth/2+1)
	}
	to := &s.saved[s.depth]
	s.depth++
	to.frame = m.frame
	if m.hasStacks {
		to.covered = append(to.covered[:0], m.covered...)
	}
	if len(m.mutable) > 0 {
		copy(to.numbers, m.mutable)
	}
	copy(to.sets, m.regs)
}

// restore pops the position.
func (m *machine[R]) restore(s *stack[R]) {
	s.depth--
	m.load(&s.saved[s.depth])
}

// restoreTo goes back to the position that was saved at a depth, and drops it and all above it.
func (m *machine[R]) restoreTo(s *stack[R], depth int) {
	s.depth = depth
	m.load(&s.saved[depth])
}

func (m *machine[R]) load(from *snapshot[R]) {
	m.frame = from.frame
	if m.hasStacks {
		m.covered = append(m.covered[:0], from.covered...)
	}
	if len(m.mutable) > 0 {
		copy(m.mutable, from.numbers)
	}
	copy(m.regs, from.sets)
}

// hasContents reports whether the sets, numbers and stacks are those at a depth of the trail.
func (m *machine[R]) hasContents(depth int) bool {
	saved := &m.trail.saved[depth]
	return slices.Equal(m.regs[:m.scratch], saved.sets[:m.scratch]) && slices.Equal(m.mutable, saved.numbers) && slices.Equal(m.covered, saved.covered)
}
