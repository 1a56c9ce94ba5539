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
		{Seats: 1}: Beam,
		{Seats: 1, Chance: true, Placement: true}:      AlphaBeta,
		{Seats: 2, Chance: true, Placement: true}:      MCTS,
		{Seats: 2, Chance: true, Sprint: true}:         MCTS,
		{Seats: 2, Sprint: true}:                       AlphaBeta,
		{Seats: 2}:                                     AlphaBeta,
		{Seats: 2, Placement: true}:                    MCTS,
		{Seats: 2, Placement: true, Rows: true}:        AlphaBeta,
		{Seats: 3, Placement: true, Rows: true}:        MCTS,
		{Seats: 2, Placement: true, TwoDistance: true}: AlphaBeta,
		{Seats: 3}: AlphaBeta,
	} {
		assert.Equal(t, want, MethodFor(traits), "%+v", traits)
	}
}

func TestTableKeepsEntriesAndAgesThem(t *testing.T) {
	var tab table
	tab.prepare(limits{nodes: 1}, 0, 1)
	const hash = 0xfeedfacecafebeef
	stored := entry{score: -won + 7, move: 199_999, depth: solvedDepth, bound: upperBound, selective: true, age: 1}
	tab.store(hash, stored)
	assert.Equal(t, stored, tab.probe(hash))
	assert.Equal(t, entry{move: noMove}, tab.probe(hash^1<<40))

	tab.prepare(limits{nodes: 1}, 0, 1)
	assert.Equal(t, stored.move, tab.probe(hash).move)
	assert.Zero(t, tab.probe(hash).bound)
}

func TestTableIsBounded(t *testing.T) {
	var tab table
	tab.prepare(limits{time: 1 << 62}, 0, 4096)
	assert.Len(t, tab.slots, maxSlots)
}

// TestBudgetStopsWithinAStep runs on a simulated clock.
func TestBudgetStopsWithinAStep(t *testing.T) {
	for step, most := range map[time.Duration]time.Duration{time.Microsecond: maxPollInterval * time.Microsecond, 7 * time.Millisecond: 7 * time.Millisecond} {
		synctest.Test(t, func(t *testing.T) {
			const limit = 10 * time.Millisecond
			ctx, cancel := context.WithTimeout(t.Context(), 2*limit)
			defer cancel()
			start := time.Now()
			for b := (meter{limits: limits{ctx: ctx, start: start, time: limit}}); b.countNode(); {
				time.Sleep(step)
			}
			assert.WithinRange(t, time.Now(), start.Add(limit), start.Add(limit+most))
			for b := (meter{limits: limits{ctx: ctx, start: time.Now()}}); b.countNode(); {
				time.Sleep(step)
			}
			assert.WithinRange(t, time.Now(), start.Add(2*limit), start.Add(2*limit+most))
		})
	}
}
