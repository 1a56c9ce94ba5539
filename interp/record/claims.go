package record

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/internal/engine/walker"
	"github.com/roka-games/roka/lang"
)

// claim is a result that could be claimed after some number of moves.
type claim struct {
	plies  int
	result interp.Result
}

// playOn goes on with a game that has ended only by a goal which players have to
// claim, and reports whether it had.
func (r *replayer) playOn() bool {
	result, over := r.End.Result()
	if !over || r.strict != nil {
		return false
	}
	strict, compile := r.game(), r.collection.unclaimed
	if strict != r.collection.start.Game() {
		compile = func() (*interp.Game, error) { return withoutClaims(strict) }
	}
	state, err := r.replayIn(compile)
	if err != nil || len(state.Moves()) == 0 {
		return false
	}
	r.warnf("the game could have ended by %s after %d moves, but the record plays on", result.Reason, len(r.Moves))
	r.End, r.strict = state, strict
	return true
}

// withoutClaims compiles a game that no repetition ends, and no clock draws.
func withoutClaims(game *interp.Game) (*interp.Game, error) {
	unit := *opaque.Unwrap(game.Ruleset())
	prog := *unit.Program
	unit.Program, prog.Players = &prog, slices.Clone(prog.Players)
	for i, player := range prog.Players {
		prog.Players[i].Goals = nil
		for _, goal := range player.Goals {
			claimed := core.ReadsHistory
			if goal.Verdict == core.Draws {
				claimed |= core.ReadsClocks
			}
			goal.When = without(goal.When, claimed)
			if goal.When != core.Truth(false) {
				prog.Players[i].Goals = append(prog.Players[i].Goals, goal)
			}
		}
	}
	return interp.Compile(opaque.Wrap[lang.Ruleset](&unit))
}

// without returns a condition without the alternatives that have some effects.
func without(cond core.Cond, effects core.Effects) core.Cond {
	if or, ok := cond.(core.Or); ok {
		return core.AnyOf(without(or.A, effects), without(or.B, effects))
	}
	if core.EffectsOf(cond).Has(effects) {
		return core.Truth(false)
	}
	return cond
}

// claimAtEnd gives a game that was played on the result that can be claimed in its
// last position, unless the record says that it ended otherwise.
func (r *replayer) claimAtEnd() {
	if _, over := r.Result(r.End); over || r.strict == nil {
		return
	}
	end := opaque.Unwrap(r.End)
	analysis, err := walker.Reanalyse(programOf(r.strict), end.Position(), end.Machine().History())
	if err != nil || !analysis.Result.Over {
		return
	}
	result := interp.Result{Reason: analysis.Result.Reason}
	for i, side := range r.game().Players() {
		if core.PlayerID(i) == analysis.Result.Winner {
			result.Winner = side
		} else if analysis.Result.Losers.Has(core.PlayerID(i)) {
			result.Losers = append(result.Losers, side)
		}
	}
	if recorded, ok := parseScore(r.Tag(resultTag)); !ok || recorded.agrees(scoreOf(r.game(), result)) {
		r.claim = &claim{len(r.Moves), result}
	}
}
