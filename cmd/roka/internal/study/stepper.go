package study

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/roka-games/roka/internal/cooperative"
)

// Stepper plays the games of an unsharded [Plan] a few plies at a time, for a caller
// who cannot wait for a whole game. It is not safe for concurrent use.
type Stepper struct {
	*Results
	plan    Plan
	players [][]player
	// running has the game under way on each thread, or nil.
	running []*runningGame

	// lock is held by a thread that starts or finishes a game.
	lock     sync.Mutex
	started  int
	examples []Example
}

// Example is the first game of an entry that ended in some way.
type Example struct {
	Entry int `json:"entry"`
	// Outcome is as in "Won by geese".
	Outcome string   `json:"outcome"`
	Players []string `json:"players"`
	Moves   []string `json:"moves"`
}

// NewStepper returns a match with no game played. It has no solver for a perfect player.
func NewStepper(plan Plan) (*Stepper, error) {
	players, err := plan.players()
	plan.Shard = Shard{1, 1}
	return &Stepper{Results: plan.NewResults(), plan: plan, players: players, running: make([]*runningGame, plan.Threads)}, err
}

// Advance plays at least one ply, and begins no other once some time has passed.
func (s *Stepper) Advance(ctx context.Context, period time.Duration) error {
	group, ctx := cooperative.WithGroup(ctx)
	deadline := time.Now().Add(period)
	for thread := range s.running {
		group.Go(func() error {
			for g := s.gameOf(thread); g != nil; g = s.gameOf(thread) {
				if err := g.step(ctx); err != nil {
					return fmt.Errorf("game %d of %s: %w", g.number, s.entries[g.entry], err)
				}
				if g.finished() {
					s.running[thread] = nil
					s.finish(g)
				}
				if !time.Now().Before(deadline) {
					break
				}
			}
			return nil
		})
	}
	return group.Wait()
}

// gameOf returns a thread's game, or nil if none is left. The entries advance together.
func (s *Stepper) gameOf(thread int) *runningGame {
	if s.running[thread] != nil {
		return s.running[thread]
	}
	s.lock.Lock()
	defer s.lock.Unlock()
	if s.started < s.Planned() {
		id := gameID{s.started % len(s.entries), 1 + s.started/len(s.entries)}
		s.running[thread] = newRunningGame(s.options, s.plan.Entries[id.entry].Start, s.players[id.entry], nil, id)
		s.started++
	}
	return s.running[thread]
}

func (s *Stepper) finish(g *runningGame) {
	s.lock.Lock()
	defer s.lock.Unlock()
	r := g.result()
	s.games = append(s.games, r)
	example := Example{Entry: r.entry, Players: s.options.Players, Outcome: []string{drawn: "Drawn", lost: "Lost", unfinished: "Unfinished"}[r.ending]}
	if r.ending == won {
		example.Outcome = "Won by " + s.entries[r.entry].Sides[r.winner]
	}
	at, known := slices.BinarySearchFunc(s.examples, example, func(a, b Example) int {
		return cmp.Or(a.Entry-b.Entry, cmp.Compare(b.Outcome, a.Outcome))
	})
	if known {
		return
	}
	example.Moves, _ = replay(s.plan.Entries[r.entry].Start, g.line)
	s.examples = slices.Insert(s.examples, at, example)
}

// Examples returns a game for each entry and each outcome so far.
func (s *Stepper) Examples() []Example { return slices.Clone(s.examples) }
