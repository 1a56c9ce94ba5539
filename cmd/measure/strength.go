package main

import (
	"cmp"
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/ai"
	"github.com/roka-games/roka/rulesets"
)

// arena plays the matches that measure the computer. Its fields are the flags.
type arena struct {
	// games and player replace each measurement's own, unless they are zero.
	games  int
	player string
	// only names the rulesets to play, or is empty for all.
	only []string
	// side names the only side to play against random, if it is not empty.
	side    string
	workers int
	seed    uint64
}

func strengthCommand() *cobra.Command {
	var a arena
	cmd := suiteCommand("strength", "Measure the computer's play, in a few hours of one core", []measurement{
		{"random", "each side of each game against random moves", a.againstRandom},
		{"sparring", "against a search written for Lines of Action", a.againstSparringPartner},
		{"traps", "a won game against every defence", a.againstEveryDefence},
		{"geese", "a long plan against four-ply searches", a.againstFourPlies},
		{"levels", "each level against the one below", a.betweenLevels},
		{"clock", "how well it keeps to a time limit", a.againstTheClock},
	})
	flags := cmd.Flags()
	flags.IntVar(&a.games, "games", 0, "play this many `games` a side")
	flags.StringVar(&a.player, "player", "", "measure this `player`, such as computer:nodes=50000")
	flags.StringSliceVar(&a.only, "only", nil, "play only these `rulesets`, separated by commas")
	flags.StringVar(&a.side, "side", "", "play only this `side` against random")
	flags.IntVar(&a.workers, "workers", 1, "play this `many` games at once, each on one thread")
	flags.Uint64Var(&a.seed, "seed", 1, "the first game's seed")
	return cmd
}

// outcomes are the titles of the columns that a record prints.
const outcomes = "Won | Drawn | Lost | Unfinished"

// subject returns the player to measure.
func (a *arena) subject(usual string) (ai.Player, error) {
	return ai.ParsePlayer(cmp.Or(a.player, usual))
}

// againstRandom plays each side of each two-player game at a short time, which is
// the harder test, and again at the full time if it wins under 95 in 100.
func (a *arena) againstRandom() error {
	players := []string{"computer:5ms", "computer:100ms"}
	if a.player != "" {
		players = []string{a.player}
	}
	printHeader("Game", "Side", "Player", outcomes, "Mean plies")
	return a.eachGame(rulesets.Names(), func(name string, game *interp.Game) error {
		sides := game.Players()
		for side := 0; side < len(sides) && len(sides) == 2; side++ {
			if a.side != "" && a.side != sides[side] {
				continue
			}
			for _, text := range players {
				player, err := ai.ParsePlayer(text)
				if err != nil {
					return err
				}
				r, err := a.play(match{game: game, subject: computer(player), opponent: random, side: side, games: 100})
				if err != nil {
					return err
				}
				printRow(name, sides[side], player, r, r.meanPlies())
				if 100*r.won >= 95*r.games() {
					break
				}
			}
		}
		return nil
	})
}

func (a *arena) againstSparringPartner() error {
	player, err := a.subject("computer:100ms")
	if err != nil {
		return err
	}
	printHeader("Game", "Player", outcomes, "Mean plies")
	return a.eachGame([]string{"lines-of-action"}, func(name string, game *interp.Game) error {
		r, err := a.playEachSide(match{game: game, subject: computer(player), opponent: sparring(3, linesOfAction), games: 25, opening: 2})
		if err == nil {
			printRow(name, player, r, r.meanPlies())
		}
		return err
	})
}

func (a *arena) againstEveryDefence() error {
	player, err := a.subject("computer:150ms")
	if err != nil {
		return err
	}
	printHeader("Game", "Side", "Player", "Positions played", "Result", "Longest game")
	return a.eachGame([]string{"hare-and-hounds", "wolf-and-4-dogs"}, func(name string, game *interp.Game) error {
		side := slices.IndexFunc(game.Players(), func(p string) bool { return p == "hounds" || p == "dogs" })
		p := strategyCheck{game: game, side: side, choose: stateless(computer(player))(game, a.seed), longest: map[uint64]int{}}
		plies, err := p.walk(game.Start())
		verdict := "always wins"
		if errors.Is(err, errDefended) {
			verdict, err = err.Error(), nil
		}
		printRow(name, game.Players()[side], player, p.choices, verdict, plies)
		return err
	})
}

func (a *arena) againstFourPlies() error {
	player, err := a.subject("computer:150ms")
	if err != nil {
		return err
	}
	foxes := []struct {
		name string
		agent
	}{{"computer:depth=4", computer(ai.Computer(ai.Limits{Depth: 4}))}, {"four plies, written for the game", sparring(4, fox)}}
	printHeader("Geese", "Fox", outcomes, "Mean plies", "Most plies")
	return a.eachGame([]string{"fox-and-geese"}, func(_ string, game *interp.Game) error {
		side := slices.Index(game.Players(), "geese")
		for _, fox := range foxes {
			r, err := a.play(match{game: game, subject: stateless(computer(player)), opponent: fox.agent, side: side, games: 20, limit: 200})
			if err != nil {
				return err
			}
			printRow(player, fox.name, r, r.meanPlies(), r.longest)
		}
		return nil
	})
}

// betweenLevels plays each level against the one below it.
func (a *arena) betweenLevels() error {
	ladder := []string{"random", "computer:easy", "computer:medium", "computer:hard"}
	printHeader("Game", "Player", "Against", outcomes)
	return a.eachGame([]string{"connect-four", "english-draughts", "lines-of-action"}, func(name string, game *interp.Game) error {
		for i := 1; i < len(ladder); i++ {
			lower, errLower := ai.ParsePlayer(ladder[i-1])
			higher, errHigher := ai.ParsePlayer(ladder[i])
			r, err := a.playEachSide(match{game: game, subject: computer(higher), opponent: computer(lower), games: 5, opening: 2})
			if err := errors.Join(errLower, errHigher, err); err != nil {
				return err
			}
			printRow(name, higher, lower, r)
		}
		return nil
	})
}
