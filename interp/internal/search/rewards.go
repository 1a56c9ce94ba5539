package search

import "github.com/roka-games/roka/internal/core"

// Rewards is each player's share of a win, or its chance of one.
type Rewards [core.MaxPlayers]float32

// RewardsOf returns the rewards of a result. A draw is shared by those who did not lose.
func RewardsOf(seats int, winner core.PlayerID, losers core.PlayerSet) (r Rewards) {
	for player := range core.PlayerID(seats) {
		if player == winner {
			r[player] = 1
		} else if winner == core.NoPlayer && !losers.Has(player) {
			r[player] = 1 / float32(max(seats, 2))
		}
	}
	return r
}
