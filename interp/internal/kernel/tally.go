package kernel

import (
	"math"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/machine"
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
	g.mover, g.hasSample = player, false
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
	if g.total > machine.MaxMoves {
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
	if l.guard != nil && !l.guard(g) {
		return 0
	}
	for _, t := range l.temporary {
		g.regs[t.reg] = t.value(g)
	}
	return g.gather(&l.lanes)
}

// resize changes the cells of a batch, and the ways to go on from each.
func (g *game[R]) resize(i int, cells set[R], ways int) {
	b := &g.batches[i]
	size := cells.Count() * ways
	g.total += size - int(b.size)
	b.cells, b.ways, b.size = cells, int32(ways), int32(size)
}

// weigh finds how many ways a line's tail has after each leg at which it may
// fork, and gives a batch of its own to each with other than one.
func (g *game[R]) weigh(s span[R], roughly bool) {
	f := s.line.fork
	if f.when != nil && !f.when(g) {
		return
	}
	gate := f.gate
	if len(s.line.lanes.counted) > 0 {
		gate = g.board
	} else if f.row != nil {
		gate = gate.And(f.row.nearlyFull(g))
	}
	roughly = roughly && f.mostWays > 0 && f.row == nil && gate == g.board
	g.doubtful = g.doubtful || roughly
	g.rule = s.line.source
	for i := s.start; i < s.end && g.total <= machine.MaxMoves; i++ {
		if roughly {
			g.resize(i, g.batches[i].cells, f.mostWays)
			continue
		}
		for left := g.batches[i].cells.And(gate); !left.Empty(); left = left.Others() {
			g.weighLeg(i, left.First(), f)
		}
	}
}

func (g *game[R]) weighLeg(i, bit int, f *fork[R]) {
	b := &g.batches[i]
	move, ok := g.moveOf(b, bit, 0)
	from, to := int(move.From), int(move.To)
	if !ok || f.row != nil && !f.row.completedBy(g, from, to) {
		return
	}
	way, piece := b.way, b.from
	if ways := g.waysAfter(&g.ways[way], from, to); ways != 1 {
		g.resize(i, g.batches[i].cells.Except(one[R](bit)), 1)
		g.batches = append(g.batches, batch[R]{way: way, from: piece})
		g.resize(len(g.batches)-1, one[R](bit), ways)
	}
}

func (g *game[R]) waysAfter(w *way[R], from, to int) int {
	depth := len(g.trail.frames)
	g.save(&g.trail)
	g.playLeg(w, from, to)
	g.seek(w.line.fork.run, math.MaxInt)
	g.restoreTo(&g.trail, depth)
	return math.MaxInt - g.skip
}

// refuseExcess blames the line with the largest batch for too many moves.
func (g *game[R]) refuseExcess(lv *level[R], roughly bool) {
	if roughly {
		g.tallyLevel(lv, false)
		return
	}
	if g.err == nil {
		largest := slices.MaxFunc(g.batches, func(a, b batch[R]) int { return int(a.size - b.size) })
		g.err = machine.TooMany(g.ways[largest.way].line.source)
	}
	g.total = 0
}

// candidate returns the nth move of a batch, if its leg can be made.
func (g *game[R]) candidate(b *batch[R], n int) (machine.Move, bool) {
	nth := 0
	if b.ways > 1 {
		n, nth = int(uint32(n)/uint32(b.ways)), int(uint32(n)%uint32(b.ways))
	}
	return g.moveOf(b, b.cells.Nth(n), nth)
}

// isLegal tries a candidate move and takes it back.
func (g *game[R]) isLegal(move machine.Move) bool {
	depth := len(g.trail.frames)
	g.save(&g.trail)
	g.rule, g.effort = g.ways[move.Way].line.source, 0
	legal := g.attempt(move) && !g.banned()
	g.restoreTo(&g.trail, depth)
	return legal
}

// appendLegal appends the legal moves of an exact tally, up to a limit.
func (g *game[R]) appendLegal(moves []machine.Move, limit int) []machine.Move {
	limit += len(moves)
	// Finding what is exposed costs about one test, so it pays only for many moves.
	hasBans, exposed := len(g.sides[g.mover].bans) > 0, g.board
	if hasBans && limit > len(moves)+1 {
		exposed = g.exposed(&g.sides[g.mover])
	}
	moves = append(moves, g.items...)
	for i := 0; i < len(g.batches) && len(moves) < limit; i++ {
		b := g.batches[i]
		for left := b.cells; !left.Empty() && len(moves) < limit; left = left.Others() {
			for nth := range int(b.ways) {
				move, ok := g.moveOf(&b, left.First(), nth)
				if ok && (!hasBans || g.ways[move.Way].sheltered(int(move.From), int(move.To), exposed) || g.isLegal(move)) {
					moves = append(moves, move)
				}
			}
		}
	}
	return moves
}

// confirm reports whether a doubtful tally has a legal move.
func (g *game[R]) confirm(lv *level[R]) bool {
	if g.sampling && !g.sides[g.mover].passesFreely {
		return g.sample(lv)
	}
	g.listed = g.appendLegal(g.listed[:0], 1)
	return len(g.listed) > 0
}
