package record

import "fmt"

// numbering checks the move numbers of a game. They may count rounds or single moves,
// with or without passes and extra moves, start anywhere and be left out, but one way
// must hold throughout.
type numbering struct {
	last int
	// started says that there has been a number, and begun that there has been a move.
	started, begun bool
	// These count from the last number: the moves that were written, those that were
	// played, and the changes of turn.
	written, plies, turns int
	// notRounds and notMoves are the ways that have been ruled out.
	notRounds, notMoves bool
}

// check takes a number, and a way to find the next. A forced pass may come before
// or after a number.
func (n *numbering) check(number int, next func() int, seats int, mustPass bool) error {
	step, least, most := number-n.last, min(n.written, n.turns), n.plies
	if mustPass {
		most++
	}
	rounds := !n.notRounds && least/seats <= step && step <= (most+seats-1)/seats
	// A jump from 1 to 3 is a mistake, unless the numbers go on like that.
	moves := !n.notMoves && least <= step && step <= most && (n.written <= 1 || rounds || n.notRounds || next()-number == step)
	switch {
	case !n.started || !n.begun:
		*n = numbering{started: true, begun: n.begun, last: number}
	case rounds || moves:
		*n = numbering{started: true, begun: true, last: number, notRounds: !rounds, notMoves: !moves}
	case n.notRounds:
		return fmt.Errorf("the move numbers are out of order: %d should be here, not %d", n.last+n.written, number)
	default:
		return fmt.Errorf("the move numbers are out of order: %d should be here, not %d", n.last+(least+seats-1)/seats, number)
	}
	return nil
}
