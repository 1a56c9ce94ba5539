package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/ai"
	"github.com/roka-games/roka/interp/draw"
)

const (
	// maxUnattendedPlies stops players who would otherwise go on for ever.
	// It counts the moves in a row that no human makes.
	maxUnattendedPlies = 10_000
	// maxLineBytes is far more than the longest game takes on one line.
	maxLineBytes = 1 << 20
)

const playHelp = `Besides a move, you can type:
  moves     to list the legal moves
  undo      to take back your last move
  board     to draw the board again
  position  to print the position, as --position takes it
  rules     to read the rules
  help      to see this list
  quit      to stop`

// table is a game being played a line at a time.
type table struct {
	streams
	state       *interp.State
	players     []player
	interactive bool
	// minds has nil for each human.
	minds []*ai.Mind

	// choices holds the plies at which a human has moved, for undo.
	choices []int
	refused int
	stopped bool
}

// seat starts the players who are not human.
func (t *table) seat(seeds *rand.PCG) {
	t.minds = make([]*ai.Mind, len(t.players))
	for side, p := range t.players {
		if !p.human {
			t.minds[side] = p.Start(t.state.Game(), seeds.Uint64())
		}
	}
}

func (t *table) run(ctx context.Context) error {
	t.introduce()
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

func (t *table) introduce() {
	var seats []string
	for i, side := range t.state.Game().Players() {
		seats = append(seats, fmt.Sprintf("%s (%s)", side, t.players[i]))
	}
	fmt.Fprintf(t.out, "%s: %s\n", t.state.Game().Ruleset().Title(), strings.Join(seats, ", "))
	if t.interactive && t.listening() {
		fmt.Fprintln(t.out, `Type a move, or "moves", "rules" or "help".`)
	}
}

func (t *table) showBoard() {
	fmt.Fprintf(t.out, "\n%s%s\n", draw.Text(t.state), status(t.state))
	if !t.over() && t.stopped {
		fmt.Fprintf(t.out, "Unfinished: stopped after %d moves in a row by no human\n", maxUnattendedPlies)
	}
}

func (t *table) over() bool {
	_, over := t.state.Result()
	return over
}

// listening reports whether to read another line. With no terminal, lines are
// read past the end of the game, so that a record with moves left over fails.
func (t *table) listening() bool {
	if t.stopped || t.out.failure != nil || !slices.Contains(t.minds, nil) {
		return false
	}
	return !t.interactive || !t.over()
}

func (t *table) readLines(ctx context.Context) error {
	lines := bufio.NewScanner(t.in)
	lines.Buffer(nil, maxLineBytes)
	for t.listening() {
		t.prompt(mover(t.state) + "> ")
		if !lines.Scan() {
			t.prompt("\n")
			break
		}
		if err := t.obey(ctx, lines.Text()); err != nil {
			return err
		}
	}
	if err := lines.Err(); errors.Is(err, bufio.ErrTooLong) {
		return fmt.Errorf("a line of input is longer than the limit of %d bytes", maxLineBytes)
	} else if err != nil {
		return fmt.Errorf("cannot read the moves: %w", err)
	}
	return nil
}

func (t *table) prompt(text string) {
	if t.interactive {
		fmt.Fprint(t.err, text)
	}
}

// obey carries out a line of input.
func (t *table) obey(ctx context.Context, line string) error {
	line, _, _ = strings.Cut(strings.TrimPrefix(line, "\ufeff"), "#")
	switch strings.ToLower(strings.TrimSpace(line)) {
	case "moves":
		t.listMoves()
	case "undo":
		t.undo()
	case "board":
		t.showBoard()
	case "position":
		fmt.Fprintln(t.out, t.state)
	case "rules":
		game := describe(t.state.Game())
		fmt.Fprint(t.out, game.heading(), game.rules())
	case "help", "?":
		fmt.Fprintln(t.out, playHelp)
	case "quit", "exit":
		t.stopped = true
	default:
		return t.playTyped(ctx, t.movesOn(line))
	}
	return nil
}

// movesOn returns the moves on a line.
func (t *table) movesOn(line string) []string {
	moves := interp.SplitMoves(line)
	switch {
	case moves == nil && !strings.ContainsAny(line, ".)"):
		return strings.Fields(line) // Digits alone are an attempt at a move, not its number.
	case len(moves) > 1 && !t.legal(moves[0]) && t.legal(line):
		return []string{line} // One move, typed with spaces: d4 - d5.
	}
	return moves
}

func (t *table) legal(text string) bool {
	_, err := t.state.ParseMove(text)
	return err == nil
}

func (t *table) listMoves() {
	if t.over() {
		fmt.Fprintln(t.out, status(t.state))
		return
	}
	fmt.Fprint(t.out, wrap(strings.Join(moveTexts(t.state), " "), "", ""))
}

// undo takes back the last typed move, and the replies to it.
func (t *table) undo() {
	if len(t.choices) == 0 {
		fmt.Fprintln(t.err, "There is no move of yours to take back.")
		return
	}
	last := len(t.choices) - 1
	for range t.state.Plies() - t.choices[last] {
		t.state.Undo()
	}
	t.choices = t.choices[:last]
	t.showBoard()
}

// playTyped plays the moves of one line, as far as they are legal.
func (t *table) playTyped(ctx context.Context, texts []string) error {
	before := t.state.Plies()
	for i := 0; i < len(texts) && !t.stopped; i++ {
		move, err := t.state.ParseMove(texts[i])
		if err != nil {
			t.refuse(err, len(texts)-i-1)
			break
		}
		t.choices = append(t.choices, t.state.Plies())
		if err := t.play(move); err != nil {
			return err
		}
		if err := t.reply(ctx); err != nil {
			return err
		}
	}
	if t.state.Plies() != before {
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
	for plies := 0; !t.over() && t.minds[t.state.Turn()] != nil; plies++ {
		if plies == maxUnattendedPlies {
			t.stopped = true
			break
		}
		choice, err := t.minds[t.state.Turn()].Choose(ctx, t.state)
		if err != nil {
			return err
		}
		if err := t.play(choice.Move); err != nil {
			return err
		}
	}
	return nil
}

func (t *table) play(move interp.Move) error {
	fmt.Fprintf(t.out, "%d. %s: %s\n", t.state.Plies()+1, mover(t.state), t.state.MoveText(move))
	return t.state.Play(move)
}
