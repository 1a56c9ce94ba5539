package kernel

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// purpose says what a search does with each way that it finds.
type purpose uint8

const (
	toList purpose = iota
	toReplay
	toCatch
	toSign
)

// listing is the state of the search for the moves of one level.
type listing struct {
	// items are the moves found, each once.
	items []engine.Move
	moves seen
	// searching says that moves has been emptied for this level. base is where
	// the trail has the position that the search began in.
	searching bool
	base      int
	// way and nth make the next move: nth counts all ways from one piece.
	way int32
	nth int
	// If longest, only the moves with the most haul are kept.
	longest bool
	most    engine.CaptureRank
	// confirming says that the candidates of a new tally are being tried.
	confirming bool
	// unsigned is the moves that a search has yet to sign.
	unsigned []*engine.Signed
}

// list adds the moves of a line to the items, and reports whether it has any
// way, be that new or not.
func (g *game[R]) list(l *line[R]) (active bool) {
	if !g.mayStart(l) {
		return false
	}
	if l.fromHand {
		return g.listFrom(l, absent)
	}
	for left := l.movers(g); !left.Empty(); left = left.Others() {
		active = g.listFrom(l, left.First()) || active
	}
	return active
}

func (g *game[R]) listFrom(l *line[R], bit int) bool {
	if g.err != nil {
		return false
	}
	if !g.searching {
		g.searching, g.most, g.effort = true, 0, 0
		g.moves.reset()
	}
	g.base, g.way, g.nth = len(g.trail.frames), l.searchWay, 0
	g.startSearch(l, bit, toList)
	if l.search(g) && len(g.trail.frames) > g.base {
		g.restoreTo(&g.trail, g.base)
	}
	g.forgetMove()
	return g.nth > 0
}

func (g *game[R]) startSearch(l *line[R], bit int, p purpose) {
	g.purpose, g.rule, g.depth = p, l.source, 0
	g.states.reset()
	g.begin(bit)
}

// replay makes a listed move again.
func (g *game[R]) replay(l *line[R], bit, nth int) {
	g.startSearch(l, bit, toReplay)
	g.seek(l.search, nth)
}

// found ends each way of doing a searched line.
func (g *game[R]) found() bool {
	switch g.purpose {
	case toReplay:
		return g.countOff()
	case toCatch:
		return g.caught || g.taken != absent && !g.regs[g.taken].And(g.prey).Empty()
	case toSign:
		return g.sign()
	case toList:
	}
	g.nth++
	if !g.upkeep && len(g.sides[g.mover].bans) == 0 {
		// Nothing is left to do but change the turn.
		if g.changesSomething() {
			g.record(g.hashContents())
		}
		return g.err != nil
	}

	g.save(&g.trail)
	if g.captureTaken(); g.changesSomething() {
		if g.endTurn(g.ways[g.way].line.piece); !g.banned() {
			g.record(hashNumbers(g.hashContents(), g.nums[g.clocks:]))
		}
	}
	g.restore(&g.trail)
	return g.err != nil
}

func (g *game[R]) changesSomething() bool {
	switch {
	case g.again || g.route.Labelled || g.prog.NullMoves || g.route.Captures > 0 && !g.placesPieces:
		return true
	case len(g.trail.frames) == g.base:
		return false
	}
	before, numbers := g.trail.sets[g.base*g.live:], g.nums[g.changing:]
	return !slices.Equal(g.regs[:g.scratch], before[:g.scratch]) ||
		!slices.Equal(numbers, g.trail.numbers[g.base*len(numbers):][:len(numbers)])
}

// record keeps the way just found, which reaches a position with the given
// hash, unless it is not new or not long enough.
func (g *game[R]) record(hash uint64) {
	var haul engine.CaptureRank
	if g.longest {
		if haul = g.haul(); haul < g.most {
			return
		}
	}
	if !g.moves.add(g.route.Hash(core.Mix(hash, uint64(g.nextTurn())))) {
		return
	}
	if g.longest && haul > g.most {
		g.items, g.most = g.items[:0], haul
	}
	to := absent
	if g.route.To != core.NoCell {
		to = g.layout.Bit[g.route.To]
	}
	if g.items = append(g.items, newMove(g.way, g.origin, to, g.nth-1)); len(g.items) > engine.MaxMoves {
		g.err = engine.TooMany(g.rule)
	}
}

// haul returns the haul of the move just made.
func (g *game[R]) haul() engine.CaptureRank {
	left := 0
	for _, prize := range g.prog.Players[g.mover].TieBreakers {
		left += g.regs[g.pieces[prize].own].Count()
	}
	return engine.RankCapture(g.route, left)
}
