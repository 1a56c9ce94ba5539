package search_test

import (
	"flag"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/referee"
	"github.com/roka-games/roka/interp/internal/search"
	"github.com/roka-games/roka/interp/internal/search/eval"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/rulesets"
)

var moveTime = flag.Duration("movetime", 20*time.Millisecond, "the time of a move in BenchmarkMethods")

// gamesForThree add to the only one that ships.
var gamesForThree = map[string]string{
	"four-in-a-row-for-three": `
		game "Four in a Row for Three"
		board { grid 9x7 }
		player red; player yellow; player green
		piece disc unlimited in hand { fall }
		wins by row when row(4)
		draws by full_board when no empty`,
	"isolation-for-three": `
		game "Isolation for Three"
		board { grid 7x7 }
		marker spent
		player red { piece knight at a1 }
		player green { piece knight at g1 }
		player blue { piece knight at d7 }
		piece knight { step leaps(2, 1) to empty except spent then mark origin as spent }`,
}

// BenchmarkMethods plays the method that MethodFor picks against the other, and
// reports how the pick fared. An iteration is a game on each side.
func BenchmarkMethods(b *testing.B) {
	for _, name := range []string{
		"reversi", "hex", "connect-four", "gomoku", "amazons", "ataxx", "breakthrough", "english-draughts", "konane",
		"lines-of-action", "chinese-checkers", "four-in-a-row-for-three", "isolation-for-three",
	} {
		b.Run(name, func(b *testing.B) {
			src, shipped := rulesets.Source(name)
			if !shipped {
				src = []byte(gamesForThree[name])
			}
			ruleset, err := lang.Load(name+".roka", src, lang.WithResolver(rulesets.Resolve))
			require.NoError(b, err)
			compiled, err := interp.Compile(ruleset)
			require.NoError(b, err)

			game := opaque.Unwrap(compiled)
			outcomes := map[string]float64{"won": 0, "drawn": 0, "lost": 0}
			for seed := uint64(1); b.Loop(); seed++ {
				for side := range core.PlayerID(game.Program().Seats()) {
					outcomes[outcomeFor(side, playMethods(b, game, side, seed))]++
				}
			}
			for outcome, games := range outcomes {
				b.ReportMetric(games, outcome)
			}
		})
	}
}

// playMethods plays a game in which one side has the picked method, and all the
// others have the other.
func playMethods(b *testing.B, game *referee.Game, side core.PlayerID, seed uint64) engine.Result {
	const randomPlies, maxPlies = 2, 1000
	m, rng := game.Start().Machine(), rand.NewPCG(seed, 0)
	model := eval.New(game.Program(), m)
	picked, other := search.MethodFor(model.Traits), search.AlphaBeta
	if picked == other {
		other = search.MCTS
	}
	searchers := make([]*search.Searcher, model.Seats)
	for i := range searchers {
		searchers[i] = search.New(game.Program(), model, rng.Uint64())
	}
	for m.Plies() < randomPlies {
		moves := m.AppendMoves(nil)
		require.NoError(b, m.Play(moves[engine.IntN(rng, len(moves))]))
	}
	for m.Plies() < maxPlies && !m.Result().Over {
		options := search.Options{Method: other, Time: *moveTime, Threads: 1}
		if m.Turn() == side {
			options.Method = picked
		}
		result, err := searchers[m.Turn()].Search(b.Context(), m, options)
		require.NoError(b, err)
		require.NoError(b, m.Play(result.PV[0]))
	}
	return m.Result()
}

func outcomeFor(side core.PlayerID, result engine.Result) string {
	switch {
	case result.Over && result.Winner == side:
		return "won"
	case result.Losers.Has(side):
		return "lost"
	}
	return "drawn"
}
