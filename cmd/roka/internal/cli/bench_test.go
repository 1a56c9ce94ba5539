package cli

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp"
)

// simulation is a game of a fixed length and speed, with a clock of its own.
type simulation struct {
	plies   int
	plyTime time.Duration
	// stall is added to the first playout.
	stall   time.Duration
	elapsed time.Duration
	looks   int
}

func (s *simulation) playout(_ *rand.PCG, maxPlies int) (interp.Playout, error) {
	plies := min(s.plies, maxPlies)
	s.elapsed += time.Duration(plies)*s.plyTime + s.stall
	s.stall = 0
	return interp.Playout{Plies: plies, Finished: plies == s.plies}, nil
}

func (s *simulation) now() time.Time {
	s.looks++
	return time.Time{}.Add(s.elapsed)
}

func (s *simulation) bench(t *testing.T, budget time.Duration) benchReport {
	result, err := bencher{playout: s.playout, now: s.now}.run(budget)
	require.NoError(t, err)
	return result
}

func TestBenchSeldomLooksAtTheClockInFastGames(t *testing.T) {
	game := simulation{plies: 10, plyTime: 20 * time.Nanosecond}
	result := game.bench(t, time.Second)
	assert.InEpsilon(t, 50e6, result.PliesPerSecond, 1e-9)
	assert.InEpsilon(t, 5e6, result.PlayoutsPerSecond, 1e-9)
	assert.InEpsilon(t, 10, result.MeanPlies, 1e-9)
	assert.Less(t, game.looks, 1200)
	assert.Less(t, game.elapsed, 1055*time.Millisecond)
}

func TestBenchStopsNearestToItsTime(t *testing.T) {
	game := simulation{plies: 5000, plyTime: 300 * time.Microsecond}
	result := game.bench(t, time.Second)
	assert.EqualValues(t, 3, result.Playouts)
	assert.InEpsilon(t, 1000, result.MeanPlies, 1e-9)
}

func TestBenchCutsGamesTooSlowToFinish(t *testing.T) {
	game := simulation{plies: 1000, plyTime: 100 * time.Millisecond}
	result := game.bench(t, time.Second)
	assert.Less(t, result.MaxPlies, playoutPlies)
	assert.InEpsilon(t, 10, result.PliesPerSecond, 1e-9)
	assert.Less(t, game.elapsed, 2500*time.Millisecond)
}

func TestBenchDoesNotTakeAStallForASlowGame(t *testing.T) {
	game := simulation{plies: 500, plyTime: time.Microsecond, stall: time.Second}
	assert.InEpsilon(t, 500, game.bench(t, 10*time.Millisecond).MeanPlies, 1e-9)
}
