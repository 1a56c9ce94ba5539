package kernel

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// mayPass reports whether the player to move is stuck or may pass anyway.
func (m *machine[R]) mayPass() bool { return m.stuck() || m.sides[m.turn].passesFreely }

// mayReachGoal reports whether the last move may have reached a goal, other than one
// that needs a stuck player or a repetition. Most moves can end the game in few ways.
func (m *machine[R]) mayReachGoal() bool {
	filter := &m.sides[m.last].goalFilter
	return filter.hasAny && filter.ifAny.meets(m.regs) || filter.hasNone && !filter.ifNone.meets(m.regs) || filter.others != nil && m.otherGoals(filter)
}

// keepsHistory reports whether the history is up to date. Only a playout may do without, since
// elsewhere a null move can repeat a position in any game.
func (m *machine[R]) keepsHistory() bool { return m.tracksRepetition || !m.sampling }

func (m *machine[R]) otherGoals(filter *goalFilter[R]) bool {
	m.effort = 0
	for _, holds := range filter.others {
		if holds(m) {
			return true
		}
	}
	return m.err != nil
}

// adjudicate tests every goal in order, and sets the result.
func (m *machine[R]) adjudicate() {
	goals := m.sides[m.last].goals
	for i := range goals {
		goal := &goals[i]
		m.rule, m.effort = goal.Source, 0
		if m.out.Has(goal.player) || !goal.holds(m) {
			continue
		}
		m.result = goal.result
		if m.out != 0 {
			m.result = engine.Decide(m.prog, goal.player, goal.Goal, m.out)
		}
		if !m.result.Over {
			m.eliminate(goal.player)
			m.adjudicate()
		}
		return
	}
	m.offerPass()
	if m.stuck() && !m.canPass {
		m.result = engine.Deadlock(m.out)
	}
}

func (m *machine[R]) offerPass() {
	pass := m.sides[m.turn].pass
	m.canPass = pass != nil && (!m.hasChance || m.stuck() || !m.byChance()) && pass(m)
}

// eliminate puts a player out of a game that goes on.
func (m *machine[R]) eliminate(player core.PlayerID) {
	m.out = m.out.With(player)
	m.linkTurns()
	if m.turn == player && m.prog.Order != nil {
		m.turn = m.nextStage()
	} else if m.turn == player {
		m.turn = m.next[player]
	}
	m.generated = false
	if m.keepsHistory() {
		m.history.cut(len(m.history.hashes) - 1)
		m.history.push(m.hashPosition())
	}
}

// linkTurns works out who follows whom.
func (m *machine[R]) linkTurns() {
	for player := range m.sides {
		m.next[player] = m.prog.After(core.PlayerID(player), m.out)
	}
	m.linkedFor = m.out
}

// stuck reports whether the player to move has no move but a pass. It generates the
// moves if that has not been done.
func (m *machine[R]) stuck() bool {
	if !m.generated {
		m.generate(m.turn)
		m.generated = true
	}
	return m.total == 0
}

func (m *machine[R]) everyoneStuck() bool {
	if !m.stuck() {
		return false
	}
	defer m.generate(m.turn)
	for player := m.next[m.turn]; player != m.turn; player = m.next[player] {
		m.generate(player)
		if m.total > 0 {
			return false
		}
	}
	return true
}

// cannotMove is core.CannotMove. It may be asked in the middle of a search, so another
// machine answers it.
func (m *machine[R]) cannotMove(player core.PlayerID) bool {
	if m.lookingAhead || !m.target.Empty() {
		return false
	}
	if m.ahead == nil {
		m.ahead = newMachine(&m.compiled)
		m.ahead.lookingAhead = true
	}
	if m.preallocated && !m.ahead.preallocated {
		m.ahead.preallocate()
	}
	a := m.ahead
	copy(a.regs, m.regs[:m.scratch])
	copy(a.nums, m.nums)
	a.covered = append(a.covered[:0], m.covered...)
	a.status, a.next, a.err = status{turn: player, last: m.last, out: m.out}, m.next, m.err
	a.generate(player)
	m.effort, m.err = m.effort+a.effort, a.err
	return !m.overBudget(1) && a.total == 0
}

// regenerate finds the moves again of an unfinished position that was returned to.
func (m *machine[R]) regenerate() {
	if !m.generated {
		m.stuck()
		m.offerPass()
	}
}
