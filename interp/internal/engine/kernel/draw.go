package kernel

import (
	"math"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// A playout needs one move of a searched line, and so does not list them. It numbers the
// line's ways, with gaps: where the rest of a line has a small bound on its ways, a block of
// that many numbers is set aside and nothing is run. These numbers are the line's candidates.
// To try one is to search only its block, and it may turn out to be a gap.
//
// Several ways may be one move. So a way that is drawn is kept with a probability of one over
// their number, which a search finds that leaves out the ways with other routes.

// maxBlock is the most numbers that are set aside at once. Looser bounds leave too many gaps.
const maxBlock = 16

// drawing is the state of the searches for a random move.
type drawing struct {
	// missed says that the candidate sought is a gap.
	missed bool
	// wanted is the route of the way that was drawn, reached where the trail has the position after
	// it, and matches the ways found that are the same move.
	wanted           engine.Route
	reached, matches int
	// labelled has every cell that the way's labels name.
	labelled core.CellSet
}

// blockSize returns how many candidates a continuation is given, or zero if it is searched.
func (next continuation[R]) blockSize() int {
	if next.Ways > maxBlock {
		return 0
	}
	return next.Ways
}

// asBlock makes a continuation a block of candidates, if it is small enough.
func (next continuation[R]) asBlock() continuation[R] {
	run, size := next.run, next.blockSize()
	if size == 0 {
		return next
	}
	next.run = func(m *machine[R]) bool {
		switch {
		case m.purpose != toDraw:
			return run(m)
		case m.skip >= size:
			m.skip -= size
			return false
		case !run(m):
			m.missed = true
		}
		return true
	}
	return next
}

// narrow returns those of a Pick's options that the search needs.
func (m *machine[R]) narrow(options bitboard[R], labels bool, next *continuation[R]) (needed bitboard[R]) {
	if size := next.blockSize(); m.purpose == toDraw && size > 0 {
		if all := options.Count() * size; m.skip >= all {
			m.skip -= all
			return needed
		}
		nth := m.skip / size
		m.skip -= nth * size
		return singleton[R](options.Nth(nth))
	}
	if m.purpose != toMatch || next.Ways == 0 {
		return options
	}
	switch fresh := m.route.To == core.NoCell; {
	case next.Cursor == plan.LastLanding, next.Cursor == plan.FirstPut && fresh:
		return options.And(m.only(m.wanted.To))
	case next.Cursor == plan.FirstLeft && fresh && m.wanted.From != core.NoCell:
		return options.And(m.only(m.wanted.From))
	case !labels:
		return options
	}
	for cell := range m.labelled.Cells() {
		needed = needed.Or(m.only(cell))
	}
	return needed.And(options)
}

// only returns the set of a cell, or of none.
func (m *machine[R]) only(cell core.Cell) (s bitboard[R]) {
	if cell == core.NoCell {
		return s
	}
	return singleton[R](m.layout.Bit[cell])
}

// addCandidates adds batches for a searched line, and reports whether it added any. If
// sparse, the line is likely to have no way, and so is searched as far as its first.
func (m *machine[R]) addCandidates(l *line[R], sparse bool) bool {
	// A line that starts off the board is given one cell, which stands for none.
	starts, before := singleton[R](0), m.total
	if !l.offBoard {
		starts = l.movers(m)
	}
	for sparse && m.total == 0 && !starts.Empty() && !m.hasWay(l, l.start(starts.First())) {
		starts = starts.Others()
	}
	if l.ways <= maxBlock {
		m.addBatch(l.drawnClass, starts, l.ways)
		return m.total > before
	}
	for ; !starts.Empty() && m.err == nil; starts = starts.Others() {
		m.skip = math.MaxInt
		m.searchFrom(l, l.start(starts.First()), toDraw)
		m.addBatch(l.drawnClass, singleton[R](starts.First()), min(math.MaxInt-m.skip, engine.MaxMoves+1))
	}
	return m.total > before
}

// start returns where the line begins, given a cell of one of its batches.
func (l *line[R]) start(bit int) int {
	if l.offBoard {
		return absent
	}
	return bit
}

func (m *machine[R]) hasWay(l *line[R], bit int) bool {
	m.skip = 0
	return m.searchFrom(l, bit, toReplay)
}

// makeDrawn makes a candidate of a searched line, unless it is a gap or a null move. The
// position must be on top of the trail.
func (m *machine[R]) makeDrawn(l *line[R], move engine.Move) bool {
	m.startSearch(l, int(move.From), toDraw)
	m.missed, m.labelled = false, core.CellSet{}
	if !m.seek(l.search, int(move.Nth)) || m.missed {
		return false
	}
	m.captureTaken()
	m.base = m.trail.depth - 1
	return m.changesSomething()
}

// multiplicity counts the ways that are the same move as the candidate just made. The position
// before it must be on top of the trail.
func (m *machine[R]) multiplicity(move engine.Move) int {
	own, before := m.classes[move.Generator].line, m.trail.depth-1
	m.wanted, m.matches = m.route.Of(own.rule), 0
	away, empty := false, m.regs[vacant]
	for i := range m.batches {
		b, class := &m.batches[i], &m.classes[m.batches[i].class]
		if class.kind != drawnClass || own.rivals&class.line.bit == 0 {
			continue
		}
		l := class.line
		for left := m.mayMatch(l, b.cells, empty); !left.Empty() && m.err == nil; left = left.Others() {
			bit := l.start(left.First())
			if l == own && bit == int(move.From) && (l.routes.Distinct || b.ways == 1) {
				m.matches++
				continue
			}
			if !away {
				away, m.reached = true, before+1
				m.save(&m.trail)
				m.load(&m.trail.saved[before])
			}
			m.searchFrom(l, bit, toMatch)
		}
	}
	if away {
		m.restore(&m.trail)
	}
	return m.matches
}

// mayMatch returns those of some cells from which a line may give the wanted route, and
// leave the given cells empty and no others.
func (m *machine[R]) mayMatch(l *line[R], starts, empty bitboard[R]) (some bitboard[R]) {
	switch leaves := m.wanted.From != core.NoCell; {
	case leaves && !l.routes.MayLeave, !leaves && l.routes.MustLeave:
		return some
	case leaves && l.routes.LeavesOrigin:
		return starts.And(m.only(m.wanted.From))
	case l.routes.EmptiesOrigin:
		return starts.And(empty)
	}
	return starts
}

// match ends each way of a search for the ways that are one move.
func (m *machine[R]) match() bool {
	if m.route.From != m.wanted.From || m.route.To != m.wanted.To || m.route.Labels != m.wanted.Labels {
		return false
	}
	if !m.upkeep && !m.hasContents(m.reached) { // Nothing is left to do but change the turn.
		return false
	}
	m.save(&m.trail)
	s := &m.sides[m.mover]
	same := m.endWay() && m.routeOf(m.class) == m.wanted && m.turn == m.trail.saved[m.reached].turn && m.hasContents(m.reached)
	if same && (!s.bansReadMove || !m.banned(s.bans)) {
		m.matches++
	}
	m.restore(&m.trail)
	return m.err != nil
}
