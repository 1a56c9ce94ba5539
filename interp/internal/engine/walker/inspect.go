package walker

import (
	"math/rand/v2"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

func (m *machine) Out() core.PlayerSet                      { return m.top().pos.Out }
func (m *machine) Hand(piece core.PieceID) int              { return m.top().pos.Hands[piece] }
func (m *machine) Counter(id core.CounterID, index int) int { return m.top().pos.Counters[id][index] }

func (m *machine) CaptureValue(move engine.Move, values []int) int {
	made := &m.legal()[move.Nth]
	if made.Route.Captures == 0 {
		return 0
	}
	return material(m.top().pos, values) - material(made.After, values)
}

func material(pos *core.Position, values []int) (sum int) {
	for _, piece := range pos.Cells {
		if piece != core.NoPiece {
			sum += values[piece]
		}
	}
	return sum
}

func (m *machine) PlayoutWhile(rng *rand.PCG, accepts func(core.PlayerID, engine.Move) bool) (engine.Result, error) {
	moves := m.legal()
	defer func(history []ply) { m.history, m.moves = history, moves }(m.history)
	for !m.Result().Over {
		listed := m.AppendMoves(nil)
		move := listed[engine.IntN(rng, len(listed))]
		if !accepts(m.Turn(), move) {
			break
		}
		if err := m.Play(move); err != nil {
			return engine.Result{}, err
		}
	}
	return m.Result(), nil
}
