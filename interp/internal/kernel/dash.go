package kernel

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/bitset"
)

// maxDashLanes is how many lanes a dash can have. It is a power of two.
const maxDashLanes = 8

// dash is a whole random turn fused into one function, for a player whose usual
// moves are a few shifts or drops. It skips the tally, which is most of the cost
// of such a turn.
type dash[R rest] struct {
	lanes []dashLane[R]
	// temporary is the sets that the lanes need.
	temporary []temporary[R]
	// others are the player's other lines. If any may have a move, the turn is
	// left to the general code.
	others []*line[R]
	// few says that no lane is likely to find more than a few moves.
	few bool
}

// dashLane is a shiftLane, with what it takes to make its move. A drop is a shift
// of the empty cells by nothing.
type dashLane[R rest] struct {
	shiftLane[R]
	piece pieceRegisters
	drop  bool
	// plain says that the move is only a piece going to a cell that is empty or
	// is in the victim's register, and in no other.
	plain  bool
	victim int
}

// dash returns a player's dash, or nil if the player's turns are not that simple.
func (c *compiler[R]) dash(s *side[R]) *dash[R] {
	if len(s.levels) == 0 || len(s.bans) > 0 || s.passesFreely {
		return nil
	}
	d := &dash[R]{few: c.layout.Words == 1}
	for i, lv := range s.levels {
		for _, l := range lv.lines {
			if i < len(s.levels)-1 || !c.addToDash(d, l) {
				d.others = append(d.others, l)
			}
		}
	}
	if len(d.lanes) == 0 || len(d.lanes) > maxDashLanes {
		return nil
	}
	return d
}

// addToDash adds a line's lanes to a dash, and reports whether they are all of a
// kind that it can run. Lines that may give the same move are not.
func (c *compiler[R]) addToDash(d *dash[R], l *line[R]) bool {
	lanes := l.lanes.shifts
	switch {
	case l.guard != nil || l.fork != nil || l.directRivals:
		return false
	case len(l.lanes.drops) == 1 && c.prog.Start.Hands[l.piece] == core.Unlimited:
		drop := l.lanes.drops[0]
		lanes = []shiftLane[R]{{way: drop.way, pieces: vacant, to: drop.to}}
	case l.steps != nil:
		lanes = l.steps
	case len(lanes) == 0 || !l.lanes.onlyShifts:
		return false
	}
	for _, lane := range lanes {
		d.lanes = append(d.lanes, c.dashLane(lane))
	}
	d.temporary = append(d.temporary, l.temporary...)
	d.few = d.few && !l.fromHand && c.startingWith(l.piece) <= bitset.Few
	return true
}

func (c *compiler[R]) dashLane(lane shiftLane[R]) dashLane[R] {
	w := &c.ways[lane.way]
	l := dashLane[R]{shiftLane: lane, piece: w.piece, drop: w.kind == dropping, plain: w.bare, victim: c.junk}
	if w.captures {
		// The only other piece in the game is the only one that can be there.
		victim := c.pieces[len(c.pieces)-1-int(w.line.piece)]
		l.plain, l.victim = l.plain && len(c.pieces) == 2 && victim.owner == c.junk && !c.keepsCaptives, victim.own
	}
	return l
}

// mayMove reports whether a line may have a move.
func (g *game[R]) mayMove(l *line[R]) bool {
	if l.fromHand {
		return g.nums[l.piece] > 0 && (l.guard == nil || l.guard(g))
	}
	return !l.movers(g).Empty() && (l.guard == nil || l.guard(g))
}

// dash plays a uniformly random move, and reports whether it could.
func (g *game[R]) dash(d *dash[R]) bool {
	for _, l := range d.others {
		if g.mayMove(l) {
			return false
		}
	}
	regs := g.regs
	for _, t := range d.temporary {
		regs[t.reg] = t.value(g)
	}

	var found [maxDashLanes]set[R]
	var before [maxDashLanes]int
	total := 0
	for i := range d.lanes {
		l := &d.lanes[i]
		cells := regs[l.pieces].Shift(l.offset).And(l.to.in(regs))
		found[i%maxDashLanes], before[i%maxDashLanes] = cells, total
		total += cells.Count()
	}
	if total == 0 {
		return false
	}

	n, chosen := g.dice.below(total), 0
	for i := 1; i < len(d.lanes); i++ {
		chosen -= (before[i%maxDashLanes] - 1 - n) >> 63
	}
	l, cells := &d.lanes[chosen], found[chosen&(maxDashLanes-1)]
	var to int
	if n -= before[chosen&(maxDashLanes-1)]; d.few && n < bitset.Few {
		to = bitset.NthOfFew(cells.Word(0), n)
	} else {
		to = cells.Nth(n)
	}
	if !l.plain {
		from := to - l.offset
		if l.drop {
			from = absent
		}
		g.play(newMove(l.way, from, to, 0))
		return true
	}
	landing, left := one[R](to), one[R](to-l.offset)
	changed := landing.Or(left)
	regs[l.victim] = regs[l.victim].Except(landing)
	regs[l.piece.own] = regs[l.piece.own].Xor(changed)
	regs[l.piece.owner] = regs[l.piece.owner].Xor(changed)
	regs[vacant] = regs[vacant].Or(left).Except(landing)
	g.last, g.turn = g.turn, g.next[g.turn]
	return true
}
