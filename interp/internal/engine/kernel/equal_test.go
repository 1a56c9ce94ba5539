package kernel_test

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/internal/seeded"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/internal/engine/kernel"
	"github.com/roka-games/roka/lang"
)

func TestMain(m *testing.M) { seeded.Main(m, 1, 150) }

const (
	comparedPlies = 10
	// widestCompared keeps the walker quick.
	widestCompared = 400
	// widestTried is the most moves of which the walker plays every one.
	widestTried = 20
)

func TestKernelsEqualWalkerOnMadeUpGames(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := &writer{t: t}
		text, players := w.ruleset()
		t.Log(text)
		ruleset, err := lang.Load("made-up.roka", []byte(text))
		if err != nil {
			t.Skip(err)
		}
		var cells []string
		for _, point := range opaque.Unwrap(ruleset).Program.Board.Points {
			cells = append(cells, point.Name)
		}
		hand := ""
		if !strings.Contains(text, "unlimited") {
			hand = ", 2 man in hand"
		}
		position := w.position(players, cells, hand)
		t.Log(position)

		fast := at(t, ruleset, position)
		if len(fast.Moves()) > widestCompared {
			t.Skip("too wide")
		}
		plain := at(t, ruleset, position, interp.WalkerOnly())
		require.Empty(t, fast.Game().Fallbacks())
		compareGames(t, fast, plain)
	})
}

func at(t *rapid.T, ruleset *lang.Ruleset, position string, opts ...interp.Option) *interp.State {
	game, err := interp.Compile(ruleset, opts...)
	skipPastLimit(t, err)
	state, err := game.Position(position)
	skipPastLimit(t, err)
	return state
}

// skipPastLimit gives up on a game that passes a limit, since the walker and the
// kernels do not count their effort alike.
func skipPastLimit(t *rapid.T, err error) {
	if _, ok := errors.AsType[*interp.RuleError](err); ok {
		t.Skip(err)
	}
	require.NoError(t, err)
}

func compareGames(t *rapid.T, fast, plain *interp.State) {
	var positions []string
	for range comparedPlies {
		require.Equal(t, plain.String(), fast.String())
		require.Equal(t, plain.Repetitions(), fast.Repetitions())
		want, _ := plain.Result()
		got, over := fast.Result()
		require.Equal(t, want, got)
		if over || len(fast.Moves()) > widestCompared {
			break
		}
		fastMoves, plainMoves := byText(t, fast), byText(t, plain)
		texts := slices.Sorted(maps.Keys(plainMoves))
		require.Equal(t, texts, slices.Sorted(maps.Keys(fastMoves)), "in %s", plain)
		count, err := fast.Perft(t.Context(), 1)
		require.NoError(t, err)
		require.EqualValues(t, len(texts), count)
		_, err = fast.Playout(rand.NewPCG(1, 2), 3)
		skipPastLimit(t, err)
		if len(texts) <= widestTried {
			comparePlayout(t, fast, plain)
		}

		text := rapid.SampledFrom(texts).Draw(t, "move")
		positions = append(positions, plain.String())
		skipPastLimit(t, fast.Play(fastMoves[text]))
		skipPastLimit(t, plain.Play(plainMoves[text]))
	}
	for _, position := range slices.Backward(positions) {
		require.True(t, fast.Undo())
		require.Equal(t, position, fast.String())
		require.NotEmpty(t, fast.Moves())
	}
}

// comparePlayout holds a playout's moves, which take short cuts of their own, to
// the positions and results that the walker's moves lead to.
func comparePlayout(t *rapid.T, fast, plain *interp.State) {
	outcome := func(state *interp.State) string {
		result, _ := state.Result()
		return fmt.Sprint(state, result)
	}
	var reachable []string
	for _, move := range plain.Moves() {
		next := plain.Clone()
		skipPastLimit(t, next.Play(move))
		reachable = append(reachable, outcome(next))
	}
	for seed := range uint64(4) {
		next := fast.Clone()
		skipPastLimit(t, kernel.PlayOn(opaque.Unwrap(next).Machine(), seed))
		require.Contains(t, reachable, outcome(next), "from %s", plain)
	}
}

// byText returns the legal moves by their texts, which must differ and read back.
func byText(t *rapid.T, state *interp.State) map[string]interp.Move {
	moves := map[string]interp.Move{}
	for i, move := range state.Moves() {
		text := state.MoveText(move)
		require.NotEmpty(t, text, "move %d has no text in %s", i, state)
		require.NotContains(t, moves, text, "in %s", state)
		moves[text] = move
		if i < 3 {
			read, err := state.ParseMove(text)
			require.NoError(t, err)
			require.Equal(t, move, read)
		}
	}
	return moves
}
