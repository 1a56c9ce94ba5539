package goals

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/zrf/internal/model"
	"github.com/roka-games/roka/lang/zrf/internal/sexp"
)

func TestAnUnknownNodeIsRefusedByName(t *testing.T) {
	for name, cond := range map[string]core.Cond{
		"Connected":  core.Not{Of: core.Connected{Of: core.Nowhere}},
		"Vacant":     core.NonEmpty{Of: core.Vacant{}},
		"ClockValue": core.Compare{A: core.ClockValue{}, B: core.Literal(0), Relation: core.Equal},
	} {
		reporter := new(sexp.Reporter)
		game := &model.Game{Node: sexp.Read("test.zrf", []byte("(game)"), nil, reporter).Forms[0]}
		goals := translator{Reporter: reporter, game: game, prog: new(core.Program)}
		goals.holdsAtStart(cond)
		require.Len(t, reporter.Errors, 1)
		assert.Contains(t, reporter.Errors[0].Message, "the operation "+name+" is not supported")
	}
}
