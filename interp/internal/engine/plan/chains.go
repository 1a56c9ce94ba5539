package plan

import "github.com/roka-games/roka/internal/core"

// AfterLegs splits the tail of a direct line. It reports whether the line goes on
// with more of its own legs, as a chain of jumps does, and returns the steps that
// follow those.
func (l *Line) AfterLegs() (chains bool, rest []core.Action) {
	steps := l.Tail.Steps
	if l.loop != nil && len(steps) > 0 && core.Contains[core.Land](steps[0]) {
		return true, steps[1:]
	}
	return false, steps
}
