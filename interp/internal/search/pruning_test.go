package search

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// forces reports whether a player can win within some plies, by plain minimax.
func forces(t *testing.T, m engine.Machine, player core.PlayerID, plies int) bool {
	if result := m.Result(); result.Over || plies == 0 {
		return result.Over && result.Winner == player
	}
	ours := m.Turn() == player
	for _, move := range m.AppendMoves(nil) {
		if err := m.Play(move); err != nil {
			t.Fatal(err)
		}
		wins := forces(t, m, player, plies-1)
		m.Undo()
		if wins == ours {
			return ours
		}
	}
	return !ours
}

// One searcher follows each random game, so that it meets its earlier entries.
func TestPruningClaimsNoFalseResultAndMissesNoWinInOne(t *testing.T) {
	const checkedPlies = 5
	for name, rules := range map[string]string{
		"check": `board { grid 4x4 }
			player a { piece king at a1; piece rook at b1 c1 }; player b { piece king at d4; piece rook at c4 }
			piece king { step to empty or enemy }; piece rook { slide orthogonal to empty or enemy }
			forbid when mine in king in attacked; loses when stuck`,
		"zugzwang": `board { grid 4x4 }; marker spent
			player a { piece man at a1 b1 }; player b { piece man at c4 d4 }
			piece man { slide through empty except spent to empty except spent then mark origin as spent }; loses when stuck`,
		"a race": `board { grid 5x5 }; player a { faces north }; player b { faces south }
			piece man at rank(1) { step forward; step forward_diagonal to empty or enemy }
			wins when mine in last_rank; loses when stuck`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			claims, rng := 0, rand.NewPCG(1, 2)
			for range 6 {
				s, m := searcherOf(t, rules)
				for !m.Result().Over && m.Plies() < 30 {
					found, err := s.searchAlphaBeta(m, Options{Threads: 1}, limits{ctx: t.Context(), nodes: 2000})
					require.NoError(t, err)
					assert.Equal(t, forces(t, m, m.Turn(), 1), found.Score == WonIn(1))
					if winner := m.Turn(); found.Score.Proven() && found.Score.Plies() <= checkedPlies {
						if found.Score < 0 {
							winner = 1 - winner
						}
						assert.True(t, forces(t, m, winner, found.Score.Plies()))
						claims++
					}
					require.NoError(t, m.Play(engine.Sample(m, rng, m.AppendMoves(nil))))
				}
			}
			assert.Greater(t, claims, 10)
		})
	}
}

func TestCalibrationFindsTheTempoAndTheSpread(t *testing.T) {
	var c calibration
	for i := range 20 * calibrationSpan {
		c.observe(c.tempo(), 200+80*(i%2*2-1))
	}
	assert.InDelta(t, 200, int(c.tempo()), 2)
	assert.InDelta(t, 80, int(c.deviation), 2)

	c.observe(c.tempo(), WonIn(1))
	assert.InDelta(t, 200, int(c.tempo()), 1, "a forced result leaves the tempo")
	assert.Greater(t, c.deviation, Score(85))
}
