package kernel

import (
	"math/rand/v2"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// preallocate grows the buffers to what the playouts of most games ever need.
func (m *machine[R]) preallocate() {
	const plies, moves, effects, candidates = 1024, 256, 64, 8192
	m.history.hashes = slices.Grow(m.history.hashes, plies)
	m.moveBuf, m.explicit, m.batches = slices.Grow(m.moveBuf, moves), slices.Grow(m.explicit, moves), slices.Grow(m.batches, moves)
	m.spans, m.untried = slices.Grow(m.spans, effects), slices.Grow(m.untried, candidates)
	m.queue = slices.Grow(m.queue, len(m.layout.Cell))
	m.extend(&m.trail, effects)
	m.extend(&m.undoStack, 2) // For the start of a playout, and for a test of needless marks.
	if m.hasStacks {
		m.covered, m.carrying = slices.Grow(m.covered, moves), slices.Grow(m.carrying, core.MaxStack)
		for i := range m.trail.saved {
			m.trail.saved[i].covered = slices.Grow(m.trail.saved[i].covered, core.MaxStack)
		}
	}
	m.moves.grow()
	m.preallocated = true
}

func (m *machine[R]) beginPlayout(seed uint64) {
	m.rng, m.sampling, m.generated, m.tracksRepetition = lcg(seed), true, false, m.repetition == plan.MayRepeat
}

// Playout implements engine.Machine. It shares no helper with PlayoutWhile, since in
// the shortest games two more calls are a measurable cost.
func (m *machine[R]) Playout(rng *rand.PCG, limit int) (plies int, result engine.Result, err error) {
	if m.result.Over {
		return 0, m.result, nil
	}
	if !m.preallocated {
		m.preallocate()
	}
	length := len(m.history.hashes)
	m.save(&m.undoStack)
	m.beginPlayout(rng.Uint64())
	plies = m.playOn(limit)
	result, err = m.result, m.err
	m.sampling = false
	m.unwind(length)
	return plies, result, err
}

// PlayoutWhile implements engine.Machine.
func (m *machine[R]) PlayoutWhile(rng *rand.PCG, accepts func(core.PlayerID, engine.Move) bool) (engine.Result, error) {
	if m.result.Over {
		return m.result, nil
	}
	length := len(m.history.hashes)
	m.save(&m.undoStack)
	m.beginPlayout(rng.Uint64())
	for m.unfinished() {
		mover := m.turn
		if move, ok := m.playRandom(); ok && (!accepts(mover, move) || !m.continues()) {
			break
		}
	}
	result, err := m.result, m.err
	m.sampling = false
	m.unwind(length)
	return result, err
}

// playOn plays up to limit random moves, and returns how many. It generates
// a position's moves only when it needs one, so that a fused turn never does.
func (m *machine[R]) playOn(limit int) (plies int) {
	for m.unfinished() && plies < limit {
		switch {
		case m.fused[m.turn] == nil:
		case m.board.Wide():
			plies += m.playFusedWide(limit - plies)
		default:
			plies += m.playFused(limit - plies)
		}
		if !m.unfinished() || plies == limit {
			break
		}
		if _, ok := m.playRandom(); ok {
			plies++
			m.continues()
		}
	}
	if m.unfinished() && m.stuck() {
		m.adjudicate()
	}
	return plies
}

// playRandom plays a random legal move: uniformly, or by the weights. If the player has
// none, it tests the goals instead.
func (m *machine[R]) playRandom() (move engine.Move, ok bool) {
	s := &m.sides[m.turn]
	m.effort = 0
	mayPass := s.passesFreely && s.pass(m)
	m.mover = m.turn
	if !m.generated { // A goal may have asked whether the player is stuck.
		m.level = 0
	}
	for i := m.level; i < len(s.levels); i++ {
		if !m.generated {
			m.generateLevel(&s.levels[i], true)
		}
		m.leaveRules()
		switch {
		case m.total == 0 || m.err != nil:
			continue
		case m.byChance():
			move = m.roll()
		case m.pseudoLegal || mayPass:
			move, ok = m.sample(&s.levels[i], mayPass)
			if ok {
				return move, true
			}
			continue
		default:
			move, _ = m.nthMove(m.rng.below(m.total))
		}
		m.play(move)
		return move, true
	}
	m.clearMoves()
	m.generated = true
	out := m.out
	m.adjudicate()
	ok = m.unfinished() && m.out == out
	if ok {
		m.pass()
	}
	return passMove, ok
}

// pass passes in a playout, which from then on may need a history.
func (m *machine[R]) pass() {
	if m.repetition == plan.RepeatsByPassing && !m.tracksRepetition {
		m.tracksRepetition = true
		if hash := m.hashPosition(); hash != m.Hash() { // Only the playout's first position is there.
			m.history.push(hash)
		}
	}
	m.play(passMove)
}

func (m *machine[R]) unfinished() bool { return !m.result.Over && m.err == nil }

// continues tests the goals that the last move of a playout may have reached, and
// reports whether the game goes on.
func (m *machine[R]) continues() bool {
	m.leaveRules()
	repeats := false
	if m.tracksRepetition {
		if m.ifNeeded != nil {
			m.dropNeedlessMarks()
		}
		repeats = m.history.push(m.hashPosition()) >= m.minRepetitions
	}
	m.generated = false
	if repeats || m.mayReachGoal() {
		m.adjudicate()
	}
	return m.unfinished()
}
