package rulesets_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp"
)

var update = flag.Bool("update", false, "rewrite the transcripts")

// These keep a transcript short enough to read.
const (
	detailedPlies   = 4
	transcriptPlies = 200
	listedMoves     = 60
	movesPerLine    = 10
)

// A transcript shows that a game has changed. It does not show that it is right.
func TestTranscripts(t *testing.T) {
	t.Parallel()
	eachGame(t, func(t *testing.T, name string) {
		path, got := testdata("transcripts/"+name+".txt"), transcript(t, begin(t, name, ""))
		if *update {
			require.NoError(t, os.WriteFile(path, []byte(got), 0o644))
		}
		want, err := os.ReadFile(path)
		require.NoError(t, err, "go test ./rulesets -run Transcripts -update writes it")
		assert.Equal(t, string(want), got)
	})
}

// transcript plays a seeded game. It picks from the sorted moves, so the order
// in which they are generated does not matter.
func transcript(t *testing.T, state *interp.State) string {
	var out strings.Builder
	var rest []string
	rng := rand.NewPCG(1, 2)
	for moves := legal(state); len(moves) > 0 && state.Plies() < transcriptPlies; moves = legal(state) {
		move := moves[rng.Uint64()%uint64(len(moves))]
		if state.Plies() < detailedPlies {
			describe(&out, state, moves)
			fmt.Fprintf(&out, "play: %s\n\n", move)
		} else {
			rest = append(rest, fmt.Sprintf("%s(%d)", move, len(moves)))
		}
		play(t, state, move)
	}

	fmt.Fprintln(&out, "then, each with the number of legal moves:")
	list(&out, rest)
	fmt.Fprintln(&out)
	describe(&out, state, legal(state))
	return out.String()
}

func describe(out *strings.Builder, state *interp.State, moves []string) {
	fmt.Fprintf(out, "ply %d: %s\n", state.Plies(), state)
	if result, over := state.Result(); over {
		fmt.Fprintf(out, "winner %q, losers %q, by %s\n", result.Winner, result.Losers, result.Reason)
		return
	}
	fmt.Fprintf(out, "legal: %d\n", len(moves))
	if len(moves) <= listedMoves {
		list(out, moves)
	}
}

func list(out *strings.Builder, moves []string) {
	for line := range slices.Chunk(moves, movesPerLine) {
		fmt.Fprintf(out, "  %s\n", strings.Join(line, " "))
	}
}
