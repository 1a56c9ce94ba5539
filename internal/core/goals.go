package core

import "iter"

// GoalsAfter yields the goals of the players who are not out, with their
// owners, in the order they are tested after a move by last.
func (p *Program) GoalsAfter(last PlayerID, out PlayerSet) iter.Seq2[PlayerID, Goal] {
	return func(yield func(PlayerID, Goal) bool) {
		seats := p.Seats()
		for _, late := range []bool{false, true} {
			for i := range seats {
				player := PlayerID((int(last) + i) % seats)
				for _, goal := range p.Players[player].Goals {
					if goal.Late == late && !out.Has(player) && !yield(player, goal) {
						return
					}
				}
			}
		}
	}
}
