package kernel

import (
	"cmp"

	"github.com/roka-games/roka/interp/internal/engine"
)

// wordsPerAction is how many words can be shifted for the effort of one action.
const wordsPerAction = 32

// overBudget charges the effort of some actions, and reports whether the machine has
// passed a limit and must stop.
func (m *machine[R]) overBudget(actions int) bool {
	m.effort += actions * m.actionCost
	if m.effort > engine.MaxEffort && m.err == nil {
		m.refuseEffort()
	}
	return m.err != nil
}

// shiftsOverBudget is overBudget for some shifts of a bitboard.
func (m *machine[R]) shiftsOverBudget(shifts int) bool {
	return m.overBudget(shifts * m.board.Words() / (wordsPerAction * m.actionCost))
}

func (m *machine[R]) refuseEffort() { m.err = engine.OverBudget(cmp.Or(m.rule, firstRule(m.prog))) }
