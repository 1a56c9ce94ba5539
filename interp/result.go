package interp

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/wording"
	"github.com/roka-games/roka/interp/internal/engine/walker"
)

// ResultText says how a game ended in this position, as a sentence with no full stop:
// "Drawn: the board is full". Its words may change between versions; programs should
// read the [Result].
func (s *State) ResultText(result Result) string {
	prog, pos, history := s.inner().Game().Program(), s.inner().Position(), s.engine().History()
	side := func(name string) core.PlayerID { return core.PlayerID(slices.Index(s.Game().Players(), name)) }
	ending := wording.Ending{Winner: side(result.Winner), Player: pos.Turn, Goal: core.Goal{Reason: result.Reason}}
	for _, loser := range result.Losers {
		if id := side(loser); id != core.NoPlayer {
			ending.Losers = append(ending.Losers, id)
		}
	}
	met, _ := walker.GoalsMet(prog, pos, history) // After an error, the goal's name is said.
	if i := slices.IndexFunc(met, func(goal walker.MetGoal) bool { return goal.Reason == result.Reason }); i >= 0 {
		ending.Player, ending.Goal = met[i].Player, met[i].Goal
	}
	return ending.Text(prog, func(cond core.Cond) bool { return walker.Holds(prog, pos, history, cond) })
}
