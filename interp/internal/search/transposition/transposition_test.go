package transposition

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestReplacesTheSamePositionOrElseTheLowerPriority(t *testing.T) {
	table := make(Table, 2)
	store := func(hash, entry uint64) []uint64 {
		table.Store(hash, entry, func(entry uint64) int { return int(entry) })
		return []uint64{table.Probe(101), table.Probe(102), table.Probe(103)}
	}
	assert.Equal(t, []uint64{5, 0, 0}, store(101, 5))
	assert.Equal(t, []uint64{5, 9, 0}, store(102, 9))
	assert.Equal(t, []uint64{5, 7, 0}, store(102, 7))
	assert.Equal(t, []uint64{0, 7, 1}, store(103, 1))
}

func TestATornSlotMatchesNeitherWriter(t *testing.T) {
	table := make(Table, 2)
	table[0].check.Store(101 ^ 5)
	table[0].entry.Store(9)
	assert.Zero(t, table.Probe(101))
	assert.Zero(t, table.Probe(102))
}
