package kernel

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/bitset"
)

// prepare readies a fused turn's legs, and reports whether they have all the moves.
func (m *machine[R]) prepare(turn *fusedTurn[R]) bool {
	for _, l := range turn.others {
		if m.hasPiece(l) && (l.guard == nil || l.guard(m)) && (l.offBoard || !l.movers(m).Empty()) {
			return false
		}
	}
	m.computeTemporaries(turn.temporary)
	return true
}

// playFused plays uniformly random moves until the game ends, the limit is reached or
// a turn needs the general code. It returns how many it played.
func (m *machine[R]) playFused(limit int) (plies int) {
	const lastLeg, lastPlayer = maxFusedLegs - 1, core.MaxPlayers - 1
	var found [maxFusedLegs]bitboard[R]
	var before [maxFusedLegs]int
	regs := (*[fusedRegisters]bitboard[R])(m.regs)
	for ; plies < limit; plies++ {
		turn := m.fused[m.turn&lastPlayer]
		if turn == nil || turn.prepares && !m.prepare(turn) {
			return plies
		}

		if turn.drops {
			leg := &turn.legs[0]
			cells := regs[leg.to].Xor(leg.flip).And(leg.mask)
			if p := turn.probe; p != nil {
				cells = cells.And(regs[uint8(p.Index)].Rotate(p.Offset).And(p.Mask).Xor(p.Flip))
			} else if turn.dropCells != nil {
				cells = turn.dropCells(m)
			}
			if cells.Empty() {
				return plies
			}
			var to int
			if n := m.rng.below(cells.Count()); cells.Words() == 1 {
				to = bitset.NthBit(cells.Word(0), n)
			} else {
				to = cells.Nth(n)
			}
			if landing := bitset.Of[R](to); leg.plain {
				regs[leg.own] = regs[leg.own].Or(landing)
				regs[leg.owner] = regs[leg.owner].Or(landing)
				regs[vacant] = regs[vacant].Except(landing)
				m.last, m.turn = m.turn, m.next[m.turn&lastPlayer]
			} else {
				m.play(newMove(leg.class, absent, to, 0))
			}
		} else {
			// The first legs are written out, since Go unrolls no loop.
			a, b, c, d := &turn.legs[0], &turn.legs[1], &turn.legs[2], &turn.legs[3]
			found[0] = regs[a.pieces].Rotate(a.offset).And(regs[a.to].Xor(a.flip)).And(a.mask)
			found[1] = regs[b.pieces].Rotate(b.offset).And(regs[b.to].Xor(b.flip)).And(b.mask)
			before[1] = found[0].Count()
			total := before[1] + found[1].Count()
			if turn.count > 2 {
				found[2] = regs[c.pieces].Rotate(c.offset).And(regs[c.to].Xor(c.flip)).And(c.mask)
				found[3] = regs[d.pieces].Rotate(d.offset).And(regs[d.to].Xor(d.flip)).And(d.mask)
				before[2], before[3] = total, total+found[2].Count()
				total = before[3] + found[3].Count()
				for i := 4; i < min(turn.count, maxFusedLegs); i++ {
					e := &turn.legs[i]
					found[i], before[i] = regs[e.pieces].Rotate(e.offset).And(regs[e.to].Xor(e.flip)).And(e.mask), total
					total += found[i].Count()
				}
			}
			if total == 0 {
				return plies
			}
			// A shift gives -1 for each leg that starts at or before the nth move.
			n := m.rng.below(total)
			chosen := -((before[1] - 1 - n) >> 63)
			if turn.count > 2 {
				chosen -= (before[2]-1-n)>>63 + (before[3]-1-n)>>63
				for i := 4; i < min(turn.count, maxFusedLegs); i++ {
					chosen -= (before[i] - 1 - n) >> 63
				}
			}
			leg, cells, n := &turn.legs[chosen&lastLeg], found[chosen&lastLeg], n-before[chosen&lastLeg]
			var to int
			switch {
			case cells.Words() > 1:
				to = cells.Nth(n)
			case turn.few && n < bitset.Few:
				to = bitset.NthOfFew(cells.Word(0), n)
			default:
				to = bitset.NthBit(cells.Word(0), n)
			}
			if leg.plain {
				landing, left := bitset.Of[R](to), bitset.Of[R](to-leg.offset)
				regs[leg.victim] = regs[leg.victim].Except(landing)
				regs[leg.own] = regs[leg.own].Except(left).Or(landing)
				regs[leg.owner] = regs[leg.owner].Except(left).Or(landing)
				regs[vacant] = regs[vacant].Or(left).Except(landing)
				m.last, m.turn = m.turn, m.next[m.turn&lastPlayer]
			} else {
				m.play(newMove(leg.class, to-leg.offset, to, 0))
			}
		}

		// This is mayReachGoal, without the calls.
		filter := &turn.goalFilter
		m.generated = false
		switch {
		case m.tracksRepetition:
			m.continues()
		case filter.hasAny && !regs[uint8(filter.ifAny.reg)].Xor(filter.ifAny.flip).And(filter.ifAny.mask).Empty(),
			filter.hasNone && regs[uint8(filter.ifNone.reg)].Xor(filter.ifNone.flip).And(filter.ifNone.mask).Empty(),
			filter.others != nil && m.otherGoals(filter):
			m.adjudicate()
		default:
			continue
		}
		if !m.unfinished() {
			return plies + 1
		}
	}
	return plies
}

// playFusedWide is playFused for a wide board, where to find every landing costs more than to
// draw a piece and a leg until that is a move.
func (m *machine[R]) playFusedWide(limit int) (plies int) {
	for ; plies < limit && m.unfinished(); plies++ {
		turn := m.fused[m.turn]
		if turn == nil || turn.prepares && !m.prepare(turn) || !m.drawStep(turn.legs[:turn.count]) {
			break
		}
		m.continues()
	}
	return plies
}

// drawStep plays a uniformly random move of some legs, unless its few tries all fail.
func (m *machine[R]) drawStep(legs []fusedLeg[R]) (played bool) {
	const tries = 8
	var upTo [maxFusedLegs]int
	total, pieces := 0, 0
	for i := range legs {
		if i == 0 || legs[i].pieces != legs[i-1].pieces {
			pieces = m.regs[legs[i].pieces].Count()
		}
		total += pieces
		upTo[i] = total
	}
	for try := 0; try < tries && total > 0; try++ {
		n, chosen := m.rng.below(total), 0
		for _, end := range upTo[:len(legs)] {
			chosen -= (end - 1 - n) >> 63
		}
		leg := &legs[chosen]
		from := m.regs[leg.pieces].Select(upTo[chosen] - 1 - n)
		to := from + leg.offset
		if uint(to) < uint(len(m.layout.Cell)) && leg.mask.Holds(to) && m.regs[leg.to].Holds(to) != leg.flip.Holds(to) {
			m.play(newMove(leg.class, from, to, 0))
			return true
		}
	}
	return false
}
