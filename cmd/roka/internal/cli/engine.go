package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/roka-games/roka/cmd/roka/internal/protocol"
	"github.com/roka-games/roka/interp/ai"
)

func newEngine(s streams) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "engine GAME",
		Short: "Be an engine for a tournament program or a chess board",
		Long: `Speak UGI or UCI on the standard input and output, until quit or the end of the
input. The first command, ugi or uci, says which. The game needs two players.

Moves are written as cells: e2e4, e7e8q, or d3 for a drop. A command that cannot
be carried out is answered with "info string error:" and the cause.`,
		Example: `  roka engine chess
  roka engine ataxx --player computer:medium
  roka engine reversi --weights reversi.weights`,
		Args: operands("GAME"),
	}
	var flags gameFlags
	var seed seedFlag
	var weights weightsFlag
	flags.register(cmd)
	weights.register(cmd)
	seed.register(cmd, "choose differently among moves that seem as good")
	name := cmd.Flags().String("player", "", "play as this `PLAYER`, within its limits and those of go (default: computer, or trained with --weights)")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		usual := "computer"
		if weights.path != "" {
			usual = "trained"
		}
		player, err := ai.ParsePlayer(cmp.Or(*name, usual))
		if err != nil {
			return usagef("--player: %w", err)
		}
		if weights.path != "" && !player.Trained() {
			return usagef("--weights is for the player trained")
		}
		start, err := (&positionFlags{gameFlags: flags}).open(args[0])
		if err != nil {
			return err
		}
		if player.Trained() {
			learnt, err := weights.load(start.Game())
			if err != nil {
				return err
			}
			player = player.WithWeights(learnt)
		}
		return protocol.Serve(cmd.Context(), s.in, s.out, protocol.Engine{Name: "roka " + version(), Game: start.Game(), Player: player, Seed: seed.seed})
	}
	return cmd
}
