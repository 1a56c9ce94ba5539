package tablebase

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const samples = "../../../../testdata/formats/tables-1"

// yard lays out the game of the samples, which has two layers.
func yard(t testing.TB) *Plan {
	src, err := os.ReadFile(filepath.Join(samples, "yard.roka"))
	require.NoError(t, err)
	return planOf(t, programOf(t, string(src)))
}

// solveWithLog solves a game, and returns its reports with the tables.
func solveWithLog(t *testing.T, plan *Plan, options Options) (tables *Tables, rounds []int, warnings []string) {
	options.Progress = func(p Progress) {
		if p.Warning != nil {
			warnings = append(warnings, p.Warning.Error())
		} else {
			rounds = append(rounds, p.Round)
		}
	}
	return solved(t, plan, options), rounds, warnings
}

func requireSound(t *testing.T, tables *Tables) {
	t.Helper()
	_, err := verify(tables, 0)
	require.NoError(t, err)
}

// Users' files must open for good, so the samples are never edited.
func TestVersion1TablesOpen(t *testing.T) {
	for _, plies := range []bool{false, true} {
		dir := t.TempDir()
		require.NoError(t, os.CopyFS(dir, os.DirFS(samples)))
		tables, rounds, warnings := solveWithLog(t, yard(t), Options{Plies: plies, Dir: dir})
		assert.Empty(t, warnings)
		assert.Equal(t, []int{0, 0, 2}, rounds[:3], "the first layer is finished, and the second was stopped after a round")
		requireSound(t, tables)
	}
}

func TestFinishedTablesAreReadNotSolved(t *testing.T) {
	plan, options := yard(t), Options{Plies: true, Dir: filepath.Join(t.TempDir(), "new")}
	assert.False(t, plan.Saved(options.Dir, true))
	solved(t, plan, options)
	assert.True(t, plan.Saved(options.Dir, true))
	assert.False(t, plan.Saved(options.Dir, false))

	tables, rounds, _ := solveWithLog(t, plan, options)
	assert.Equal(t, []int{0, 0}, rounds)
	requireSound(t, tables)
}

func TestTablesAreTiedToTheRulesThatMadeThem(t *testing.T) {
	dir := t.TempDir()
	solved(t, planOf(t, programOf(t, "wolf-and-4-dogs", "pack_size=2")), Options{Dir: dir})
	assert.True(t, planOf(t, programOf(t, "wolf-and-4-dogs", "pack=b6 d6")).Saved(dir, false), "only the start differs")
	assert.False(t, planOf(t, programOf(t, "wolf-and-4-dogs", "pack_size=2", "dog_ways=diagonal")).Saved(dir, false))
}

// countdownContext is a context that ends when it has been asked some number of times.
type countdownContext struct {
	context.Context
	left int
}

func (f *countdownContext) Err() error {
	if f.left--; f.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestWorkGoesOnWhereverItWasStopped(t *testing.T) {
	plan := yard(t)
	// A round has two passes, which ask the context at each run of 64 entries.
	perRound := int(2 * max(plan.layouts[0].entries(), plan.layouts[1].entries()) / 64)
	for _, plies := range []bool{false, true} {
		want := outcomesOf(solved(t, plan, Options{Plies: plies}))
		for sixths := range 6 {
			calls := 35 + perRound + perRound*sixths/6
			options := Options{Plies: plies, Threads: 1, Dir: t.TempDir()}
			stops := 0
			tables, err := plan.Solve(&countdownContext{t.Context(), calls}, options)
			for ; err != nil && stops < 200; stops++ {
				require.ErrorIs(t, err, context.Canceled)
				tables, err = plan.Solve(&countdownContext{t.Context(), calls}, options)
			}
			require.NoError(t, err)
			require.Positive(t, stops)
			require.Equal(t, want, outcomesOf(tables))
			_, err = verify(tables, 300)
			require.NoError(t, err)

			files, _ := os.ReadDir(options.Dir)
			assert.Len(t, files, 2, "only the finished tables are left")
		}
	}
}

func TestABadFileIsNamedAndSolvedAgain(t *testing.T) {
	plan := yard(t)
	flip := func(at int) func([]byte) []byte {
		return func(data []byte) []byte { data[at] ^= 2; return data }
	}
	for want, spoil := range map[string]func([]byte) []byte{
		"this is not a table file":                                 flip(0),
		"the table is of version 3, and this roka reads version 1": flip(12),
		"the table was made for other rules":                       flip(16),
		"the table is damaged: its checksum is wrong":              flip(100),
		"the table is damaged: it ends too soon":                   func(data []byte) []byte { return data[:len(data)-5] },
	} {
		options := Options{Plies: true, Dir: t.TempDir()}
		solved(t, plan, options)
		path := diskCache{options.Dir, true}.path(plan.layouts[0], finishedExt)
		data, err := os.ReadFile(path)
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(path, spoil(data), 0o600))

		tables, _, warnings := solveWithLog(t, plan, options)
		assert.Equal(t, []string{path + ": " + want + "; solving that part again"}, warnings)
		requireSound(t, tables)
	}
}

func TestAFolderThatCannotBeWrittenCostsOneWarning(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "dangling")
	if err := os.Symlink("nowhere", dir); err != nil {
		t.Skip("no symbolic links here:", err)
	}
	tables, _, warnings := solveWithLog(t, yard(t), Options{Dir: dir})
	require.Len(t, warnings, 1)
	assert.Contains(t, warnings[0], "the work is not being saved")
	requireSound(t, tables)
}

func FuzzDecode(f *testing.F) {
	blank := func() payload { return payload{key: 7, words: [][]uint64{{0, 0}}, counts: [][]uint16{{0, 0, 0}}} }
	var seed bytes.Buffer
	require.NoError(f, payload{key: 7, round: 2, words: [][]uint64{{1, 2}}, counts: [][]uint16{{3, 4, 5}}}.encode(&seed))
	f.Add(seed.Bytes())
	f.Fuzz(func(t *testing.T, data []byte) {
		p := blank()
		var err error
		if p.round, err = p.decode(bytes.NewReader(data)); err == nil {
			var again bytes.Buffer
			require.NoError(t, p.encode(&again))
			require.True(t, bytes.HasPrefix(data, again.Bytes()))
		}
	})
}
