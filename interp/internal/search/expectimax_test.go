package search

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// odds is what a position is worth to one player against all the others.
type odds struct {
	chance float64
	// wins and loses are the plies to a result that no roll can change, or -1.
	wins, loses int
}

// plainExpectimax searches a game with no draws to its end, and prunes nothing.
func plainExpectimax(t *testing.T, m engine.Machine, self core.PlayerID, known map[uint64]odds) odds {
	if result := m.Result(); result.Over && result.Winner == self {
		return odds{1, 0, -1}
	} else if result.Over || m.Out().Has(self) {
		return odds{0, -1, 0}
	}
	if o, ok := known[m.StateHash()]; ok {
		return o
	}
	// A result is forced by any move of the side that wants it, and otherwise by all.
	combine := func(a, b int, chosen bool) int {
		if chosen == (min(a, b) >= 0) {
			return min(a, b)
		}
		return max(a, b)
	}
	var o odds
	total, ours, theirs := 0.0, !m.Chance() && m.Turn() == self, !m.Chance() && m.Turn() != self
	for i, move := range m.AppendMoves(nil) {
		weight := float64(m.Weight(move))
		require.NoError(t, m.Play(move))
		after := plainExpectimax(t, m, self, known)
		m.Undo()
		switch total += weight; {
		case i == 0:
			o = after
		case ours:
			o.chance = max(o.chance, after.chance)
		case theirs:
			o.chance = min(o.chance, after.chance)
		default:
			o.chance += (after.chance - o.chance) * weight / total
		}
		o.wins, o.loses = combine(o.wins, after.wins, ours), combine(o.loses, after.loses, theirs)
	}
	if o.wins >= 0 {
		o.wins++
	} else if o.loses >= 0 {
		o.loses++
	}
	known[m.StateHash()] = o
	return o
}

// countingGame has uneven odds, a second roll in some turns, and extra turns. Every move
// adds to the total, so it ends.
const countingGame = `board { grid 1x1 }; counter total
	dice throw = 2 of 0, 1; die bonus = 1, 1, 3
	moves {
		roll throw
		roll bonus then add bonus to total if throw = 2
		add throw + 1 to total
		add 3 to total then again if throw = 0
	}
	wins when total = 9 and just moved
	loses when total > 9 and just moved
`

func TestAgreesWithPlainExpectimax(t *testing.T) {
	for _, players := range []string{"player a", "player a; player b", "player a; player b; player c"} {
		s, start := searcherOf(t, countingGame+players)
		known, rng := []map[uint64]odds{{}, {}, {}}, rand.NewPCG(1, 2)
		var proofs, gambles int
		for range 5 {
			for m := start.Clone(); !m.Result().Over; require.NoError(t, m.Play(engine.Sample(m, rng, m.AppendMoves(nil)))) {
				if m.Chance() {
					continue
				}
				want := plainExpectimax(t, m, m.Turn(), known[m.Turn()])
				got, err := s.Search(t.Context(), m, Options{Depth: 30})
				require.NoError(t, err)
				switch {
				case want.wins >= 0:
					assert.Equal(t, WonIn(want.wins), got.Score, players)
					proofs++
				case want.loses >= 0:
					assert.Equal(t, -WonIn(want.loses), got.Score, players)
				default:
					// Each roll rounds by half a point, and the root's bias is one.
					assert.InDelta(t, int(Expected(2*want.chance-1)), int(got.Score), 4, players)
					gambles++
				}

				got, err = s.searchMCTS(m, Options{Threads: 1}, limits{ctx: t.Context(), nodes: 200})
				require.NoError(t, err)
				assert.False(t, got.Score >= proven && want.wins < 0, players)
				assert.False(t, got.Score <= -proven && want.loses < 0, players)
			}
		}
		assert.NotZero(t, proofs, players)
		assert.NotZero(t, gambles, players)
	}
}

// The first die wins on one of its two faces, but on five of its six sides. The second wins on
// two of its three faces.
func TestWeighsOutcomesByTheirOdds(t *testing.T) {
	s, m := searcherOf(t, `board { grid 1x1 }; counter bet; player a; player b
		die loaded = 1, 2, 2, 2, 2, 2; die fair = 1 to 3
		moves { roll loaded if bet = 1; roll fair if bet = 2; choose 1 to 2 as n then set bet to n then again }
		wins when just moved and (loaded > 1 or fair > 1)
		loses when just moved and (loaded = 1 or fair = 1)`)
	for method, tolerance := range map[Method]float64{AlphaBeta: 0, MCTS: 80} {
		result, err := s.Search(t.Context(), m, Options{Method: method, Nodes: 3000})
		require.NoError(t, err)
		assert.Equal(t, m.AppendMoves(nil)[:1], result.PV)
		assert.InDelta(t, 667, int(result.Score), tolerance)
	}
}
