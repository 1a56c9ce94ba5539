package plan_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/interp/internal/engine/plan"
	"github.com/roka-games/roka/lang"
)

// The pieces of a program from game.
const (
	aMan core.PieceID = iota
	aKing
	bMan
	bKing
)

func load(t *testing.T, text string) *core.Program {
	t.Helper()
	ruleset, err := lang.Load("test.roka", []byte(`game "Test"; `+text))
	require.NoError(t, err)
	return opaque.Unwrap(ruleset).Program
}

// game returns a game on a 5x5 board, given the rules of each player's men. Kings
// do not move.
func game(t *testing.T, a, b, more string) *core.Program {
	t.Helper()
	return load(t, fmt.Sprintf(`board { grid 5x5 }
		player a { piece man at a1 unlimited in hand { %s }; piece king at e1 }
		player b { piece man at c3 unlimited in hand { %s }; piece king at e5 }
		%s`, a, b, more))
}

// firstLine returns the plan of the first rule of the first player.
func firstLine(prog *core.Program) *plan.Line { return plan.New(prog).Sides[0].Lines()[0] }

// names returns the names of some cells, in the board's order.
func names(prog *core.Program, cells core.CellSet) (all []string) {
	for cell := range cells.Cells() {
		all = append(all, prog.Board.Points[cell].Name)
	}
	return all
}

func cell(prog *core.Program, name string) int {
	return slices.IndexFunc(prog.Board.Points, func(p core.Point) bool { return p.Name == name })
}
