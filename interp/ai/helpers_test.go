package ai_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/ai"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/rulesets"
)

// gameOf compiles a shipped game, or else the text of a ruleset.
func gameOf(t *testing.T, nameOrRules string, opts ...interp.Option) *interp.Game {
	t.Helper()
	src, shipped := rulesets.Source(nameOrRules)
	if !shipped {
		src = []byte(nameOrRules)
	}
	ruleset, err := lang.Load("test.roka", src, lang.WithResolver(rulesets.Resolve))
	require.NoError(t, err)
	game, err := interp.Compile(ruleset, opts...)
	require.NoError(t, err)
	return game
}

// stateOf plays some moves from a position, or from the start if that is empty.
func stateOf(t *testing.T, game *interp.Game, position, moves string) *interp.State {
	t.Helper()
	state := game.Start()
	if position != "" {
		var err error
		state, err = game.Position(position)
		require.NoError(t, err)
	}
	for _, text := range interp.SplitMoves(moves) {
		move, err := state.ParseMove(text)
		require.NoError(t, err)
		require.NoError(t, state.Play(move))
	}
	return state
}

func playerOf(t *testing.T, text string) ai.Player {
	t.Helper()
	player, err := ai.ParsePlayer(text)
	require.NoError(t, err)
	return player
}

// choiceOf asks a fresh mind for a move, and checks what holds for every choice.
func choiceOf(t *testing.T, player string, state *interp.State, seed uint64) ai.Choice {
	t.Helper()
	return askMind(t.Context(), t, playerOf(t, player).Start(state.Game(), seed), state)
}

func askMind(ctx context.Context, t *testing.T, mind *ai.Mind, state *interp.State) ai.Choice {
	t.Helper()
	before, plies := state.String(), state.Plies()
	choice, err := mind.Choose(ctx, state)
	require.NoError(t, err)
	require.Equal(t, before, state.String())
	require.Equal(t, plies, state.Plies())
	require.Contains(t, state.Moves(), choice.Move)
	require.Equal(t, choice.Move, choice.Line[0])
	endOfLine(t, state, choice)
	return choice
}

func endOfLine(t *testing.T, state *interp.State, choice ai.Choice) *interp.State {
	t.Helper()
	end := state.Clone()
	for _, move := range choice.Line {
		require.NoError(t, end.Play(move))
	}
	return end
}

// playedOut plays on with a player for each side, and returns the winner.
func playedOut(t *testing.T, state *interp.State, seed uint64, players ...string) string {
	t.Helper()
	const longest = 400
	var minds []*ai.Mind
	for side, text := range players {
		minds = append(minds, playerOf(t, text).Start(state.Game(), seed+uint64(side)))
	}
	for range longest {
		if result, over := state.Result(); over {
			return result.Winner
		}
		choice, err := minds[state.Turn()].Choose(t.Context(), state)
		require.NoError(t, err)
		require.NoError(t, state.Play(choice.Move))
	}
	return ""
}
