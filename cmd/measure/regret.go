package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/ai"
	"github.com/roka-games/roka/interp/solve"
)

// againstExactOdds adds up the winning chances that a player's moves give away to a perfect one.
// The mean of that sum is what it loses by, with far less noise than a count of wins.
func (a *arena) againstExactOdds() error {
	player := *cmp.Or(a.player, new(ai.Computer(ai.Limits{Nodes: 3_000})))
	perfect, err := ai.ParsePlayer("perfect")
	if err != nil {
		return err
	}
	printHeader("Game", "Player", "Choices", "Best", "Chance given away in a game")
	for _, row := range []struct{ name, rules string }{{"Pig", `extends "pig"`}, {"Ur, two men", `extends "royal-game-of-ur"; setting men = 2`}} {
		game, err := compile("odds", []byte(`game "Odds" `+row.rules))
		if err != nil {
			return err
		}
		r := regret{solver: solve.New(game, solve.Options{})}
		played, err := a.play(match{game: game, subject: r.watch(computer(player)), opponent: computer(perfect.WithSolver(r.solver)), games: 15, limit: 1000}, 0, 1)
		if err != nil {
			return err
		}
		printRow(row.name, player, r.choices, percent(float64(r.best)/float64(r.choices)), percent(r.lost/float64(played.games())))
	}
	return nil
}

func percent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }

// regret compares an agent's choices among several moves with the solution.
type regret struct {
	solver        *solve.Solver
	choices, best int
	lost          float64
}

func (r *regret) watch(inner agent) agent {
	return func(game *interp.Game, seed uint64) chooser {
		choose := inner(game, seed)
		return func(state *interp.State) (interp.Move, error) {
			move, err := choose(state)
			if err != nil || state.Chance() || len(state.Moves()) == 1 {
				return move, err
			}
			exact, err := r.solver.Solve(context.Background(), state)
			if err != nil {
				return move, err
			} else if exact.Chances == nil {
				return move, exact.Obstacle
			}
			chosen := exact.Moves[slices.IndexFunc(exact.Moves, func(m solve.MoveValue) bool { return m.Move == move })]
			lost := exact.Moves[0].Chance - chosen.Chance
			r.choices, r.lost = r.choices+1, r.lost+lost
			if lost < 1e-5 {
				r.best++
			}
			return move, nil
		}
	}
}
