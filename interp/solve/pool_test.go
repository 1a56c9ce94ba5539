package solve_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/roka-games/roka/interp/solve"
)

func TestAPoolHasOneSolverForEachGame(t *testing.T) {
	first, second := stateAt(t, "tic-tac-toe", "", "").Game(), stateAt(t, "tic-tac-toe", "", "").Game()
	var pool, other solve.Pool
	solver := pool.For(first)
	assert.Same(t, solver, pool.For(first))
	assert.NotSame(t, solver, pool.For(second))
	assert.NotSame(t, solver, other.For(first))
}
