package solve_test

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp/solve"
)

func TestErrorsCanBeMatched(t *testing.T) {
	three := stateAt(t, nim(20, "a", "b", "c"), "", "")
	assert.ErrorIs(t, analyse(t, three, solve.Options{}).Obstacle, solve.ErrAlliances)
	_, err := solve.New(three.Game(), solve.Options{Method: solve.Tables}).Solve(t.Context(), three)
	assert.ErrorIs(t, err, errors.ErrUnsupported)

	start := stateAt(t, "tic-tac-toe", "", "")
	assert.ErrorIs(t, analyse(t, start, solve.Options{Method: solve.Search, Depth: 2, Memory: small}).Obstacle, solve.ErrHorizon)
	_, err = solve.New(three.Game(), solve.Options{}).Solve(t.Context(), start)
	assert.ErrorIs(t, err, solve.ErrOtherGame)

	_, err = solve.Find(t.Context(), start, solve.Query{Condition: "row(3)", Player: "z"}, solve.Options{})
	assert.ErrorIs(t, err, solve.ErrNoSuchPlayer)
	found, err := solve.Find(t.Context(), start, solve.Query{Condition: "row(3)"}, solve.Options{Depth: 4})
	require.NoError(t, err)
	assert.ErrorIs(t, found.Obstacle, solve.ErrHorizon)
}
