package rulesets_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp"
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
