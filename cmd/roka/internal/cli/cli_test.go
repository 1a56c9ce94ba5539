package cli

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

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
		assert.NotContains(t, stdout, " joins ", "%s is listed, not drawn", name)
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
		status, stdout, stderr := run(t.Context(), input, "play", "fox-and-geese", "--seed", "1")
		assert.Equal(t, strings.Contains(stderr, "roka: "), status == statusBadInput, stderr)
		assert.NotContains(t, stdout+stderr, "\x1b")
	})
}
