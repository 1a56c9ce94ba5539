package cli

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/spf13/cobra"
)

// player is who chooses the moves of one side.
type player string

const (
	human  player = "human"
	random player = "random"
)

func newPlay(s streams) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play GAME",
		Short: "Play a game",
		Long: `Play a game, typing a move a line. A line may also hold several moves, with or
without move numbers. An illegal move is refused, and the game goes on.

--players follows the order in which the ruleset declares the sides. Without it,
the first is human and the rest are random.

` + playHelp + `

With no terminal, play ends when the input does, with status 1 if it refused a
move.`,
		Example: `  roka play fox-and-geese
  roka play lines-of-action --players human,human
  roka play my-game.roka --players random,random --seed 7`,
		Args: operands("GAME"),
	}
	var flags positionFlags
	var seed seedFlag
	flags.register(cmd)
	seed.register(cmd)
	list := cmd.Flags().String("players", "", "who plays the sides `A,B`: human or random")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		players, err := parsePlayers(*list)
		if err != nil {
			return err
		}
		state, err := flags.open(args[0])
		if err != nil {
			return err
		}
		if players, err = seat(players, state.Game().Players()); err != nil {
			return err
		}
		t := table{streams: s, state: state, players: players, rng: rand.New(seed.generator()), interactive: isTerminal(s.in)}
		return t.run()
	}
	return cmd
}

func parsePlayers(list string) ([]player, error) {
	if list == "" {
		return nil, nil
	}
	var players []player
	for word := range strings.SplitSeq(list, ",") {
		p := player(strings.ToLower(strings.TrimSpace(word)))
		if p != human && p != random {
			return nil, usagef("--players: a player is %s or %s, not %q", human, random, word)
		}
		players = append(players, p)
	}
	return players, nil
}

// seat returns a player for each side.
func seat(players []player, sides []string) ([]player, error) {
	if players == nil {
		return append([]player{human}, slices.Repeat([]player{random}, len(sides)-1)...), nil
	}
	if len(players) != len(sides) {
		return nil, usagef("--players names %d, but this game has %s: %s", len(players), counted(len(sides), "player"), strings.Join(sides, ", "))
	}
	return players, nil
}
