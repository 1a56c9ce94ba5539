package interp_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A kernel is chosen from what a rule does, so cursor code gets the same one as
// the prelude's word for it.
func TestKernelsFollowFromWhatARuleDoes(t *testing.T) {
	for _, c := range []struct{ kernel, word, own string }{
		{"shift", "step north to empty or enemy", "go north then check cursor except mine then land"},
		{"table", "step", "go all to empty then land"},
		{"shift", "chain jump", "chain (go all to enemy then capture then go ahead to empty then land)"},
		{"ray", "slide orthogonal", "face orthogonal then repeat (go ahead to empty) exactly any then go ahead to empty then land"},
		{"ray", "slide diagonal", "face diagonal then repeat go ahead to empty then land"},
		{"ray", "slide east", "go east to empty then maybe repeat go ahead to empty then land"},
		{"ray", "slide north", "repeat go north to empty then land"},
		{"counted ray", "slide exactly count(mine)", "face all then repeat (go ahead to empty) exactly count(mine) then land"},
		{"flood", "repeat hop", "repeat (go all to occupied then go ahead to empty then land)"},
		{"drop", "drop", "pick empty then put"},
		{"drop", "drop on edge", "pick edge then check cursor in empty then put"},
		{"search", "step then step", "go all to empty then land then go all to empty then land"},
	} {
		for _, rule := range []string{c.word, c.own} {
			t.Run(rule, func(t *testing.T) {
				game := compile(t, `game "Mine"; board { grid 7x5 }
					player a { piece man at a1 b2 1 in hand { odd_name } }; player b { piece man at c3 }
					rule odd_name { `+rule+` }`)
				require.Len(t, game.Kernels(), 1)
				assert.Equal(t, c.kernel, game.Kernels()[0].Kernel)
			})
		}
	}
}
