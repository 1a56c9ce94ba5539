package kernel

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/roka-games/roka/interp/internal/engine"
)

// dice is a wyrand generator, seeded afresh for each playout. It is small
// enough to be inlined, which the PCG that seeds it is not.
type dice uint64

// below returns a number in [0, n), uniform but for a bias under n/2⁶⁴.
func (d *dice) below(n int) int {
	*d += 0xa0761d6478bd642f
	hi, lo := bits.Mul64(uint64(*d), uint64(*d)^0xe7037ed1a0b428db)
	k, _ := bits.Mul64(hi^lo, uint64(n))
	return int(k)
}

// makeRoom grows the buffers to what the playouts of most games ever need.
func (g *game[R]) makeRoom() {
	const plies, moves, effects = 1024, 256, 64
	g.history.hashes = slices.Grow(g.history.hashes, plies)
	g.listed, g.items, g.batches = slices.Grow(g.listed, moves), slices.Grow(g.items, moves), slices.Grow(g.batches, moves)
	g.spans = slices.Grow(g.spans, effects)
	g.trail = stack[R]{
		sets:    make([]set[R], 0, effects*g.live),
		numbers: make([]int32, 0, effects*(len(g.nums)-g.changing)),
		frames:  make([]frame, 0, effects),
	}
	g.moves.grow()
	g.roomy = true
}

// Playout implements engine.Machine.
func (g *game[R]) Playout(rng *rand.PCG, limit int) (plies int, result engine.Result, err error) {
	if g.result.Over {
		return 0, g.result, nil
	}
	if !g.roomy {
		g.makeRoom()
	}
	length := len(g.history.hashes)
	g.save(&g.past)
	g.dice, g.sampling, g.tallied = dice(rng.Uint64()), true, false
	plies = g.playOn(limit)
	result, err = g.result, g.err
	g.sampling = false
	g.back(length)
	return plies, result, err
}

// playOn plays up to limit uniformly random moves, and returns how many. It looks
// for a position's moves only when it needs one, so that a dash needs no tally.
func (g *game[R]) playOn(limit int) (plies int) {
	for {
		if g.sides[g.turn].dash != nil {
			plies += g.dash(limit - plies)
		}
		if g.canPass = false; g.unfinished() && g.mayHaveToPass() {
			g.judge()
		}
		if plies >= limit || !g.unfinished() {
			return plies
		}
		g.play(g.choose())
		if plies++; !g.goesOn() {
			return plies
		}
	}
}

func (g *game[R]) unfinished() bool { return !g.result.Over && g.err == nil }

// goesOn tests the goals that the last move of a playout may have reached.
func (g *game[R]) goesOn() bool {
	if g.watchesRepeats {
		g.history.push(g.hashPosition())
	}
	if g.tallied = false; g.alarmed() {
		g.judge()
	}
	return g.unfinished()
}

// choose returns a uniformly random legal move.
func (g *game[R]) choose() engine.Move {
	switch {
	case g.hasSample:
		return g.sampled
	case g.canPass || g.doubtful:
		g.listed = g.AppendMoves(g.listed[:0])
		return g.listed[g.dice.below(len(g.listed))]
	}
	move, _ := g.nthMove(g.dice.below(g.total))
	return move
}

// nthMove returns one of a tally's moves, if its leg can be made. Finding the
// batch does not branch, since a branch on a random number is mispredicted.
func (g *game[R]) nthMove(n int) (engine.Move, bool) {
	i, before, upTo := 0, 0, 0
	for j := range g.batches {
		upTo += int(g.batches[j].size)
		passed := (upTo - 1 - n) >> 63
		i -= passed
		before += int(g.batches[j].size) & passed
	}
	if i == len(g.batches) {
		return g.items[n-before], true
	}
	return g.candidate(&g.batches[i], n-before)
}

// sample picks a legal move of a doubtful tally, and reports whether it has one.
// It draws candidates until one is legal, which favours none and spares testing
// the rest. If that takes long it tests them all.
func (g *game[R]) sample(lv *level[R]) bool {
	const fewestDraws, drawsPerLeg = 16, 3
	draws := fewestDraws
	for i := 0; i < draws; i++ {
		move, ok := g.nthMove(g.dice.below(g.total))
		if w := &g.ways[move.Generator]; ok && (w.bare || w.kind == searching || w.line.fork.mayHave(g, move) && g.isLegal(move)) {
			g.sampled, g.hasSample = move, true
			return true
		}
		if i == fewestDraws-1 {
			for j := range g.batches {
				draws += drawsPerLeg * g.batches[j].cells.Count()
			}
		}
	}
	g.tallyLevel(lv, false)
	if g.listed = g.appendLegal(g.listed[:0], engine.MaxMoves); len(g.listed) > 0 {
		g.sampled, g.hasSample = g.listed[g.dice.below(len(g.listed))], true
	}
	return g.hasSample
}
