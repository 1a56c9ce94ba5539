package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/roka-games/roka/cmd/roka/internal/rulebook"
	"github.com/roka-games/roka/cmd/roka/internal/session"
	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/internal/printable"
	"github.com/roka-games/roka/internal/wording"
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

// repl plays a game a line at a time: the front end for pipes and screen readers.
type repl struct {
	console
	game *session.Session

	refused int
	stopped bool
	// lastWarning is the last thing said about saving, which is not said again.
	lastWarning string
}

// run plays the game. The warning is from saving it before the first move.
func (r *repl) run(ctx context.Context, warning error) error {
	fmt.Fprintln(r.out, gameHeading(r.game.Game(), r.game.Seats()))
	if r.interactive && r.wantsInput() {
		fmt.Fprintln(r.out, `Type a move, or "moves", "rules" or "help".`)
	}
	r.warn(warning)
	if err := r.playComputerMoves(ctx); err != nil {
		return err
	}
	r.showBoard()
	if err := r.readLines(ctx); err != nil {
		return err
	}
	if r.refused > 0 && !r.interactive {
		return fmt.Errorf("refused %s", wording.Counted(r.refused, "move"))
	}
	return nil
}

// gameHeading names a game and its players.
func gameHeading(game *interp.Game, seats []session.Seat) string {
	sides := game.Players()
	for i, seat := range seats {
		sides[i] += " (" + seat.String() + ")"
	}
	return game.Ruleset().Title() + ": " + strings.Join(sides, ", ")
}

func (r *repl) showBoard() {
	fmt.Fprintf(r.out, "\n%s%s\n", draw.Text(r.game.State()), r.game.Status())
	if !r.game.Over() && r.stopped {
		fmt.Fprintf(r.out, "Unfinished: stopped after %d moves in a row by no human\n", session.MaxUnattendedPlies)
	}
}

func (r *repl) warn(warning error) {
	if warning == nil {
		r.lastWarning = ""
	} else if warning.Error() != r.lastWarning {
		r.lastWarning = warning.Error()
		fmt.Fprintln(r.err, "Warning:", warning)
	}
}

// wantsInput reports whether to read another line. With no terminal, lines are
// read past the end of the game, so that a record with moves left over fails.
func (r *repl) wantsInput() bool {
	if r.stopped || r.out.failure != nil || r.game.Unattended() {
		return false
	}
	return !r.interactive || !r.game.Over()
}

func (r *repl) readLines(ctx context.Context) error {
	for r.wantsInput() {
		line, ok := r.read(r.game.Game().Players()[r.game.Turn()] + "> ")
		if !ok {
			break
		}
		if err := r.execute(ctx, line); err != nil {
			return err
		}
	}
	return r.failure()
}

// execute carries out a line of input.
func (r *repl) execute(ctx context.Context, line string) error {
	line, _, _ = strings.Cut(plaintext.Normalize(line), "#")
	word := strings.ToLower(strings.TrimSpace(line))
	if r.game.Over() && (word == "moves" || word == "hint" || word == "values") {
		fmt.Fprintln(r.out, r.game.Status())
		return nil
	}
	switch word {
	case "moves":
		fmt.Fprint(r.out, printable.Wrap(strings.Join(r.game.Legal(), " "), "", ""))
	case "hint":
		return r.hint(ctx)
	case "values":
		values, _ := r.game.Analyse(ctx)
		fmt.Fprint(r.out, values)
	case "undo":
		return r.applyChange(ctx, r.game.Undo, "There is no move of yours to take back.")
	case "redo":
		return r.applyChange(ctx, r.game.Redo, "There is no move to play again.")
	case "resign":
		return r.applyChange(ctx, r.game.Resign, "The game is over already.")
	case "board":
		r.showBoard()
	case "position":
		fmt.Fprintln(r.out, r.game.State())
	case "rules":
		game := rulebook.Describe(r.game.Game())
		fmt.Fprint(r.out, game.Heading(), game.Rules())
	case "help", "?":
		fmt.Fprintln(r.out, playHelp)
	case "quit", "exit":
		r.stopped = true
	default:
		answer, asked := r.game.Why(line)
		if !asked {
			return r.playTyped(ctx, r.movesIn(line))
		}
		fmt.Fprintln(r.out, answer)
	}
	return nil
}

// movesIn returns the moves on a line.
func (r *repl) movesIn(line string) []string {
	moves := r.game.Game().SplitMoves(line)
	if len(moves) > 1 && !r.game.IsLegal(moves[0]) && r.game.IsLegal(line) {
		return []string{line} // One move, typed with spaces: d4 - d5.
	}
	return moves
}

// hint is for when a person is to move.
func (r *repl) hint(ctx context.Context) error {
	task := r.game.BeginHint()
	task.Run(ctx)
	if err := r.game.Finish(task); errors.Is(err, errors.ErrUnsupported) {
		printError(r.err, err) // People can play a game that the search refuses.
		return nil
	} else if err != nil {
		return err
	}
	fmt.Fprintln(r.out, "Hint:", r.game.Hint())
	return nil
}

// applyChange undoes, redoes or resigns, and prints a text if there is nothing to do.
func (r *repl) applyChange(ctx context.Context, do func() bool, ifNothing string) error {
	changed := do()
	if !changed {
		fmt.Fprintln(r.err, ifNothing)
		return nil
	}
	r.warn(r.game.SaveError())
	if err := r.playComputerMoves(ctx); err != nil {
		return err
	}
	r.showBoard()
	return nil
}

// playTyped plays the moves of one line, as far as they are legal.
func (r *repl) playTyped(ctx context.Context, texts []string) error {
	played := 0
	for ; played < len(texts) && !r.stopped; played++ {
		texts = slices.Replace(texts, played, played+1, r.game.Expand(texts[played])...)
		err := r.game.Play(texts[played])
		if _, inRules := errors.AsType[*interp.RuleError](err); inRules {
			return err
		} else if err != nil {
			r.printRefusal(err, len(texts)-played-1)
			break
		}
		r.printLastMove()
		if err := r.playComputerMoves(ctx); err != nil {
			return err
		}
	}
	if played > 0 {
		r.showBoard()
	}
	return nil
}

// printRefusal explains an illegal move. The moves after it on its line were meant
// for another position, so they are not played.
func (r *repl) printRefusal(reason error, rest int) {
	r.refused++
	fmt.Fprintf(r.err, "Refused: %v\n", reason)
	if rest > 0 {
		fmt.Fprintf(r.err, "Skipped the %s after it on that line.\n", wording.Counted(rest, "move"))
	}
}

// playComputerMoves rolls and moves until a human has something to decide.
func (r *repl) playComputerMoves(ctx context.Context) error {
	for plies := 0; !r.game.Over() && !r.game.HumanToMove(); plies++ {
		if plies == session.MaxUnattendedPlies {
			r.stopped = true
			break
		}
		task := r.game.BeginMove()
		task.Run(ctx)
		if ctx.Err() != nil {
			return errInterrupted
		}
		if err := r.game.Finish(task); err != nil {
			return err
		}
		if why := r.game.Forfeit(); why != "" {
			fmt.Fprintln(r.out, why)
			r.warn(r.game.SaveError())
			break
		}
		r.printLastMove()
	}
	return nil
}

// printLastMove prints the last move, which has been saved by now. A person, who may
// not see the board, is also told what it took.
func (r *repl) printLastMove() {
	last, _ := r.game.Last()
	fmt.Fprintln(r.out, plyLine(r.game.Game(), r.game.PlyCount(), last, r.interactive))
	r.warn(r.game.SaveError())
}

func plyLine(game *interp.Game, number int, ply session.Ply, withEffects bool) string {
	line := fmt.Sprintf("%d. %s: %s", number, ply.Mover(game), ply.Text)
	if withEffects && ply.Effects != "" {
		line += " (" + ply.Effects + ")"
	}
	return line
}
