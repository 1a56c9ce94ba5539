package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/roka-games/roka/cmd/roka/internal/movelist"
	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/internal/wording"
	"github.com/roka-games/roka/interp/record"
)

// replayReport is where a replayed game has got to.
type replayReport struct {
	positionReport
	Plies  int      `json:"plies"`
	Played []string `json:"played"`
	// BadLine is the line at which reading stopped, if it did.
	BadLine int `json:"bad_line,omitempty"`
}

func newReplay(s streams) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "replay FILE",
		Short: "Step through a saved game, or a list of moves",
		Long: `Step through a saved game. With no terminal, print its moves and its last
position. With --game, FILE may be a bare list of moves, as copied from a web
page. A FILE of - is standard input.

A game saved by Zillions finds its .zrf file beside it, or takes it from --game.

A damaged file is replayed as far as its first bad line, with status 1.`,
		Example: `  roka replay tablut.save
  roka replay tablut.save --to 10 --json
  roka replay Chess.zsg
  roka replay moves.txt --game lines-of-action`,
		Args: operands("FILE"),
	}
	var flags replayFlags
	flags.register(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		game, err := flags.read(s, args[0])
		if err != nil {
			return err
		}
		switch moves := len(game.Moves); {
		case game.damage != nil && moves == 0:
			return damageError(game.path, game.damage)
		case game.damage == nil && moves < *flags.to:
			return fmt.Errorf("--to %d: the game has only %s", *flags.to, wording.Counted(moves, "move"))
		}
		if err := flags.show(newConsole(s), game); err != nil || game.damage == nil {
			return err
		}
		return fmt.Errorf("%w; replayed %s", damageError(game.path, game.damage), game.intactPart())
	}
	return cmd
}

type replayFlags struct {
	positionFlags
	game   string
	boards bool
	// to is negative unless it is given.
	to     *int
	asJSON *bool
}

func (f *replayFlags) register(cmd *cobra.Command) {
	f.positionFlags.register(cmd)
	cmd.Flags().StringVar(&f.game, "game", "", "read FILE as a list of moves, or a Zillions save, in this `GAME`")
	completeGameFlag(cmd, "game")
	cmd.ValidArgsFunction = nil
	cmd.Flags().BoolVar(&f.boards, "boards", false, "print the board after every move, and wait for no key")
	f.to = countFlag(cmd, "to", -1, 0, maxCount, "stop after this many moves")
	f.asJSON = jsonFlag(cmd)
}

// read opens a saved game or a list of moves.
func (f *replayFlags) read(s streams, path string) (game savedGame, err error) {
	var text []byte
	if path == standardInput {
		path = "standard input"
		text, err = readAtMost(s.in, path, record.MaxSize)
	} else {
		text, err = readFile(path, record.MaxSize)
	}
	if err != nil {
		return savedGame{}, err
	}
	game, err = f.readZillions(s.err, path, text)
	if !errors.Is(err, record.ErrNotSaved) {
		return game, err
	}
	game, err = parseSaved(path, text)
	switch bare := errors.Is(err, record.ErrNotSaved); {
	case bare && f.game != "":
		return f.readList(s, savedGame{path: path, text: text})
	case bare:
		return savedGame{}, fmt.Errorf("%w; for a list of moves, add --game GAME", err)
	case err == nil && (f.settings != nil || f.position != "" || f.moves != ""):
		return savedGame{}, usagef("%s has its own settings and start, so leave out --set, --position and --moves", path)
	case err == nil && f.game != "":
		fmt.Fprintf(s.err, "Warning: %s has its own rules, so --game is not used\n", path)
	}
	return game, err
}

func (f *replayFlags) readList(s streams, game savedGame) (_ savedGame, err error) {
	if game.gameRecord, err = f.newRecord(f.game); err != nil {
		return savedGame{}, err
	}
	played, err := game.preview()
	if err != nil {
		return savedGame{}, err
	}
	list := movelist.Play(played, plaintext.Decode(game.text))
	if list.Headings > 0 {
		fmt.Fprintf(s.err, "Skipped %s before the first move.\n", wording.Counted(list.Headings, "line"))
	}
	game.Moves, game.Resigned, game.state, game.damage = played.Moves(), list.Resigned, played.State(), list.Damage
	return game, nil
}

func (f *replayFlags) show(c console, game savedGame) error {
	stepping := c.interactive && isTerminal(c.out.raw) && !f.boards && !*f.asJSON
	if !stepping && *f.to >= 0 && *f.to < len(game.Moves) {
		game.truncate(*f.to)
	}
	if *f.asJSON {
		return c.out.writeJSON(replayReportOf(game))
	}
	r, err := newReplayer(c, game.gameRecord)
	switch {
	case err != nil:
		return err
	case stepping:
		return r.step(max(*f.to, 0))
	}
	return r.print(f.boards)
}

func replayReportOf(game savedGame) replayReport {
	report := replayReport{positionReport: positionReportOf(game.state), Plies: len(game.Moves), Played: append([]string{}, game.Moves...)}
	if result, over := game.Result(game.state); over {
		report.Moves, report.Result = []string{}, resultReportOf(result)
	}
	if game.damage != nil {
		report.BadLine = game.damage.Line
	}
	return report
}
