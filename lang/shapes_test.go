package lang_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/lang"
)

func gameOf(t *testing.T, text string, opts ...interp.Option) *interp.Game {
	t.Helper()
	rules, err := lang.Load("test.roka", []byte(text))
	require.NoError(t, err)
	game, err := interp.Compile(rules, opts...)
	require.NoError(t, err)
	return game
}

// An orientation that is w by h has (7-w)(7-h) placings on six by six.
func TestEachPlacingIsOneMove(t *testing.T) {
	for shape, want := range map[string]int{
		"a1 a2": 2 * 30, "a1:b2": 25, "a1:a3 b1": 8 * 20, "a1:a3 b1 unturned": 20, "a2:c2 b1 b3": 16, "b1:b3 a2 c3": 8 * 16, "a1:c1 a2 c2": 4 * 20,
	} {
		state := gameOf(t, fmt.Sprintf("board { grid 6x6 }\nplayer p { piece tile shaped %s 1 in hand { drop } }", shape)).Start()
		assert.Len(t, state.Moves(), want, shape)
		for _, move := range state.Moves() {
			assert.NotContains(t, state.MoveText(move), "/", shape)
		}
	}
}

// De Bono's start has 5 places for the L, each with 13 ways to go on.
func TestTheLGameHas65FirstMoves(t *testing.T) {
	assert.Len(t, gameOf(t, maps.Collect(chunksIn(t, "testdata/readings"))["shapes.roka:1"]).Start().Moves(), 65)
}

// A position is read back only if each of its pieces has its shape.
func TestShapedPiecesStayWhole(t *testing.T) {
	const rules = `
		board { grid 5x5 with edges }
		player white; player black
		keeps captures
		piece man 2 in hand { drop; step to empty or enemy; jump; push orthogonal; flank; clear beside(here, north); convert beside(here, east) }
		piece ell shaped a1 a2 b1 2 in hand { drop; slide to empty or enemy; step leaps(2, 1); fly to empty or enemy; push east }
		piece wall shaped a1n b1n 2 in hand { drop on edges; fly to empty in inner_edges }`
	kernels, walker := gameOf(t, rules), gameOf(t, rules, interp.WalkerOnly())
	state, random := kernels.Start(), rand.NewPCG(1, 1)
	for range 60 {
		move, ok := state.RandomMove(random)
		if !ok {
			state = kernels.Start()
			continue
		}
		require.NoError(t, state.Play(move))
		read, err := walker.Position(state.String())
		require.NoError(t, err, state.String())
		require.Equal(t, state.String(), read.String())
		require.Len(t, read.Moves(), len(state.Moves()), state.String())
	}
}

func TestAVariantKeepsANameThatItHasTaken(t *testing.T) {
	parent := map[string]string{"sized": "setting size = 3 else board_size\nboard { grid size by 1 }\nplayer p { piece man at cell(size, 1) { slide } }"}
	for variant, want := range map[string]string{
		"setting size = 2": "b1",
		"setting size = 2; board { grid size by size }": "b1",
		"board { grid 5x1 }":                            "c1",
		"wins when count(mine) > size":                  "c1",
		"setting size = 2; wins when row(size)":         "c1",
		"zone size = a1; wins when mine in size":        "c1",
		"rename piece man to size":                      "c1",
		"counter size; setting board_size = 4":          "d1",
		"counter size; counter board_size":              "c1",
	} {
		rules, err := lang.Load("test.roka", []byte("extends \"sized\"\n"+variant), from(parent))
		require.NoError(t, err, variant)
		game, err := interp.Compile(rules)
		require.NoError(t, err)
		assert.True(t, strings.HasPrefix(game.Start().String(), "p: "+want), "%s: %s", variant, game.Start())
	}
}
