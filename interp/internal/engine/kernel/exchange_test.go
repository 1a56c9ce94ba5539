package kernel_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/rulesets"
)

func TestExchangeLoss(t *testing.T) {
	ruleset, err := rulesets.Load("chess")
	require.NoError(t, err)
	game, err := interp.Compile(ruleset)
	require.NoError(t, err)
	var values []int
	for _, piece := range opaque.Unwrap(game).Program().Pieces {
		values = append(values, map[string]int{"pawn": 1, "knight": 3, "bishop": 3, "rook": 5, "queen": 9}[piece.Name])
	}
	for _, test := range []struct {
		name, position, move string
		want                 int
	}{
		{"undefended", "white: king a1, rook d1; black: king h8, pawn d5", "d1xd5", 0},
		{"defended", "white: king a1, rook d1; black: king h8, pawn d5 e6", "d1xd5", 5},
		{"a quiet move", "white: king a1, rook d1; black: king h8, pawn e6", "d1-d5", 5},
		{"a rook behind a rook", "white: king a1, rook d1 d2; black: king h8, knight f6", "d2-d5", 5 - 3},
		{"the least piece first", "white: king a1, rook d1, knight c3; black: king h8, queen d8, pawn e6", "c3-d5", 3},
		{"a capture that would not pay", "white: king a1, rook d1, knight c3; black: king h8, queen d8", "c3-d5", 0},
		{"the king takes", "white: king a1, rook d1; black: king e6", "d1-d5", 5},
		{"the king may not take", "white: king a1, rook d1 d2; black: king e6", "d2-d5", 0},
	} {
		state, err := game.Position(test.position + "; turn: white")
		require.NoError(t, err)
		move, err := state.ParseMove(test.move)
		require.NoError(t, err)
		inner, before := opaque.Unwrap(state), state.String()
		m := inner.Machine().(interface{ ExchangeLoss(engine.Move, []int) int })
		assert.Equal(t, test.want, m.ExchangeLoss(inner.Moves()[slices.Index(state.Moves(), move)], values), test.name)
		assert.Equal(t, before, state.String())
	}
}
