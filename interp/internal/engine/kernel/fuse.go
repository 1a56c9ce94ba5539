package kernel

import (
	"math"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/bitset"
)

const (
	// maxFusedLegs is how many legs a fused turn can have. It is a power of two.
	maxFusedLegs = 8
	// fusedRegisters is how many registers a machine with a fused turn has. A byte can
	// then index them with no check.
	fusedRegisters = math.MaxUint8 + 1
)

// fusedTurn is a player's turn in the fused playout: one loop that generates, picks and
// makes a move and tests the goals, for a player whose usual moves are a few steps or
// one drop. It does without a moveSet and, mostly, without calls.
type fusedTurn[R rest] struct {
	// Legs that are not used find no move. A drop is the first and only one.
	legs  [maxFusedLegs]fusedLeg[R]
	count int
	drops bool
	// A drop's cells must also pass the probe, unless that is nil. dropCells, unless nil, finds them
	// in place of the leg.
	probe     *bitset.Probe[R]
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
	if len(s.levels) == 0 || len(s.bans) > 0 || s.passesFreely || c.registerCount > fusedRegisters {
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
			case simple && l.drop != nil && used == 0 && !c.board.Wide() && (l.piece == core.NoPiece || c.prog.Start.Hands[l.piece] == core.Unlimited):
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
	turn.count, turn.prepares = used, len(turn.others)+len(turn.temporary) > 0
	return turn
}

func (c *compiler[R]) fuseDrop(turn *fusedTurn[R], drop *dropLeg[R]) {
	turn.legs[0] = c.fusedLeg(drop.class)
	probes := c.pattern(drop.set, core.NoDir)
	i := slices.IndexFunc(probes, func(p bitset.Probe[R]) bool { return p.Offset == 0 && p.Flip.Except(p.Mask).Empty() })
	if i < 0 || len(probes) > 2 {
		turn.dropCells = drop.cells
		return
	}
	turn.legs[0].to, turn.legs[0].flip, turn.legs[0].mask = uint8(probes[i].Index), probes[i].Flip, probes[i].Mask
	if len(probes) == 2 {
		turn.probe = &probes[1-i]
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
