package kernel

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// vacant is the register of the empty cells.
const vacant = 0

// absent stands for a register that the program does not need, or for no cell.
const absent = -1

// registers says where each bit set of a position is kept. In order there are:
// vacant, the owners, the pieces, the markers, and the sets of the move being
// made, which are empty between moves. Those are the live registers, which are
// saved and restored. The rest are constants and temporaries.
type registers struct {
	// owners is absent for a player with one kind of piece.
	owners []int
	pieces []pieceRegisters
	// The first register of each group.
	firstPiece, markers, scratch, live int

	// fragile lists the markers that do not stay when a piece leaves, and carried
	// those of them that go with it. fleeting lists those that last one move, and
	// incidental those that repetitions ignore.
	fragile, carried []int
	fleeting         []fleetingMarker
	incidental       []int

	visited, taken, slots int
	// zero is always empty. junk takes the writes that nothing reads.
	zero, junk    int
	registerCount int
}

// pieceRegisters are the two registers that a piece is in.
type pieceRegisters struct{ own, owner int }

// fleetingMarker is a marker's register, and that of its marks of this move.
type fleetingMarker struct{ marks, fresh int }

func allocateRegisters(prog *core.Program) registers {
	r := registers{registerCount: vacant + 1, visited: absent, taken: absent}
	for player := range prog.Players {
		r.owners = append(r.owners, absent)
		if len(prog.PiecesOf(core.PlayerID(player))) > 1 {
			r.owners[player] = r.reserve(1)
		}
	}
	r.firstPiece = r.reserve(len(prog.Pieces))
	r.markers = r.reserve(len(prog.Markers))

	r.scratch = r.registerCount
	for id, marker := range prog.Markers {
		switch marker.Lifetime {
		case core.Lasting:
		case core.UntilMoved:
			r.fragile = append(r.fragile, r.markers+id)
		case core.Carried:
			r.fragile, r.carried = append(r.fragile, r.markers+id), append(r.carried, r.markers+id)
		case core.OneMove:
			r.fleeting = append(r.fleeting, fleetingMarker{r.markers + id, r.reserve(1)})
		}
		if marker.Incidental {
			r.incidental = append(r.incidental, r.markers+id)
		}
	}
	if anywhere(prog, func(core.Visited) bool { return true }) {
		r.visited = r.reserve(1)
	}
	if anywhere(prog, func(c core.Capture) bool { return c.Later }) {
		r.taken = r.reserve(1)
	}
	r.slots = r.reserve(prog.Slots)

	r.live = r.registerCount
	r.zero, r.junk = r.reserve(1), r.reserve(1)
	for id, piece := range prog.Pieces {
		r.pieces = append(r.pieces, pieceRegisters{own: r.firstPiece + id, owner: r.owners[piece.Owner]})
		if r.pieces[id].owner == absent {
			r.pieces[id].owner = r.junk
		}
	}
	return r
}

// marksMoves reports whether every move has registers to keep up.
func (r *registers) marksMoves() bool { return r.scratch < r.live || len(r.fragile) > 0 }

// reserve returns the first of n new registers.
func (r *registers) reserve(n int) int {
	r.registerCount += n
	return r.registerCount - n
}

// anywhere reports whether a program has a node that passes a test.
func anywhere[T core.Node](prog *core.Program, test func(T) bool) (found bool) {
	for _, tree := range prog.Trees() {
		core.Each(tree, func(n T) { found = found || test(n) })
	}
	return found
}

// numbering says where each number of a position is kept: first the hands, by
// piece, then the counters, then the clocks. A counter on cells is kept by bit.
type numbering struct {
	counters        []int
	clocks, numbers int
	// changing is the first number that a move can change. Those before it need
	// not be saved or hashed.
	changing int
	// keepsCaptives says that a captured piece may join a hand, or be counted.
	keepsCaptives bool
	// clockCaps is the most of each clock that a key holds.
	clockCaps []int
}

func allocateNumbers(prog *core.Program, bits int) numbering {
	n := numbering{numbers: len(prog.Pieces), clockCaps: engine.ClockCaps(prog)}
	sizes := [...]int{core.PerGame: 1, core.PerPlayer: len(prog.Players), core.PerCell: bits}
	for _, counter := range prog.Counters {
		n.counters = append(n.counters, n.numbers)
		n.numbers += sizes[counter.Scope]
	}
	n.clocks = n.numbers
	n.numbers += len(prog.Clocks)

	n.keepsCaptives = slices.ContainsFunc(prog.Pieces, func(p core.Piece) bool { return p.Captive != nil }) ||
		slices.ContainsFunc(prog.Counters, func(c core.Counter) bool { return c.Victims != nil })
	spends := anywhere(prog, func(p core.Put) bool { return p.FromHand && prog.Start.Hands[p.Piece] != core.Unlimited })
	if !spends && !n.keepsCaptives && !anywhere(prog, func(core.Supply) bool { return true }) {
		n.changing = len(prog.Pieces)
	}
	return n
}
