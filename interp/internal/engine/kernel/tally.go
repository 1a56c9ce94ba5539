package kernel

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// tally is a player's moves, counted but mostly not listed.
type tally[R rest] struct {
	listing
	batches []batch[R]
	// total is the moves of the batches and the items. If doubtful, some of the
	// batches' moves may not be legal, but at least one move is.
	total    int
	doubtful bool
	// spans is room for where each special line's batches end.
	spans []span[R]
}

type span[R rest] struct {
	line       *line[R]
	start, end int
}

// findMoves tallies the moves of the highest priority at which a player has any.
func (g *game[R]) findMoves(player core.PlayerID) {
	g.mover, g.hasSample, g.effort = player, false, 0
	levels := g.sides[player].levels
	for i := range levels {
		g.tallyLevel(&levels[i], g.sampling && !g.sides[player].passesFreely)
		if g.total > 0 && (!g.doubtful || g.confirm(&levels[i])) {
			return
		}
	}
	g.batches, g.items, g.total, g.doubtful = g.batches[:0], g.items[:0], 0, false
}

// tallyLevel tallies one level. If roughly, a fork may count as its most ways.
func (g *game[R]) tallyLevel(lv *level[R], roughly bool) {
	g.batches, g.items, g.doubtful = g.batches[:0], g.items[:0], lv.doubtful
	g.total = g.gather(&lv.plain)
	if len(lv.special)+len(lv.searched) > 0 {
		g.tallyOthers(lv, roughly)
	}
	if g.total > engine.MaxMoves {
		g.refuseExcess(lv, roughly)
	}
}

func (g *game[R]) tallyOthers(lv *level[R], roughly bool) {
	var active uint64
	g.searching, g.longest = false, lv.longest
	for _, l := range lv.searched {
		if g.list(l) {
			active |= l.bit
		}
	}
	spans := g.spans[:0]
	for _, l := range lv.special {
		start := len(g.batches)
		if n := g.gatherLine(l); n > 0 {
			active |= l.bit
			g.total += n
			spans = append(spans, span[R]{l, start, len(g.batches)})
		}
	}
	for _, s := range spans {
		switch {
		case s.line.rivals&active != 0:
			// Only a search can tell which of its moves another line gives too.
			for i := s.start; i < s.end; i++ {
				g.resize(i, set[R]{}, 1)
			}
			g.list(s.line)
		case s.line.fork != nil:
			g.weigh(s, roughly)
		}
	}
	g.spans = spans
	g.total += len(g.items)
}

// gatherLine is gather for a line that may have a guard and temporaries.
func (g *game[R]) gatherLine(l *line[R]) int {
	if !g.mayStart(l) {
		return 0
	}
	g.fill(l.temporary)
	return g.gather(&l.lanes)
}

// mayStart reports whether a line has a piece to start from, and its guard holds.
func (g *game[R]) mayStart(l *line[R]) bool {
	hasPiece := g.nums[l.piece] > 0
	if !l.fromHand {
		hasPiece = !g.regs[g.firstPiece+int(l.piece)].Empty()
	}
	return hasPiece && (l.guard == nil || l.guard(g))
}

// fill puts some temporaries into their registers.
func (g *game[R]) fill(temporaries []temporary[R]) {
	for _, t := range temporaries {
		g.regs[t.reg] = t.value(g)
	}
}

// resize changes the cells of a batch, and the ways to go on from each.
func (g *game[R]) resize(i int, cells set[R], ways int) {
	b := &g.batches[i]
	size := cells.Count() * ways
	g.total += size - int(b.size)
	b.cells, b.ways, b.size = cells, int32(ways), int32(size)
}

// refuseExcess blames the line with the largest batch for too many moves.
func (g *game[R]) refuseExcess(lv *level[R], roughly bool) {
	if roughly {
		g.tallyLevel(lv, false)
		return
	}
	if g.err == nil {
		largest := slices.MaxFunc(g.batches, func(a, b batch[R]) int { return int(a.size - b.size) })
		g.err = engine.TooMany(g.ways[largest.way].line.source)
	}
	g.total = 0
}
