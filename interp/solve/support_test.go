package solve

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/rulesets"
)

func ticTacToe(t *testing.T) *interp.Game {
	ruleset, err := rulesets.Load("tic-tac-toe")
	require.NoError(t, err)
	game, err := interp.Compile(ruleset)
	require.NoError(t, err)
	return game
}

// withSupport changes the solver's features for one test, which must not be parallel.
func withSupport(t *testing.T, features core.Features) {
	before := support
	t.Cleanup(func() { support = before })
	support.Features = features
}

func TestEveryCallRefusesAFeatureByName(t *testing.T) {
	withSupport(t, support.Features&^core.Hands)
	game := ticTacToe(t)
	_, solving := New(game, Options{}).Solve(t.Context(), game.Start())
	_, counting := New(game, Options{}).Census(t.Context(), game.Start())
	_, finding := Find(t.Context(), game.Start(), Query{Condition: "row(3)"}, Options{})
	for _, err := range []error{solving, counting, finding} {
		assert.ErrorIs(t, err, errors.ErrUnsupported)
		assert.EqualError(t, err, "the solver cannot handle a game with pieces in hand")
	}
}

func TestAMethodRefusesAFeatureThatOnlyTheSolverSupports(t *testing.T) {
	const future core.Features = 1 << 31
	withSupport(t, support.Features|future)
	game := ticTacToe(t)
	for method, tool := range map[Method]string{Automatic: "retrograde analysis", Graph: "retrograde analysis", Search: "the search for a forced win"} {
		solver := New(game, Options{Method: method})
		solver.rules.Features |= future
		_, err := solver.Solve(t.Context(), game.Start())
		assert.Equal(t, &core.UnsupportedError{Tool: tool, Features: future}, err, method)
	}
}
