package walker

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// repeatHasher returns a hash that is equal for positions that repeat each other.
func repeatHasher(prog *core.Program) func(*core.Position) uint64 {
	fields := core.AllFields &^ core.ClocksField
	if !engine.ReadsLastMover(prog) {
		fields &^= core.LastField
	}
	if prog.IncidentalHands {
		fields &^= core.HandsField
	}
	return func(pos *core.Position) uint64 {
		for id, marker := range prog.Markers {
			if marker.Incidental {
				pos = pos.Clone()
				pos.Marks[id] = core.CellSet{}
			}
		}
		return pos.Hash(fields)
	}
}

// past is what a walker knows of the game so far. The zero value knows nothing.
type past struct {
	present *core.Position
	history engine.History
}

// occurrence returns which occurrence a position is: the present one, or one that a
// move reaches from it.
func (p past) occurrence(prog *core.Program, pos *core.Position, anyTurn bool) int {
	n := 1 + p.earlier(prog, pos)
	for turn := core.PlayerID(0); anyTurn && int(turn) < prog.Seats(); turn++ {
		if other := *pos; turn != pos.Turn {
			other.Turn = turn
			n += p.earlier(prog, &other)
		}
	}
	return n
}

func (p past) earlier(prog *core.Program, pos *core.Position) (n int) {
	if p.history != nil {
		n += p.history(pos)
	}
	if p.present != nil && pos != p.present && pos.Turn == p.present.Turn && pos.Equal(p.present, core.CellsField) {
		hash := repeatHasher(prog)
		n += int(bit(hash(pos) == hash(p.present)))
	}
	return n
}
