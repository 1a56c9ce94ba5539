package search

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// An order key is a move's priority above its index, so that keys sort by priority.
const indexBits = 24

func orderKey(priority, index int) uint64 { return uint64(priority)<<indexBits | uint64(index) }
func keyPriority(key uint64) int          { return int(key >> indexBits) }
func keyIndex(key uint64) int             { return int(key & (1<<indexBits - 1)) }

// The priority of a quiet move is its history, below that of killers and captures.
const (
	killerPriority  = 1 << 24
	capturePriority = 2 * killerPriority
)

// history is the history heuristic: how often each side's moves have caused cutoffs, by
// a hash of the move.
type history [1 << historyBits]int32

const historyBits = 13

// moveHash names a move by what stays the same from one position to another.
func moveHash(side core.PlayerID, move engine.Move) uint32 {
	key := uint64(uint16(move.From)) | uint64(uint16(move.To))<<16 | uint64(side)<<32 | uint64(move.Nth)<<40
	return uint32(key * 0x9e3779b97f4a7c15 >> 32)
}

func (a *alphaBeta) historyOf(move engine.Move, turn core.PlayerID) *int32 {
	return &a.history[moveHash(turn, move)>>(32-historyBits)]
}

// recordCutoff makes a quiet move that caused a beta cutoff a killer, and adds to its history.
func (a *alphaBeta) recordCutoff(f *frame, move engine.Move, depth int) {
	if f.killers[0] != move {
		f.killers = [2]engine.Move{move, f.killers[0]}
	}
	priority := a.historyOf(move, a.machine.Turn())
	*priority += int32(depth * depth)
	if *priority >= killerPriority {
		for i := range a.history {
			a.history[i] /= 2
		}
	}
}

// movePicker yields a position's moves, the likeliest best first: the hash move, captures
// by value, killers, and then by history. Most nodes are cut off after a move or two, so
// it sorts only when it must.
type movePicker struct {
	search   *alphaBeta
	frame    *frame
	hashMove int
	// picked counts the calls, and left is the keys not yet yielded.
	picked int
	left   []uint64
}

// unsortedPicks is how many moves are picked by a scan before the rest are sorted.
const unsortedPicks = 3

func (a *alphaBeta) newMovePicker(f *frame, hashMove int) movePicker {
	if hashMove >= len(f.moves) {
		hashMove = noMove
	}
	return movePicker{search: a, frame: f, hashMove: hashMove}
}

// next returns the index of a move, or noMove, and whether the move is quiet.
func (p *movePicker) next() (index int, quiet bool) {
	p.picked++
	switch {
	case p.picked == 1 && p.hashMove != noMove:
		return p.hashMove, true
	case p.left == nil:
		p.prioritise()
	}
	last := len(p.left) - 1
	switch {
	case last < 0:
		return noMove, false
	case p.picked <= unsortedPicks:
		top := slices.Index(p.left, slices.Max(p.left))
		p.left[top], p.left[last] = p.left[last], p.left[top]
	case p.picked == unsortedPicks+1:
		slices.Sort(p.left)
	}
	key := p.left[last]
	p.left = p.left[:last]
	return keyIndex(key), keyPriority(key) < capturePriority
}

// manyMoves is where it pays to ask which moves may capture before trying each.
const manyMoves = 48

// prioritise makes the keys of all moves but the hash move.
func (p *movePicker) prioritise() {
	a, f := p.search, p.frame
	turn := a.machine.Turn()
	// The moves that may capture are in the same order as the rest.
	values, mayCapture := a.model.CaptureValues[turn], f.moves
	if values == nil {
		mayCapture = nil
	} else if len(f.moves) >= manyMoves {
		a.captures = a.captureGen.AppendCaptures(a.captures[:0])
		mayCapture = a.captures
	}
	f.order = slices.Grow(f.order[:0], len(f.moves))
	captures := 0
	for i, move := range f.moves {
		priority := a.quietPriority(f, move, turn)
		if len(mayCapture) > 0 && mayCapture[0] == move && captures < maxValuedCaptures && a.tick() {
			mayCapture = mayCapture[1:]
			if gain := a.machine.CaptureValue(move, values); gain > 0 {
				priority, captures = priority+capturePriority*gain, captures+1
			}
		}
		if i != p.hashMove {
			f.order = append(f.order, orderKey(priority, i))
		}
	}
	p.left = f.order
}

func (a *alphaBeta) quietPriority(f *frame, move engine.Move, turn core.PlayerID) int {
	switch move {
	case f.killers[0]:
		return killerPriority + 1
	case f.killers[1]:
		return killerPriority
	}
	return int(*a.historyOf(move, turn))
}
