package ai_test

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/ai"
	"github.com/roka-games/roka/rulesets"
)

const (
	threeInARow = `game "Three Players"; board { grid 5x5 }; player a; player b; player c
		piece stone unlimited in hand { drop }
		wins by row when row(3)`
	smallHex = `game "Small Hex" extends "hex"; board { hex 4x4 }`
)

// tactics are positions with one right move, worked out by hand.
var tactics = []struct {
	name, game, position, moves, want string
	winsAtOnce                        bool
}{
	{"mate on the back rank", "chess", "white: king a1, rook d1; black: king g8, pawn f7 g7 h7; turn: white", "", "d1-d8", true},
	{"complete a row rather than block", "tic-tac-toe", "", "@a1 @a2 @b1 @b2", "@c1", true},
	{"block a column", "connect-four", "", "@a1 @g1 @a2 @f1 @a3", "@a4", false},
	{"block a row on a wide board", "gomoku", "", "@a1 @o15 @b1 @m15 @c1 @k15 @d1", "@e1", false},
	{"finish a connection", smallHex, "black: a1 a2 a3; white: c1 c2 c3; turn: black", "", "@a4", true},
	{"cut a connection", smallHex, "black: a1 a2 a3; white: c1 c2; turn: white", "", "@a4", false},
	{"stop the next of three players", threeInARow, "a: e5; b: a1 a2; c: c5; turn: a", "", "@a3", false},
	{"take the runner", "breakthrough", "white: a1 h4; black: b2 h8; turn: white", "", "a1xb2", false},
}

func TestEveryLevelTakesAWinAndAvoidsALoss(t *testing.T) {
	for _, test := range tactics {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			state := stateOf(t, gameOf(t, test.game), test.position, test.moves)
			for _, player := range []string{"computer:easy", "computer:medium", "computer:hard:nodes=1", "computer:depth=2", "computer:nodes=40000"} {
				for seed := range uint64(2) {
					choice := choiceOf(t, player, state, seed)
					assert.Equal(t, test.want, state.MoveText(choice.Move), player)
					assert.Equal(t, test.winsAtOnce, choice.WinsIn == 1, player)
				}
			}
		})
	}
}

func TestPlaysOnTheWalker(t *testing.T) {
	t.Parallel()
	for _, test := range tactics {
		if test.game != "gomoku" {
			state := stateOf(t, gameOf(t, test.game, interp.WalkerOnly()), test.position, test.moves)
			assert.Equal(t, test.want, state.MoveText(choiceOf(t, "computer:hard:nodes=600", state, 1).Move), test.name)
		}
	}
}

func TestTakesTheShortestWin(t *testing.T) {
	for _, test := range []struct {
		name, game, position string
		plies                int
	}{
		{"a rook to the seventh rank, and the other mates", "chess", "white: king e1, rook a1 b2; black: king h8; turn: white", 3},
		{"three steps to the last rank", "breakthrough", "white: a5 b1; black: h8; turn: white", 5},
		{"a turn of two moves", `game "Twice"; board { grid 1x5 }; counter half
			player runner { piece man at a1 { step north then set half to 1 - half then again if half = 1 }; wins when man in a5 }
			player other { passes when stuck }`, "", 5},
	} {
		state := stateOf(t, gameOf(t, test.game), test.position, "")
		for _, player := range []string{"computer:nodes=200000", "computer:depth=7"} {
			choice := choiceOf(t, player, state, 1)
			assert.Equal(t, test.plies, choice.WinsIn, "%s, %s", test.name, player)
			result, _ := endOfLine(t, state, choice).Result()
			assert.Equal(t, state.Game().Players()[state.Turn()], result.Winner, test.name)
		}
	}
}

func TestSeesTheRecaptureBeyondItsDepth(t *testing.T) {
	state := stateOf(t, gameOf(t, "chess"), "white: king a1, queen d1; black: king h8, pawn d5 e6; turn: white", "")
	assert.NotEqual(t, "d1xd5", state.MoveText(choiceOf(t, "computer:depth=1", state, 1).Move))
}

func TestRepetition(t *testing.T) {
	game := gameOf(t, "chess")
	const shuffle = "a1-b1 h8-g8 b1-a1 g8-h8 a1-b1 h8-g8 b1-a1"

	losing := stateOf(t, game, "white: king a1, rook c2 d3; black: king h8; turn: white", shuffle)
	assert.Equal(t, "g8-h8", losing.MoveText(choiceOf(t, "computer:depth=2", losing, 1).Move))

	winning := stateOf(t, game, "white: king a1; black: king h8, rook f6 e7; turn: white", shuffle)
	assert.NotEqual(t, "g8-h8", winning.MoveText(choiceOf(t, "computer:depth=2", winning, 1).Move))
}

func TestPassesWhenEveryMoveLoses(t *testing.T) {
	game := gameOf(t, `game "Cliff"; board { grid 2x2 }
		player a { piece man at a1 { step north }; loses when man in a2 }
		player b { piece dog at b1 { step north or south } }
		passes when not just moved`)
	state := game.Start()
	assert.Equal(t, "pass", state.MoveText(choiceOf(t, "computer:easy", state, 1).Move))
}

// TestBeatsRandomInUnshippedGames has a game for each kind of goal.
func TestBeatsRandomInUnshippedGames(t *testing.T) {
	for name, rules := range map[string]string{
		"being stuck wins": `game "Giveaway" extends "english-draughts"; wins by blockade when stuck`,
		"a score": `game "Score"; board { grid 6x6 }; counter points per player; player a; player b
			piece man at rank(1) { step then add 1 to points if here in c3:d4 }
			wins when points >= 25`,
		"all home": `game "Home"; board { grid 6x6 }
			player a { piece man at a1:c1; wins when no mine except d5:f6 }
			player b { piece man at a6:c6; wins when no mine except d1:f2 }
			piece man { step }`,
		"a group on hexagons": `game "Huddle"; board { hex 7x7 }
			player a { piece man at a1 g1 a4 g7 }
			player b { piece man at a7 d1 g4 d7 }
			piece man { step }
			wins when connected(mine)`,
		"a row by moving": `game "Row"; board { grid 7x7 }
			player a { piece man at a1 g1 a4 g7 }
			player b { piece man at a7 d1 g4 d7 }
			piece man { step }
			wins when row(4)`,
		"a connection": `game "Hex 7" extends "hex"; board { hex 7x7 }`,
		"no piece left": `game "Hunt"; board { grid 6x6 }; player a; player b
			piece man at rank(1) { step to empty or enemy }
			loses when no mine`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			game := gameOf(t, rules)
			assert.Equal(t, game.Players()[1], playedOut(t, game.Start(), 1, "random", "computer:nodes=8000"))
		})
	}
}

func TestPlaysEveryShippedGameWithinItsNodes(t *testing.T) {
	for _, name := range rulesets.Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			state := gameOf(t, name).Start()
			for _, nodes := range []uint64{1, 30, 900} {
				mind := ai.Computer(ai.Limits{Nodes: nodes}).Start(state.Game(), 1)
				choice := askMind(t.Context(), t, mind, state)
				// Where several methods take turns, each is given at least one node.
				assert.LessOrEqual(t, choice.Nodes, nodes+2)
				require.NoError(t, state.Play(choice.Move))
			}
		})
	}
}

func TestASeedMakesPlayRepeatable(t *testing.T) {
	t.Parallel()
	opening := func(name, player string, seed uint64) string {
		state := gameOf(t, name).Start()
		mind := playerOf(t, player).WithThreads(4).Start(state.Game(), seed)
		for range 6 {
			require.NoError(t, state.Play(askMind(t.Context(), t, mind, state).Move))
		}
		return state.String()
	}
	for name, player := range map[string]string{
		"lines-of-action": "computer:easy", "hex": "computer:nodes=20000", "tablut": "random", "breakthrough": "computer:depth=3",
	} {
		assert.Equal(t, opening(name, player, 1), opening(name, player, 1), name)
		assert.NotEqual(t, opening(name, player, 1), opening(name, player, 2), name)
	}
}

func TestACancelledSearchGivesAMoveAtOnce(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, name := range []string{"amazons", "hex", "peg-solitaire", "hare-and-hounds", "wolf-and-4-dogs"} {
		state := gameOf(t, name).Start()
		assert.Zero(t, askMind(ctx, t, playerOf(t, "computer:1h").Start(state.Game(), 1), state).Nodes, name)
	}
}

// TestThreadsWithSharedTablesAndGames stops the clock, so that nodes alone end the
// searches although a time is set.
func TestThreadsWithSharedTablesAndGames(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		player := ai.Computer(ai.Limits{Time: time.Second, Nodes: 20_000, Threads: 4})
		for _, name := range []string{"fox-and-geese", "hex", "peg-solitaire", "wolf-and-4-dogs"} {
			state := gameOf(t, name).Start()
			assert.InDelta(t, 20_000, askMind(t.Context(), t, player.Start(state.Game(), 1), state).Nodes, 10_000, name)
		}
		state := stateOf(t, gameOf(t, "chess"), "white: king e1, rook a1 b2; black: king h8; turn: white", "")
		assert.Equal(t, 3, askMind(t.Context(), t, player.Start(state.Game(), 1), state).WinsIn)
	})
}

func TestChooseRefuses(t *testing.T) {
	game := gameOf(t, "tic-tac-toe")
	for _, player := range []string{"random", "computer:easy"} {
		mind := playerOf(t, player).Start(game, 1)
		_, err := mind.Choose(t.Context(), stateOf(t, game, "", "@a1 @a2 @b1 @b2 @c1"))
		assert.ErrorContains(t, err, "the game is over")
		_, err = mind.Choose(t.Context(), gameOf(t, "tic-tac-toe").Start())
		assert.ErrorContains(t, err, "not of the game")
	}
}

func TestARuleThatFailsInTheSearchIsReported(t *testing.T) {
	state := gameOf(t, `game "Trap"; board { grid 4x4 }; marker seen
		player a { piece man at a1 { step; chain (step then mark here as seen) if here in c3 } }
		player b { piece dog at d4 { step } }`).Start()
	_, err := playerOf(t, "computer:depth=6").Start(state.Game(), 1).Choose(t.Context(), state)
	var failure *interp.RuleError
	require.ErrorAs(t, err, &failure)
	assert.Equal(t, 2, failure.Line)
	assert.Zero(t, state.Plies())
}
