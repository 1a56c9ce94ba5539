package study

import (
	"context"
	"math/rand/v2"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/ai"
)

const (
	// MaxOpening bounds the moves that are varied for each player, and the random plies.
	MaxOpening = 100
	// maxOpeningPlies ends an opening in which some side never gets a choice.
	maxOpeningPlies = 200
	// openingMargin is how much worse than the best an opening move may seem, where
	// an ordinary piece is worth 100.
	openingMargin = 25
	// openingTries bounds the moves that are tried, at a search each.
	openingTries = 4
	// winScore is beyond any score of a search.
	winScore = 1_000_000
)

// randomPly returns any legal move, but one that ends the game only if all do.
func randomPly(state *interp.State, moves []interp.Move, rng *rand.Rand) (move interp.Move, err error) {
	for _, i := range rng.Perm(len(moves)) {
		move = moves[i]
		if err := state.Play(move); err != nil {
			return move, err
		}
		_, over := state.Result()
		state.Undo()
		if !over {
			break
		}
	}
	return move, nil
}

// randomOpeningMove returns a random move that the player finds about as good as its best.
// A move picked blindly could give a piece or the game away, and the match would
// then measure its openings.
func randomOpeningMove(ctx context.Context, mind *ai.Mind, state *interp.State, rng *rand.Rand) (interp.Move, error) {
	best, err := mind.Choose(ctx, state)
	if err != nil {
		return interp.Move{}, err
	}
	// The best move is judged again, so that all are searched to the same depth.
	baseline, err := scoreMove(ctx, mind, state, best.Move)
	if err != nil {
		return interp.Move{}, err
	}
	moves := state.Moves()
	for _, i := range rng.Perm(len(moves))[:min(len(moves), openingTries)] {
		if moves[i] == best.Move {
			break
		}
		if score, err := scoreMove(ctx, mind, state, moves[i]); err != nil || score >= baseline-openingMargin {
			return moves[i], err
		}
	}
	return best.Move, nil
}

// scoreMove scores a move for its mover, by a search of the position that follows.
// What is good for any other side is taken to be as bad for the mover.
func scoreMove(ctx context.Context, mind *ai.Mind, state *interp.State, move interp.Move) (int, error) {
	mover, after := state.Turn(), state.Clone()
	if err := after.Play(move); err != nil {
		return 0, err
	}
	var r gameResult
	r.setEnding(after, "")
	switch {
	case r.ending == drawn:
		return 0, nil
	case r.ending == won && r.winner == mover:
		return winScore, nil
	case r.ending != unfinished:
		return -winScore, nil
	}
	reply, err := mind.Choose(ctx, after)
	if after.Turn() != mover {
		return -reply.Score, err
	}
	return reply.Score, err
}
