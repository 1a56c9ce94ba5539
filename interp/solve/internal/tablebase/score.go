package tablebase

import (
	"cmp"
	"fmt"
	"math"

	"github.com/roka-games/roka/interp/solve/internal/tablebase/pattern"
)

// score is the value of a position to the player to move: the more the better.
// A loss is the negative of a win in as many plies.
type score int32

const (
	drawn score = 0
	// minScore is worse than any position.
	minScore score = math.MinInt32
	// maxPlies is the length of the longest win that a table can hold.
	maxPlies = math.MaxUint16 - 1
)

func winIn(plies int) score { return score(2*maxPlies - plies) }

// plies returns the length of a win or a loss.
func (s score) plies() int { return 2*maxPlies - int(max(s, -s)) }

// outcome returns the score as a table without plies holds it.
func (s score) outcome() score { return score(cmp.Compare(s, drawn)) * winIn(0) }

func (s score) String() string {
	switch {
	case s > drawn:
		return fmt.Sprintf("a win in %d", s.plies())
	case s < drawn:
		return fmt.Sprintf("a loss in %d", s.plies())
	}
	return "a draw"
}

// backedUp is a step of negamax. It returns the score of a move from one phase that
// leads to this score in another.
func (s score) backedUp(from, to *pattern.Phase) score {
	if from.Turn != to.Turn {
		s = -s
	}
	switch {
	case s > drawn:
		return s - 1
	case s < drawn:
		return s + 1
	}
	return drawn
}

// materialScore returns the score in a phase where the material alone ends the game.
func materialScore(phase *pattern.Phase) score {
	switch pattern.True {
	case phase.Mobile.Wins:
		return winIn(0)
	case phase.Mobile.Loses:
		return -winIn(0)
	}
	return drawn
}
