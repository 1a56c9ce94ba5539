package search

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// history is the history heuristic: how well each move has done lately, within
// maxHistory either way. It has an entry for a move by itself, and one for it after each
// of the two moves before it, which is continuation history. They share one hash table.
type history [1 << historyBits]int16

const (
	historyBits = 16
	maxHistory  = 1 << 13
	// maxBonus bounds what one cutoff adds to an entry, and bonusPerPly is that for each
	// ply of its depth.
	maxBonus, bonusPerPly = maxHistory / 4, maxHistory / 32
)

// moveHash names a move by what stays the same from one position to another.
func moveHash(side core.PlayerID, move engine.Move) uint32 {
	key := uint64(uint16(move.From)) | uint64(uint16(move.To))<<12 | uint64(side)<<24 | uint64(move.Generator)<<28 ^ uint64(move.Nth)<<44
	return uint32(key * 0x9e3779b97f4a7c15 >> 32)
}

// recent is the hashes of the last two moves, the later first.
type recent [2]uint32

func (r recent) then(move uint32) recent { return recent{move, r[0]} }

func (h *history) entries(before recent, move uint32) [3]*int16 {
	const shift = 32 - historyBits
	return [...]*int16{&h[move>>shift], &h[(move^before[0]*3+1<<shift)>>shift], &h[(move^before[1]*5+2<<shift)>>shift]}
}

// of returns the sum of a move's entries.
func (h *history) of(before recent, move uint32) int {
	e := h.entries(before, move)
	return int(*e[0]) + int(*e[1]) + int(*e[2])
}

// add moves a move's entries towards the bound on the side of a bonus.
func (h *history) add(before recent, move uint32, bonus int) {
	for _, e := range h.entries(before, move) {
		*e += int16(bonus - int(*e)*max(bonus, -bonus)/maxHistory)
	}
}

// recordCutoff rewards the move that caused a beta cutoff, at the cost of those tried before
// it. Quiet moves are not blamed for being worse than a capture.
func (a *alphaBeta) recordCutoff(f *frame, best pick, depth int) {
	if move := f.moves[best.index]; best.gain == 0 && f.killers[0] != move {
		f.killers = [2]engine.Move{move, f.killers[0]}
	}
	bonus := min(bonusPerPly*depth, maxBonus)
	a.history.add(f.recent, best.hash, bonus)
	for _, tried := range f.tried {
		if best.gain == 0 || tried.gain > 0 {
			a.history.add(f.recent, tried.hash, -bonus)
		}
	}
}
