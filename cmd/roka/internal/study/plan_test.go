package study

import (
	"context"
	"encoding/csv"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/rulesets"
)

func planOf(t testing.TB, ruleset *lang.Ruleset, games int, players ...string) Plan {
	game, err := interp.Compile(ruleset)
	require.NoError(t, err)
	return Plan{
		Options: Options{Players: players, Games: games, Seed: 1, MaxPlies: 1000, Opening: 3},
		Entries: []CompiledEntry{{Entry: Entry{Game: ruleset.Title(), Sides: game.Players()}, Start: game.Start()}},
		Shard:   Shard{1, 1}, Threads: 2, Version: "v1",
	}
}

func shipped(t testing.TB, name string) *lang.Ruleset {
	ruleset, err := rulesets.Load(name)
	require.NoError(t, err)
	return ruleset
}

func written(t testing.TB, text string) *lang.Ruleset {
	ruleset, err := lang.Load("test.roka", []byte(text))
	require.NoError(t, err)
	return ruleset
}

func played(t testing.TB, plan Plan) *Results {
	s := plan.NewResults()
	require.NoError(t, plan.Play(t.Context(), s, func() {}))
	require.Equal(t, s.Planned(), s.Played())
	return s
}

func TestRandomMatchesAgreeWithTheReference(t *testing.T) {
	const (
		games = 2000
		// tolerance is in standard errors of a difference.
		tolerance = 4
	)
	file, err := os.Open("../../../../testdata/reference/random.tsv")
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, file.Close()) })
	table := csv.NewReader(file)
	table.Comma = '\t'
	rows, err := table.ReadAll()
	require.NoError(t, err)
	require.Equal(t, []string{"game", "games", "mean_plies", "standard_error", "first_player_wins"}, rows[0])

	for _, row := range rows[1:] {
		t.Run(row[0], func(t *testing.T) {
			number := func(column int) float64 {
				n, err := strconv.ParseFloat(row[column], 64)
				require.NoError(t, err)
				return n
			}
			theirGames, meanPlies, standardError, firstWins := number(1), number(2), number(3), number(4)
			got := played(t, planOf(t, shipped(t, row[0]), games, "random", "random")).stats()[0]

			assert.InDelta(t, meanPlies, got.meanPlies(), tolerance*standardError*math.Sqrt(1+theirGames/games), "mean length")
			pooled := (firstWins*theirGames + float64(got.sides[0].count)) / (theirGames + games)
			assert.InDelta(t, firstWins, got.sides[0].value(), tolerance*math.Sqrt(pooled*(1-pooled)*(1/theirGames+1.0/games)), "first player's share")
		})
	}
}

// Tic-tac-toe is drawn, but most random openings of it lose for one side.
func TestOpeningsDifferButDoNotDecide(t *testing.T) {
	got := played(t, planOf(t, shipped(t, "tic-tac-toe"), 40, "computer:depth=9", "computer:depth=9")).stats()[0]
	assert.Equal(t, 40, got.draws.count)
	assert.Greater(t, got.distinct, 30)
}

// After c3-d4 black must capture, and white cannot take back.
func TestOpeningsGiveNoPieceAway(t *testing.T) {
	plan := planOf(t, shipped(t, "english-draughts"), 30, "computer:depth=4", "computer:depth=4")
	plan.MaxPlies = 1
	state, err := plan.Entries[0].Start.Game().Position("white: man a1 c1 c3 g1; black: man e5 b8 d8 h8; turn: white")
	require.NoError(t, err)
	_, err = state.ParseMove("c3-d4")
	require.NoError(t, err)
	plan.Entries[0].Start = state

	openings := map[string]bool{}
	for _, r := range played(t, plan).games {
		openings[r.opening] = true
	}
	assert.NotContains(t, openings, "c3-d4")
	assert.Greater(t, len(openings), 2)
}

func TestNoOpeningIsVariedAgainstARandomPlayer(t *testing.T) {
	for _, r := range played(t, planOf(t, shipped(t, "tic-tac-toe"), 5, "computer:easy", "random")).games {
		assert.Empty(t, r.opening)
	}
}

func TestSwapGivesEachOfThreePlayersEachSide(t *testing.T) {
	plan := planOf(t, written(t, `
		board { grid 2x3 }
		player red { piece man at a1 }
		player green { piece man at a2; wins when mine in b2 }
		player blue { piece man at a3 }
		piece man { step east }`), 4, "random", "computer:easy", "computer:hard")
	plan.Swap = true
	got := played(t, plan).stats()[0]
	assert.Equal(t, 4, got.sides[1].count)
	// Green is the second player, then the first, the third, and the second again.
	assert.Equal(t, []int{1, 2, 1}, []int{got.players[0].count, got.players[1].count, got.players[2].count})
}

func TestStoppedMatchKeepsWholeGamesOnly(t *testing.T) {
	plan := planOf(t, shipped(t, "connect-four"), 10_000, "computer:nodes=300", "computer:nodes=300")
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	stopped := plan.NewResults()
	require.NoError(t, plan.Play(ctx, stopped, stop))
	require.NotEmpty(t, stopped.games)
	require.Less(t, stopped.Played(), plan.Games)

	for _, r := range stopped.games {
		plan.Shard = Shard{r.number, plan.Games}
		assert.Equal(t, []gameResult{r}, played(t, plan).games)
	}
}

func TestRuleThatFailsEndsTheMatch(t *testing.T) {
	plan := planOf(t, written(t, `
		board { grid 3x1 }
		player solo { piece man at a1 {
		  step east if here in a1
		  chain (check here except a1 then step east or west to empty except a1)
		} }`), 1000, "random")
	err := plan.Play(t.Context(), plan.NewResults(), func() {})
	var rule *interp.RuleError
	assert.ErrorAs(t, err, &rule)
}

func TestAPairSharesItsRandomPliesAndRolls(t *testing.T) {
	for _, game := range []string{"connect-four", "royal-game-of-ur"} {
		plan := planOf(t, shipped(t, game), 8, "random", "computer:nodes=20")
		plan.Swap, plan.Opening, plan.RandomPlies, plan.MaxPlies = true, 0, 5, 20
		res := played(t, plan)
		slices.SortFunc(res.games, gameResult.compare)
		for i := 1; i < plan.Games; i++ {
			assert.Equal(t, i%2 == 1, res.games[i].opening == res.games[i-1].opening, "game %d of %s", i+1, game)
		}
		for _, r := range res.games {
			assert.Len(t, xslices.Filter(strings.Fields(r.opening), func(ply string) bool { return !strings.HasPrefix(ply, "roll:") }), 5)
			assert.True(t, strings.HasPrefix(r.opening, r.firstMove+" "), "%s begins with %s", r.opening, r.firstMove)
		}
	}
}

// A tenth of random games end at the fifth ply.
func TestRandomPliesLeaveAGameToPlay(t *testing.T) {
	plan := planOf(t, shipped(t, "tic-tac-toe"), 100, "random", "random")
	plan.RandomPlies, plan.MaxPlies = 6, 6
	assert.Equal(t, 100, played(t, plan).stats()[0].unfinished.count)
}

// quitter makes two moves in a second each, and crashes at once at the third.
type quitter struct{ moves int }

func (q *quitter) Choose(_ context.Context, state *interp.State) (interp.Move, error) {
	if q.moves == 2 {
		return interp.Move{}, &Forfeit{"crash", "it fell over"}
	}
	q.moves++
	return state.Moves()[0], nil
}

func (q *quitter) Close() time.Duration { return time.Duration(q.moves) * time.Second }

func TestAProgramForfeitsOnEitherSide(t *testing.T) {
	plan := planOf(t, shipped(t, "connect-four"), 4, "random", "quitter")
	plan.Swap, plan.Programs = true, map[string]Program{"quitter": func() ProgramMind { return new(quitter) }}
	text := played(t, plan).Text()
	assert.Regexp(t, `wins for red +2 .*\n  by crash +2\nwins for yellow +2 .*\n  by crash +2\n`, text)
	assert.Contains(t, text, "Score of random: 100%")
	assert.Contains(t, text, "Time a move: 666.7 ms for quitter\n")
	assert.Contains(t, text, "\nIn game 1 of Connect Four, it fell over\n\n")
}

func TestAFailedSaveEndsTheMatch(t *testing.T) {
	plan := planOf(t, shipped(t, "tic-tac-toe"), 1_000_000, "random", "random")
	plan.Save = func(SavedGame) error { return os.ErrPermission }
	res := plan.NewResults()
	assert.ErrorIs(t, plan.Play(t.Context(), res, func() {}), os.ErrPermission)
	assert.Less(t, res.Played(), plan.Games)
}
