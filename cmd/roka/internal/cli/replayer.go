package cli

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/roka-games/roka/cmd/roka/internal/session"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/draw"
)

const replayHelp = `Press Enter for the next move, or type "back", a move's number, "end" or "quit".`

// replayer shows a recorded game, and can seek to any of its plies.
type replayer struct {
	console
	heading, finalStatus string
	plies                []session.Ply
	state                *interp.State
}

func newReplayer(c console, game gameRecord) (*replayer, error) {
	played, err := game.preview()
	if err != nil {
		return nil, err
	}
	return &replayer{c, gameHeading(played.Game(), game.seats()), session.RecordStatus(game.Record, game.state), played.Plies(), played.State()}, nil
}

// print lists the moves, with the last board or with them all.
func (r *replayer) print(boards bool) error {
	fmt.Fprintln(r.out, r.heading)
	for i := range r.plies {
		if boards {
			if err := r.seek(i); err != nil {
				return err
			}
			fmt.Fprintf(r.out, "\n%s\n", draw.Text(r.state))
		}
		r.showMove(i + 1)
	}
	if err := r.seek(len(r.plies)); err != nil {
		return err
	}
	r.showBoard()
	return nil
}

// step shows the game a move at a time, as a person asks.
func (r *replayer) step(to int) error {
	fmt.Fprintf(r.out, "%s\n%s\n", r.heading, replayHelp)
	for more := true; more; to, more = r.askForPly() {
		if err := r.seek(to); err != nil {
			return err
		}
		r.showMove(r.state.Plies())
		r.showBoard()
	}
	return r.failure()
}

// askForPly returns the move to show next, or false to stop.
func (r *replayer) askForPly() (int, bool) {
	at, end := r.state.Plies(), len(r.plies)
	for {
		line, ok := r.read(fmt.Sprintf("move %d of %d> ", at, end))
		if number, err := strconv.Atoi(line); err == nil {
			return number, true
		}
		switch strings.ToLower(line) {
		case "", "n", "next":
			return at + 1, ok && at < end
		case "b", "back":
			return at - 1, true
		case "e", "end":
			return end, true
		case "q", "quit", "exit":
			return at, false
		}
		fmt.Fprintln(r.err, replayHelp)
	}
}

// seek goes to the position after some moves, or to the nearest that there is.
func (r *replayer) seek(to int) error {
	for r.state.Plies() > max(to, 0) {
		r.state.Undo()
	}
	for r.state.Plies() < min(to, len(r.plies)) {
		move, err := r.state.ParseMove(r.plies[r.state.Plies()].Text)
		if err == nil {
			err = r.state.Play(move)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *replayer) showMove(number int) {
	if number > 0 {
		fmt.Fprintln(r.out, plyLine(r.state.Game(), number, r.plies[number-1], true))
	}
}

func (r *replayer) showBoard() {
	verdict := r.finalStatus
	if r.state.Plies() < len(r.plies) {
		verdict = status(r.state)
	}
	fmt.Fprintf(r.out, "\n%s%s\n", draw.Text(r.state), verdict)
}
