package ai_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/ai"
)

// sampleRules are those that the sample of stored weights was learnt for.
const sampleRules = `game "Small Breakthrough"
board { grid 4x7 }
player white { faces north; zone goal = a7:d7; piece man at a1:d2 }
player black { faces south; zone goal = a1:d1; piece man at a6:d7 }
piece man {
  step forward
  step forward_diagonal to empty or enemy
}
wins when mine in goal
`

func sampleWeights(t testing.TB) []byte {
	t.Helper()
	file, err := os.ReadFile("../../testdata/formats/weights-1.weights")
	require.NoError(t, err)
	return file
}

func chooseWith(t *testing.T, player ai.Player, state *interp.State) ai.Choice {
	t.Helper()
	choice, err := player.Start(state.Game(), 1).Choose(t.Context(), state)
	require.NoError(t, err)
	return choice
}

func TestWeightsOfVersion1StillPlay(t *testing.T) {
	game := gameOf(t, sampleRules)
	weights, err := ai.ReadWeights(sampleWeights(t), game)
	require.NoError(t, err)
	assert.True(t, weights.Report().Better)

	// Three men to one, with none near a goal.
	player := ai.Trained(ai.Limits{Depth: 1}, weights)
	assert.Greater(t, chooseWith(t, player, stateOf(t, game, "white: a1 b1 c1; black: d7; turn: white", "")).Score, 150)
	assert.Less(t, chooseWith(t, player, stateOf(t, game, "white: a1; black: b7 c7 d7; turn: white", "")).Score, -150)
}

func TestWeightsAreFoundByTheRules(t *testing.T) {
	name := func(oldNew ...string) string {
		return ai.WeightsName(gameOf(t, strings.NewReplacer(oldNew...).Replace(sampleRules)))
	}
	assert.Equal(t, name(), name("Small", "Little", "  step forward\n", "\n  step forward # a comment\n", "wins", "about \"Run.\"\nwins"))
	names := []string{
		name(), name("4x7", "5x7"), name("at a1:d2", "at a1:c2"), name("goal = a7:d7", "goal = b7:d7"), name("to empty or enemy", "to enemy"),
		name("  step forward\n", "  must step forward\n"), name("wins", "loses"), name("player black {", "player black { starts;"),
		name("wins", "passes when stuck\nwins"), name("wins", "draws by repetition when repeated(2)\nwins"),
	}
	assert.Len(t, slices.Compact(slices.Sorted(slices.Values(names))), len(names))
}

// repacked returns the sample with a change to what it holds.
func repacked(t testing.TB, change func(content []byte) []byte) []byte {
	t.Helper()
	first, packed, _ := bytes.Cut(sampleWeights(t), []byte("\n"))
	r, err := gzip.NewReader(bytes.NewReader(packed))
	require.NoError(t, err)
	content, err := io.ReadAll(r)
	require.NoError(t, err)
	file := bytes.NewBufferString(string(first) + "\n")
	w, _ := gzip.NewWriterLevel(file, gzip.NoCompression)
	_, err = w.Write(change(content))
	require.NoError(t, err)
	require.NoError(t, w.Close())
	return file.Bytes()
}

func TestBadWeightsAreRefusedWithTheCause(t *testing.T) {
	game, file := gameOf(t, sampleRules), sampleWeights(t)
	flipped := slices.Clone(file)
	flipped[len(flipped)/2] ^= 1
	replacing := func(text, by string) []byte {
		return repacked(t, func(content []byte) []byte { return bytes.Replace(content, []byte(text), []byte(by), 1) })
	}
	for cause, bad := range map[string][]byte{
		"not a file of weights":  []byte(sampleRules),
		"cut short":              file[:len(file)-9],
		"changed since":          flipped,
		`of version "2"`:         bytes.Replace(file, []byte("version 1"), []byte("version 2"), 1),
		"larger than 16 MiB":     append(slices.Clone(file), make([]byte, ai.MaxWeightsSize)...),
		"does not fit the game":  replacing(`"cells":[0,`, `"cells":[99,`),
		"some numbers are missi": repacked(t, func(content []byte) []byte { return content[:len(content)-5] }),
		"too many numbers":       repacked(t, func(content []byte) []byte { return append(content, 0) }),
	} {
		_, err := ai.ReadWeights(bad, game)
		assert.ErrorContains(t, err, cause)
	}

	other := gameOf(t, "tic-tac-toe")
	_, err := ai.ReadWeights(file, other)
	require.ErrorIs(t, err, ai.ErrOtherRules)
	require.ErrorContains(t, err, `"Small Breakthrough"`)
	weights, err := ai.ReadWeights(file, game)
	require.NoError(t, err)
	_, err = ai.Trained(ai.Limits{}, weights).Start(other, 1).Choose(t.Context(), other.Start())
	require.ErrorIs(t, err, ai.ErrOtherRules)
	_, err = ai.Trained(ai.Limits{}, nil).Start(game, 1).Choose(t.Context(), game.Start())
	require.ErrorIs(t, err, ai.ErrNoWeights)
}

func FuzzReadWeights(f *testing.F) {
	var numbers []byte
	repacked(f, func(content []byte) []byte {
		header, rest, _ := bytes.Cut(content, []byte("\n"))
		f.Add(header)
		numbers = rest
		return nil
	})
	f.Fuzz(func(t *testing.T, header []byte) {
		game := gameOf(t, sampleRules)
		_, err := ai.ReadWeights(header, game)
		require.Error(t, err)
		weights, err := ai.ReadWeights(repacked(t, func([]byte) []byte { return slices.Concat(header, []byte("\n"), numbers) }), game)
		if err == nil {
			assert.NotEmpty(t, chooseWith(t, ai.Trained(ai.Limits{Depth: 2}, weights), game.Start()).Line)
		}
	})
}

func TestWeightsThatAreNoBetterPlayAsTheComputerDoes(t *testing.T) {
	game := gameOf(t, "breakthrough")
	ctx, stop := context.WithCancel(t.Context())
	stop()
	weights, report, err := ai.Train(ctx, game, ai.TrainOptions{Time: time.Nanosecond})
	require.NoError(t, err)
	require.False(t, report.Better)

	limits, state := ai.Limits{Nodes: 2000}, stateOf(t, game, "", "d2-d3 e7-e6")
	assert.Equal(t, chooseWith(t, ai.Computer(limits), state), chooseWith(t, ai.Trained(limits, weights), state))
}

func TestAStoppedRunIsKeptAndGoneOnFromWhenShared(t *testing.T) {
	game := gameOf(t, "connect-four")
	train := func(from *ai.Weights) (*ai.Weights, ai.Report) {
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		weights, report, err := ai.Train(ctx, game, ai.TrainOptions{Time: time.Second, Threads: 2, From: from, Progress: func(ai.Progress) { stop() }})
		require.NoError(t, err)
		read, err := ai.ReadWeights(weights.Bytes(), game)
		require.NoError(t, err)
		assert.Equal(t, weights.ID(), read.ID())
		return read, report
	}
	first, before := train(nil)
	_, after := train(first)
	assert.True(t, after.Unchanged || after.Time > before.Time && after.Games >= before.Games)
}
