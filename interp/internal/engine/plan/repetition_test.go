package plan_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/interp/internal/engine/plan"
	"github.com/roka-games/roka/lang"
)

func TestPositionsRecurUnlessOnePlayerAlwaysMakesProgress(t *testing.T) {
	for _, c := range []struct {
		a, b, more string
		recurs     bool
	}{
		{a: "step north or northeast", b: "step"},
		{a: "step", b: "slide east or southeast or northeast"},
		{a: "step north or east", b: "step to empty or enemy"},
		{a: "drop", b: "drop"},
		{a: "step north or east or west", b: "step", recurs: true},
		{a: "step north", b: "step", more: "passes when stuck", recurs: true},
		{a: "step north", b: "step then again", recurs: true},
		{a: "step north", b: "pick enemy then grab then step", recurs: true},
		{a: "drop", b: "remove", recurs: true},
		{a: "fly", b: "fly", recurs: true},
	} {
		ruleset, err := lang.Load("test.roka", []byte(`game "Test"; board { grid 5x5 }; `+c.more+`
			player a { piece man at a1 unlimited in hand { `+c.a+` } }
			player b { piece man at c3 unlimited in hand { `+c.b+` } }`))
		require.NoError(t, err)
		assert.Equal(t, c.recurs, plan.New(opaque.Unwrap(ruleset).Program).MayRepeat, "%+v", c)
	}
}
