package solve

import (
	"errors"
	"fmt"
	"math"

	"github.com/dustin/go-humanize"
)

// TooLargeError says that a whole game does not fit in the memory allowed.
type TooLargeError struct {
	// Positions and Bytes are what it would take. Unless Counted, they are a
	// forecast from how the game begins, which can be far off either way.
	Positions, Bytes float64
	Counted          bool
	// Allowed is the memory that the solver had. If that would do, the game was
	// refused by an [Options.Interactive] solver for the time that it would take.
	Allowed uint64
}

func (e *TooLargeError) Error() string {
	size := fmt.Sprintf("at a rough estimate it has %s positions", roughly(e.Positions))
	if e.Counted {
		size = fmt.Sprintf("its tables have %s positions", roughly(e.Positions))
	}
	if e.Bytes <= float64(e.Allowed) {
		return "the game is too large to solve while you wait: " + size
	}
	return fmt.Sprintf("the game is too large to solve in %s of memory: %s, which need about %s",
		humanize.IBytes(e.Allowed), size, roughBytes(e.Bytes))
}

// roughly writes a number to two figures.
func roughly(n float64) string {
	for i, name := range []string{"million", "billion", "trillion"} {
		if unit := math.Pow(1000, float64(i+2)); unit <= n && n < 1000*unit {
			return humanize.Ftoa(twoFigures(n/unit)) + " " + name
		}
	}
	if n < 1e6 {
		return humanize.Comma(int64(twoFigures(n)))
	}
	return fmt.Sprintf("10^%d", int(math.Log10(n)))
}

func twoFigures(n float64) float64 {
	unit := math.Pow(10, math.Floor(math.Log10(max(n, 1)))-1)
	return math.Round(n/unit) * unit
}

func roughBytes(bytes float64) string {
	if bytes >= 1<<60 {
		return roughly(bytes) + " bytes"
	}
	return humanize.IBytes(uint64(bytes))
}

// HistoryError says that a result depends on how its position was reached, in a
// way that the solver cannot treat.
type HistoryError struct {
	// Rule is the ruleset's rule on repetition, as "file:line:column: text".
	Rule  string
	cause string
}

// The causes of a HistoryError.
const (
	causeCutShort = "a repetition may cut short what could otherwise be forced"
	causeUnsure   = "play can go on until a position repeats, and what that brings depends on where it happens"
)

func (e *HistoryError) Error() string {
	return fmt.Sprintf("the result depends on the history of the game, which the solver cannot follow: %s (%s)", e.cause, e.Rule)
}

// ErrOtherGame refuses a position that is not of a solver's game.
var ErrOtherGame = errors.New("the position is not of the game that the solver was made for")

// ErrNoSuchPlayer refuses a [Query] that names none of the game's players.
var ErrNoSuchPlayer = errors.New("there is no player")

// The obstacles that have no type of their own. Match them with [errors.Is]. Where a
// method was asked for by name, its obstacle is the error of [Solver.Solve].
var (
	ErrAlliances   = errors.New("no player can force a win against the others together, so the result depends on who sides with whom")
	ErrOutOfTime   = errors.New("the time allowed ran out before the whole game was solved")
	ErrOutOfMemory = errors.New("the memory allowed is used up")
	ErrHorizon     = errors.New("the search did not reach the end of every line")
)
