package search

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/roka-games/roka/interp/internal/search/eval"
)

func TestMethodFor(t *testing.T) {
	for traits, want := range map[eval.Traits]Method{
		{Seats: 1}:                              Beam,
		{Seats: 2}:                              AlphaBeta,
		{Seats: 2, Placement: true}:             MonteCarlo,
		{Seats: 2, Placement: true, Rows: true}: AlphaBeta,
		{Seats: 3, Placement: true, Rows: true}: MonteCarlo,
		{Seats: 3}:                              AlphaBeta,
	} {
		assert.Equal(t, want, MethodFor(traits), "%+v", traits)
	}
}

func TestTableKeepsEntriesAndAgesThem(t *testing.T) {
	var tab table
	tab.prepare(allowance{nodes: 1}, 0, 1)
	const hash = 0xfeedfacecafebeef
	stored := entry{score: -won + 7, move: 199_999, depth: solved, bound: atMost, selective: true, age: 1}
	tab.store(hash, stored)
	assert.Equal(t, stored, tab.find(hash))
	assert.Equal(t, entry{move: noMove}, tab.find(hash^1<<40))

	tab.prepare(allowance{nodes: 1}, 0, 1)
	assert.Equal(t, stored.move, tab.find(hash).move)
	assert.Zero(t, tab.find(hash).bound)
}

func TestTableIsBounded(t *testing.T) {
	var tab table
	tab.prepare(allowance{time: 1 << 62}, 0, 4096)
	assert.Len(t, tab.slots, mostSlots)
}

// TestBudgetStopsWithinAStep runs on a simulated clock.
func TestBudgetStopsWithinAStep(t *testing.T) {
	for step, most := range map[time.Duration]time.Duration{time.Microsecond: longestStride * time.Microsecond, 7 * time.Millisecond: 7 * time.Millisecond} {
		synctest.Test(t, func(t *testing.T) {
			const limit = 10 * time.Millisecond
			ctx, cancel := context.WithTimeout(t.Context(), 2*limit)
			defer cancel()
			start := time.Now()
			for b := (budget{allowance: allowance{ctx: ctx, start: start, time: limit}}); b.spend(); {
				time.Sleep(step)
			}
			assert.WithinRange(t, time.Now(), start.Add(limit), start.Add(limit+most))
			for b := (budget{allowance: allowance{ctx: ctx, start: time.Now()}}); b.spend(); {
				time.Sleep(step)
			}
			assert.WithinRange(t, time.Now(), start.Add(2*limit), start.Add(2*limit+most))
		})
	}
}
