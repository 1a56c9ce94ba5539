package tablebase

import "github.com/roka-games/roka/interp/solve/internal/tablebase/pattern"

// moveSummary is what moves an entry's lanes have.
type moveSummary struct {
	// quiet and converting are the lanes with a legal move of that kind, and mobile
	// is those with any but a pass.
	quiet, converting, mobile pattern.Cells
	// best is the score of each converting lane's best conversion.
	best [pattern.MaxCells]score
}

// initialise gives an entry its first status, from the goals and the conversions.
func (w *worker) initialise(entry uint64, moves *moveSummary) {
	placement, phase := w.placement, w.phase
	lanes := w.lanes(placement)
	w.summarise(lanes, moves)

	stuck := lanes &^ moves.mobile
	wins := w.where(phase.Mobile.Wins, placement, moves.mobile) | w.where(phase.Stuck.Wins, placement, stuck)
	losses := w.where(phase.Mobile.Loses, placement, moves.mobile) | w.where(phase.Stuck.Loses, placement, stuck)
	draws := w.where(phase.Mobile.Draws, placement, moves.mobile) | w.where(phase.Stuck.Draws, placement, stuck)
	playing := lanes &^ (wins | losses | draws)

	// A conversion secures a draw in the safe lanes, and a win in the shortenable ones.
	var safe, shortenable pattern.Cells
	plies := w.pliesOf(entry)
	for lane := range (playing & moves.converting).All() {
		best, bit := moves.best[lane], pattern.Only(lane)
		switch {
		case best > drawn:
			wins, shortenable = wins|bit, shortenable|bit&moves.quiet
		case best == drawn:
			safe |= bit & moves.quiet
		default:
			losses |= bit &^ moves.quiet
		}
		// An open lane holds on to its longest loss, which quiet moves may lengthen.
		if plies != nil && best != drawn {
			plies[lane] = w.bounded(best.plies())
		}
	}
	if plies == nil {
		shortenable = 0
	}
	w.update(entry, status{}, status{
		won: wins | safe, lost: losses | safe | shortenable, pending: wins | losses | playing&moves.quiet&^safe,
	})
	if wins|losses != 0 {
		w.frontier.add(entry)
	}
}

// summarise finds the legal moves of some lanes.
func (w *worker) summarise(lanes pattern.Cells, moves *moveSummary) {
	moves.quiet, moves.converting, moves.mobile = 0, 0, 0
	for i := range w.moves[w.phase.Index].levels {
		level := &w.moves[w.phase.Index].levels[i]
		lanes &^= moves.mobile
		if lanes == 0 {
			return
		}
		for _, e := range level.conversions {
			for lane := range w.possible(e, w.placement, lanes).All() {
				bit := pattern.Only(lane)
				if moves.converting&bit == 0 {
					moves.best[lane] = minScore
				}
				moves.best[lane] = w.bestConversion(e.step, w.board(w.placement, bit), moves.best[lane])
				if moves.best[lane] != minScore {
					moves.converting |= bit
				}
			}
		}
		for _, e := range level.quiet {
			moves.quiet |= w.possible(e, w.placement, lanes&^moves.quiet)
			if lanes&^moves.quiet == 0 {
				break
			}
		}
		if level.priority != pattern.PassPriority {
			moves.mobile = moves.quiet | moves.converting
		}
	}
}

// bestConversion returns the best of a score and those of the conversions that
// begin with a step, which the board allows.
func (w *worker) bestConversion(step *pattern.Step, b pattern.Board, best score) score {
	if best > drawn && w.plies == nil {
		return best
	}
	b = b.Xor(step.Change)
	if step.To != nil {
		return max(best, w.solved.probe(step.To, b).backedUp(w.phase, step.To))
	}
	for i := range step.Then.Steps {
		if next := &step.Then.Steps[i]; next.Cube.Matches(b) && w.rules.Holds(next.Guard, b) {
			best = w.bestConversion(next, b, best)
		}
	}
	return best
}
