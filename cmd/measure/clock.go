package main

import (
	"context"
	"slices"
	"time"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/ai"
)

// againstTheClock times the first moves of the widest and slowest games, on the
// kernels and on the walker: once limited by time, and once cancelled after it.
func (a *arena) againstTheClock() error {
	const allowed = 50 * time.Millisecond
	printHeader("Game", "Generator", "Start", "Median move", "Longest move", "Longest when cancelled")
	return a.eachGame([]string{"alea-evangelii", "amazons", "chess", "hex"}, func(name string, fast *interp.Game) error {
		slow, err := interp.Compile(fast.Ruleset(), interp.WalkerOnly())
		if err != nil {
			return err
		}
		for i, game := range []*interp.Game{fast, slow} {
			began := time.Now()
			timed := ai.Computer(ai.Limits{Time: allowed, Threads: 1}).Start(game, a.seed)
			start := time.Since(began)
			moves, err := timeMoves(game, timed, time.Hour)
			if err != nil {
				return err
			}
			cancelled, err := timeMoves(game, ai.Computer(ai.Limits{Time: time.Second, Threads: 1}).Start(game, a.seed), allowed)
			if err != nil {
				return err
			}
			printRow(name, [...]string{"kernels", "walker"}[i], roundTime(start), roundTime(moves[len(moves)/2]), roundTime(slices.Max(moves)), roundTime(slices.Max(cancelled)))
		}
		return nil
	})
}

func roundTime(d time.Duration) time.Duration { return d.Round(100 * time.Microsecond) }

// timeMoves returns the times of a game's first moves, in rising order.
func timeMoves(game *interp.Game, mind *ai.Mind, timeout time.Duration) (times []time.Duration, err error) {
	const plies = 10
	_, err = playOut(game, plies, func(state *interp.State) (interp.Move, error) {
		ctx, cancel := context.WithTimeout(context.Background(), timeout)
		defer cancel()
		began := time.Now()
		choice, err := mind.Choose(ctx, state)
		times = append(times, time.Since(began))
		return choice.Move, err
	})
	slices.Sort(times)
	return times, err
}
