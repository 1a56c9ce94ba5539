package kernel

import (
	"math"
	"slices"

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
	// Legs that are not used find no move. A drop is the first and only one.
	legs           [maxFusedLegs]fusedLeg[R]
	drops, pastTwo bool
	// dropCells, unless nil, finds a drop's cells in place of its leg.
	dropCells setFunc[R]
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
	turn, used := &fusedTurn[R]{few: true, goalFilter: s.goalFilter}, 0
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
				turn.drops, turn.few, used = true, false, maxFusedLegs
				c.fuseDrop(turn, l.drop)
			default:
				turn.others = append(turn.others, l)
			}
		}
	}
	if used == 0 {
		return nil
	}
	slices.Reverse(turn.others) // Those of the lowest level are likeliest to have a move.
	turn.pastTwo, turn.prepares = used > 2, len(turn.others)+len(turn.temporary) > 0
	return turn
}

func (c *compiler[R]) fuseDrop(turn *fusedTurn[R], drop *dropLeg[R]) {
	turn.legs[0] = c.fusedLeg(drop.class)
	if to, ok := c.asOperand(drop.set); ok {
		turn.legs[0].to, turn.legs[0].flip, turn.legs[0].mask = uint8(to.reg), to.flip, to.mask
	} else {
		turn.dropCells = drop.cells
	}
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
			if turn.dropCells != nil {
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
			// Go unrolls no loop, and one here would not keep its values in registers.
			a, b, c, d := &turn.legs[0], &turn.legs[1], &turn.legs[2], &turn.legs[3]
			found[0] = regs[a.pieces].Shift(a.offset).And(regs[a.to].Xor(a.flip)).And(a.mask)
			found[1] = regs[b.pieces].Shift(b.offset).And(regs[b.to].Xor(b.flip)).And(b.mask)
			before[1] = found[0].Count()
			before[2] = before[1] + found[1].Count()
			total, chosen := before[2], 1
			if turn.pastTwo {
				found[2] = regs[c.pieces].Shift(c.offset).And(regs[c.to].Xor(c.flip)).And(c.mask)
				found[3] = regs[d.pieces].Shift(d.offset).And(regs[d.to].Xor(d.flip)).And(d.mask)
				before[3] = total + found[2].Count()
				total = before[3] + found[3].Count()
			}
			if total == 0 {
				return plies
			}
			// A shift gives -1 for each leg that starts after the nth move.
			n := m.rng.below(total)
			if turn.pastTwo {
				chosen = lastLeg + (n-before[2])>>63 + (n-before[3])>>63
			}
			chosen = (chosen + (n-before[1])>>63) & lastLeg
			leg, cells, n := &turn.legs[chosen], found[chosen], n-before[chosen]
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
		case !regs[uint8(filter.ifAny.reg)].Xor(filter.ifAny.flip).And(filter.ifAny.mask).Empty(),
			regs[uint8(filter.ifNone.reg)].Xor(filter.ifNone.flip).And(filter.ifNone.mask).Empty(),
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
