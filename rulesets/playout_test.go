package rulesets_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	// playoutPlies is where the table's games were cut off.
	playoutPlies = 1000
	// tolerance is in standard errors of a difference. An honest playout misses
	// it about once in 16,000 seeds.
	tolerance = 4
	// shareRounding is the most that the table's four decimals can hide.
	shareRounding = 0.00005
)

// A playout that favoured some moves, or skipped a goal, would change how long
// random games last and who wins them.
func TestPlayoutsMatchReferenceStatistics(t *testing.T) {
	t.Parallel()
	eachRow(t, "reference/random.tsv", []string{"game"}, func(t *testing.T, r row) {
		state, rng := begin(t, r["game"], ""), rand.NewPCG(1, 2)
		games := r.number(t, "games")
		var plies, squares, wins float64
		for range int(games) {
			playout, err := state.Playout(rng, playoutPlies)
			require.NoError(t, err)
			plies += float64(playout.Plies)
			squares += float64(playout.Plies * playout.Plies)
			if playout.Winner == 0 {
				wins++
			}
		}

		mean := plies / games
		meanError := math.Hypot(math.Sqrt((squares/games-mean*mean)/games), r.number(t, "standard_error"))
		assert.InDelta(t, r.number(t, "mean_plies"), mean, tolerance*meanError, "mean length")

		share, wantShare := wins/games, r.number(t, "first_player_wins")
		pooled := (share + wantShare) / 2
		shareError := math.Sqrt(2 * pooled * (1 - pooled) / games)
		assert.InDelta(t, wantShare, share, tolerance*shareError+shareRounding, "first player's share")
	})
}
