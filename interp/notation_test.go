package interp_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp"
)

func TestMovesAreSpelledByWhatTheyDo(t *testing.T) {
	for _, c := range []struct{ rule, want string }{
		{"step north then step northeast", "a1-b3"},
		{"step north then jump east", "a1-a2xc2"},
		{"jump northeast then step south", "a1xc3-c2"},
		{"step north then flank east against empty", "a1-a2"},
		{"step north then flank east against empty then step north", "a1-a2-a3"},
		{"pick a1 then go east then go east then become king", "a1"},
		{"step north then remove", "a1-a2xb2"},
		{"step north then drop on a1", "a1-a2@a1"},
		{"drop on c3 then step south", "@c2"},
		{"leave", "xa1"},
		{"become king", "a1"},
		{"step north then become king or man", "a1-a2=king a1-a2=man"},
		{"step north as quietly; step north", "a1-a2 a1-a2=quietly"},
		{"step north; slide north exactly 1", "a1-a2"},
		{"step north then maybe become king", "a1-a2=king a1-a2=man"},
		{"step north then step south; step east", "a1-b1"},
		{"step north then pick enemy then grab then step east", "a1-a2"},
		{"go northeast then grab then step east", "b2-c2"},
	} {
		t.Run(c.rule, func(t *testing.T) {
			onBothEngines(t, func(t *testing.T, opts ...interp.Option) {
				game := compile(t, `game "Spelling"; board { grid 3x3 }
					player a { piece man at a1 1 in hand { `+c.rule+` }; piece king }
					player b { piece man at b2 { step } }`, opts...)
				assert.Equal(t, strings.Fields(c.want), legal(game.Start()))
			})
		})
	}
}

func TestMovesAreReadLoosely(t *testing.T) {
	wide := `game "Wide"; board { grid 26x2 }; player a { piece man at w1 x2 }; player b { piece man at x1 }
		piece man { step to empty or enemy }`
	promotion := position(t, shipped(t, "chess"), "white: king e1, pawn a7; black: king h8")
	for _, c := range []struct {
		state *interp.State
		typed []string
		want  string
	}{
		{shipped(t, "fox-and-geese").Start(), []string{"d4-d3", "D4-D3", "d4d3", "d4xd3", "1. d4-d3", "1.d4d3", "12...d4–d3", " d4 d3 "}, "d4-d3"},
		{shipped(t, "tic-tac-toe").Start(), []string{"@b2", "B2"}, "@b2"},
		{promotion, []string{"a7-a8=queen", "a7a8=Q", "a7a8q"}, "a7-a8=queen"},
		{compile(t, wide).Start(), []string{"w1xx1", "w1-x1", "w1x1"}, "w1xx1"},
		{compile(t, wide).Start(), []string{"x2y2", "x2xy2"}, "x2-y2"},
	} {
		for _, typed := range c.typed {
			move, err := c.state.ParseMove(typed)
			require.NoError(t, err)
			assert.Equal(t, c.want, c.state.MoveText(move), typed)
		}
	}
}

const everything = `game "Everything"; board { grid 3x3 }; player róka; player b; player c
	marker spent; counter round; counter score per player; counter heap per cell; clock idle since capture
	piece man { step }; piece king { step }`

func TestPositionsReadBackWhole(t *testing.T) {
	onBothEngines(t, func(t *testing.T, opts ...interp.Option) {
		const want = "róka: man a1 a2, king c3, 2 king in hand; b: man c1; c: ; turn: b; spent: b1 b2; round: -3; " +
			"score: róka 1, c 2; heap: a3 4, b3 4; idle: 5; last mover: b; dropped out: c"
		game := compile(t, everything, opts...)
		assert.Equal(t, want, position(t, game, want).String())
		assert.Equal(t, want, position(t, game, "TURN: B; dropped  out: c\nRO\u0301KA: King C3 , king 2 in hand, man a2:a1;b:man c1;"+
			"last mover: b; idle: 5; heap: a3:b3 4; score: c 2 róka 1; round: -3; spent: b1, b2;").String())
	})
}

func TestBadPositionsNameThePlaceAndTheCause(t *testing.T) {
	game := compile(t, everything)
	for text, want := range map[string]string{
		"":                         "the position is empty",
		"b man a1":                 `at "b man a1": a part is a name, a colon`,
		"roka: man a1":             "did you mean róka?",
		"b: man a1; b: man a2":     `"b" is given twice`,
		"b: man d1":                `there is no cell "d1"`,
		"b: man d1:e5":             `there is no cell "d1:e5"`,
		"b: man a1; c: king a1":    "two pieces stand on a1",
		"b: a1":                    "say which kind of piece stands on a1: man or king",
		"b: kong a1":               "did you mean king?",
		"b: -1 man in hand":        `"-1" is not a whole number from 0`,
		"b: man in hand":           "say how many",
		"turn: nobody":             `no player is called "nobody"`,
		"round: 99999999999999999": "is not a whole number",
		"score: b":                 "needs a name before it or a number after it",
		"turn: b; dropped out: b":  "b has dropped out",
		"dropped out: b c":         "at least two players must be left",
		strings.Repeat(" ", 1<<21): "longer than the limit",
	} {
		_, err := game.Position(text)
		assert.ErrorContains(t, err, want)
	}
}

func FuzzPosition(f *testing.F) {
	f.Add("róka: man a1:a2, king c3, 2 king in hand; b: man c1; turn: b; spent: b1; round: -3; score: c 2; heap: a3 4; idle: 5")
	f.Add("b: man a1; c: king b2; last mover: c; dropped out: róka; turn: c")
	game := compile(f, everything)
	f.Fuzz(func(t *testing.T, text string) {
		if state, err := game.Position(text); err == nil {
			assert.Equal(t, state.String(), position(t, game, state.String()).String())
		}
	})
}

func FuzzMove(f *testing.F) {
	for _, seed := range []string{"1. b7xa8=Q", "e1g1", "@d4", "xe8", "pass", "b7-b8/2"} {
		f.Add(seed)
	}
	start := position(f, shipped(f, "chess"), "white: king e1, rook h1, pawn b7; black: king h8, rook a8; castling: h1")
	f.Fuzz(func(t *testing.T, text string) {
		if move, err := start.ParseMove(text); err == nil {
			assert.Contains(t, start.Moves(), move)
		} else {
			assert.NotContains(t, err.Error(), "\x1b")
		}
	})
}

// The man's line comes first, and so spells the king's quiet move, by the cell that it picks.
func TestAMoveOfTwoPiecesLinesHasOneText(t *testing.T) {
	game := compile(t, `game "Test"; board { grid 4x4 }; player white; player black
		piece man { pick mine then grab then step north }
		piece king { step north then maybe capture enemy in beside(here) }`)
	state := position(t, game, "white: man a1, king c1; black: man d2")
	var texts []string
	for _, move := range state.Moves() {
		texts = append(texts, state.Clone().MoveText(move))
	}
	assert.ElementsMatch(t, []string{"a1-a2", "c1-c2", "c1-c2:c1"}, texts)
}
