package tablebase

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/roka-games/roka/interp/solve/internal/tablebase/pattern"
)

func TestRanksCountTheSetsInOrder(t *testing.T) {
	const cells, size = 11, 4
	board, r, rank := pattern.Cells(1<<cells-1), newRanker(cells, size), uint64(0)
	for set := range board + 1 {
		if set.Count() == size {
			require.Equal(t, rank, r.rank(set))
			require.Equal(t, set, pascal().unrankWithin(rank, size, board))
			if rank++; rank < 330 {
				require.Equal(t, rank, r.rank(successor(set)))
			}
		}
	}
	require.EqualValues(t, 330, rank)
}

func TestUnrankingReversesRanking(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cells := pattern.Cells(rapid.Uint64().Draw(t, "cells"))
		set := cells & pattern.Cells(rapid.Uint64().Draw(t, "set"))
		require.Equal(t, set, pascal().unrankWithin(pascal().rankWithin(set, cells), set.Count(), cells))
		require.Equal(t, pascal().rankWithin(set, ^pattern.Cells(0)), newRanker(64, set.Count()).rank(set))
	})
}
