package value

import (
	"maps"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// History counts how often each position of a game has occurred, by its hash.
type History map[uint64]int

// HistoryOf returns the history of a machine's game, the present position included.
func HistoryOf(m engine.Machine) History {
	history := History{m.Hash(): 1}
	for m = m.Clone(); m.Plies() > 0; {
		m.Undo()
		history[m.Hash()]++
	}
	return history
}

// Rules are what an exact method must know, beside the moves, to value positions.
type Rules struct {
	Repetition
	Seats    int
	Features core.Features
	// AtLimit is the part of the history that cannot occur once more without the rule on
	// repetition coming into force. It is empty in most games.
	AtLimit History
}

// RulesOf returns the rules of a game that has no history.
func RulesOf(prog *core.Program) Rules {
	return Rules{Repetition: repetitionOf(prog), Seats: prog.Seats(), Features: prog.Features()}
}

// WithHistory returns the rules of a game that has a history.
func (r Rules) WithHistory(history History) Rules {
	r.AtLimit = maps.Clone(history)
	maps.DeleteFunc(r.AtLimit, func(_ uint64, times int) bool { return times < r.Times-1 })
	return r
}

// Terminal reports whether play stops on arriving at a machine's position, and who
// wins then. That is Undecided at a position of AtLimit, if the rule is not Certain.
func (r *Rules) Terminal(m engine.Machine) (winner core.PlayerID, over bool) {
	if result := m.Result(); result.Over {
		return Winner(r.Seats, result), true
	}
	switch {
	case len(r.AtLimit) == 0 || r.AtLimit[m.Hash()] == 0:
		return Nobody, false
	case r.Certain:
		return r.Winner, true
	}
	return Undecided, true
}
