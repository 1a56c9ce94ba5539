package walker

import (
	"math/rand/v2"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

func (g *game) Out() core.PlayerSet                      { return g.now().pos.Out }
func (g *game) Hand(piece core.PieceID) int              { return g.now().pos.Hands[piece] }
func (g *game) Counter(id core.CounterID, index int) int { return g.now().pos.Counters[id][index] }

func (g *game) Spoils(move engine.Move, worth []int) int {
	made := &g.legal()[move.Nth]
	if made.Route.Captures == 0 {
		return 0
	}
	return worthOf(g.now().pos, worth) - worthOf(made.After, worth)
}

func worthOf(pos *core.Position, worth []int) (sum int) {
	for _, piece := range pos.Cells {
		if piece != core.NoPiece {
			sum += worth[piece]
		}
	}
	return sum
}

func (g *game) Wander(rng *rand.PCG, agrees func(core.PlayerID, engine.Move) bool) (engine.Result, error) {
	moves := g.legal()
	defer func(history []ply) { g.history, g.moves = history, moves }(g.history)
	for !g.Result().Over {
		listed := g.AppendMoves(nil)
		move := listed[engine.Below(rng, len(listed))]
		if !agrees(g.Turn(), move) {
			break
		}
		if err := g.Play(move); err != nil {
			return engine.Result{}, err
		}
	}
	return g.Result(), nil
}
