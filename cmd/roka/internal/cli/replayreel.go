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

// reel is a game that can be wound to any of its moves.
type reel struct {
	console
	heading, verdict string
	plies            []session.Ply
	state            *interp.State
}

func newReel(c console, game story) (*reel, error) {
	played, err := game.preview()
	if err != nil {
		return nil, err
	}
	return &reel{c, introduction(played.Game(), game.seats()), played.Status(), played.Plies(), played.State()}, nil
}

// print lists the moves, with the last board or with them all.
func (r *reel) print(boards bool) error {
	fmt.Fprintln(r.out, r.heading)
	for i := range r.plies {
		if boards {
			if err := r.wind(i); err != nil {
				return err
			}
			fmt.Fprintf(r.out, "\n%s\n", draw.Text(r.state))
		}
		r.showMove(i + 1)
	}
	if err := r.wind(len(r.plies)); err != nil {
		return err
	}
	r.showBoard()
	return nil
}

// step shows the game a move at a time, as a person asks.
func (r *reel) step(to int) error {
	fmt.Fprintf(r.out, "%s\n%s\n", r.heading, replayHelp)
	for more := true; more; to, more = r.ask() {
		if err := r.wind(to); err != nil {
			return err
		}
		r.showMove(r.state.Plies())
		r.showBoard()
	}
	return r.failure()
}

// ask returns the move to show next, or false to stop.
func (r *reel) ask() (int, bool) {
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

// wind goes to the position after some moves, or to the nearest that there is.
func (r *reel) wind(to int) error {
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

func (r *reel) showMove(number int) {
	if number > 0 {
		fmt.Fprintln(r.out, plyLine(r.state.Game(), number, r.plies[number-1], true))
	}
}

func (r *reel) showBoard() {
	verdict := r.verdict
	if r.state.Plies() < len(r.plies) {
		verdict = status(r.state)
	}
	fmt.Fprintf(r.out, "\n%s%s\n", draw.Text(r.state), verdict)
}
