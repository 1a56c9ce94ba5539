package interp_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/rulesets"
)

// choosing is a game in which the first player has a man on a1 and one in hand, and the
// second has men on b1 and c1. The block is that first man's, or else a statement after it.
func choosing(t *testing.T, block string, opts ...interp.Option) *interp.Game {
	return compile(t, `game "Choices"; board { grid 3x3 }; counter floors per cell; counter pot
		rule build "Build a floor" { choose c2:c3 then add 1 to floors }
		player a { piece king 1 in hand; piece man at a1 1 in hand `+block+` }
		player b { piece man at b1 c1 { step } }`, opts...)
}

func TestEveryChoiceIsWritten(t *testing.T) {
	for block, want := range map[string]string{
		"{ step north then build }":                                            "a1-a2:c2 a1-a2:c3",
		"{ step north then choose c3 then create king }":                       "a1-a2@c3",
		"{ step north then choose enemy then capture }":                        "a1-a2xb1 a1-a2xc1",
		"{ step north then choose c1 then grab then step north }":              "a1-a2:c1-c2",
		"{ choose c2:c3 then land }":                                           "a1-c2 a1-c3",
		"{ choose 1 to 2 as n then slide north exactly n }":                    "a1=1-a2 a1=2-a3",
		"{ stack east then choose 1 to 2 as n then stack east by n }":          "a1-b1=1-c1 a1-b1=2-c1",
		"{ stack east then stack east by 1; stack east then stack east by 2 }": "a1-b1-c1=1=1 a1-b1-c1=1=2",
		"{ push east or north }":                                               "a1-a2 a1xb1",
		"{ drop on c2 then choose c3 then shift c2 by west as left }":          "@c2:c3=left",
		"; moves { build }":                                                    "c2 c3",
		"; moves { choose enemy then grab then step north }":                   "b1-b2 c1-c2",
		"; moves { choose c3 then place man; choose c3 then place king }":      "c3=king c3=man",
		"; moves { add 1 to pot as hold; set pot to 5 }":                       "hold set",
		"; moves { choose 1 to 2 as n then add n to pot }":                     "1 2",
		"; moves { shift enemy by north }":                                     "b1-b2",
		"; moves { choose c1 then shift enemy by north }":                      "c1-c2",
		"; moves { choose c3 then shift a1 or b1 by north or northeast }":      "c3,a1-a2 c3,a1-b2",

		"{ step north then pick c2:c3 then add 1 to floors }":                                        "a1-a2:c2 a1-a2:c3",
		"{ step north then capture b1; step north then capture c1 }":                                 "a1-a2,b1 a1-a2,c1",
		"{ step north then maybe (go north then add 1 to floors) }":                                  "a1-a2 a1-a2:a3",
		"{ step north then add 1 to pot; step north then add 2 to pot; step north then capture b1 }": "a1-a2,b1 a1-a2/1 a1-a2/2",
	} {
		t.Run(block, func(t *testing.T) {
			onBothEngines(t, func(t *testing.T, opts ...interp.Option) {
				game := choosing(t, block, opts...)
				assert.Equal(t, strings.Fields(want), legal(game.Start()))
				for text := range strings.FieldsSeq(want) {
					played, err := game.Start().PlayMoves("1. " + text)
					require.NoError(t, err)
					assert.Equal(t, []string{text}, played)
				}
			})
		})
	}
}

func TestANumberedSpellingStillReads(t *testing.T) {
	for block, want := range map[string]string{
		"step north then pick c2:c3 then add 1 to floors":                                        "a1-a2:c2 a1-a2:c3",
		"step north then capture b1; step north then add 1 to pot; step north then add 2 to pot": "a1-a2,b1 a1-a2/2 a1-a2/3",
	} {
		for i, text := range strings.Fields(want) {
			played, err := choosing(t, "{ "+block+" }").Start().PlayMoves(fmt.Sprint("a1-a2/", i+1))
			require.NoError(t, err)
			assert.Equal(t, []string{text}, played)
		}
	}
}

func TestAChosenNumberIsLeftOutButNeverCutShort(t *testing.T) {
	state := choosing(t, "{ choose 12 to 12 as n then step north }").Start()
	for _, typed := range []string{"a1=12-a2", "a1-a2", "A1A2"} {
		_, err := state.ParseMove(typed)
		assert.NoError(t, err, typed)
	}
	for _, typed := range []string{"a1", "a1=1", "a1=1-a2", "a1-a2=1"} {
		_, err := state.ParseMove(typed)
		assert.ErrorIs(t, err, interp.ErrIllegalMove, typed)
	}
}

// Each stop is given with its cell, its label, the height of b1 after it, its shifts and its captures.
func TestStopsAreCellsAndButtons(t *testing.T) {
	describe := func(game *interp.Game) (texts []string) {
		options, err := opaque.Unwrap(game.Start()).Options()
		require.NoError(t, err)
		for _, s := range options.ByHand()[0].Stops {
			act := map[view.Act]string{view.Lift: "lift", view.Land: "land", view.Point: "point", view.Choose: "choose"}[s.Act]
			texts = append(texts, fmt.Sprintln(act, s.Cell, s.Label+"/"+s.Of, len(cmp.Or(s.Position, options.Position).Stack(1)), s.Shifts, len(s.Captures)))
			if s.Act == view.Point {
				assert.Equal(t, "Build a floor", s.Caption)
			}
		}
		return strings.Split(strings.TrimSpace(strings.Join(texts, "")), "\n")
	}
	assert.Equal(t, []string{"lift 0 / 1 [] 0", "choose -1 1/n 1 [] 0", "land 1 / 2 [[{0 1}]] 0", "point 5 / 2 [] 0"},
		describe(choosing(t, "{ choose 1 to 1 as n then stack east by n then build }")))
	assert.Equal(t, []string{"lift 0 / 1 [] 0", "land 1 / 1 [[{1 2} {0 1}]] 1"}, describe(choosing(t, "{ push east }")))
}

func TestShippedGamesNeedNoNumberedMoves(t *testing.T) {
	const plies, every = 60, 10
	for _, name := range rulesets.Names() {
		state, rng := shipped(t, name).Start(), rand.NewPCG(1, 2)
		for move, ok := state.RandomMove(rng); ok && state.Plies() < plies; move, ok = state.RandomMove(rng) {
			text := state.MoveText(move)
			if state.Plies()%every == 0 || strings.Contains(text, "/") {
				options, err := opaque.Unwrap(state).Options()
				require.NoError(t, err)
				require.NotContains(t, strings.Join(options.Texts, " "), "/", "%s at %s", name, state)
				require.Equal(t, text, state.MoveText(move), "%s: one piece's spelling is not that of them all", name)
			}
			read, err := state.ParseMove(text)
			require.NoError(t, err, name)
			require.Equal(t, move, read, "%s: %s", name, text)
			require.NoError(t, state.Play(move))
		}
	}
}

func TestAShapeIsTypedByItsCells(t *testing.T) {
	state := compile(t, `game "Ell"; board { grid 3x3 }; player a { piece ell at a1 b1 a2 }; player b; neutral n { piece coin at c3 }
		piece ell shaped a1 b1 a2 { fly then maybe (choose coin then grab then fly) }`).Start()
	for typed, want := range map[string]string{
		"b2+c1+b1":          "a: b1+c1+b2; b: ; n: c3; turn: b",
		"A2-b2+c1+b1":       "a: b1+c1+b2; b: ; n: c3; turn: b",
		"b2+c1+b1,c3-a3":    "a: b1+c1+b2; b: ; n: a3; turn: b",
		"a1-a1+a2+b2:c3-b1": "a: a1+a2+b2; b: ; n: b1; turn: b",
	} {
		next := state.Clone()
		play(t, next, typed)
		assert.Equal(t, want, next.String(), typed)
	}
	for _, typed := range []string{"b1+c1", "a1+b1+c1", "c2-b2+c1+b1", "b2+c1+b1,c3-b1", "z9+a1"} {
		_, err := state.ParseMove(typed)
		assert.ErrorIs(t, err, interp.ErrIllegalMove, typed)
	}
	played, err := shipped(t, "quoridor").Start().PlayMoves("@f3n+e4s")
	require.NoError(t, err)
	assert.Equal(t, []string{"@e3n"}, played)
}
