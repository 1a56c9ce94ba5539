package tablebase

import (
	"github.com/roka-games/roka/interp/solve/internal/tablebase/pattern"
)

// prospects is what the moves of an entry's lanes offer.
type prospects struct {
	// quiet and leaving are the lanes with a legal move of that kind, and mobile
	// is those with any but a pass.
	quiet, leaving, mobile pattern.Cells
	// best is the score of each leaving lane's best exit.
	best [pattern.MaxCells]score
}

// open gives an entry its first status, from the goals and the exits.
func (w *worker) open(entry uint64, p *prospects) {
	placement, phase := w.placement, w.phase
	lanes := w.lanes(placement)
	w.survey(lanes, p)

	stuck := lanes &^ p.mobile
	wins := w.where(phase.Mobile.Wins, placement, p.mobile) | w.where(phase.Stuck.Wins, placement, stuck)
	losses := w.where(phase.Mobile.Loses, placement, p.mobile) | w.where(phase.Stuck.Loses, placement, stuck)
	draws := w.where(phase.Mobile.Draws, placement, p.mobile) | w.where(phase.Stuck.Draws, placement, stuck)
	playing := lanes &^ (wins | losses | draws)

	var safe, shortenable pattern.Cells
	plies := w.pliesOf(entry)
	for lane := range (playing & p.leaving).All() {
		best, bit := p.best[lane], pattern.Only(lane)
		switch {
		case best > drawn:
			wins, shortenable = wins|bit, shortenable|bit&p.quiet
		case best == drawn:
			safe |= bit & p.quiet
		default:
			losses |= bit &^ p.quiet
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
		won: wins | safe, lost: losses | safe | shortenable, pending: wins | losses | playing&p.quiet&^safe,
	})
	if wins|losses != 0 {
		w.fresh.add(entry)
	}
}

// survey finds the legal moves of some lanes.
func (w *worker) survey(lanes pattern.Cells, p *prospects) {
	p.quiet, p.leaving, p.mobile = 0, 0, 0
	for i := range w.moves[w.phase.Index].tiers {
		tier := &w.moves[w.phase.Index].tiers[i]
		if lanes &^= p.mobile; lanes == 0 {
			return
		}
		for _, k := range tier.exits {
			for lane := range w.possible(k, w.placement, lanes).All() {
				bit := pattern.Only(lane)
				if p.leaving&bit == 0 {
					p.best[lane] = hopeless
				}
				if p.best[lane] = w.leave(k.step, w.board(w.placement, bit), p.best[lane]); p.best[lane] != hopeless {
					p.leaving |= bit
				}
			}
		}
		for _, k := range tier.quiet {
			if p.quiet |= w.possible(k, w.placement, lanes&^p.quiet); lanes&^p.quiet == 0 {
				break
			}
		}
		if tier.priority != pattern.Passing {
			p.mobile = p.quiet | p.leaving
		}
	}
}

// leave returns the best of a score and those of the exits that begin with a
// step, which the board allows.
func (w *worker) leave(step *pattern.Step, b pattern.Board, best score) score {
	if best > drawn && w.plies == nil {
		return best
	}
	b = b.Xor(step.Change)
	if step.To != nil {
		return max(best, w.tables.score(step.To, b).before(w.phase, step.To))
	}
	for i := range step.Then.Steps {
		if next := &step.Then.Steps[i]; next.Shape.Matches(b) && w.rules.Holds(next.Guard, b) {
			best = w.leave(next, b, best)
		}
	}
	return best
}
