package kernel

import (
	"cmp"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// purpose says what a search does with each way that it finds.
type purpose uint8

const (
	toList   purpose = iota // Record it as a move.
	toReplay                // Stop at it, if it is the wanted one.
	toAttack                // Stop at it, if it captures the target.
	toSign                  // Sign it, if it is a listed move.
	toDraw                  // Stop at it, if it is the wanted candidate.
	toMatch                 // Count it, if it is the same move as the one drawn.
)

// searcher is the state of the backtracking search through a line's actions.
type searcher[R rest] struct {
	purpose purpose
	// rule takes the blame for an error.
	rule *core.Source
	// trail is the positions to backtrack to.
	trail stack[R]
	// local has the flags and counts of the actions that are under way, and
	// outerLocal keeps them during an attack test.
	local, outerLocal []int
	// skip is how many more ways to pass over.
	skip int
	// target is the cell whose capture is sought, during an attack test.
	target bitboard[R]
	// fixpointVar is the value of core.FixpointVar.
	fixpointVar bitboard[R]
	// states are those that loops have met, and runs counts the loops entered.
	states        hashSet
	runs          int
	depth, effort int
}

// wordsPerAction is how many words can be shifted for the effort of one action.
const wordsPerAction = 32

// overBudget charges the effort of some actions, and reports whether the machine has
// passed a limit and must stop.
func (m *machine[R]) overBudget(actions int) bool {
	m.effort += actions * m.actionCost
	if m.effort > engine.MaxEffort {
		m.refuseEffort()
	}
	return m.err != nil
}

// shiftsOverBudget is overBudget for some shifts of a bitboard.
func (m *machine[R]) shiftsOverBudget(shifts int) bool {
	m.effort += shifts * m.board.Words() / wordsPerAction
	return m.overBudget(0)
}

func (m *machine[R]) refuseEffort() {
	if m.err == nil {
		m.err = engine.OverBudget(m.blamed())
	}
}

// blamed returns the rule that takes the blame for an error.
func (m *machine[R]) blamed() *core.Source { return cmp.Or(m.rule, firstRule(m.prog)) }

// listing is the state of the search for the moves of one level.
type listing struct {
	// explicit is the moves found, each once, and moves their hashes.
	explicit []engine.Move
	moves    hashSet
	// searching says that moves has been emptied for this level. base is where
	// the trail has the position that the search began in.
	searching bool
	base      int
	// class and nth make the next move: nth counts all ways from one piece.
	class int32
	nth   int
	// If longest, only the moves of the best capture rank are kept.
	longest  bool
	bestRank engine.CaptureRank
	// confirming says that the candidates of a new move set are being tried.
	confirming bool
	// unsigned is the moves that a search has yet to sign.
	unsigned []*engine.Signed
}

// list adds the moves of a line to the explicit ones, and reports whether it has any
// way, be that new or not.
func (m *machine[R]) list(l *line[R]) (active bool) {
	if l.offBoard {
		return m.listFrom(l, absent)
	}
	for left := l.movers(m); !left.Empty(); left = left.Others() {
		active = m.listFrom(l, left.First()) || active
	}
	return active
}

func (m *machine[R]) listFrom(l *line[R], bit int) bool {
	if m.listEnds() {
		return false
	}
	if !m.searching {
		m.searching, m.bestRank, m.effort = true, 0, 0
		m.moves.reset()
	}
	m.searchFrom(l, bit, toList)
	return m.nth > 0
}

// searchFrom runs a line's search, leaves the position as it was, and reports whether it stopped.
func (m *machine[R]) searchFrom(l *line[R], bit int, p purpose) (stopped bool) {
	m.base, m.class, m.nth = m.trail.depth, l.class, 0
	m.startSearch(l, bit, p)
	stopped = l.search(m)
	if stopped && m.trail.depth > m.base {
		m.restoreTo(&m.trail, m.base)
	}
	m.clearScratch()
	return stopped
}

func (m *machine[R]) startSearch(l *line[R], bit int, p purpose) {
	m.purpose, m.rule, m.depth = p, l.source, 0
	m.states.reset()
	m.begin(bit)
}

// replay makes a listed move again.
func (m *machine[R]) replay(l *line[R], bit, nth int) {
	m.startSearch(l, bit, toReplay)
	m.seek(l.search, nth)
}

// found ends each way of doing a searched line.
func (m *machine[R]) found() bool {
	switch m.purpose {
	case toReplay, toDraw:
		return m.skipWay()
	case toMatch:
		return m.match()
	case toAttack:
		return m.targetCaptured || m.taken != absent && !m.regs[m.taken].And(m.target).Empty()
	case toSign:
		return m.sign()
	case toList:
	}
	m.nth++
	if !m.upkeep && len(m.sides[m.mover].bans) == 0 {
		// Nothing is left to do but change the turn.
		if m.changesSomething() {
			m.record(core.Mix(m.hashContents(m.words), uint64(m.nextTurn())))
		}
		return m.listEnds()
	}

	m.save(&m.trail)
	if m.endWay() && (m.classes[m.class].weight > 0 || !m.banned(m.sides[m.mover].bans)) {
		m.record(m.hashResult())
	}
	m.restore(&m.trail)
	return m.listEnds()
}

// endWay finishes the way just found, and reports whether it is not a null move.
func (m *machine[R]) endWay() bool {
	m.captureTaken()
	changes := m.changesSomething()
	m.endTurn(m.classes[m.class].line)
	return changes
}

// hashResult hashes the position that a finished move has reached.
func (m *machine[R]) hashResult() uint64 {
	return hashNumbers(core.Mix(m.hashContents(m.words), uint64(m.turn)), m.clockValues)
}

// listEnds reports whether the search for moves must stop, or has the one that it needs.
func (m *machine[R]) listEnds() bool { return m.err != nil || m.lookingAhead && len(m.explicit) > 0 }

// changesSomething reports whether the way just found is not a null move. If nothing
// has been saved on the trail, no action has had an effect.
func (m *machine[R]) changesSomething() bool {
	switch {
	case m.again || m.route.Labels != 0 || m.prog.NullMoves || m.route.Captures > 0 && !m.placesPieces:
		return true
	case m.trail.depth == m.base:
		return false
	}
	return !m.hasContents(m.base)
}

// record keeps the way just found, which reaches a position with the given
// hash, unless it is not new or not long enough.
func (m *machine[R]) record(hash uint64) {
	var rank engine.CaptureRank
	if m.longest {
		rank = m.captureRank()
		if rank < m.bestRank {
			return
		}
	}
	if !m.moves.add(m.routeOf(m.class).Hash(hash)) {
		return
	}
	if m.longest && rank > m.bestRank {
		m.explicit, m.bestRank = m.explicit[:0], rank
	}
	m.explicit = append(m.explicit, newMove(m.class, m.origin, int(m.lastBit()), m.nth-1))
	if len(m.explicit) > engine.MaxMoves {
		m.err = engine.TooMany(m.rule)
	}
}

// lastBit returns where the route ends, as a Move has it.
func (m *machine[R]) lastBit() core.Cell {
	if m.route.To == core.NoCell {
		return absent
	}
	return core.Cell(m.layout.Bit[m.route.To])
}

// captureRank ranks the move just made among longest captures.
func (m *machine[R]) captureRank() engine.CaptureRank {
	left := 0
	for piece, value := range m.prog.Players[m.mover].TieBreakers {
		left += value * m.regs[m.pieces[piece].own].Count()
	}
	return engine.RankCapture(m.prog, m.route, left)
}
