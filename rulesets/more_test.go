package rulesets_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/solve"
	"github.com/roka-games/roka/lang"
)

func TestFiguresOfGamesWithDiceStacksAndEdges(t *testing.T) {
	t.Parallel()
	eachRow(t, "reference/more.tsv", []string{"game", "settings", "what"}, func(t *testing.T, r row) {
		var opts []lang.Option
		if name, value, ok := strings.Cut(r["settings"], "="); ok {
			opts = append(opts, lang.WithSetting(name, value))
		}
		state, want := begin(t, r["game"], "", opts...), r.number(t, "value")
		words := strings.Fields(r["what"])
		switch last := words[len(words)-1]; words[0] {
		case "perft":
			depth, err := strconv.Atoi(last)
			require.NoError(t, err)
			count, err := state.Perft(t.Context(), depth)
			require.NoError(t, err)
			assert.Equal(t, uint64(want), count)
		case "positions":
			play(t, state, "roll:"+last)
			assert.Len(t, endsOfTurn(t, state, map[string]bool{}), int(want))
		default:
			analysis, err := solve.New(state.Game(), solve.Options{}).Solve(t.Context(), state)
			require.NoError(t, err)
			assert.InDelta(t, want, analysis.Chances[0], 0.00001)
		}
	})
}

// endsOfTurn adds the positions in which the player to move can hand the turn on.
func endsOfTurn(t *testing.T, state *interp.State, ends map[string]bool) map[string]bool {
	mover := state.Turn()
	for _, move := range state.Moves() {
		require.NoError(t, state.Play(move))
		if state.Turn() == mover {
			endsOfTurn(t, state, ends)
		} else {
			ends[state.String()] = true
		}
		state.Undo()
	}
	return ends
}
