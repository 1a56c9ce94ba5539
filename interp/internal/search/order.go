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

// The priority of a quiet move is its history above quietPriority. That of a capture is its
// history above capturePriority for each point that it gains.
const (
	quietPriority   = 3 * maxHistory
	killerPriority  = 2*quietPriority + 1
	capturePriority = 4 * quietPriority
)

// pick is a move as the picker yields it.
type pick struct {
	// index is into the frame's moves, and hash is the moveHash.
	index int
	hash  uint32
	// gain is the value of what it captures, unless an exchange would lose more.
	gain int
}

// movePicker yields a position's moves, the likeliest best first: the hash move, captures
// by value, killers, and then by history. Most nodes are cut off after a move or two, so
// it sorts only when it must.
type movePicker struct {
	search   *alphaBeta
	frame    *frame
	turn     core.PlayerID
	hashMove int
	// picked counts the calls, and left is the keys not yet yielded.
	picked int
	left   []uint64
}

// unsortedPicks is how many moves are picked by a scan before the rest are sorted.
const unsortedPicks = 6

func (a *alphaBeta) newMovePicker(f *frame, hashMove int) movePicker {
	if hashMove >= len(f.moves) {
		hashMove = noMove
	}
	return movePicker{search: a, frame: f, turn: a.machine.Turn(), hashMove: hashMove}
}

// next returns the next move, if there is one.
func (p *movePicker) next() (pick, bool) {
	p.picked++
	switch {
	case p.picked == 1 && p.hashMove != noMove:
		return p.pick(p.hashMove, p.search.captureGain(p.frame.moves[p.hashMove])), true
	case p.left == nil:
		p.prioritise()
	}
	last := len(p.left) - 1
	switch {
	case last < 0:
		return pick{}, false
	case p.picked <= unsortedPicks:
		top := slices.Index(p.left, slices.Max(p.left))
		p.left[top], p.left[last] = p.left[last], p.left[top]
	case p.picked == unsortedPicks+1:
		slices.Sort(p.left)
	}
	key := p.left[last]
	p.left = p.left[:last]
	return p.pick(keyIndex(key), keyPriority(key)/capturePriority), true
}

func (p *movePicker) pick(index, gain int) pick {
	return pick{index, moveHash(p.turn, p.frame.moves[index]), gain}
}

// manyMoves is where it pays to ask which moves may capture before trying each.
const manyMoves = 48

// prioritise makes the keys of all moves but the hash move.
func (p *movePicker) prioritise() {
	a, f := p.search, p.frame
	// The moves that may capture are in the same order as the rest.
	mayCapture := f.moves
	if a.model.CaptureValues[p.turn] == nil {
		mayCapture = nil
	} else if len(f.moves) >= manyMoves {
		a.captures = a.captureGen.AppendCaptures(a.captures[:0])
		mayCapture = a.captures
	}
	f.order = slices.Grow(f.order[:0], len(f.moves))
	captures := 0
	for i, move := range f.moves {
		priority := quietPriority + a.history.of(f.recent, moveHash(p.turn, move))
		if k := slices.Index(f.killers[:], move); k >= 0 {
			priority = killerPriority + len(f.killers) - k
		}
		if len(mayCapture) > 0 && mayCapture[0] == move && captures < maxValuedCaptures && a.tick() {
			mayCapture = mayCapture[1:]
			if gain := a.captureGain(move); gain > 0 {
				priority, captures = priority+capturePriority*gain, captures+1
			}
		}
		if i != p.hashMove {
			f.order = append(f.order, orderKey(priority, i))
		}
	}
	p.left = f.order
}

// evenExchange is how much an exchange may lose and still count as even.
const evenExchange = 60

// captureGain returns the value of what a move captures, or zero if it captures nothing
// or loses by the exchange.
func (a *alphaBeta) captureGain(move engine.Move) int {
	values := a.model.CaptureValues[a.machine.Turn()]
	if values == nil {
		return 0
	}
	gain := a.machine.CaptureValue(move, values)
	if gain <= 0 || a.losesByExchange(move, gain) {
		return 0
	}
	return gain
}

// losesByExchange reports whether a selective search passes over a capture that gains some value.
func (a *alphaBeta) losesByExchange(move engine.Move, gain int) bool {
	return a.selective && a.captureGen.ExchangeLoss(move, a.model.CaptureValues[a.machine.Turn()]) > gain+evenExchange
}
