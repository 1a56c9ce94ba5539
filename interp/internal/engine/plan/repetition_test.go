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
		want       plan.Repetition
	}{
		{a: "step north or northeast", b: "step"},
		{a: "step", b: "slide east or southeast or northeast"},
		{a: "step north or east", b: "step to empty or enemy"},
		{a: "drop", b: "drop"},
		{a: "jump; leave", b: "step"},
		{a: "drop", b: "drop", more: "passes when stuck", want: plan.RepeatsByPassing},
		{a: "jump; leave", b: "drop", want: plan.MayRepeat},
		{a: "step north or east or west", b: "step", want: plan.MayRepeat},
		{a: "step north", b: "step", more: "passes when stuck", want: plan.MayRepeat},
		{a: "step north", b: "step then again", want: plan.MayRepeat},
		{a: "step north", b: "pick enemy then grab then step", want: plan.MayRepeat},
		{a: "drop", b: "remove", want: plan.MayRepeat},
		{a: "fly", b: "fly", want: plan.MayRepeat},
	} {
		ruleset, err := lang.Load("test.roka", []byte(`game "Test"; board { grid 5x5 }; `+c.more+`
			player a { piece man at a1 unlimited in hand { `+c.a+` } }
			player b { piece man at c3 unlimited in hand { `+c.b+` } }`))
		require.NoError(t, err)
		assert.Equal(t, c.want, plan.New(opaque.Unwrap(ruleset).Program).Repetition, "%+v", c)
	}
}
