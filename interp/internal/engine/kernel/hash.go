package kernel

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/bitset"
)

const hashSeed = 0x2d358dccaa6c78a5

func (m *machine[R]) StateHash() uint64 {
	hash := m.Hash()
	if m.bansRepetition {
		hash = core.Mix(hash, m.history.sum())
	}
	if m.hasIncidentals {
		hash = core.Mix(hash, m.hashContents(m.words))
	}
	return hashNumbers(core.Mix(hash, uint64(m.last)), m.clockValues)
}

// hashPosition returns the hash by which repetitions are found.
func (m *machine[R]) hashPosition() uint64 { return m.hashWithTurn(m.turn) }

// occurrencesAtAnyTurn counts the positions of the history that differ from this one at
// most in who is to move.
func (m *machine[R]) occurrencesAtAnyTurn() (n int) {
	for turn := range core.PlayerID(len(m.sides)) {
		n += m.history.occurrences(m.hashWithTurn(turn))
	}
	return n
}

// hashWithTurn is hashPosition with a given player to move.
func (m *machine[R]) hashWithTurn(player core.PlayerID) (hash uint64) {
	switch {
	case m.hasIncidentals:
		hash = m.hashEssentials()
	case m.hasStacks || len(m.hashed) > 0:
		hash = m.hashContents(m.words)
	default:
		hash = bitset.Hash(hashSeed, m.words)
	}
	turn := uint64(player)<<16 | uint64(m.out)
	if m.lastMoverCounts {
		turn |= uint64(m.last) << 32
	}
	return core.Mix(hash, m.salt^turn)
}

// hashContents hashes some sets, the covered pieces, and what can change of hands and counters.
func (m *machine[R]) hashContents(sets []uint64) uint64 {
	hash := bitset.Hash(hashSeed, sets)
	if m.hasStacks {
		hash = hashNumbers(hash, m.covered)
	}
	if len(m.hashed) > 0 {
		hash = hashNumbers(hash, m.hashed)
	}
	return hash
}

// hashEssentials is hashContents without the markers and hands that repetitions ignore.
func (m *machine[R]) hashEssentials() uint64 {
	m.spare = append(m.spare[:0], m.sets...)
	for _, reg := range m.incidental {
		m.spare[reg-m.firstPiece] = bitboard[R]{}
	}
	if m.prog.IncidentalHands {
		return hashNumbers(hashNumbers(bitset.Hash(hashSeed, bitset.WordsOf(m.spare)), m.covered), m.nums[len(m.pieces):m.clocks])
	}
	return m.hashContents(bitset.WordsOf(m.spare))
}

func hashNumbers[N ~int32](hash uint64, numbers []N) uint64 {
	for i := 1; i < len(numbers); i += 2 {
		hash = core.Mix(hash, uint64(numbers[i-1])<<32|uint64(uint32(numbers[i])))
	}
	if len(numbers)%2 == 1 {
		hash = core.Mix(^hash, uint64(numbers[len(numbers)-1]))
	}
	return hash
}
