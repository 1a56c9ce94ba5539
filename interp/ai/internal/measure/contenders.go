package main

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/ai"
	"github.com/roka-games/roka/interp/internal/search"
	"github.com/roka-games/roka/interp/internal/search/eval"
)

// chooser picks the moves of one side of one game, and a contender makes one.
type (
	chooser   func(*interp.State) (interp.Move, error)
	contender func(game *interp.Game, seed uint64) chooser
)

func random(_ *interp.Game, seed uint64) chooser {
	rng := rand.New(rand.NewPCG(seed, 0))
	return func(state *interp.State) (interp.Move, error) {
		moves := state.Moves()
		return moves[rng.IntN(len(moves))], nil
	}
}

// computer is a player on one thread.
func computer(player ai.Player) contender {
	return func(game *interp.Game, seed uint64) chooser {
		mind := player.WithThreads(1).Start(game, seed)
		return func(state *interp.State) (interp.Move, error) {
			choice, err := mind.Choose(context.Background(), state)
			return choice.Move, err
		}
	}
}

// forgetful starts a contender afresh for each move, and shows it the position
// without its history.
func forgetful(c contender) contender {
	return func(game *interp.Game, seed uint64) chooser {
		return func(state *interp.State) (interp.Move, error) {
			bare, err := game.Position(state.String())
			if err != nil {
				return interp.Move{}, err
			}
			return c(game, seed)(bare)
		}
	}
}

func modelOf(game *interp.Game) *eval.Model {
	inner := opaque.Unwrap(game)
	return eval.New(inner.Program(), inner.Start().Machine())
}

// using is a player on one thread that must use a given method.
func using(method search.Method, limits ai.Limits) contender {
	options := search.Options{Method: method, Time: limits.Time, Nodes: limits.Nodes, Threads: 1}
	return func(game *interp.Game, seed uint64) chooser {
		engine := search.New(modelOf(game), seed)
		return func(state *interp.State) (interp.Move, error) {
			inner := opaque.Unwrap(state)
			report, err := engine.Think(context.Background(), inner.Machine(), options)
			if err != nil {
				return interp.Move{}, err
			}
			index := slices.Index(inner.Moves(), report.Line[0])
			return state.Moves()[index], nil
		}
	}
}
