package cli

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/rulesets"
)

func run(ctx context.Context, input string, args ...string) (status int, stdout, stderr string) {
	var out, errs strings.Builder
	status = Run(ctx, args, strings.NewReader(input), &out, &errs)
	return status, out.String(), errs.String()
}

func TestEveryCommandHasAnExample(t *testing.T) {
	root := newRoot(streams{out: &output{raw: io.Discard}, err: &output{raw: io.Discard}})
	for _, cmd := range root.Commands() {
		assert.Contains(t, cmd.Example, "roka "+cmd.Name())
	}
}

func TestEveryShippedGameShows(t *testing.T) {
	for _, name := range rulesets.Names() {
		status, stdout, stderr := run(t.Context(), "", "show", name)
		assert.Equal(t, statusDone, status, stderr)
		assert.Contains(t, stdout, "\nTo move: ", name)
		assert.NotRegexp(t, ` joins [a-z]+\d`, stdout, "%s is listed, not drawn", name)
	}
}

func TestInterruptedPerftPrintsNoCount(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	status, stdout, stderr := run(ctx, "", "perft", "lines-of-action", "20")
	assert.Equal(t, statusBadInput, status)
	assert.Empty(t, stdout)
	assert.Contains(t, stderr, "interrupted")
}

func TestInterruptedBestPrintsAMove(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	status, stdout, stderr := run(ctx, "", "best", "fox-and-geese", "--time", "1h")
	assert.Equal(t, statusDone, status, stderr)
	assert.Regexp(t, `^d4-(c4|d3|e4)\n`, stdout)
}

func TestBestWithoutATimeIsRepeatable(t *testing.T) {
	best := func(threads string) (a bestReport) {
		_, stdout, _ := run(t.Context(), "", "best", "lines-of-action", "--nodes", "3000", "--threads", threads, "--json")
		require.NoError(t, json.Unmarshal([]byte(stdout), &a))
		a.Seconds = 0
		return a
	}
	assert.Equal(t, best("1"), best("3"))
}

func TestMatchWithNoGamesKeepsAnOlderFile(t *testing.T) {
	const older = "game,settings,number,result,winner,reason,plies,choices,sides,opening,trace,entry,match,format\n"
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	path := filepath.Join(t.TempDir(), "games.csv")
	require.NoError(t, os.WriteFile(path, []byte(older), 0o600))
	status, stdout, stderr := run(ctx, "", "match", "tablut", "--csv", path, "--json")
	assert.Equal(t, statusDone, status)
	assert.Contains(t, stdout, `"games": 0,`)
	assert.Equal(t, "Stopped after 0 of 100 games.\n", stderr)
	assertFolderHolds(t, path, older)
}

func TestMatchDoesNotReplaceItsOwnOutput(t *testing.T) {
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	require.NoError(t, err)
	var stderr strings.Builder
	assert.Equal(t, statusBadUsage, Run(t.Context(), []string{"match", "tablut", "--csv", log.Name()}, nil, log, &stderr))
	assert.Contains(t, stderr.String(), "is also where the results")
	require.NoError(t, log.Close())
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestFailedWriteIsReported(t *testing.T) {
	var stderr strings.Builder
	status := Run(t.Context(), []string{"show", "tablut", "--svg"}, nil, fullDisk{}, &stderr)
	assert.Equal(t, statusBadInput, status)
	assert.Equal(t, "roka: cannot write the result: no space left\n", stderr.String())
}

func FuzzPlay(f *testing.F) {
	for _, input := range []string{"d4-d3\nundo\nmoves\n", "1. d4d3 # good\n", "\ufeffrules\r\n", "\x1b[2J", "@", "x"} {
		f.Add(input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		status, stdout, stderr := run(t.Context(), input, "play", "fox-and-geese", "--players", "human,random", "--seed", "1")
		assert.Equal(t, strings.Contains(stderr, "roka: "), status == statusBadInput, stderr)
		assert.NotContains(t, stdout+stderr, "\x1b")
	})
}

// assertFolderHolds checks a file's text, and that nothing was left beside it.
func assertFolderHolds(t *testing.T, path, want string) {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, want, string(text))
	entries, err := os.ReadDir(filepath.Dir(path))
	require.NoError(t, err)
	assert.Len(t, entries, 1)
}
