package tablebase

import (
	"context"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/internal/seeded"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/kernel"
	"github.com/roka-games/roka/interp/internal/notation"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/rulesets"
)

func TestMain(m *testing.M) { seeded.Main(m, 1, 60) }

// programOf loads a shipped game, or else the text of a ruleset, with settings
// such as "men=3".
func programOf(t require.TestingT, nameOrRules string, settings ...string) *core.Program {
	src, shipped := rulesets.Source(nameOrRules)
	if !shipped {
		src = []byte(nameOrRules)
	}
	opts := []lang.Option{lang.WithResolver(rulesets.Resolve)}
	for _, setting := range settings {
		name, value, _ := strings.Cut(setting, "=")
		opts = append(opts, lang.WithSetting(name, value))
	}
	ruleset, err := lang.Load("test.roka", src, opts...)
	require.NoError(t, err)
	return opaque.Unwrap(ruleset).Program
}

func positionOf(t require.TestingT, prog *core.Program, text string) *core.Position {
	pos, err := notation.Parse(prog, text)
	require.NoError(t, err)
	return pos
}

// planOf lays out a game from its start, with endless play a draw.
func planOf(t require.TestingT, prog *core.Program) *Plan {
	plan, err := NewPlan(context.Background(), prog, prog.Start, core.NoPlayer, math.MaxUint64)
	require.NoError(t, err)
	return plan
}

func solved(t require.TestingT, plan *Plan, options Options) *Tables {
	tables, err := plan.Solve(context.Background(), options)
	require.NoError(t, err)
	return tables
}

func verify(tables *Tables, sample uint64) (uint64, error) {
	return tables.Verify(context.Background(), VerifyOptions{Sample: sample, NewMachine: func() engine.Machine {
		m, _ := kernel.New(tables.plan.rules.Program)
		return m
	}})
}

// outcomesOf returns the bits of every table.
func outcomesOf(tables *Tables) (outcomes [][]uint64) {
	for _, l := range tables.tables {
		outcomes = append(outcomes, l.outcomes)
	}
	return outcomes
}
