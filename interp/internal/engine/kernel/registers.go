package kernel

import (
	"cmp"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// vacant is the register of the empty cells.
const vacant = 0

// absent stands for a register that the program does not need, or for no cell.
const absent = -1

// registers says where each bitboard of a position is kept. In order there are:
// vacant, the owners, the counted cells, the pieces, the markers, and the sets of the move being
// made, which are empty between moves. Those are the live registers, which are
// saved and restored. The rest are constants and temporaries.
type registers struct {
	pieces []pieceRegisters
	// counted has, for each counter on cells, the register of those where it is not zero. For
	// any other counter it has absent.
	counted          []int
	recountsEachTurn bool
	// The first register of each group.
	firstPiece, markers, scratch, live int

	// pieceMarks lists the markers that do not stay when a piece leaves, and carried
	// those of them that go with it. oneMoveMarks lists those that last one move, and
	// incidental those that repetitions ignore.
	pieceMarks, carried []int
	oneMoveMarks        []oneMoveMarker
	incidental          []int
	// ifNeeded lists the markers that go at once if no move needs them.
	ifNeeded []int

	visited, taken, slots int
	// zero is always empty. sink takes the writes that nothing reads.
	zero, sink    int
	registerCount int
}

// pieceRegisters are the two registers that a piece is in.
type pieceRegisters struct{ own, owner int }

// oneMoveMarker is a marker's register, and that of its marks of this move.
type oneMoveMarker struct{ marks, fresh int }

func allocateRegisters(prog *core.Program, effects core.Effects) registers {
	r := registers{registerCount: vacant + 1, visited: absent, taken: absent}
	owners := map[core.PlayerID]int{} // A player with one kind of piece needs no register.
	for player := range core.PlayerID(len(prog.Players)) {
		if len(prog.PiecesOf(player)) > 1 {
			owners[player] = r.reserve(1)
		}
	}
	r.counted = slices.Repeat([]int{absent}, len(prog.Counters))
	for id, counter := range prog.Counters {
		if counter.Scope == core.PerCell {
			r.counted[id] = r.reserve(1)
			r.recountsEachTurn = r.recountsEachTurn || counter.OneTurn
		}
	}
	r.firstPiece = r.reserve(len(prog.Pieces))
	r.markers = r.reserve(len(prog.Markers))

	r.scratch = r.registerCount
	for id, marker := range prog.Markers {
		switch marker.Lifetime {
		case core.Lasting:
		case core.UntilMoved:
			r.pieceMarks = append(r.pieceMarks, r.markers+id)
		case core.Carried:
			r.pieceMarks, r.carried = append(r.pieceMarks, r.markers+id), append(r.carried, r.markers+id)
		case core.OneMove:
			r.oneMoveMarks = append(r.oneMoveMarks, oneMoveMarker{r.markers + id, r.reserve(1)})
		}
		if marker.IfNeeded {
			r.ifNeeded = append(r.ifNeeded, r.markers+id)
		}
		if marker.Incidental {
			r.incidental = append(r.incidental, r.markers+id)
		}
	}
	if effects.Has(core.ReadsVisited) {
		r.visited = r.reserve(1)
	}
	if effects.Has(core.WritesTaken) {
		r.taken = r.reserve(1)
	}
	r.slots = r.reserve(prog.Slots)

	r.live = r.registerCount
	r.zero, r.sink = r.reserve(1), r.reserve(1)
	for id, piece := range prog.Pieces {
		r.pieces = append(r.pieces, pieceRegisters{own: r.firstPiece + id, owner: cmp.Or(owners[piece.Owner], r.sink)})
	}
	return r
}

// tracksMoves reports whether every move has registers to keep up.
func (r *registers) tracksMoves() bool { return r.scratch < r.live || len(r.pieceMarks) > 0 }

// reserve returns the first of n new registers.
func (r *registers) reserve(n int) int {
	r.registerCount += n
	return r.registerCount - n
}

// numberLayout says where each number of a position is kept: first the hands, by
// piece, then the counters, then the clocks. A counter on cells is kept by bit.
type numberLayout struct {
	counters        []int
	clocks, numbers int
	// firstMutable is the first number that a move can change. Those before it need
	// not be saved or hashed.
	firstMutable int
	// oneTurn lists the numbers that go back to zero when the turn passes.
	oneTurn []int
	// creditsCaptures says that a captured piece may join a hand, or be counted.
	creditsCaptures bool
	// captureResets has the bit of each clock that a capture sets back to zero.
	captureResets uint32
	// clockCaps is the most of each clock that a key holds.
	clockCaps []int
}

func allocateNumbers(prog *core.Program, effects core.Effects, bits int) numberLayout {
	n := numberLayout{numbers: len(prog.Pieces), clockCaps: engine.ClockCaps(prog)}
	sizes := [...]int{core.PerGame: 1, core.PerPlayer: len(prog.Players), core.PerCell: bits}
	for _, counter := range prog.Counters {
		n.counters = append(n.counters, n.numbers)
		for i := 0; counter.OneTurn && i < sizes[counter.Scope]; i++ {
			n.oneTurn = append(n.oneTurn, n.numbers+i)
		}
		n.numbers += sizes[counter.Scope]
	}
	n.clocks = n.numbers
	n.numbers += len(prog.Clocks)
	n.captureResets = clocksWhere(prog, func(clock core.Clock) bool { return clock.Captures })

	n.creditsCaptures = slices.ContainsFunc(prog.Pieces, func(p core.Piece) bool { return p.Captive != nil }) ||
		slices.ContainsFunc(prog.Counters, func(c core.Counter) bool { return c.Victims != nil })
	if !n.creditsCaptures && (!effects.Has(core.WritesHands) || !changesHands(prog)) {
		n.firstMutable = len(prog.Pieces)
	}
	return n
}

// changesHands reports whether some action writes a hand, drops from an unlimited one aside.
func changesHands(prog *core.Program) (changes bool) {
	for _, tree := range prog.Trees() {
		core.Each(tree, func(a core.Action) {
			put, puts := a.(core.Put)
			changes = changes || core.OwnEffects(a).Has(core.WritesHands) && (!puts || prog.Start.Hands[put.Piece] != core.Unlimited)
		})
	}
	return changes
}

// clocksWhere returns the bit of each clock that passes a test.
func clocksWhere(prog *core.Program, test func(core.Clock) bool) (bits uint32) {
	for id, clock := range prog.Clocks {
		if test(clock) {
			bits |= 1 << id
		}
	}
	return bits
}
