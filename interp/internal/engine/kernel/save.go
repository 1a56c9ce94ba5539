package kernel

import "slices"

// stack holds saved positions. Its slices have room for more than its depth.
type stack[R rest] struct {
	depth   int
	sets    []bitboard[R]
	numbers []int32
	frames  []frame
	covered savedCovered
}

// frame is what is saved of a position beside its sets and numbers.
type frame struct {
	status
	moveState
}

// cloneOf returns a stack with the same positions as another.
func (m *machine[R]) cloneOf(s *stack[R]) stack[R] {
	clone := stack[R]{
		depth: s.depth, sets: s.sets, numbers: s.numbers, frames: s.frames,
		covered: savedCovered{slices.Clone(s.covered.pieces), slices.Clone(s.covered.ends)},
	}
	m.resize(&clone, s.depth)
	return clone
}

// resize gives a stack new slices, with room for so many positions.
func (m *machine[R]) resize(s *stack[R], positions int) {
	s.sets, s.numbers, s.frames = resized(s.sets, positions*m.live), resized(s.numbers, positions*m.mutable), resized(s.frames, positions)
}

func resized[T any](old []T, length int) []T {
	fresh := padded[T](length)
	copy(fresh, old)
	return fresh
}

// save pushes the position, with the move being made.
func (m *machine[R]) save(s *stack[R]) {
	depth := s.depth
	if depth == len(s.frames) {
		m.resize(s, depth+depth/2+1)
	}
	s.depth, s.frames[depth] = depth+1, m.frame
	copy(s.sets[depth*m.live:], m.regs[:m.live])
	if m.mutable > 0 {
		copy(s.numbers[depth*m.mutable:], m.nums[m.firstMutable:])
	}
	if m.hasStacks {
		s.covered.put(depth, m.covered)
	}
}

// restore pops the position.
func (m *machine[R]) restore(s *stack[R]) {
	s.depth--
	m.load(s, s.depth)
}

// restoreTo goes back to the position that was saved at a depth, and drops it and all above it.
func (m *machine[R]) restoreTo(s *stack[R], depth int) {
	s.depth = depth
	m.load(s, depth)
}

// load goes back to the position that was saved at a depth, and drops nothing.
func (m *machine[R]) load(s *stack[R], depth int) {
	m.frame = s.frames[depth]
	copy(m.regs[:m.live], s.sets[depth*m.live:])
	if m.mutable > 0 {
		copy(m.nums[m.firstMutable:], s.numbers[depth*m.mutable:])
	}
	if m.hasStacks {
		m.covered = append(m.covered[:0], s.covered.at(depth)...)
	}
}

// hasContents reports whether the sets, numbers and stacks are those at a depth of the trail.
func (m *machine[R]) hasContents(depth int) bool {
	return slices.Equal(m.regs[:m.scratch], m.trail.sets[depth*m.live:][:m.scratch]) &&
		slices.Equal(m.nums[m.firstMutable:], m.trail.numbers[depth*m.mutable:][:m.mutable]) &&
		(!m.hasStacks || slices.Equal(m.covered, m.trail.covered.at(depth)))
}
