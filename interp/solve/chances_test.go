package solve_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/roka-games/roka/interp/solve"
)

// exact is the error that an analysis promises.
const exact = 1e-6

const twoPlayers = "player a {}\nplayer b {}\n"

// diceGame returns a game with no board. Whoever sets `result` to 1 wins, to 2 loses, and to 3 draws.
func diceGame(players, moves string) string {
	return `game "Test"
		die pips = 1 to 6
		counter result
		counter streak
		wins by test when result = 1 and just moved
		loses by test when result = 2 and just moved
		draws by test when result = 3
		moves {` + moves + "}\n" + players
}

// firstSix is won by the first to roll a six.
const firstSix = `roll pips
	check pips = 6 then set result to 1 as six
	check pips < 6 then nothing as miss`

func TestReferenceChances(t *testing.T) {
	for _, c := range []struct {
		game, setting string
		value         int
		first         float64
	}{
		{"royal-game-of-ur", "men", 1, 0.53005},
		{"royal-game-of-ur", "men", 2, 0.51857},
		{"pig", "target", 10, 0.70942},
		{"pig", "target", 100, 0.53059},
	} {
		t.Run(fmt.Sprint(c.game, c.value), func(t *testing.T) {
			t.Parallel()
			rules := fmt.Sprintf("game \"Test\" extends %q\nsetting %s = %d", c.game, c.setting, c.value)
			a := analyse(t, stateAt(t, rules, "", ""), solve.Options{})
			assert.InDeltaSlice(t, []float64{c.first, 1 - c.first}, a.Chances, 0.000005+exact)
		})
	}
}

func TestChancesWorkedByHand(t *testing.T) {
	for name, c := range map[string]struct {
		players, rules, played string
		chances                []float64
		best                   []string
	}{
		"p = 1/6 + 25/36 p": {twoPlayers, firstSix, "", []float64{6.0 / 11, 5.0 / 11}, nil},
		"after a miss":      {twoPlayers, firstSix, "roll:2", []float64{5.0 / 11, 6.0 / 11}, []string{"miss"}},
		"already won":       {twoPlayers, firstSix, "roll:6 six", []float64{1, 0}, nil},
		"alone, in the end": {"player a {}", firstSix, "", []float64{1}, nil},
		"a five draws: p = 1/6 + 16/36 p": {twoPlayers, `roll pips
			check pips = 6 then set result to 1 as six
			check pips = 5 then set result to 3 as five
			check pips < 5 then nothing as miss`, "", []float64{0.3, 0.2}, nil},
		"a five begins endless play": {twoPlayers, `roll pips
			check streak = 0 and pips = 6 then set result to 1 as six
			check streak = 0 and pips = 5 then set streak to 1 as five
			check streak = 1 or pips < 5 then nothing as miss`, "", []float64{0.3, 0.2}, nil},
		"a draw is better than a loss": {twoPlayers, `roll pips
			set result to 2 as resign
			set result to 3 as agree`, "roll:1", []float64{0, 0}, []string{"agree"}},
		"five sixes in a row take thousands of rolls, and then a sixth wins": {"player a {}", `roll pips
			check streak < 5 and pips = 6 then add 1 to streak as six
			check streak < 5 and pips < 6 then set streak to 0 as miss
			check streak = 5 and pips = 6 then set result to 1 as won
			check streak = 5 and pips < 6 then set result to 3 as drawn`, "", []float64{1.0 / 6}, nil},
	} {
		state := stateAt(t, diceGame(c.players, c.rules), "", c.played)
		a := analyse(t, state, solve.Options{})
		assert.InDeltaSlice(t, c.chances, a.Chances, exact, name)
		assert.Len(t, a.Chances, len(c.chances), name)
		assert.Equal(t, c.best, spelled(state, a.Best()), name)
	}
}

func TestIdealMovesDoNotWaitForEver(t *testing.T) {
	// Waiting keeps the chance of the gamble, and risks nothing.
	const gamble = `roll pips
		check streak = 0 then nothing as wait then again
		check streak = 0 then set streak to 1 as gamble then again
		check streak = 1 and pips >= WINS then set result to 1 as won
		check streak = 1 and pips < WINS then set result to 2 as lost`
	for _, c := range []struct{ wins, played, ideal string }{
		{"1", "roll:1", "gamble"},
		{"4", "roll:1", "wait"},
		{"4", "roll:1 wait roll:1", "gamble"},
	} {
		state := stateAt(t, diceGame(twoPlayers, strings.ReplaceAll(gamble, "WINS", c.wins)), "", c.played)
		assert.Equal(t, []string{c.ideal}, spelled(state, analyse(t, state, solve.Options{}).Ideal), c)
	}
}

// diceOption is a move of a made-up game: to another value of `streak`, or to a result.
type diceOption struct {
	streak, result int
	again          bool
}

// diceTable has the moves for each value of `streak`, after a roll of up to four and after a higher one.
type diceTable [][2][]diceOption

func (table diceTable) rules() string {
	moves := "roll pips"
	for streak, rolls := range table {
		for high, options := range rolls {
			for i, o := range options {
				moves += fmt.Sprintf("\ncheck streak = %d and pips %s 4 then set streak to %d then set result to %d as m%c",
					streak, []string{"<=", ">"}[high], o.streak, o.result, 'a'+i)
				if o.again {
					moves += " then again"
				}
			}
		}
	}
	return diceGame(twoPlayers, moves)
}

// chance is plain value iteration for one side, for long enough.
func (table diceTable) chance(side int) float64 {
	chances := make([][2]float64, len(table))
	after := func(o diceOption, mover int) float64 {
		switch {
		case o.result == 1 && mover == side || o.result == 2 && mover != side:
			return 1
		case o.result != 0:
			return 0
		case o.again:
			return chances[o.streak][mover]
		}
		return chances[o.streak][1-mover]
	}
	for sweep := range 4000 * len(table) {
		streak, mover, sum := sweep/2%len(table), sweep%2, 0.0
		for high, options := range table[streak] {
			best := after(options[0], mover)
			for _, o := range options {
				if p := after(o, mover); p > best == (mover == side) {
					best = p
				}
			}
			sum += best * float64(2-high) / 3
		}
		chances[streak][mover] = sum
	}
	return chances[0][0]
}

func TestChancesAgreeWithPlainIteration(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		table := make(diceTable, rapid.IntRange(1, 4).Draw(t, "streaks"))
		option := rapid.Custom(func(t *rapid.T) diceOption {
			return diceOption{
				rapid.IntRange(0, len(table)-1).Draw(t, "streak"), rapid.SampledFrom([]int{0, 0, 0, 0, 1, 2, 3}).Draw(t, "result"), rapid.Bool().Draw(t, "again"),
			}
		})
		for streak := range table {
			table[streak] = [2][]diceOption{rapid.SliceOfN(option, 1, 2).Draw(t, "low"), rapid.SliceOfN(option, 1, 2).Draw(t, "high")}
		}
		a := analyse(t, stateAt(t, table.rules(), "", ""), solve.Options{Threads: rapid.IntRange(1, 2).Draw(t, "threads")})
		assert.InDeltaSlice(t, []float64{table.chance(0), table.chance(1)}, a.Chances, exact)
	})
}

func TestChancesOfLaterPositionsAreLookedUp(t *testing.T) {
	state, explored := stateAt(t, diceGame(twoPlayers, firstSix), "", ""), 0
	solver := solve.New(state.Game(), solve.Options{Progress: func(solve.Progress) { explored++ }})
	for ply := range 6 {
		explored = 0
		a, err := solver.Solve(t.Context(), state)
		require.NoError(t, err)
		assert.Equal(t, ply == 0, explored > 0)
		assert.InDelta(t, 5.0/11, a.Moves[0].Chance, exact)
		assert.InDelta(t, 6.0/11, a.Moves[0].Risk, exact)
		require.NoError(t, state.Play(a.Moves[0].Move))
	}
}

func TestWhatCannotBeSolvedWithDiceIsRefusedByName(t *testing.T) {
	for _, c := range []struct {
		more, refusal string
		method        solve.Method
	}{
		{"", "the method tables cannot handle a game with dice", solve.Tables},
		{"", "the method search cannot handle a game with dice", solve.Search},
		{"player c {}", "more than two players", solve.Automatic},
		{"draws by repetition when repeated(3)", `a rule on repetition, such as "draws by repetition when repeated(3)"`, solve.Automatic},
		{"forbid when repeated(2)", "forbidden repetitions", solve.Automatic},
	} {
		state := stateAt(t, diceGame(twoPlayers+c.more, firstSix), "", "")
		_, err := solve.New(state.Game(), solve.Options{Method: c.method}).Solve(t.Context(), state)
		assert.ErrorIs(t, err, errors.ErrUnsupported)
		assert.ErrorContains(t, err, c.refusal)
	}
	state := stateAt(t, diceGame(twoPlayers, firstSix), "", "")
	_, err := solve.New(state.Game(), solve.Options{}).Census(t.Context(), state)
	assert.ErrorContains(t, err, "tables cannot hold this game: it has dice")
}

func TestARuleOnRepetitionIsNoObstacleWhereNothingRepeats(t *testing.T) {
	rules := diceGame(twoPlayers+"draws by repetition when repeated(3)", strings.Replace(firstSix, "nothing as miss", "set result to 2 as miss", 1))
	assert.InDeltaSlice(t, []float64{1.0 / 6, 5.0 / 6}, analyse(t, stateAt(t, rules, "", ""), solve.Options{}).Chances, exact)
}

func TestChancesKeepToTheirLimits(t *testing.T) {
	state := stateAt(t, diceGame(twoPlayers, firstSix+" then add pips to streak"), "", "")
	a := analyse(t, state, solve.Options{Memory: 1 << 20})
	assert.Nil(t, a.Chances)
	assert.ErrorAs(t, a.Obstacle, new(*solve.TooLargeError))
	assert.ErrorIs(t, analyse(t, state, solve.Options{Time: time.Nanosecond}).Obstacle, solve.ErrOutOfTime)

	ctx, cancel := context.WithCancel(t.Context())
	_, err := solve.New(state.Game(), solve.Options{Progress: func(solve.Progress) { cancel() }}).Solve(ctx, state)
	assert.ErrorIs(t, err, context.Canceled)
}

func TestFindTakesARollForAMove(t *testing.T) {
	state := stateAt(t, diceGame(twoPlayers, firstSix), "", "")
	found, err := solve.Find(t.Context(), state, solve.Query{Condition: "result = 1"}, solve.Options{})
	require.NoError(t, err)
	require.Len(t, found.Line, 2)
	assert.Equal(t, "roll:6", state.MoveText(found.Line[0]))
	found, err = solve.Find(t.Context(), state, solve.Query{Condition: "result = 2"}, solve.Options{})
	require.NoError(t, err)
	assert.NotEmpty(t, found.Impossible)
}

// The games here have the parts of the language that a method might overlook. Each is either
// valued as worked out by hand, or refused by name.
func TestEachMethodIsRightOrRefuses(t *testing.T) {

	for name, c := range map[string]struct {
		rules, noTables string
		plies           int
	}{
		"take one or two of four, with no board": {twoPlayers + `counter taken
			moves { choose 1 to 2 as n then check taken + n <= 4 then add n to taken }`, "counters", 3},
		"a choice that changes nothing is a move": {`board { grid 2x1 }
			player a { piece man at a1 { choose b1 } }
			player b { piece man at b1 { step north } }`, "", 1},
		"a push off the board": {`board { grid 3x1 }
			player a { piece man at a1 { push east } }
			player b { piece man at c1 { step west to empty } }`, "Shift", 1},
		"a man is covered": {`board { grid 2x1 }
			player a { piece man at a1 { stack east } }
			player b { piece man at b1 { stack west } }`, "stacks", 1},
		"a player's own drops": {"board { grid 3x1 }\npiece man\nmoves { choose empty then place man }\n" + twoPlayers, "need no piece", 3},
	} {
		state := stateAt(t, "game \"Test\"\n"+c.rules, "", "")
		for _, method := range []solve.Method{solve.Graph, solve.Search, solve.Tables} {
			a, err := solve.New(state.Game(), solve.Options{Method: method}).Solve(t.Context(), state)
			if method == solve.Tables && c.noTables != "" {
				assert.ErrorContains(t, err, c.noTables, name)
				continue
			}
			require.NoError(t, err, name)
			assert.Equal(t, solve.Value{Outcome: solve.Win, Winner: "a", Plies: c.plies}, a.Value, "%s, by %s", name, method)
		}
	}
}
