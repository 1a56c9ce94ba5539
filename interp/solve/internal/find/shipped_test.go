package find

import (
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/solve/internal/find/formula"
	"github.com/roka-games/roka/interp/solve/internal/find/motion"
	"github.com/roka-games/roka/rulesets"
)

// A random game is a witness: nothing that it does may have been ruled out.
func TestNothingRulesOutARandomGameOfAShippedRuleset(t *testing.T) {
	for _, name := range rulesets.Names() {
		t.Run(name, func(t *testing.T) {
			q := ask(t, shipped(name), "stuck")
			if err := motion.Check(q.Program); err != nil {
				require.ErrorIs(t, err, errors.ErrUnsupported) // Such a game is searched with no bound.
				return
			}
			game := randomGame(t, q.From, 150)
			analysis, last := motion.Analyse(q.Program), game[len(game)-1]
			cond := piecesOf(last)
			if referee := newGoalMachine(q.Program, q.condition()); referee.Load(last) == nil && atGoal(referee) {
				cond = core.AllOf(cond, q.condition())
			}
			bound, unmover := formula.New(analysis, cond, game[0]).Admissible(), analysis.Unmover(game[0])
			for ply, pos := range game {
				require.LessOrEqual(t, bound.Estimate(pos), len(game)-1-ply, "the bound at ply %d", ply)
				if unmover != nil && 0 < ply && ply < 20 {
					assert.True(t, listedBefore(unmover, game[ply-1], pos), "move %d is taken back", ply)
				}
			}
		})
	}
}

func randomGame(t *testing.T, m engine.Machine, plies int) []*core.Position {
	rng, game := rand.NewPCG(1, 2), []*core.Position{m.Position()}
	for len(game) <= plies && !m.Result().Over {
		moves := m.AppendMoves(nil)
		require.NoError(t, m.Play(moves[engine.IntN(rng, len(moves))]))
		game = append(game, m.Position())
	}
	return game
}

// piecesOf returns the condition that each kind stands just where it does in a position.
func piecesOf(pos *core.Position) core.Cond {
	var cond core.Cond = core.Truth(true)
	for piece, count := range pos.PieceCounts() {
		var cells core.CellSet
		for cell, standing := range pos.Cells {
			if standing == core.PieceID(piece) {
				cells.Add(core.Cell(cell))
			}
		}
		kind := core.Holding{Pieces: []core.PieceID{core.PieceID(piece)}}
		cond = core.AllOf(cond, core.Not{Of: core.NonEmpty{Of: core.Difference{A: core.Constant{Cells: cells}, B: kind}}})
		cond = core.AllOf(cond, core.Compare{A: core.Count{Of: kind}, B: core.Literal(count), Relation: core.Equal})
	}
	return cond
}

func listedBefore(r *motion.Unmover, before, after *core.Position) (listed bool) {
	r.Predecessors(after.Clone(), func(pos *core.Position) bool {
		listed = pos.Equal(before, core.Contents) && pos.Turn == before.Turn && pos.Last == before.Last
		return !listed
	})
	return listed
}
