package value

import (
	"maps"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// Past counts how often each position of a game has occurred, by its hash.
type Past map[uint64]int

// PastOf returns the past of a machine's game, the present position included.
func PastOf(m engine.Machine) Past {
	past := Past{m.Hash(): 1}
	for m = m.Clone(); m.Plies() > 0; {
		m.Undo()
		past[m.Hash()]++
	}
	return past
}

// Terms are what a solver must know, beside the moves, to value positions.
type Terms struct {
	Repetition
	Seats int
	// Spent is the part of the past that cannot occur once more without the rule on
	// repetition coming into force. It is empty in most games.
	Spent Past
}

// TermsOf returns the terms of a game that has no past.
func TermsOf(prog *core.Program) Terms {
	return Terms{Repetition: RepetitionOf(prog), Seats: prog.Seats()}
}

// After returns the terms of a game that has a past.
func (t Terms) After(past Past) Terms {
	t.Spent = maps.Clone(past)
	maps.DeleteFunc(t.Spent, func(_ uint64, times int) bool { return times < t.Times-1 })
	return t
}

// End reports whether play stops on arriving at a machine's position, and who
// wins then. That is Undecided at a spent position, if the rule is not sure.
func (t *Terms) End(m engine.Machine) (winner core.PlayerID, over bool) {
	if result := m.Result(); result.Over {
		return Winner(t.Seats, result), true
	}
	switch {
	case len(t.Spent) == 0 || t.Spent[m.Hash()] == 0:
		return Nobody, false
	case t.Sure:
		return t.Winner, true
	}
	return Undecided, true
}
