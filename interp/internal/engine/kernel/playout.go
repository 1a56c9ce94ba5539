package kernel

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// wyrand is a random number generator, seeded afresh for each playout. It is small
// enough to be inlined, which the PCG that seeds it is not.
type wyrand uint64

// below returns a number in [0, n), uniform but for a bias under n/2⁶⁴.
func (rng *wyrand) below(n int) int {
	*rng += 0xa0761d6478bd642f
	hi, lo := bits.Mul64(uint64(*rng), uint64(*rng)^0xe7037ed1a0b428db)
	k, _ := bits.Mul64(hi^lo, uint64(n))
	return int(k)
}

// preallocate grows the buffers to what the playouts of most games ever need.
func (m *machine[R]) preallocate() {
	const plies, moves, effects = 1024, 256, 64
	m.history.hashes = slices.Grow(m.history.hashes, plies)
	m.moveBuf, m.explicit, m.batches = slices.Grow(m.moveBuf, moves), slices.Grow(m.explicit, moves), slices.Grow(m.batches, moves)
	m.spans = slices.Grow(m.spans, effects)
	m.trail = stack[R]{
		sets:    make([]bitboard[R], 0, effects*m.live),
		numbers: make([]int32, 0, effects*(len(m.nums)-m.firstMutable)),
		frames:  make([]frame, 0, effects),
	}
	m.moves.grow()
	m.preallocated = true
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
	m.rng, m.sampling, m.generated = wyrand(rng.Uint64()), true, false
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
	m.rng, m.sampling, m.generated = wyrand(rng.Uint64()), true, false
	// A limit of no plies only finds the position's moves.
	for m.playOn(0); m.unfinished(); m.playOn(0) {
		move := m.choose()
		if !accepts(m.turn, move) {
			break
		}
		m.play(move)
		if !m.continues() {
			break
		}
	}
	result, err := m.result, m.err
	m.sampling = false
	m.unwind(length)
	return result, err
}

// playOn plays up to limit uniformly random moves, and returns how many. It generates
// a position's moves only when it needs one, so that a fused turn never does.
func (m *machine[R]) playOn(limit int) (plies int) {
	for {
		if m.sides[m.turn].fused != nil {
			plies += m.playFused(limit - plies)
		}
		m.canPass = false
		if m.unfinished() && m.mayPass() {
			m.adjudicate()
		}
		if plies >= limit || !m.unfinished() {
			return plies
		}
		m.play(m.choose())
		plies++
		if !m.continues() {
			return plies
		}
	}
}

func (m *machine[R]) unfinished() bool { return !m.result.Over && m.err == nil }

// continues tests the goals that the last move of a playout may have reached, and
// reports whether the game goes on.
func (m *machine[R]) continues() bool {
	if m.tracksRepetition {
		m.dropNeedlessMarks()
		m.history.push(m.hashPosition())
	}
	m.generated = false
	if m.mayBeTerminal() {
		m.adjudicate()
	}
	return m.unfinished()
}

// choose returns a uniformly random legal move.
func (m *machine[R]) choose() engine.Move {
	switch {
	case m.hasSample:
		return m.sampled
	case m.canPass || m.pseudoLegal:
		m.moveBuf = m.AppendMoves(m.moveBuf[:0])
		return m.moveBuf[m.rng.below(len(m.moveBuf))]
	}
	move, _ := m.nthMove(m.rng.below(m.total))
	return move
}

// nthMove returns one of a move set's moves, if its leg can be made. Finding the
// batch does not branch, since a branch on a random number is mispredicted.
func (m *machine[R]) nthMove(n int) (engine.Move, bool) {
	i, before, upTo := 0, 0, 0
	for j := range m.batches {
		upTo += int(m.batches[j].size)
		passed := (upTo - 1 - n) >> 63
		i -= passed
		before += int(m.batches[j].size) & passed
	}
	if i == len(m.batches) {
		return m.explicit[n-before], true
	}
	return m.candidate(&m.batches[i], n-before)
}

// sample picks a legal move among pseudo-legal ones, and reports whether there is one.
// It is rejection sampling, which favours no move and spares testing the rest. If that
// takes long it tests them all.
func (m *machine[R]) sample(lv *level[R]) bool {
	const fewestDraws, drawsPerLeg = 16, 3
	draws := fewestDraws
	for i := 0; i < draws; i++ {
		move, ok := m.nthMove(m.rng.below(m.total))
		if class := &m.classes[move.Generator]; ok && (class.simple || class.kind == searchClass || class.line.fork.mayHaveWay(m, move) && m.isLegal(move)) {
			m.sampled, m.hasSample = move, true
			return true
		}
		if i == fewestDraws-1 {
			for j := range m.batches {
				draws += drawsPerLeg * m.batches[j].cells.Count()
			}
		}
	}
	m.generateLevel(lv, false)
	m.moveBuf = m.appendLegal(m.moveBuf[:0], engine.MaxMoves)
	if len(m.moveBuf) > 0 {
		m.sampled, m.hasSample = m.moveBuf[m.rng.below(len(m.moveBuf))], true
	}
	return m.hasSample
}
