package kernel

import (
	"math"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/bitset"
)

const (
	// maxFusedGens is how many generators a fused turn can have. It is a power of two.
	maxFusedGens = 8
	// fusedRegisters is how many registers a machine with a fused turn has. A byte can
	// then index them with no check.
	fusedRegisters = math.MaxUint8 + 1
)

// fusedTurn is a player's turn in the fused playout: one loop that generates, picks and
// makes a move and tests the goals, for a player whose usual moves are a few shifts or
// drops. It does without a moveSet and, mostly, without calls.
type fusedTurn[R rest] struct {
	gens  [maxFusedGens]fusedGen[R]
	count int
	// few says that no generator is likely to find more than a few moves.
	few bool

	// others are the player's other lines: if any may have a move, the turn is
	// left to the general code. temporary is the sets that the generators need.
	others    []*line[R]
	temporary []temporary[R]

	goalFilter goalFilter[R]
}

// fusedGen is a shiftGen, with what it takes to make its move. A drop is a shift
// of the empty cells by nothing.
type fusedGen[R rest] struct {
	offset     int
	flip, mask bitboard[R]
	pieces, to uint8

	// plain says that the move is only a piece, in the registers own and owner,
	// going to a cell that is empty or is in the victim's register and no other.
	plain, drop        bool
	own, owner, victim uint8
	class              int32
}

// fuse returns a player's fused turn, or nil if the player's turns are not that simple.
func (c *compiler[R]) fuse(s *side[R]) *fusedTurn[R] {
	if len(s.levels) == 0 || len(s.bans) > 0 || s.passesFreely || c.registerCount > fusedRegisters || c.board.Wide() {
		return nil
	}
	turn := &fusedTurn[R]{few: c.layout.Words == 1, goalFilter: s.goalFilter}
	for i, lv := range s.levels {
		for _, l := range lv.lines {
			gens := c.asShifts(l)
			if i < len(s.levels)-1 || gens == nil || turn.count+len(gens) > maxFusedGens {
				turn.others = append(turn.others, l)
				continue
			}
			for _, gen := range gens {
				turn.gens[turn.count] = c.fusedGen(gen)
				turn.count++
			}
			turn.temporary = append(turn.temporary, l.temporary...)
			turn.few = turn.few && !l.offBoard && c.startingWith(l.piece) <= bitset.Few
		}
	}
	if turn.count == 0 {
		return nil
	}
	return turn
}

// asShifts returns all of a line's moves as shifts, or nil if it cannot.
func (c *compiler[R]) asShifts(l *line[R]) []shiftGen[R] {
	switch {
	case l.guard != nil || l.fork != nil || l.overlapsSetwise:
		return nil
	case len(l.gens.drops) == 1 && (l.piece == core.NoPiece || c.prog.Start.Hands[l.piece] == core.Unlimited):
		drop := l.gens.drops[0]
		return []shiftGen[R]{{class: drop.class, pieces: vacant, to: drop.to}}
	case l.gens.maxBatches == len(l.gens.shifts):
		return l.gens.shifts
	}
	return l.shifts
}

func (c *compiler[R]) fusedGen(gen shiftGen[R]) fusedGen[R] {
	class := &c.classes[gen.class]
	fused := fusedGen[R]{
		offset: gen.offset, flip: gen.to.flip, mask: gen.to.mask, pieces: uint8(gen.pieces), to: uint8(gen.to.reg),
		plain: class.simple && !c.upkeep, drop: class.line.offBoard, class: gen.class,
		own: uint8(class.piece.own), owner: uint8(class.piece.owner), victim: uint8(c.sink),
	}
	if class.captures {
		// The only other piece in a game is the only one that can be there.
		victim := c.pieces[len(c.pieces)-1-int(class.line.piece)]
		fused.plain = fused.plain && len(c.pieces) == 2 && victim.owner == c.sink && !c.creditsCaptures
		fused.victim = uint8(victim.own)
	}
	return fused
}

// prepare readies a fused turn's generators, and reports whether they have all the moves.
func (m *machine[R]) prepare(turn *fusedTurn[R]) bool {
	for _, l := range turn.others {
		if m.mayStart(l) && (l.offBoard || !l.movers(m).Empty()) {
			return false
		}
	}
	m.computeTemporaries(turn.temporary)
	return true
}

// playFused plays uniformly random moves until the game ends, the limit is reached or
// a turn needs the general code. It returns how many it played.
func (m *machine[R]) playFused(limit int) (plies int) {
	const lastGen = maxFusedGens - 1
	var found [maxFusedGens]bitboard[R]
	var before [maxFusedGens]int
	regs := (*[fusedRegisters]bitboard[R])(m.regs)
	for ; plies < limit; plies++ {
		turn := m.sides[m.turn].fused
		if turn == nil || len(turn.others)+len(turn.temporary) > 0 && !m.prepare(turn) {
			return plies
		}

		gen := &turn.gens[0]
		var cells bitboard[R]
		var n, to int
		if turn.count == 1 && gen.drop {
			cells = regs[gen.to].Xor(gen.flip).And(gen.mask)
			n = m.rng.below(cells.Count())
		} else {
			total, count, chosen := 0, min(turn.count, maxFusedGens), 0
			for i := range count {
				gen := &turn.gens[i]
				found[i], before[i] = regs[gen.pieces].Shift(gen.offset).And(regs[gen.to].Xor(gen.flip)).And(gen.mask), total
				total += found[i].Count()
			}
			n = m.rng.below(total)
			// The shift gives -1 for each generator that starts at or before the nth move.
			for i := 1; i < count; i++ {
				chosen -= (before[i] - 1 - n) >> 63
			}
			gen, cells, n = &turn.gens[chosen&lastGen], found[chosen&lastGen], n-before[chosen&lastGen]
		}
		if cells.Empty() {
			return plies
		}

		if turn.few && n < bitset.Few {
			to = bitset.NthOfFew(cells.Word(0), n)
		} else {
			to = cells.Nth(n)
		}

		switch {
		case gen.plain:
			landing, left := bitset.Of[R](to), bitset.Of[R](to-gen.offset)
			regs[gen.victim] = regs[gen.victim].Except(landing)
			regs[gen.own] = regs[gen.own].Except(left).Or(landing)
			regs[gen.owner] = regs[gen.owner].Except(left).Or(landing)
			regs[vacant] = regs[vacant].Or(left).Except(landing)
			m.last, m.turn = m.turn, m.next[m.turn]
		case gen.drop:
			m.play(newMove(gen.class, absent, to, 0))
		default:
			m.play(newMove(gen.class, to-gen.offset, to, 0))
		}
		// This is mayBeTerminal, without the calls.
		filter := &turn.goalFilter
		m.generated = false
		if !m.tracksRepetition && filter.ifAny.in(regs[:]).Empty() && !filter.ifNone.in(regs[:]).Empty() && (filter.others == nil || !m.otherGoals(filter)) {
			continue
		}
		if !m.continues() {
			return plies + 1
		}
	}
	return plies
}
