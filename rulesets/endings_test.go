package rulesets_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/solve"
)

func assertResult(t *testing.T, state *interp.State, winner, reason string) {
	t.Helper()
	result, over := state.Result()
	require.True(t, over, state)
	assert.Equal(t, []string{winner, reason}, []string{result.Winner, result.Reason})
}

func TestAtaxxIsCountedWhenNobodyCanMove(t *testing.T) {
	const source = `game "Gaps" extends "ataxx"; neutral gaps { piece gap "G" }`
	onBothGenerators(t, source, "black: a1:e1; white: f1 g1; gaps: a2:g3; turn: black", func(t *testing.T, state *interp.State) {
		assertResult(t, state, "black", "majority")
	})
	onBothGenerators(t, source, "black: a1:c1; white: e1:g1; gaps: d1 a2:g3; turn: black", func(t *testing.T, state *interp.State) {
		assertResult(t, state, "", "tie")
	})
}

func TestARepetitionCanBeForbidden(t *testing.T) {
	const source = `game "Barred" extends "bagh-chal"; forbid by again when repeated(2)`
	onBothGenerators(t, source, "goats: a3:e5 e2; tigers: a1; turn: goats", func(t *testing.T, state *interp.State) {
		play(t, state, "e2-e1 a1-b1 e1-e2")
		assert.Equal(t, []string{"b1-b2", "b1-c1"}, legal(state))
		_, refusal := state.ParseMove("b1-a1")

		fresh, err := state.Game().Position(state.String())
		require.NoError(t, err)
		assert.Equal(t, []string{"b1-a1", "b1-b2", "b1-c1"}, legal(fresh))
		assert.ErrorIs(t, state.Play(fresh.Moves()[0]), interp.ErrIllegalMove, "with another past, it is another state")

		state.Undo() // The refusal keeps the history that it was given in.
		assert.ErrorContains(t, refusal, "the rule of again forbids it (line 1): the position would have occurred 2 times")

		_, err = solve.New(state.Game(), solve.Options{}).Solve(t.Context(), state)
		assert.ErrorIs(t, err, errors.ErrUnsupported)
		assert.ErrorContains(t, err, "forbidden repetitions")
	})
}

func TestAPlayerWhoseEveryMoveRepeatsIsStuck(t *testing.T) {
	// Each man has two cells. The fourth move would bring back the start.
	const source = `game "Shuttle"; board { grid 5x1 without c1 }
		player white { piece man at a1 }; player black { piece man at e1 }
		piece man { step }; forbid when repeated(2)`
	onBothGenerators(t, source, "", func(t *testing.T, state *interp.State) {
		playout, err := state.Playout(rand.NewPCG(1, 2), 100)
		require.NoError(t, err)
		assert.Equal(t, interp.Playout{Plies: 3, Finished: true, Winner: 0}, playout)
		play(t, state, "a1-b1 e1-d1 b1-a1")
		assertResult(t, state, "white", "blockade")
	})
}

func TestEnPassantMakesANewPositionOnlyIfItIsLegal(t *testing.T) {
	const chess = `game "Chess" extends "chess"`
	for name, c := range map[string]struct {
		source, position, moves string
		kept                    bool
	}{
		"free":             {chess, "white: king e1, pawn e5; black: king a8, pawn d7; turn: black", "d7-d5", true},
		"pinned":           {chess, "white: king e1, pawn e5; black: king a8, rook e8, pawn d7; turn: black", "d7-d5", false},
		"one of two":       {chess, "white: king e1, pawn c5 e5; black: king a8, rook e8, pawn d7; turn: black", "d7-d5", true},
		"along the rank":   {chess, "white: king a5, pawn e5; black: king a8, rook h5, pawn d7; turn: black", "d7-d5", false},
		"discovered check": {chess, "white: king h3, pawn e5; black: king a8, bishop c8, pawn d7; turn: black", "d7-d5", false},
		"written":          {chess, "white: king e1; black: king a8, pawn d5; turn: white; passed: d6", "", false},
		"in place of the only other move": {
			chess + "; without goal check; piece pawn { step forward; must en_passant }",
			"white: pawn e5; black: pawn d5; turn: white; passed: d6", "", true,
		},
	} {
		t.Run(name, func(t *testing.T) {
			onBothGenerators(t, c.source, c.position, func(t *testing.T, state *interp.State) {
				play(t, state, c.moves)
				assert.Equal(t, c.kept, strings.Contains(state.String(), "passed: d6"), state)
			})
		})
	}
}
