package search

import (
	"slices"

	"github.com/roka-games/roka/interp/internal/engine"
)

// An order key is a move's merit above its index, so that keys sort by merit.
const indexBits = 24

func orderKey(merit, index int) uint64 { return uint64(merit)<<indexBits | uint64(index) }
func keyMerit(key uint64) int          { return int(key >> indexBits) }
func keyIndex(key uint64) int          { return int(key & (1<<indexBits - 1)) }

// The merit of a quiet move is its history, below that of killers and captures.
const (
	killerMerit  = 1 << 24
	captureMerit = 2 * killerMerit
)

// history is how well each side's moves have done, by a hash of the move.
type history [1 << historyBits]int32

const historyBits = 13

// moveHash names a move by what stays the same from one position to another.
func moveHash(side int, move engine.Move) uint32 {
	key := uint64(uint16(move.From)) | uint64(uint16(move.To))<<16 | uint64(side)<<32 | uint64(move.Nth)<<40
	return uint32(key * 0x9e3779b97f4a7c15 >> 32)
}

func (s *searcher) historyOf(move engine.Move, turn int) *int32 {
	return &s.history[moveHash(turn, move)>>(32-historyBits)]
}

// remember notes a quiet move that was too good for the other side to allow.
func (s *searcher) remember(p *ply, move engine.Move, depth int) {
	if p.killers[0] != move {
		p.killers = [2]engine.Move{move, p.killers[0]}
	}
	merit := s.historyOf(move, int(s.machine.Turn()))
	if *merit += int32(depth * depth); *merit >= killerMerit {
		for i := range s.history {
			s.history[i] /= 2
		}
	}
}

// picker yields a position's moves, the likeliest best first: the table's move,
// captures by size, the moves that refuted others at this ply, and then by
// history. Most searches end after a move or two, so it sorts only when it must.
type picker struct {
	searcher *searcher
	ply      *ply
	hint     int
	// picked counts the calls, and left is the keys not yet yielded.
	picked int
	left   []uint64
}

// unsortedPicks is how many moves are picked by a scan before the rest are sorted.
const unsortedPicks = 3

func (s *searcher) newPicker(p *ply, hint int) picker {
	if hint >= len(p.moves) {
		hint = noMove
	}
	return picker{searcher: s, ply: p, hint: hint}
}

// next returns the index of a move, or noMove, and whether the move is quiet.
func (k *picker) next() (index int, quiet bool) {
	switch k.picked++; {
	case k.picked == 1 && k.hint != noMove:
		return k.hint, true
	case k.left == nil:
		k.rate()
	}
	last := len(k.left) - 1
	switch {
	case last < 0:
		return noMove, false
	case k.picked <= unsortedPicks:
		top := slices.Index(k.left, slices.Max(k.left))
		k.left[top], k.left[last] = k.left[last], k.left[top]
	case k.picked == unsortedPicks+1:
		slices.Sort(k.left)
	}
	key := k.left[last]
	k.left = k.left[:last]
	return keyIndex(key), keyMerit(key) < captureMerit
}

// manyMoves is where it pays to ask which moves may capture before trying each.
const manyMoves = 48

func (k *picker) rate() {
	s, p := k.searcher, k.ply
	turn := s.machine.Turn()
	// The suspects are in the same order as the moves.
	worth, suspects := s.model.CaptureValues[turn], p.moves
	if worth == nil {
		suspects = nil
	} else if len(p.moves) >= manyMoves {
		s.raids = s.captureGen.AppendCaptures(s.raids[:0])
		suspects = s.raids
	}
	p.order = slices.Grow(p.order[:0], len(p.moves))
	captures := 0
	for i, move := range p.moves {
		merit := s.merit(p, move, int(turn))
		if len(suspects) > 0 && suspects[0] == move && captures < weighedCaptures && s.goesOn() {
			suspects = suspects[1:]
			if spoils := s.machine.CaptureValue(move, worth); spoils > 0 {
				merit, captures = merit+captureMerit*spoils, captures+1
			}
		}
		if i != k.hint {
			p.order = append(p.order, orderKey(merit, i))
		}
	}
	k.left = p.order
}

// merit rates a move as if it were quiet.
func (s *searcher) merit(p *ply, move engine.Move, turn int) int {
	switch move {
	case p.killers[0]:
		return killerMerit + 1
	case p.killers[1]:
		return killerMerit
	}
	return int(*s.historyOf(move, turn))
}
