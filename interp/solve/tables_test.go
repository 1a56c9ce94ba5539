package solve_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp/solve"
)

func TestTablesAreKeptAndReadAgain(t *testing.T) {
	state, dir := stateAt(t, "hare-and-hounds", "", ""), t.TempDir()
	run := func() (told string) {
		a := analyse(t, state, solve.Options{Method: solve.Tables, Dir: dir, Progress: func(p solve.Progress) {
			told += p.Stage + p.Note + "\n"
		}})
		assert.Equal(t, 23, a.Plies)
		return told
	}
	assert.Contains(t, run(), "solving")
	assert.NotContains(t, run(), "solving")

	files, err := filepath.Glob(filepath.Join(dir, "*.table"))
	require.NoError(t, err)
	require.NotEmpty(t, files)
	require.NoError(t, os.Truncate(files[0], 100))
	assert.Contains(t, run(), "solving that part again")
}

func TestTablesDropThePliesWhereMemoryIsShort(t *testing.T) {
	state := stateAt(t, "wolf-and-4-dogs", "", "")
	for memory := uint64(1 << 19); ; memory += memory / 4 {
		a, err := solve.New(state.Game(), solve.Options{Method: solve.Tables, Memory: memory}).Solve(t.Context(), state)
		if err == nil {
			assert.Equal(t, solve.Value{Outcome: solve.Loss, Winner: "dogs", Plies: -1}, a.Value)
			return
		}
		require.ErrorAs(t, err, new(*solve.TooLargeError))
	}
}

// Three hounds and a hare stand on 11 points in 165 × 8 ways.
func TestCensusAndVerify(t *testing.T) {
	state := stateAt(t, "hare-and-hounds", "", "")
	solver := solve.New(state.Game(), solve.Options{})
	counts, err := solver.Census(t.Context(), state)
	require.NoError(t, err)
	require.Len(t, counts, 2)
	for _, c := range counts {
		assert.EqualValues(t, 165*8, c.Wins+c.Losses)
		assert.Equal(t, []solve.Material{{Owner: "hounds", Piece: "hound", OnBoard: 3}, {Owner: "hare", Piece: "hare", OnBoard: 1}}, c.Pieces)
	}

	a, err := solver.Solve(t.Context(), state)
	require.NoError(t, err)
	checked, err := solver.Verify(t.Context(), state, 0)
	require.NoError(t, err)
	assert.Equal(t, a.Positions, checked)

	chess := stateAt(t, "chess", "", "")
	_, err = solve.New(chess.Game(), solve.Options{}).Census(t.Context(), chess)
	require.Error(t, err)
	assert.True(t, strings.HasPrefix(err.Error(), "tables cannot hold this game: "), err)
}

// intricate has a million patterns, which take over 100 MiB.
const intricate = `game "G1012"
board { rings 1 4 }
player white { piece man at a1 b2; piece king; returns captures }
player black { piece man at b1; piece king at b3 }
piece man {
  must first become man then maybe (hop all) then take row(3, edge)
  step anticlockwise or inward to visited
  go inward or outward to b3 then land
}
piece king {
  step anticlockwise or inward to empty or enemy then maybe (convert cursor)
  shoot man
}
wins by capture when no enemy
loses by repetition when just moved and repeated(2)`

func TestPlanningTablesKeepsToTheBounds(t *testing.T) {
	state := stateAt(t, intricate, "", "")
	_, err := solve.New(state.Game(), solve.Options{Method: solve.Tables, Memory: 20 << 20}).Solve(t.Context(), state)
	require.ErrorIs(t, err, solve.ErrOutOfMemory)
	_, err = solve.New(state.Game(), solve.Options{Method: solve.Tables, Time: time.Millisecond}).Solve(t.Context(), state)
	require.ErrorIs(t, err, solve.ErrOutOfTime)
}
