package learn

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/roka-games/roka/internal/cooperative"
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// A survey keeps the first and last position of each of its games, and one in surveyStride
// of the rest.
const surveyGames, surveyStride = 200, 16

// survey returns the game's features, as far as some time allows.
func (g *Game) survey(ctx context.Context, rng *rand.PCG, length time.Duration) (features, error) {
	playing, stop := cooperative.WithTimeout(ctx, length/8)
	defer stop()
	positions, err := g.randomPositions(playing, rng)
	if err != nil {
		return features{}, err
	}
	ctx, cancel := cooperative.WithTimeout(ctx, length)
	defer cancel()
	f := features{Quantities: g.quantities(positions), Symmetries: g.symmetries(ctx, positions)}
	f.Fewest, f.Most = span(positions, func(pos *core.Position) []int { return []int{g.cells() - count(pos.Cells, core.NoPiece)} })
	return f, nil
}

// randomPositions returns positions from random games, of which it plays fewer if the context ends.
func (g *Game) randomPositions(ctx context.Context, rng *rand.PCG) (positions []*core.Position, _ error) {
	var moves []engine.Move
	for range surveyGames {
		m := g.start.Clone()
		for ply := 0; !m.Result().Over && ply < g.maxPlies() && ctx.Err() == nil; ply++ {
			if ply == 0 || engine.IntN(rng, surveyStride) == 0 {
				positions = append(positions, m.Position())
			}
			moves = m.AppendMoves(moves[:0])
			if err := m.Play(engine.Sample(m, rng, moves)); err != nil {
				return nil, err
			}
		}
		positions = append(positions, m.Position())
		if ctx.Err() != nil {
			break
		}
	}
	return positions, nil //nolint:nilerr // The games so far will do.
}
