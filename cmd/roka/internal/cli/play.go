package cli

import (
	"github.com/spf13/cobra"
)

func newPlay(s streams) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play GAME",
		Short: "Play a game",
		Long: `Play a game, typing a move a line. A line may also hold several moves, with or
without move numbers. An illegal move is refused, and the game goes on.

--players follows the order in which the ruleset declares the sides. Without it,
the first is human and the rest are the computer.

` + playersHelp + `

` + playHelp + `

With no terminal, play ends when the input does, with status 1 if it refused a
move.`,
		Example: `  roka play fox-and-geese
  roka play tablut --players computer:easy,human
  roka play lines-of-action --players human,human
  roka play my-game.roka --players random,random --seed 7`,
		Args: operands("GAME"),
	}
	var flags positionFlags
	var seed seedFlag
	flags.register(cmd)
	seed.register(cmd)
	list := cmd.Flags().String("players", "", "who plays the sides `A,B`: human, computer or random")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		players, err := parsePlayers(*list)
		if err != nil {
			return err
		}
		state, err := flags.open(args[0])
		if err != nil {
			return err
		}
		sides := state.Game().Players()
		if players == nil {
			players = make([]player, len(sides))
			players[0].human = true
		}
		if err := checkSeats(len(players), "this game", sides); err != nil {
			return err
		}
		t := table{streams: s, state: state, players: players, interactive: isTerminal(s.in)}
		t.seat(seed.generator())
		return t.run(cmd.Context())
	}
	return cmd
}
