package cli

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/roka-games/roka/internal/wording"
	"github.com/roka-games/roka/interp/record"
)

// replayReport is where a replayed game has got to.
type replayReport struct {
	positionReport
	Plies  int      `json:"plies"`
	Played []string `json:"played"`
	// BadLine is the line at which reading stopped, if it did, and Error says why.
	BadLine  int               `json:"bad_line,omitempty"`
	Error    string            `json:"error,omitempty"`
	Line     int               `json:"line,omitempty"`
	Tags     map[string]string `json:"tags,omitempty"`
	Warnings []string          `json:"warnings,omitempty"`
}

func newReplay(s streams) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "replay FILE",
		Short: "Step through, check or convert recorded games",
		Long: `Step through a saved game. With no terminal, print its moves and its last
position. With --game, FILE may be PGN, PDN, SGF, an OpenTafl record or a bare
list of moves, and may hold many games. A FILE of - is standard input.

A game saved by Zillions finds its .zrf file beside it, or takes it from --game.

A damaged game is replayed as far as its first bad line, with status 1.`,
		Example: `  roka replay tablut.save
  roka replay tablut.save --to 10 --json
  roka replay Chess.zsg
  roka replay moves.txt --game lines-of-action
  roka replay match.pdn --game english-draughts --all
  roka replay match.pgn --game chess --number 3 --to 40 --as fen
  roka replay chess.save --as pgn > game.pgn`,
		Args: operands("FILE"),
	}
	var flags replayFlags
	flags.register(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		file, err := flags.read(s, args[0])
		switch {
		case err != nil:
			return err
		case flags.all:
			return flags.replayAll(s, file)
		case *flags.number > file.games:
			return fmt.Errorf("--number %d: %s has only %s", *flags.number, file.path, wording.Counted(file.games, "game"))
		case *flags.number == 0 && file.games > 1:
			fmt.Fprintf(s.err, "Warning: %s has %d games, and this is the first; pick one with --number N, or check them with --all\n", file.path, file.games)
		}
		return flags.replayOne(s, file.game(max(*flags.number, 1)-1))
	}
	return cmd
}

type replayFlags struct {
	positionFlags
	game        string
	boards, all bool
	// to is negative unless it is given, and number zero.
	to, number *int
	asJSON     *bool
	// format is that of --as.
	format string
}

const (
	fenFormat = "fen"
	sgfFormat = "sgf"
)

func (f *replayFlags) register(cmd *cobra.Command) {
	f.positionFlags.register(cmd)
	cmd.Flags().StringVar(&f.game, "game", "", "read FILE as records, or a Zillions save, of this `GAME`")
	completeGameFlag(cmd, "game")
	cmd.ValidArgsFunction = nil
	cmd.Flags().BoolVar(&f.boards, "boards", false, "print the board after every move, and wait for no key")
	f.to = countFlag(cmd, "to", -1, 0, maxCount, "stop after this many moves")
	f.number = countFlag(cmd, "number", 0, 1, maxCount, "replay this game of the file, counted from 1")
	cmd.Flags().BoolVar(&f.all, "all", false, "check every game of the file, and print a line for each")
	funcFlag(cmd, "as", "FORMAT", "write the game as pgn, pdn or sgf, or its last position as fen", func(text string) error {
		f.format = text
		if !slices.Contains([]string{"pgn", "pdn", sgfFormat, fenFormat}, text) {
			return errors.New("it must be pgn, pdn, sgf or fen")
		}
		return nil
	})
	f.asJSON = jsonFlag(cmd)
	cmd.MarkFlagsMutuallyExclusive("all", "number")
	cmd.MarkFlagsMutuallyExclusive("all", "boards")
	cmd.MarkFlagsMutuallyExclusive("as", "json")
	cmd.MarkFlagsMutuallyExclusive("as", "boards")
}

func (f *replayFlags) replayOne(s streams, game replayedGame) error {
	game.warn(s.err)
	switch moves := len(game.Moves); {
	case game.damage != nil && (moves == 0 && !*f.asJSON || f.format != ""):
		return damageError(game.path, game.damage)
	case game.damage == nil && moves < *f.to:
		return fmt.Errorf("--to %d: the game has only %s", *f.to, wording.Counted(moves, "move"))
	}
	if err := f.show(newConsole(s), game); err != nil || game.damage == nil {
		return err
	}
	return fmt.Errorf("%w; replayed %s", damageError(game.path, game.damage), game.intactPart())
}

func (f *replayFlags) show(c console, game replayedGame) error {
	stepping := c.interactive && isTerminal(c.out.raw) && !f.boards && !*f.asJSON && f.format == ""
	if !stepping {
		game.stopAfter(*f.to)
	}
	switch {
	case *f.asJSON:
		return c.out.writeJSON(game.report())
	case f.format != "":
		return f.convert(c.out, game)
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

// convert writes a game in the format of --as.
func (f *replayFlags) convert(out *output, game replayedGame) error {
	switch own := game.state.Game().Notation().Format; {
	case f.format == fenFormat:
		fen, err := game.state.FEN()
		if err == nil {
			fmt.Fprintln(out, fen)
		}
		return err
	case f.format == sgfFormat:
		return game.WriteSGF(out, game.state)
	case (own == "pdn") != (f.format == "pdn"):
		return fmt.Errorf("%s is written with --as %s", game.title(), map[string]string{"pgn": "pdn", "pdn": "pgn"}[f.format])
	}
	return game.WritePGN(out, game.state)
}

// replayedGame is one game of a file.
type replayedGame struct {
	savedGame
	// line is where another program's record starts.
	line     int
	warnings []string
}

func (g replayedGame) warn(w *output) {
	for _, warning := range g.warnings {
		fmt.Fprintf(w, "Warning: %s, %s\n", g.path, warning)
	}
}

// stopAfter keeps some moves, unless that is negative, and drops what the tags say of the rest.
func (g replayedGame) stopAfter(moves int) {
	if 0 <= moves && moves < len(g.Moves) {
		g.truncate(moves)
		g.Tags = slices.DeleteFunc(g.Tags, func(t record.Tag) bool {
			return slices.Contains([]string{"Result", "PlyCount", "Termination"}, t.Name)
		})
	}
}

func (g replayedGame) report() replayReport {
	report := replayReport{
		positionReport: positionReportOf(g.state), Plies: len(g.Moves), Played: append([]string{}, g.Moves...),
		Line: g.line, Tags: map[string]string{}, Warnings: g.warnings,
	}
	if result, over := g.Result(g.state); over {
		report.Moves, report.Chance, report.Odds, report.Result = []string{}, false, nil, resultReportOf(result)
	}
	if g.damage != nil {
		report.BadLine, report.Error = g.damage.Line, g.damage.Error()
	}
	for _, tag := range g.Tags {
		report.Tags[tag.Name] = tag.Value
	}
	return report
}
