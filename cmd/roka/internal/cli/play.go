package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/roka-games/roka/cmd/roka/internal/outside"
	"github.com/roka-games/roka/cmd/roka/internal/rulefile"
	"github.com/roka-games/roka/cmd/roka/internal/session"
	"github.com/roka-games/roka/cmd/roka/internal/tui"
	"github.com/roka-games/roka/interp/solve"
)

func newPlay(s streams) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play [GAME]",
		Short: "Play a game",
		Long: `Play a game. On a terminal it has a full-screen board, and is saved after every
move. With no GAME, play lists the unfinished games and the shipped ones.

--players follows the order in which the ruleset declares the sides. Without it,
the first is human and the rest are the computer, or trained with --weights.

` + playersHelp + `

` + enginesHelp + `

With --plain, or with no terminal, type a move a line. A line may also hold
several moves, with or without move numbers. An illegal move is refused, and the
game goes on. Dice roll by themselves, so type only the players' decisions.

` + playHelp + `

With no terminal, play ends when the input does, with status 1 if it refused a
move.`,
		Example: `  roka play
  roka play fox-and-geese
  roka play tablut --players computer:easy,human --save tablut.save
  roka play chess --engine sf=uci:stockfish --players human,sf:depth=3
  roka play --resume tablut.save
  roka play my-game.roka --players random,random --seed 7`,
		Args: operands("[GAME]"),
	}
	var flags playFlags
	flags.register(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		l := launcher{console: newConsole(s), playFlags: flags}
		if err := flags.check(cmd, args, l.interactive); err != nil {
			return err
		}
		ctx := cmd.Context()
		if l.engines, err = flags.engine.parse(); err != nil {
			return err
		}
		if l.seats, err = parsePlayers(flags.players, l.engines); err != nil {
			return err
		}
		if len(l.engines) > 0 { // They must be ended, so Ctrl-C cannot simply end roka.
			var stop func()
			ctx, stop = interruptible(ctx, syscall.SIGQUIT)
			defer stop()
			defer l.closeEngines()
			l.interrupt = ctx.Done()
		}
		if l.interactive {
			l.autosaves = defaultAutosaveDir()
		}
		return l.run(ctx, args)
	}
	return cmd
}

type playFlags struct {
	positionFlags
	engine                      engineFlags
	seed                        seedFlag
	weights                     weightsFlag
	players, save, resume, game string
	overwrite, recover, plain   bool
}

func (f *playFlags) register(cmd *cobra.Command) {
	f.positionFlags.register(cmd)
	f.engine.register(cmd)
	f.seed.register(cmd, seedUsage)
	f.weights.register(cmd)
	flags := cmd.Flags()
	flags.StringVar(&f.players, "players", "", "who plays the sides `A,B`: human, computer, trained or random")
	flags.StringVar(&f.save, "save", "", "save the game in this `FILE` after every move")
	flags.BoolVar(&f.overwrite, "overwrite", false, "let --save replace a saved game")
	flags.StringVar(&f.resume, "resume", "", "go on with the game saved in this `FILE`, and keep saving there")
	flags.StringVar(&f.game, "game", "", "the rules `FILE` of a Zillions save for --resume, if it is not beside it")
	flags.BoolVar(&f.recover, "recover", false, "let --resume go on from before the damage in a file")
	flags.BoolVar(&f.plain, "plain", false, "play a line at a time on a terminal too, as for a screen reader")
}

// check refuses flags that do not go together.
func (f *playFlags) check(cmd *cobra.Command, args []string, interactive bool) error {
	given := cmd.Flags().Changed
	setsUp := given("set") || given("position") || given("moves")
	switch {
	case given("save") && f.save == "", given("resume") && f.resume == "":
		return usagef("--save and --resume need the name of a file")
	case f.overwrite && f.save == "":
		return usagef("--overwrite goes with --save")
	case f.recover && f.resume == "":
		return usagef("--recover goes with --resume")
	case f.game != "" && !rulefile.HasExtension(f.resume, zillionsSaveExtension):
		return usagef("--game goes with --resume FILE%s", zillionsSaveExtension)
	case f.resume != "" && (len(args) > 0 || setsUp):
		return usagef("--resume takes the game from its file, so leave out GAME, --set, --position and --moves")
	case f.resume == "" && len(args) == 0 && (!interactive || setsUp || f.save+f.weights.path != ""):
		return usagef("play needs a GAME, or --resume FILE")
	}
	return nil
}

// launcher finds out which game is wanted, starts its session and runs a front end on it.
type launcher struct {
	console
	playFlags
	// seats is nil without --players.
	seats []session.Seat
	// autosaves is empty with no terminal.
	autosaves autosaveDir
	solvers   solve.Pool
	engines   outside.Engines
	// minds are the engines that have been seated.
	minds []*outside.Mind
}

func (l *launcher) run(ctx context.Context, args []string) (err error) {
	var game *activeGame
	switch {
	case l.resume != "":
		game, err = l.resumeFile(l.resume)
	case len(args) > 0:
		game, err = l.openGame(args[0])
	case l.fullScreen():
		return l.runMenu(ctx)
	default:
		game, err = l.askForGame()
	}
	if game == nil {
		return err
	}
	if l.fullScreen() {
		ctx, stop := interruptible(ctx, syscall.SIGQUIT)
		defer stop()
		err = tui.Run(ctx, tui.Config{In: l.in, Out: l.out.raw, Game: game.tuiGame()})
		fmt.Fprintln(l.out, game.Status())
	} else {
		err = (&repl{console: l.console, game: game.Session}).run(ctx, game.warning)
	}
	return errors.Join(err, l.finishSaving(game))
}

func (l *launcher) fullScreen() bool {
	return l.interactive && isTerminal(l.out.raw) && !l.plain && os.Getenv("TERM") != "dumb"
}
