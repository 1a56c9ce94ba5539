package review

import (
	"fmt"

	"github.com/dustin/go-humanize"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/interp/internal/engine"
)

// recordCounters notes the counters that stand at the limit after a move from a position.
func (s *playoutStats) recordCounters(m engine.Machine, before *core.Position) {
	for id, values := range before.Counters {
		for i := range values {
			if n := m.Counter(core.CounterID(id), i); max(n, -n) == core.MaxNumber {
				s.saturated[core.CounterID(id)] = true
			}
		}
	}
}

// saturatedCounters notes each such counter at the first action that changes it.
func (s *playoutStats) saturatedCounters() (notes diag.List) {
	prog := s.game.Program()
	for _, tree := range prog.Trees() {
		core.Each(tree, func(a core.Adjust) {
			if id := a.Counter.Counter; s.saturated[id] && !isInternal(prog, a) {
				delete(s.saturated, id)
				finding := fmt.Sprintf("the counter `%s` reached the limit of %s", prog.Counters[id].Name, humanize.Comma(core.MaxNumber))
				notes = append(notes, s.note(a.Source().Authored(), finding, "a counter stops there, in either sign, and what would take it further is lost; use smaller numbers"))
			}
		})
	}
	return notes
}
