package interp_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp"
)

func TestRunawayRulesAreNamed(t *testing.T) {
	for _, c := range []struct{ name, board, rule, want string }{
		{"a chain in a circle", "3x3", "chain (step then mark here as seen)", "can go on for ever"},
		{"a loop that counts", "3x3", "repeat (add 1 to score)", "can go on for ever"},
		{"a loop that places and captures", "3x3", "chain (pick empty then create man then capture)", "can go on for ever"},
		{"too many moves", "26x26", "fly then drop", "more than 200000 moves"},
		{"floods after many moves", "26x39", "fly to a2:z8 then drop then check no man in group(here, empty or here, orthogonal) except here", "needs more than"},
		{"too many ways that fail", "9x9", "repeat (pick board then mark as seen) exactly 6 then check no man", "needs more than"},
	} {
		t.Run(c.name, func(t *testing.T) {
			onBothEngines(t, func(t *testing.T, opts ...interp.Option) {
				_, err := interp.Compile(load(t, `game "Runaway"; board { grid `+c.board+` }; marker seen; counter score
					player a { piece man at a1 1 in hand }; player b { piece man at c3 }
					piece man {
`+c.rule+`
					}`), opts...)
				var ruleError *interp.RuleError
				require.ErrorAs(t, err, &ruleError)
				assert.Equal(t, 4, ruleError.Line)
				assert.Contains(t, ruleError.Message, c.want)
				assert.Contains(t, ruleError.Message, c.rule)
			})
		})
	}
}

// The walk has 99 rounds. It would pass the limit if each did the 400 actions of the branch.
func TestABranchThatIsNotTakenAddsNothingToAMove(t *testing.T) {
	onBothEngines(t, func(t *testing.T, opts ...interp.Option) {
		state := compile(t, `game "Long"; board { grid 1x100 }; counter score
			rule detour { pick board`+strings.Repeat(" then add 1 to score", 400)+` }
			player a { piece man at a1 { repeat (go north then detour if cursor in man) then land } }`, opts...).Start()
		assert.Len(t, state.Moves(), 99)
	})
}

func TestStateSurvivesARuleThatFails(t *testing.T) {
	onBothEngines(t, func(t *testing.T, opts ...interp.Option) {
		state := compile(t, `game "Trap"; board { grid 3x3 }; marker seen
			player a { piece man at a1 { step north } }
			player b { piece man at c3 { chain (step then mark here as seen) } }`, opts...).Start()
		var ruleError *interp.RuleError
		require.ErrorAs(t, state.Play(state.Moves()[0]), &ruleError)
		_, err := state.Playout(rand.NewPCG(1, 2), 10)
		require.ErrorAs(t, err, &ruleError)
		_, err = state.Perft(t.Context(), 2)
		require.ErrorAs(t, err, &ruleError)

		assert.Equal(t, "a: a1; b: c3; turn: a", state.String())
		assert.Equal(t, []string{"a1-a2"}, legal(state))
	})
}

func TestRuleTooLargeToUnrollFallsBackToTheWalker(t *testing.T) {
	game := compile(t, `game "Deep"; board { grid 3x3 }; player a { piece man at a1 }; player b { piece man at c3 }
		zone spread(cells) = along(all, beside(cells, ahead))
		piece man { step to empty if spread(spread(spread(spread(spread(spread(enemy in a1)))))) or here in a1 }`)
	require.Len(t, game.Fallbacks(), 1)
	assert.Contains(t, game.Fallbacks()[0], "test.roka:3:")
	assert.Equal(t, []string{"a1-a2", "a1-b1", "a1-b2"}, legal(game.Start()))
}
