package rulesets_test

import (
	"errors"
	"math/rand/v2"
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

		state.Undo() // The refusal keeps the history that it was given in.
		assert.ErrorContains(t, refusal, "the rule of again forbids it")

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
