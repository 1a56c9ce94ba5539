package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/ai"
	"github.com/roka-games/roka/rulesets"
)

// arena plays the matches that "roka match" cannot: those against programs written
// for one game, and against every defence. Its fields are the flags.
type arena struct {
	// games and player replace each measurement's own, unless they are zero.
	games  int
	player *ai.Player
	seed   uint64
}

func strengthCommand() *cobra.Command {
	var a arena
	cmd := suiteCommand("strength", "Measure the computer's play, on one core", []measurement{
		{"sparring", "against a search written for Lines of Action", a.againstSparringPartner},
		{"traps", "a won game against every defence", a.againstEveryDefence},
		{"geese", "a long plan against four-ply searches", a.againstFourPlies},
		{"odds", "games with dice against their exact solutions", a.againstExactOdds},
	})
	flags := cmd.Flags()
	flags.IntVar(&a.games, "games", 0, "play this many `games` a side")
	flags.Func("player", "measure this `player`, such as computer:nodes=50000", func(text string) error {
		player, err := ai.ParsePlayer(text)
		a.player = &player
		return err
	})
	flags.Uint64Var(&a.seed, "seed", 1, "the first game's seed")
	return cmd
}

// subject returns the player to measure, given the measurement's own time a move.
func (a *arena) subject(usual time.Duration) ai.Player {
	return *cmp.Or(a.player, new(ai.Computer(ai.Limits{Time: usual})))
}

func (a *arena) againstSparringPartner() error {
	player := a.subject(100 * time.Millisecond)
	printHeader("Game", "Player", recordTitles)
	return eachGame([]string{"lines-of-action"}, func(name string, game *interp.Game) error {
		m := match{game: game, subject: computer(player), opponent: sparring(3, linesOfAction), games: 25, opening: 2, limit: 1000}
		r, err := a.play(m, 0, 1)
		if err == nil {
			printRow(name, player, r)
		}
		return err
	})
}

func (a *arena) againstEveryDefence() error {
	player := a.subject(150 * time.Millisecond)
	printHeader("Game", "Side", "Player", "Positions played", "Result", "Longest game")
	return eachGame([]string{"hare-and-hounds", "wolf-and-4-dogs"}, func(name string, game *interp.Game) error {
		side := slices.IndexFunc(game.Players(), func(p string) bool { return p == "hounds" || p == "dogs" })
		check := strategyCheck{game: game, side: side, choose: stateless(computer(player))(game, a.seed), longest: map[uint64]int{}}
		plies, err := check.walk(game.Start())
		verdict := "always wins"
		if errors.Is(err, errDefended) {
			verdict, err = err.Error(), nil
		}
		printRow(name, game.Players()[side], player, check.choices, verdict, plies)
		return err
	})
}

func (a *arena) againstFourPlies() error {
	player := a.subject(150 * time.Millisecond)
	foxes := []struct {
		name string
		agent
	}{{"computer:depth=4", computer(ai.Computer(ai.Limits{Depth: 4}))}, {"four plies, written for the game", sparring(4, fox)}}
	printHeader("Geese", "Fox", recordTitles)
	return eachGame([]string{"fox-and-geese"}, func(_ string, game *interp.Game) error {
		side := slices.Index(game.Players(), "geese")
		for _, fox := range foxes {
			r, err := a.play(match{game: game, subject: stateless(computer(player)), opponent: fox.agent, games: 20, limit: 200}, side)
			if err != nil {
				return err
			}
			printRow(player, fox.name, r)
		}
		return nil
	})
}

// eachGame calls visit for some shipped games.
func eachGame(names []string, visit func(name string, game *interp.Game) error) error {
	for _, name := range names {
		src, _ := rulesets.Source(name)
		game, err := compile(name, src)
		if err == nil {
			err = visit(name, game)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}
