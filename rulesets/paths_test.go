package rulesets_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/rulesets"
)

// onBothGenerators runs a test on the kernels and on the walker, from a position of a
// ruleset, or from its start if that is blank.
func onBothGenerators(t *testing.T, source, position string, test func(*testing.T, *interp.State)) {
	t.Helper()
	ruleset, err := lang.Load("test.roka", []byte(source), lang.WithResolver(rulesets.Resolve))
	require.NoError(t, err)
	for name, opts := range map[string][]interp.Option{"kernels": nil, "walker": {interp.WalkerOnly()}} {
		t.Run(name, func(t *testing.T) {
			game := compile(t, ruleset, opts...)
			state := game.Start()
			if position != "" {
				state, err = game.Position(position)
				require.NoError(t, err)
			}
			test(t, state)
		})
	}
}

func TestEveryPathOfACaptureReadsAsTheOneMove(t *testing.T) {
	const source, position = `game "Draughts" extends "international-draughts"`, "white: king a1; black: man c3 h8 a9; turn: white"
	onBothGenerators(t, source, position, func(t *testing.T, state *interp.State) {
		require.Len(t, state.Moves(), 2)
		for _, end := range []string{"i9", "j10"} {
			moves := map[interp.Move]bool{}
			for _, landing := range []string{"d4", "e5", "f6", "g7"} {
				text := "a1x" + landing + "x" + end
				move, err := state.ParseMove(text)
				require.NoError(t, err)
				moves[move] = true
				why, err := state.Why(text)
				require.NoError(t, err)
				assert.True(t, why.Allowed, why.Text)
			}
			assert.Len(t, moves, 1)
		}
		_, err := state.ParseMove("a1xg7")
		assert.ErrorContains(t, err, "must go on")
	})
}

func TestWhichPathsAreOneMove(t *testing.T) {
	const ring = "white: a1; black: a2 b3 c2 b1; turn: white"
	for lines, want := range map[string]int{
		"chain jump orthogonal":                                 2,
		"chain vault orthogonal":                                1,
		"must longest chain jump orthogonal":                    1,
		"chain vault orthogonal; chain jump orthogonal":         1,
		"vault orthogonal; jump orthogonal":                     2,
		"chain vault orthogonal; chain jump orthogonal as fast": 2,
		"repeat vault orthogonal":                               7,
	} {
		t.Run(lines, func(t *testing.T) {
			source := `game "Ring"; board { grid 3x3 }; player white { piece man at a1 }; player black { piece man at c3 }; piece man { ` + lines + " }"
			onBothGenerators(t, source, ring, func(t *testing.T, state *interp.State) { assert.Len(t, state.Moves(), want) })
		})
	}
}

func TestVisitedCellsCostOnlyTheLineThatReadsThem(t *testing.T) {
	// The rider reaches the 22 empty cells. The snake reaches c1, d2 and e3.
	for _, rider := range []string{"repeat step orthogonal", "repeat slide orthogonal"} {
		source := `game "Roam"; board { grid 5x5 }
			player white { piece rider at a1; piece snake at e1 }
			player black { piece rider at e5 }
			piece snake { repeat (step orthogonal to empty except visited) exactly 2 }
			piece rider { ` + rider + " }"
		onBothGenerators(t, source, "", func(t *testing.T, state *interp.State) { assert.Len(t, state.Moves(), 25) })
	}
}
