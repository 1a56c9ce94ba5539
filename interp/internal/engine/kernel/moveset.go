package kernel

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// moveSet is a player's moves: those of set-wise lines as batches, which are counted
// but not listed, and those of searched lines as a list.
type moveSet[R rest] struct {
	listing
	batches []batch[R]
	// total is the moves of the batches and the list. If pseudoLegal, some of the
	// batches' moves may not be legal, but at least one move is.
	total       int
	pseudoLegal bool
	// level is the index of the level that generate stopped at.
	level int
	// loose says that it was made for a playout: a batch may have more candidates than ways.
	loose bool
	// spans is room for generateOthers.
	spans []span[R]
}

// span is the batches of one line.
type span[R rest] struct {
	line       *line[R]
	start, end int
}

// generate finds the moves of the highest priority at which a player has any.
func (m *machine[R]) generate(player core.PlayerID) {
	m.mover, m.effort = player, 0
	levels := m.sides[player].levels
	for m.level = 0; m.level < len(levels); m.level++ {
		m.generateLevel(&levels[m.level], m.sampling)
		if m.total > 0 && (!m.pseudoLegal || m.confirm(&levels[m.level])) {
			return
		}
	}
	m.clearMoves()
}

func (m *machine[R]) clearMoves() {
	m.batches, m.explicit, m.total, m.pseudoLegal = m.batches[:0], m.explicit[:0], 0, false
}

// generateLevel finds the moves of one level. If loose, a fork may count as its maxWays, and
// a searched line as its candidates, which makes the moves pseudo-legal.
func (m *machine[R]) generateLevel(lv *level[R], loose bool) {
	m.batches, m.explicit, m.pseudoLegal, m.loose = m.batches[:0], m.explicit[:0], lv.pseudoLegal, loose
	m.total = 0
	for _, l := range lv.setwise {
		if !m.hasPiece(l) || l.guard != nil && !l.guard(m) {
			continue
		}
		start := len(m.batches)
		l.generate(m)
		if l.fork != nil && len(m.batches) > start {
			m.countForks(span[R]{l, start, len(m.batches)})
		}
	}
	if lv.hasOthers {
		m.generateOthers(lv)
	}
	if m.total > engine.MaxMoves {
		m.refuseExcess(lv)
	}
}

// generateOthers adds the moves of a level's fixed, searched and overlapping lines.
func (m *machine[R]) generateOthers(lv *level[R]) {
	var active uint64 // The bit of each line that has a way.
	m.searching, m.longest = false, lv.longest
	for _, f := range lv.fixed {
		if f.guard == nil || f.guard(m) {
			m.explicit = append(m.explicit, f.moves...)
		}
	}
	for _, l := range lv.searched {
		if m.hasPiece(l) && (l.guard == nil || l.guard(m)) && m.addSearched(lv, l) {
			active |= l.bit
		}
	}
	spans := m.spans[:0]
	for _, l := range lv.overlapping {
		start := len(m.batches)
		if m.mayStart(l) {
			l.generate(m)
		}
		if len(m.batches) > start {
			active |= l.bit
			spans = append(spans, span[R]{l, start, len(m.batches)})
		}
	}
	for _, s := range spans {
		switch {
		case s.line.overlaps&active != 0:
			// Only a search can tell which of its moves another line gives too.
			for i := s.start; i < s.end; i++ {
				m.resizeBatch(i, bitboard[R]{}, 1)
			}
			m.addSearched(lv, s.line)
		case s.line.fork != nil:
			m.countForks(s)
		}
	}
	m.spans = spans
	m.total += len(m.explicit)
}

// addSearched adds the moves or the candidates of a line that may start, and reports whether it
// may have a way.
func (m *machine[R]) addSearched(lv *level[R], l *line[R]) bool {
	if !m.loose || lv.listed || l.rule.Weight > 0 {
		return m.list(l)
	}
	added := m.addCandidates(l, lv.sparse)
	m.pseudoLegal = m.pseudoLegal || added
	return added
}

// mayStart reports whether a line has a piece to start from, and its guard holds. Go does not
// inline it, so the loops that run at every ply write it out.
func (m *machine[R]) mayStart(l *line[R]) bool {
	return m.hasPiece(l) && (l.guard == nil || l.guard(m))
}

func (m *machine[R]) hasPiece(l *line[R]) bool {
	if l.offBoard {
		return l.piece < 0 || m.nums[l.piece] > 0
	}
	return m.regs[m.firstPiece+int(l.piece)] != bitboard[R]{}
}

// computeTemporaries puts some temporaries into their registers.
func (m *machine[R]) computeTemporaries(temporaries []temporary[R]) {
	for _, t := range temporaries {
		m.regs[t.reg] = t.value(m)
	}
}

// resizeBatch changes the cells of a batch, and the ways to go on from each.
func (m *machine[R]) resizeBatch(i int, cells bitboard[R], ways int) {
	b := &m.batches[i]
	size := cells.Count() * ways
	m.total += size - int(b.size)
	b.cells, b.ways, b.size = cells, int32(ways), int32(size)
}

// refuseExcess blames the line with the largest batch for too many moves, unless
// an exact count shows that there are not so many.
func (m *machine[R]) refuseExcess(lv *level[R]) {
	if m.loose {
		m.generateLevel(lv, false)
		return
	}
	if m.err == nil {
		largest := slices.MaxFunc(m.batches, func(a, b batch[R]) int { return int(a.size - b.size) })
		m.err = engine.TooMany(m.classes[largest.class].line.source)
	}
	m.total = 0
}
