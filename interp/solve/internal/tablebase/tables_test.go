package tablebase

import (
	"context"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/search/value"
)

// The values are rows of testdata/reference/solved.tsv.
func TestValuesAreThoseOfTheReference(t *testing.T) {
	const first, second = core.PlayerID(0), core.PlayerID(1)
	for _, c := range []struct {
		game, position string
		endless        core.PlayerID
		want           value.Value
	}{
		{"hare-and-hounds", "hounds: b1 a2 c2; hare: b5; turn: hare", second, value.Value{Winner: first, Plies: 24}},
		{"hare-and-hounds", "hounds: a3 b4 c4; hare: c3; turn: hounds", second, value.Value{Winner: second, Plies: 2}},
		{"spider-web", "spiders: c1 c2 c3 c4 c5; fly: a3; turn: spiders", core.NoPlayer, value.Value{Winner: first, Plies: 21}},
		{"spider-web", "spiders: c1 c2 c3 c4 c5; fly: a6; turn: spiders", core.NoPlayer, value.Value{Winner: core.NoPlayer, Plies: -1}},
		{"spider-web", "spiders: c1 c2 c3 c4 c5; fly: a6; turn: spiders", second, value.Value{Winner: second, Plies: -1}},
	} {
		prog := programOf(t, c.game)
		pos := positionOf(t, prog, c.position)
		plan, err := NewPlan(context.Background(), prog, pos, c.endless, math.MaxUint64)
		require.NoError(t, err)

		got, covered := solved(t, plan, Options{Plies: true}).Value(pos)
		assert.True(t, covered)
		assert.Equal(t, c.want, got, c.position)
		got, _ = solved(t, plan, Options{}).Value(pos)
		assert.Equal(t, value.Value{Winner: c.want.Winner, Plies: -1}, got, c.position)
	}
}

func TestTablesCoverOnlyTheMaterialThatCanArise(t *testing.T) {
	prog := programOf(t, "hare-and-hounds")
	_, covered := solved(t, planOf(t, prog), Options{}).Value(positionOf(t, prog, "hounds: b1 a2; hare: b5"))
	assert.False(t, covered)
}

func TestPlanCountsPositionsAfterSymmetry(t *testing.T) {
	// Four dogs on 32 cells, the wolf on any other, and either side to move.
	assert.EqualValues(t, 35_960*28*2, planOf(t, programOf(t, "wolf-and-4-dogs")).Positions())
	// The sum of 2·C(33, n)·(33 - n) for 5 to 13 geese is 53.4 billion, and nearly
	// every position has eight images.
	assert.InEpsilon(t, 53.4e9/8, float64(planOf(t, programOf(t, "fox-and-geese")).Positions()), 0.002)
}

func TestEndlessWinsAreRefusedBesideDraws(t *testing.T) {
	prog := programOf(t, "tic-tac-toe")
	_, err := NewPlan(context.Background(), prog, prog.Start, 0, math.MaxUint64)
	var unsupported *UnsupportedError
	require.ErrorAs(t, err, &unsupported)
	assert.Equal(t, "it can end in a draw, while endless play is a win", unsupported.Reason)
}

func TestCensusCountsEveryPlacement(t *testing.T) {
	counts, err := solved(t, planOf(t, programOf(t, "tic-tac-toe")), Options{Plies: true}).Census(t.Context())
	require.NoError(t, err)
	require.Len(t, counts, 10)

	// After a mark each: the second player holds the draw by answering the centre
	// with a corner (4 ways), a corner with the centre (4), or an edge with the
	// centre, the edge opposite or a corner beside it (4·4). The other 48 lose.
	got := counts[7]
	assert.Equal(t, []int{1, 1}, got.Board)
	assert.Equal(t, []uint64{48, 24, 0}, []uint64{got.Wins, got.Draws, got.Losses})
	assert.Equal(t, 5, got.Longest)
}

func TestVerifyFindsAWrongBit(t *testing.T) {
	for _, plies := range []bool{false, true} {
		tables := solved(t, planOf(t, programOf(t, "hare-and-hounds")), Options{Plies: plies})
		checked, err := verify(tables, 0)
		require.NoError(t, err)
		assert.Equal(t, tables.plan.Positions(), checked)

		outcomes := outcomesOf(tables)[0]
		outcomes[40], outcomes[41] = outcomes[41], outcomes[40]
		_, err = verify(tables, 0)
		var mismatch *MismatchError
		assert.ErrorAs(t, err, &mismatch)
	}
}

func TestSharedWorkGivesTheSameTables(t *testing.T) {
	// It has more placements than one chunk, lanes narrower than a word, and conversions.
	plan := planOf(t, programOf(t, `game "Field"
		board { grid 4x4 }
		player fox { piece fox at a1 { step orthogonal; chain jump north or east }; wins when count(geese) < 5 }
		player geese { piece goose at a4:d4 a3 b3 { step orthogonal } }`))
	alone := solved(t, plan, Options{Plies: true, Threads: 1})
	together := solved(t, plan, Options{Plies: true, Threads: 4})
	assert.Equal(t, outcomesOf(alone), outcomesOf(together))
	assert.Equal(t, outcomesOf(alone), outcomesOf(solved(t, plan, Options{Threads: 4})))
	_, err := verify(together, 3000)
	assert.NoError(t, err)
}
