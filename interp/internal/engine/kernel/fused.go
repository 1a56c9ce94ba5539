package kernel

import (
	"math"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/bitset"
)

const (
	// maxFusedLegs is how many legs a fused turn can have. It is a power of two.
	maxFusedLegs = 4
	// fusedRegisters is how many registers a machine with a fused turn has. A byte can
	// then index them with no check.
	fusedRegisters = math.MaxUint8 + 1
)

// fusedTurn is a player's turn in the fused playout: one loop that generates, picks and
// makes a move and tests the goals, for a player whose usual moves are a few steps or
// one drop. It does without a moveSet and, mostly, without calls.
type fusedTurn[R rest] struct {
	// Legs that are not used find no move. If drop is not nil, it finds those of the first.
	legs [maxFusedLegs]fusedLeg[R]
	drop setFunc[R]
	// few says that no leg is likely to have more than a few moves.
	few bool

	// others are the player's other lines: if any may have a move, the turn is
	// left to the general code. temporary is the sets that the legs need.
	others    []*line[R]
	temporary []temporary[R]
	prepares  bool

	goalFilter goalFilter[R]
}

// fusedLeg is a step or a drop, with what it takes to make its move.
type fusedLeg[R rest] struct {
	// Its landings are the register pieces, shifted, within the register to, flipped and masked.
	offset     int
	flip, mask bitboard[R]
	pieces, to uint8

	// plain says that the move is only a piece, in the registers own and owner,
	// going to a cell that is empty or is in the victim's register and no other.
	plain              bool
	own, owner, victim uint8
	class              int32
}

// fuse returns a player's fused turn, or nil if the player's turns are not that simple.
func (c *compiler[R]) fuse(s *side[R]) *fusedTurn[R] {
	if len(s.levels) == 0 || len(s.bans) > 0 || s.passesFreely || c.registerCount > fusedRegisters || c.board.Wide() {
		return nil
	}
	turn, used := &fusedTurn[R]{few: c.layout.Words == 1, goalFilter: s.goalFilter}, 0
	for i, lv := range s.levels {
		for _, l := range lv.lines {
			switch simple := i == len(s.levels)-1 && l.guard == nil && l.fork == nil && !l.overlapsSetwise; {
			case simple && l.steps != nil && used+len(l.steps) <= maxFusedLegs:
				for _, step := range l.steps {
					turn.legs[used] = c.fusedStep(step)
					used++
				}
				turn.temporary = append(turn.temporary, l.temporary...)
				turn.few = turn.few && c.startingWith(l.piece) <= bitset.Few
			case simple && l.drop != nil && used == 0 && (l.piece == core.NoPiece || c.prog.Start.Hands[l.piece] == core.Unlimited):
				turn.legs[0], turn.drop, turn.few, used = c.fusedLeg(l.drop.class), l.drop.cells, false, maxFusedLegs
			default:
				turn.others = append(turn.others, l)
			}
		}
	}
	if used == 0 {
		return nil
	}
	turn.prepares = len(turn.others)+len(turn.temporary) > 0
	return turn
}

func (c *compiler[R]) fusedStep(step shiftLeg[R]) fusedLeg[R] {
	leg, piece, to := c.fusedLeg(step.class), step.landings[0], step.landings[1]
	leg.offset, leg.flip, leg.mask, leg.pieces, leg.to = piece.Offset, to.Flip, piece.Mask.And(to.Mask), uint8(piece.Index), uint8(to.Index)
	return leg
}

func (c *compiler[R]) fusedLeg(id int32) fusedLeg[R] {
	class := &c.classes[id]
	leg := fusedLeg[R]{
		plain: class.simple && !c.upkeep, class: id,
		own: uint8(class.piece.own), owner: uint8(class.piece.owner), victim: uint8(c.sink),
	}
	if class.captures {
		// The only other piece in a game is the only one that can be there.
		victim := c.pieces[len(c.pieces)-1-int(class.line.piece)]
		leg.plain = leg.plain && len(c.pieces) == 2 && victim.owner == c.sink && !c.creditsCaptures
		leg.victim = uint8(victim.own)
	}
	return leg
}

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
	regs := (*[fusedRegisters]bitboard[R])(m.regs)
	for ; plies < limit; plies++ {
		turn := m.fused[m.turn&(core.MaxPlayers-1)]
		if turn == nil || turn.prepares && !m.prepare(turn) {
			return plies
		}

		leg := &turn.legs[0]
		var cells bitboard[R]
		var n int
		if turn.drop != nil {
			cells = turn.drop(m)
			n = m.rng.below(cells.Count())
		} else {
			// Go unrolls no loop, and one here would not keep its values in registers.
			a, b, c, d := &turn.legs[0], &turn.legs[1], &turn.legs[2], &turn.legs[3]
			found := [maxFusedLegs]bitboard[R]{
				regs[a.pieces].Shift(a.offset).And(regs[a.to].Xor(a.flip)).And(a.mask),
				regs[b.pieces].Shift(b.offset).And(regs[b.to].Xor(b.flip)).And(b.mask),
				regs[c.pieces].Shift(c.offset).And(regs[c.to].Xor(c.flip)).And(c.mask),
				regs[d.pieces].Shift(d.offset).And(regs[d.to].Xor(d.flip)).And(d.mask),
			}
			var before [maxFusedLegs]int
			before[1] = found[0].Count()
			before[2] = before[1] + found[1].Count()
			before[3] = before[2] + found[2].Count()
			n = m.rng.below(before[3] + found[3].Count())
			// The shift gives -1 for each leg that starts after the nth move.
			chosen := (maxFusedLegs - 1 + (n-before[1])>>63 + (n-before[2])>>63 + (n-before[3])>>63) & (maxFusedLegs - 1)
			leg, cells, n = &turn.legs[chosen], found[chosen], n-before[chosen]
		}
		if cells.Empty() {
			return plies
		}

		var to int
		if turn.few && n < bitset.Few {
			to = bitset.NthOfFew(cells.Word(0), n)
		} else {
			to = cells.Nth(n)
		}

		switch {
		case leg.plain:
			landing, left := bitset.Of[R](to), bitset.Of[R](to-leg.offset)
			regs[leg.victim] = regs[leg.victim].Except(landing)
			regs[leg.own] = regs[leg.own].Except(left).Or(landing)
			regs[leg.owner] = regs[leg.owner].Except(left).Or(landing)
			regs[vacant] = regs[vacant].Or(left).Except(landing)
			m.last, m.turn = m.turn, m.next[m.turn&(core.MaxPlayers-1)]
		case turn.drop != nil:
			m.play(newMove(leg.class, absent, to, 0))
		default:
			m.play(newMove(leg.class, to-leg.offset, to, 0))
		}
		// This is mayBeTerminal, without the calls.
		filter := &turn.goalFilter
		m.generated = false
		if m.tracksRepetition || !regs[uint8(filter.ifAny.reg)].Xor(filter.ifAny.flip).And(filter.ifAny.mask).Empty() ||
			regs[uint8(filter.ifNone.reg)].Xor(filter.ifNone.flip).And(filter.ifNone.mask).Empty() || filter.others != nil && m.otherGoals(filter) {
			if !m.continues() {
				return plies + 1
			}
		}
	}
	return plies
}
