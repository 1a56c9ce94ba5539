package kernel

import (
	"math/bits"
	"slices"

	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/bitset"
)

// lcg is a linear congruential generator, seeded afresh for each playout. It is small enough
// to be inlined, which the PCG that seeds it is not. Only its high bits, which are the good ones,
// decide a result.
type lcg uint64

// below returns a number in [0, n), uniform but for a bias under n/2⁶⁴.
func (rng *lcg) below(n int) int {
	*rng = *rng*0xd1342543de82ef95 + 1
	k, _ := bits.Mul64(uint64(*rng), uint64(n))
	return int(k)
}

// nthMove returns one of a move set's moves, if its leg can be made.
func (m *machine[R]) nthMove(n int) (engine.Move, bool) {
	batches := m.batches
	for i := range batches {
		b := &batches[i]
		if n >= int(b.size) {
			n -= int(b.size)
			continue
		}
		nth := 0
		if b.ways > 1 {
			n, nth = int(uint32(n)/uint32(b.ways)), int(uint32(n)%uint32(b.ways))
		}
		if b.cells.Words() == 1 {
			return m.moveOf(b, bitset.NthBit(b.cells.Word(0), n), nth)
		}
		return m.moveOf(b, b.cells.Select(n), nth)
	}
	return m.explicit[n], true
}

// verdict is what came of trying a candidate.
type verdict uint8

const (
	illegal verdict = iota
	played
	// duplicate is a legal move that is passed over, since other candidates are the same move.
	duplicate
)

const (
	// After maxMisses illegal candidates, and one more for every candidatesPerMiss that there are,
	// none is drawn twice.
	maxMisses, candidatesPerMiss = 16, 16
	// After maxDuplicates, or the effort that listing them is allowed, a level's moves are listed.
	maxDuplicates = 12
)

// sample plays one of a level's legal moves, or else a pass if that is allowed, and reports
// whether the level has any. It is rejection sampling, which favours no move and spares
// testing the rest.
func (m *machine[R]) sample(lv *level[R], mayPass bool) (engine.Move, bool) {
	passes, spent := 0, 0
	if mayPass {
		passes = 1
	}
	m.untried = m.untried[:0]
	for left, misses, duplicates := m.total, 0, 0; left > 0 && m.err == nil; {
		place := m.rng.below(left + passes)
		if place == left {
			return m.passIfAny(lv)
		}
		n := place
		if len(m.untried) > 0 {
			n = int(m.untried[place])
		}
		move, ok := m.nthMove(n)
		outcome := illegal
		if ok {
			m.effort = 0
			outcome = m.try(&move)
			spent += m.effort
		}
		switch {
		case outcome == played:
			return move, true
		case m.loose && (duplicates == maxDuplicates || spent > engine.MaxEffort):
			m.effort = 0
			m.generateLevel(lv, false)
			return m.sample(lv, mayPass)
		case spent > trialAllowance*engine.MaxEffort:
			m.refuseEffort()
		case outcome == duplicate:
			duplicates++
		case len(m.untried) > 0:
			left--
			m.untried[place] = m.untried[left]
		case misses == min(maxMisses+left/candidatesPerMiss, left/2):
			m.untried = slices.Grow(m.untried, left)[:left]
			for i := range m.untried {
				m.untried[i] = int32(i)
			}
		default:
			misses++
		}
	}
	return engine.Move{}, false
}

// passIfAny passes, if a level has a legal move. If not, the pass is drawn among those of another.
func (m *machine[R]) passIfAny(lv *level[R]) (engine.Move, bool) {
	ok := m.hasSample(lv)
	if ok {
		m.pass()
	}
	return passMove, ok
}

// hasSample reports whether a level has a legal move for machine.mover.
func (m *machine[R]) hasSample(lv *level[R]) bool {
	m.save(&m.trail)
	m.turn = m.mover
	_, ok := m.sample(lv, false)
	m.restore(&m.trail)
	return ok
}

// try plays a candidate if it is legal, and otherwise leaves the position as it is.
func (m *machine[R]) try(move *engine.Move) verdict {
	class := &m.classes[move.Generator]
	if class.kind > drawnClass || class.kind < drawnClass && !class.active.Holds(int(move.To)) {
		m.play(*move)
		return played
	}
	depth := m.trail.depth
	m.save(&m.trail)
	outcome := played
	if copies := m.attempt(move); copies == 0 {
		outcome = illegal
	} else if copies > 1 && m.rng.below(copies) > 0 {
		outcome = duplicate
	}
	if outcome != played {
		m.restoreTo(&m.trail, depth)
		return outcome
	}
	m.trail.depth = depth
	m.clearScratch()
	return played
}

// attempt makes a candidate, in a position that is on top of the trail. It returns how many
// candidates are that move, or zero if it is not legal.
func (m *machine[R]) attempt(move *engine.Move) (copies int) {
	class := &m.classes[move.Generator]
	m.rule = class.line.source
	switch {
	case !m.makeMove(*move) || m.banned(m.sides[m.mover].bans):
		return 0
	case class.kind != drawnClass:
		return 1
	}
	move.To = m.lastBit()
	return m.multiplicity(*move)
}
