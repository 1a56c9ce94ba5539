package learn

import (
	"context"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/roka-games/roka/internal/cooperative"
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/wilson"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/search"
	"github.com/roka-games/roka/interp/internal/search/bfs"
	"github.com/roka-games/roka/interp/internal/search/eval"
)

// Score is how one player did against another.
type Score struct {
	Games int `json:"games"`
	// Points has one for a win, and a share of one for a draw.
	Points float64 `json:"points"`
	// Even is the share of the points that an equal player would get.
	Even     float64       `json:"even"`
	MoveTime time.Duration `json:"move_ns"`
}

// Share returns the points for each game, or Even if there were none.
func (s Score) Share() float64 {
	if s.Games == 0 {
		return s.Even
	}
	return s.Points / float64(s.Games)
}

// Interval returns Wilson's 95% interval for the share.
func (s Score) Interval() (low, high float64) { return wilson.Interval(s.Points, float64(s.Games)) }

// Better reports whether the score is too good to be luck.
func (s Score) Better() bool {
	low, _ := s.Interval()
	return low > s.Even
}

const (
	minMoveTime, maxMoveTime = 200 * time.Microsecond, 100 * time.Millisecond
	// A move of a match takes at least as long as minMoveFactor of self-play, so that it has a search.
	minMoveFactor = 5
	// matchOpening is the random plies with which the games of a round start.
	matchOpening = 3
)

func (t *trainer) leastMoveTime() time.Duration {
	return max(minMoveTime, minMoveFactor*t.played.time/time.Duration(max(t.played.plies, 1)))
}

// leastMatchTime returns about how long some games take at the least.
func (t *trainer) leastMatchTime(games int) time.Duration {
	return t.leastMoveTime() * time.Duration(games*t.played.meanPlies()/t.threads)
}

// match plays one evaluation against another for some time, in which it aims at some number of
// games. It plays rounds, in which the first has each seat once against the other.
func (t *trainer) match(ctx context.Context, first, other *eval.Model, length time.Duration, games int) (Score, error) {
	ctx, cancel := cooperative.WithTimeout(ctx, length)
	defer cancel()
	moveTime := max(t.leastMoveTime(), min(length*time.Duration(t.threads)/time.Duration(games*t.played.meanPlies()), maxMoveTime))
	score := Score{Even: 1 / float64(max(t.seats, 2)), MoveTime: moveTime}
	var lock sync.Mutex
	seed := t.rng.Uint64()
	err := bfs.Parallel(t.threads, func(thread int) error {
		r := referee{Game: t.Game, rng: rand.NewPCG(seed, uint64(thread)), moveTime: moveTime}
		for enough := false; !enough; {
			points, err := r.playRound(ctx, first, other)
			if err != nil || ctx.Err() != nil {
				return err
			}
			lock.Lock()
			score.Games, score.Points = score.Games+t.seats, score.Points+points
			enough = score.Games >= 4*games
			lock.Unlock()
			if thread == 0 {
				t.report()
			}
		}
		return nil
	})
	return score, err
}

// referee plays the games of a match on one goroutine.
type referee struct {
	*Game
	rng      *rand.PCG
	moveTime time.Duration
}

// playRound returns the first evaluation's points. In a solitaire each plays alone, and the
// better result gets the point.
func (r referee) playRound(ctx context.Context, first, other *eval.Model) (points float64, _ error) {
	luck := r.rng.Uint64()
	for seat := range core.PlayerID(r.seats) {
		reward, err := r.playGame(ctx, luck, seat, first, other)
		if err != nil {
			return 0, err
		}
		points += reward
	}
	if r.seats > 1 {
		return points, nil
	}
	reward, err := r.playGame(ctx, luck, 0, other, nil)
	return (1 + points - reward) / 2, err
}

// playGame returns the reward of one seat. Luck decides the opening and the rolls.
func (r referee) playGame(ctx context.Context, luck uint64, seat core.PlayerID, own, others *eval.Model) (float64, error) {
	m, dice := r.start.Clone(), rand.NewPCG(luck, 0)
	searchers := make([]*search.Searcher, r.seats)
	for i := range searchers {
		model := others
		if core.PlayerID(i) == seat {
			model = own
		}
		searchers[i] = search.New(r.prog, model, r.rng.Uint64())
	}
	for !m.Result().Over && m.Plies() < r.maxPlies() && ctx.Err() == nil {
		moves := m.AppendMoves(nil)
		move := moves[0]
		if m.Chance() || m.Plies() < matchOpening {
			move = engine.Sample(m, dice, moves)
		} else if len(moves) > 1 {
			found, err := searchers[m.Turn()].Search(ctx, m, search.Options{Time: r.moveTime, Threads: 1})
			if err != nil {
				return 0, err
			}
			move = found.PV[0]
		}
		if err := m.Play(move); err != nil {
			return 0, err
		}
	}
	result := m.Result()
	if !result.Over {
		result = engine.Deadlock(m.Out())
	}
	return float64(search.RewardsOf(r.seats, result.Winner, result.Losers)[seat]), nil
}
