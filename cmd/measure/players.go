package main

import (
	"context"
	"math/rand/v2"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/ai"
)

// chooser picks the moves of one side of one game, and an agent makes one.
type (
	chooser func(*interp.State) (interp.Move, error)
	agent   func(game *interp.Game, seed uint64) chooser
)

func random(_ *interp.Game, seed uint64) chooser {
	rng := rand.New(rand.NewPCG(seed, 0))
	return func(state *interp.State) (interp.Move, error) {
		moves := state.Moves()
		return moves[rng.IntN(len(moves))], nil
	}
}

// computer is a player on one thread.
func computer(player ai.Player) agent {
	return func(game *interp.Game, seed uint64) chooser {
		mind := player.WithThreads(1).Start(game, seed)
		return func(state *interp.State) (interp.Move, error) {
			choice, err := mind.Choose(context.Background(), state)
			return choice.Move, err
		}
	}
}

// stateless starts an agent afresh for each move, and shows it the position
// without its history.
func stateless(inner agent) agent {
	return func(game *interp.Game, seed uint64) chooser {
		return func(state *interp.State) (interp.Move, error) {
			bare, err := game.Position(state.String())
			if err != nil {
				return interp.Move{}, err
			}
			return inner(game, seed)(bare)
		}
	}
}
