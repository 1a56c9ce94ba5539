package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/roka-games/roka/cmd/roka/internal/session"
	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/draw"
)

const playHelp = `Besides a move, you can type:
  moves     to list the legal moves
  hint      to have the computer suggest one
  values    to have each move's exact value worked out
  why MOVE  to be told which rule allows or forbids a move
  undo      to take back your last move
  redo      to play it again
  board     to draw the board again
  position  to print the position, as --position takes it
  rules     to read the rules
  help      to see this list
  resign    to give up
  quit      to stop`

// table is a game being played a line at a time.
type table struct {
	console
	game *session.Session

	refused int
	stopped bool
	// warned is the last thing said about saving, which is not said again.
	warned string
}

// run plays the game. The warning is from saving it before the first move.
func (t *table) run(ctx context.Context, warning error) error {
	fmt.Fprintln(t.out, introduction(t.game.Game(), t.game.Seats()))
	if t.interactive && t.listening() {
		fmt.Fprintln(t.out, `Type a move, or "moves", "rules" or "help".`)
	}
	t.warn(warning)
	if err := t.reply(ctx); err != nil {
		return err
	}
	t.showBoard()
	if err := t.readLines(ctx); err != nil {
		return err
	}
	if t.refused > 0 && !t.interactive {
		return fmt.Errorf("refused %s", counted(t.refused, "move"))
	}
	return nil
}

// introduction names a game and its players.
func introduction(game *interp.Game, seats []session.Seat) string {
	sides := game.Players()
	for i, seat := range seats {
		sides[i] += " (" + seat.String() + ")"
	}
	return game.Ruleset().Title() + ": " + strings.Join(sides, ", ")
}

func (t *table) showBoard() {
	fmt.Fprintf(t.out, "\n%s%s\n", draw.Text(t.game.State()), t.game.Status())
	if !t.game.Over() && t.stopped {
		fmt.Fprintf(t.out, "Unfinished: stopped after %d moves in a row by no human\n", session.MaxUnattendedPlies)
	}
}

func (t *table) warn(news error) {
	if news == nil {
		t.warned = ""
	} else if news.Error() != t.warned {
		t.warned = news.Error()
		fmt.Fprintln(t.err, "Warning:", news)
	}
}

// listening reports whether to read another line. With no terminal, lines are
// read past the end of the game, so that a record with moves left over fails.
func (t *table) listening() bool {
	if t.stopped || t.out.failure != nil || t.game.Unattended() {
		return false
	}
	return !t.interactive || !t.game.Over()
}

func (t *table) readLines(ctx context.Context) error {
	for t.listening() {
		line, ok := t.read(t.game.Game().Players()[t.game.Turn()] + "> ")
		if !ok {
			break
		}
		if err := t.obey(ctx, line); err != nil {
			return err
		}
	}
	return t.failure()
}

// obey carries out a line of input.
func (t *table) obey(ctx context.Context, line string) error {
	line, _, _ = strings.Cut(plaintext.Normalize(line), "#")
	switch strings.ToLower(strings.TrimSpace(line)) {
	case "moves":
		t.listMoves()
	case "hint":
		return t.hint(ctx)
	case "values":
		t.listValues(ctx)
	case "undo":
		return t.change(ctx, t.game.Undo, "There is no move of yours to take back.")
	case "redo":
		return t.change(ctx, t.game.Redo, "There is no move to play again.")
	case "resign":
		return t.change(ctx, t.game.Resign, "The game is over already.")
	case "board":
		t.showBoard()
	case "position":
		fmt.Fprintln(t.out, t.game.State())
	case "rules":
		game := describe(t.game.Game())
		fmt.Fprint(t.out, game.heading(), game.rules())
	case "help", "?":
		fmt.Fprintln(t.out, playHelp)
	case "quit", "exit":
		t.stopped = true
	default:
		answer, asked := t.game.Why(line)
		if !asked {
			return t.playTyped(ctx, t.movesOn(line))
		}
		fmt.Fprintln(t.out, answer)
	}
	return nil
}

// movesOn returns the moves on a line.
func (t *table) movesOn(line string) []string {
	moves := interp.SplitMoves(line)
	switch {
	case moves == nil && !strings.ContainsAny(line, ".)"):
		return strings.Fields(line) // Digits alone are an attempt at a move, not its number.
	case len(moves) > 1 && !t.game.IsLegal(moves[0]) && t.game.IsLegal(line):
		return []string{line} // One move, typed with spaces: d4 - d5.
	}
	return moves
}

func (t *table) listMoves() {
	if t.game.Over() {
		fmt.Fprintln(t.out, t.game.Status())
		return
	}
	fmt.Fprint(t.out, wrap(strings.Join(t.game.Legal(), " "), "", ""))
}

func (t *table) listValues(ctx context.Context) {
	values, ok := t.game.Analyse(ctx)
	if ok {
		fmt.Fprint(t.out, values)
	} else {
		fmt.Fprintln(t.out, t.game.Status())
	}
}

func (t *table) hint(ctx context.Context) error {
	task := t.game.Advise()
	if task == nil {
		fmt.Fprintln(t.out, t.game.Status())
		return nil
	}
	task.Run(ctx)
	if err := t.game.Finish(task); errors.Is(err, errors.ErrUnsupported) {
		report(t.err, err) // People can play a game that the search refuses.
		return nil
	} else if err != nil {
		return err
	}
	fmt.Fprintln(t.out, "Hint:", t.game.Hint())
	return nil
}

// change does something other than move, or gives the excuse.
func (t *table) change(ctx context.Context, do func() bool, excuse string) error {
	changed := do()
	if !changed {
		fmt.Fprintln(t.err, excuse)
		return nil
	}
	t.warn(t.game.SaveError())
	if err := t.reply(ctx); err != nil {
		return err
	}
	t.showBoard()
	return nil
}

// playTyped plays the moves of one line, as far as they are legal.
func (t *table) playTyped(ctx context.Context, texts []string) error {
	played := 0
	for ; played < len(texts) && !t.stopped; played++ {
		err := t.game.Play(texts[played])
		if _, broken := errors.AsType[*interp.RuleError](err); broken {
			return err
		} else if err != nil {
			t.refuse(err, len(texts)-played-1)
			break
		}
		t.announce()
		if err := t.reply(ctx); err != nil {
			return err
		}
	}
	if played > 0 {
		t.showBoard()
	}
	return nil
}

// refuse explains an illegal move. The moves after it on its line were meant
// for another position, so they are not played.
func (t *table) refuse(reason error, rest int) {
	t.refused++
	fmt.Fprintf(t.err, "Refused: %v\n", reason)
	if rest > 0 {
		fmt.Fprintf(t.err, "Skipped the %s after it on that line.\n", counted(rest, "move"))
	}
}

// reply moves until it is a human's turn.
func (t *table) reply(ctx context.Context) error {
	for plies := 0; !t.game.Over() && !t.game.HumanToMove(); plies++ {
		if plies == session.MaxUnattendedPlies {
			t.stopped = true
			break
		}
		task := t.game.Think()
		task.Run(ctx)
		if err := t.game.Finish(task); err != nil {
			return err
		}
		t.announce()
	}
	return nil
}

// announce prints the last move, which has been saved by now. A person, who may
// not see the board, is also told what it took.
func (t *table) announce() {
	last, _ := t.game.Last()
	fmt.Fprintln(t.out, plyLine(t.game.Game(), t.game.PlyCount(), last, t.interactive))
	t.warn(t.game.SaveError())
}

func plyLine(game *interp.Game, number int, ply session.Ply, withEffects bool) string {
	line := fmt.Sprintf("%d. %s: %s", number, game.Players()[ply.Side], ply.Text)
	if withEffects && ply.Effects != "" {
		line += " (" + ply.Effects + ")"
	}
	return line
}
