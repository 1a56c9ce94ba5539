package ai

import (
	"context"
	"math/rand/v2"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/internal/match"
)

// Mind is a player in one game. It keeps what it has learnt from move to move,
// and is not safe for concurrent use.
type Mind struct {
	player Player
	rng    *rand.PCG
}

// Choice is a move, with what the search made of it.
type Choice struct {
	Move interp.Move
	// Score is for the player to move. About 100 is an ordinary piece, and a
	// result that was seen is beyond 20,000 either way.
	Score int
	// Depth is the plies searched in full, or the length of Line after a Monte
	// Carlo search.
	Depth int
	Nodes uint64
	// Line is the play expected, Move first. Each move belongs to the position
	// that those before it reach.
	Line []interp.Move
	// WinsIn and LosesIn are the plies to a forced result, or zero.
	WinsIn, LosesIn int
}

// Start returns a mind for one game. The seed decides whatever is random.
func (p Player) Start(_ *interp.Game, seed uint64) *Mind {
	return &Mind{player: p, rng: rand.NewPCG(seed, 0)}
}

// Choose picks a move, and leaves the state as it was. When the context ends it
// returns at once with the best move so far, and no error. It fails if the game
// is over or is not the mind's, or with an [*interp.RuleError].
func (m *Mind) Choose(ctx context.Context, state *interp.State) (Choice, error) {
	moves := state.Moves()
	if len(moves) == 0 {
		return Choice{}, match.ErrOver
	}
	if m.player.random {
		move := moves[m.rng.Uint64()%uint64(len(moves))]
		return Choice{Move: move, Line: []interp.Move{move}}, nil
	}
	limits, best, wins := m.player.Limits(), 0, make([]int, len(moves))
	if limits.Time > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, limits.Time)
		defer cancel()
	} else if limits.Nodes == 0 {
		limits.Nodes = 1000 * uint64(limits.Depth)
	}
	var nodes uint64
	for n, me := 0, state.Turn(); ctx.Err() == nil && (limits.Nodes == 0 || nodes < limits.Nodes); n++ {
		i := n % len(moves)
		if err := state.Play(moves[i]); err != nil {
			return Choice{}, err
		}
		playout, err := state.Playout(m.rng, 200)
		if state.Undo(); err != nil {
			return Choice{}, err
		}
		if nodes += uint64(playout.Plies) + 1; playout.Winner == me {
			wins[i]++
		}
		if wins[i] > wins[best] {
			best = i
		}
	}
	return Choice{Move: moves[best], Depth: 1, Nodes: nodes, Line: []interp.Move{moves[best]}}, nil
}
