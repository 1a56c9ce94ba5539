package kernel

import (
	"math"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/bitset"
)

const (
	// maxDashLanes is how many lanes a dash can have. It is a power of two.
	maxDashLanes = 8
	// dashRegisters is how many registers a machine with a dash has. A byte can
	// then index them with no check.
	dashRegisters = math.MaxUint8 + 1
)

// dash is a whole random turn fused into one loop, for a player whose usual moves
// are a few shifts or drops. It does without a tally and, mostly, without calls.
type dash[R rest] struct {
	lanes [maxDashLanes]dashLane[R]
	count int
	// few says that no lane is likely to find more than a few moves.
	few bool

	// others are the player's other lines: if any may have a move, the turn is
	// left to the general code. temporary is the sets that the lanes need.
	others    []*line[R]
	temporary []temporary[R]

	// alarm is the player's own.
	alarm alarm[R]
}

// dashLane is a shiftLane, with what it takes to make its move. A drop is a shift
// of the empty cells by nothing.
type dashLane[R rest] struct {
	offset     int
	flip, mask set[R]
	pieces, to uint8

	// plain says that the move is only a piece, in the registers own and owner,
	// going to a cell that is empty or is in the victim's register and no other.
	plain, drop        bool
	own, owner, victim uint8
	way                int32
}

// dash returns a player's dash, or nil if the player's turns are not that simple.
func (c *compiler[R]) dash(s *side[R]) *dash[R] {
	if len(s.levels) == 0 || len(s.bans) > 0 || s.passesFreely || c.registerCount > dashRegisters {
		return nil
	}
	d := &dash[R]{few: c.layout.Words == 1, alarm: s.alarm}
	for i, lv := range s.levels {
		for _, l := range lv.lines {
			lanes := c.asShifts(l)
			if i < len(s.levels)-1 || lanes == nil || d.count+len(lanes) > maxDashLanes {
				d.others = append(d.others, l)
				continue
			}
			for _, lane := range lanes {
				d.lanes[d.count] = c.dashLane(lane)
				d.count++
			}
			d.temporary = append(d.temporary, l.temporary...)
			d.few = d.few && !l.fromHand && c.startingWith(l.piece) <= bitset.Few
		}
	}
	if d.count == 0 {
		return nil
	}
	return d
}

// asShifts returns all of a line's moves as shifts, or nil if it cannot.
func (c *compiler[R]) asShifts(l *line[R]) []shiftLane[R] {
	switch {
	case l.guard != nil || l.fork != nil || l.directRivals:
		return nil
	case len(l.lanes.drops) == 1 && c.prog.Start.Hands[l.piece] == core.Unlimited:
		drop := l.lanes.drops[0]
		return []shiftLane[R]{{way: drop.way, pieces: vacant, to: drop.to}}
	case l.lanes.onlyShifts:
		return l.lanes.shifts
	}
	return l.steps
}

func (c *compiler[R]) dashLane(lane shiftLane[R]) dashLane[R] {
	w := &c.ways[lane.way]
	l := dashLane[R]{
		offset: lane.offset, flip: lane.to.flip, mask: lane.to.mask, pieces: uint8(lane.pieces), to: uint8(lane.to.reg),
		plain: w.bare && !c.upkeep, drop: w.kind == dropping, way: lane.way,
		own: uint8(w.piece.own), owner: uint8(w.piece.owner), victim: uint8(c.junk),
	}
	if w.captures {
		// The only other piece in a game is the only one that can be there.
		victim := c.pieces[len(c.pieces)-1-int(w.line.piece)]
		l.plain = l.plain && len(c.pieces) == 2 && victim.owner == c.junk && !c.keepsCaptives
		l.victim = uint8(victim.own)
	}
	return l
}

// prepare readies a dash's lanes, and reports whether they have all the moves.
func (g *game[R]) prepare(d *dash[R]) bool {
	for _, l := range d.others {
		if g.mayStart(l) && (l.fromHand || !l.movers(g).Empty()) {
			return false
		}
	}
	g.fill(d.temporary)
	return true
}

// dash plays uniformly random moves until the game ends, the limit is reached or
// a turn needs the general code. It returns how many it played.
func (g *game[R]) dash(limit int) (plies int) {
	const lastLane = maxDashLanes - 1
	var found [maxDashLanes]set[R]
	var before [maxDashLanes]int
	regs := (*[dashRegisters]set[R])(g.regs)
	for ; plies < limit; plies++ {
		d := g.sides[g.turn].dash
		if d == nil || len(d.others)+len(d.temporary) > 0 && !g.prepare(d) {
			return plies
		}

		l := &d.lanes[0]
		var cells set[R]
		var n, to int
		if d.count == 1 && l.drop {
			cells = regs[l.to].Xor(l.flip).And(l.mask)
			n = g.dice.below(cells.Count())
		} else {
			total, count, chosen := 0, min(d.count, maxDashLanes), 0
			for i := range count {
				l := &d.lanes[i]
				found[i], before[i] = regs[l.pieces].Shift(l.offset).And(regs[l.to].Xor(l.flip)).And(l.mask), total
				total += found[i].Count()
			}
			n = g.dice.below(total)
			for i := 1; i < count; i++ {
				chosen -= (before[i] - 1 - n) >> 63
			}
			l, cells, n = &d.lanes[chosen&lastLane], found[chosen&lastLane], n-before[chosen&lastLane]
		}
		if cells.Empty() {
			return plies
		}

		if d.few && n < bitset.Few {
			to = bitset.NthOfFew(cells.Word(0), n)
		} else {
			to = cells.Nth(n)
		}

		switch {
		case l.plain:
			landing, left := bitset.Of[R](to), bitset.Of[R](to-l.offset)
			regs[l.victim] = regs[l.victim].Except(landing)
			regs[l.own] = regs[l.own].Except(left).Or(landing)
			regs[l.owner] = regs[l.owner].Except(left).Or(landing)
			regs[vacant] = regs[vacant].Or(left).Except(landing)
			g.last, g.turn = g.turn, g.next[g.turn]
		case l.drop:
			g.play(newMove(l.way, absent, to, 0))
		default:
			g.play(newMove(l.way, to-l.offset, to, 0))
		}
		// This is game.alarmed, without the calls.
		a := &d.alarm
		g.tallied = false
		if !g.watchesRepeats && a.tripwire.in(regs[:]).Empty() && !a.reserve.in(regs[:]).Empty() && (a.others == nil || !g.otherAlarms(a)) {
			continue
		}
		if !g.goesOn() {
			return plies + 1
		}
	}
	return plies
}
