package zrf_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/lang/zrf"
)

func base(t testing.TB) string {
	text, err := os.ReadFile("testdata/base.zrf")
	require.NoError(t, err)
	return string(text)
}

// varied returns the base game with a default variant that has some parts.
func varied(t testing.TB, parts string) string { return base(t) + "(variant (default) " + parts + ")" }

// load reads the default variant of a text.
func load(text string, resolve lang.Resolver) (*lang.Ruleset, error) {
	file, err := zrf.Parse("test.zrf", []byte(text), resolve)
	if err != nil {
		return nil, err
	}
	variant, err := file.Find("")
	if err != nil {
		return nil, err
	}
	return file.Load(variant.Number)
}

func compile(t testing.TB, text string) *interp.Game {
	t.Helper()
	ruleset, err := load(text, nil)
	require.NoError(t, err)
	game, err := interp.Compile(ruleset)
	require.NoError(t, err)
	return game
}

func programOf(game *interp.Game) *core.Program { return opaque.Unwrap(game.Ruleset()).Program }

// mistakes returns the errors of a text that must have some.
func mistakes(t *testing.T, text string, resolve lang.Resolver) (all lang.Diagnostics) {
	t.Helper()
	_, err := load(text, resolve)
	require.ErrorAs(t, err, &all)
	return all
}

// after returns the state after some moves from the start.
func after(t *testing.T, game *interp.Game, moves string) *interp.State {
	t.Helper()
	state := game.Start()
	for _, text := range interp.SplitMoves(moves) {
		move, err := state.ParseMove(text)
		require.NoError(t, err)
		require.NoError(t, state.Play(move))
	}
	return state
}

func legal(state *interp.State) (texts []string) {
	for _, move := range state.Moves() {
		texts = append(texts, state.MoveText(move))
	}
	return texts
}
