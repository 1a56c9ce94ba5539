package interp_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/rulesets"
)

func shipped(tb testing.TB, name string, opts ...interp.Option) *interp.Game {
	tb.Helper()
	ruleset, err := rulesets.Load(name)
	require.NoError(tb, err)
	game, err := interp.Compile(ruleset, opts...)
	require.NoError(tb, err)
	return game
}

func load(tb testing.TB, text string) *lang.Ruleset {
	tb.Helper()
	ruleset, err := lang.Load("test.roka", []byte(text), lang.WithResolver(rulesets.Resolve))
	require.NoError(tb, err)
	return ruleset
}

func compile(tb testing.TB, text string, opts ...interp.Option) *interp.Game {
	tb.Helper()
	game, err := interp.Compile(load(tb, text), opts...)
	require.NoError(tb, err)
	return game
}

// onBothEngines runs a test on the kernels and on the walker.
func onBothEngines(t *testing.T, test func(t *testing.T, opts ...interp.Option)) {
	t.Run("kernels", func(t *testing.T) { test(t) })
	t.Run("walker", func(t *testing.T) { test(t, interp.WalkerOnly()) })
}

func position(tb testing.TB, game *interp.Game, text string) *interp.State {
	tb.Helper()
	state, err := game.Position(text)
	require.NoError(tb, err)
	return state
}

func play(tb testing.TB, state *interp.State, moves string) {
	tb.Helper()
	for _, text := range state.Game().SplitMoves(moves) {
		move, err := state.ParseMove(text)
		require.NoError(tb, err)
		require.NoError(tb, state.Play(move))
	}
}

func legal(state *interp.State) (texts []string) {
	for _, move := range state.Moves() {
		texts = append(texts, state.MoveText(move))
	}
	slices.Sort(texts)
	return texts
}
