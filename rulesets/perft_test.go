package rulesets_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// quickCount is the largest count of a classic game that is checked without
// -deep. It lets every chess position reach depth 3.
const quickCount = 500_000

func TestPerft(t *testing.T) {
	t.Parallel()
	eachRow(t, "reference/perft.tsv", []string{"game", "depth"}, checkCount)
}

func TestPerftOfClassics(t *testing.T) {
	t.Parallel()
	eachRow(t, "reference/classics.tsv", []string{"game", "depth"}, checkQuickCount)
}

func TestPerftOfPublishedPositions(t *testing.T) {
	t.Parallel()
	eachRow(t, "published/perft.tsv", []string{"game", "name", "depth"}, checkQuickCount)
}

func checkQuickCount(t *testing.T, r row) {
	if r.number(t, "count") > quickCount && !*deep {
		t.Skip("runs with -deep")
	}
	checkCount(t, r)
}

func checkCount(t *testing.T, r row) {
	count, err := begin(t, r["game"], r["position"]).Perft(t.Context(), int(r.number(t, "depth")))
	require.NoError(t, err)
	assert.Equal(t, int64(r.number(t, "count")), int64(count))
}
