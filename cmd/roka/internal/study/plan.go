package study

import (
	"context"
	"crypto/sha256"
	"fmt"
	"iter"

	"golang.org/x/sync/errgroup"

	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/ai"
	"github.com/roka-games/roka/interp/record"
	"github.com/roka-games/roka/interp/solve"
)

// queueSize is how many games may wait for a worker, or to be added to the
// results. It is enough for short games not to be held up by each handover.
const queueSize = 256

// CompiledEntry is an entry that is ready to be played.
type CompiledEntry struct {
	Entry
	Start *interp.State
	// Files are the ruleset and those that it extends.
	Files []record.File
}

// Shard is one of several equal shares of a match. Index counts from one.
type Shard struct{ Index, Count int }

// Plan is a match to play. Every entry must have a side for each player.
type Plan struct {
	Options
	Entries []CompiledEntry
	Shard   Shard
	// Threads is how many games are played at once, each on one thread.
	Threads int
	// Version is that of the program, since another may play differently.
	Version string
}

// NewResults returns the results of the plan's games, with none yet played.
func (p Plan) NewResults() *Results {
	res, rules := &Results{options: p.Options, version: p.Version}, sha256.New()
	for _, c := range p.Entries {
		res.entries = append(res.entries, c.Entry)
		// The files' names may differ between machines.
		texts := xslices.Map(c.Files, func(file record.File) []byte { return file.Text })
		fmt.Fprintf(rules, "%q %q %q %d\n", texts, c.Settings, c.Start, c.Start.Plies())
	}
	res.rules = fmt.Sprintf("%.6x", rules.Sum(nil))
	for range p.numbers() {
		res.planned++
	}
	return res
}

// numbers yields those of the shard's games.
func (p Plan) numbers() iter.Seq[int] {
	return func(yield func(int) bool) {
		for number := 1; number <= p.Games; number++ {
			if p.round(number)%p.Shard.Count == p.Shard.Index-1 && !yield(number) {
				return
			}
		}
	}
}

// gameID names a game to play.
type gameID struct{ entry, number int }

// Play adds the plan's games to some results, and calls progress after each, on the
// caller's goroutine. The entries advance together. If the context ends or a
// rule fails, it drops the games under way and keeps those that have finished.
// Only a failure is an error.
func (p Plan) Play(ctx context.Context, res *Results, progress func()) error {
	players, err := parsePlayers(p.Players)
	if err != nil {
		return err
	}
	group, ctx := errgroup.WithContext(ctx)
	ids, finished := make(chan gameID, queueSize), make(chan gameResult, queueSize)
	solvers := new(solve.Pool)
	go p.schedule(ctx, ids)
	for range p.Threads {
		group.Go(func() error { return p.work(ctx, players, solvers, ids, finished) })
	}
	go func() {
		err = group.Wait()
		close(finished)
	}()
	for r := range finished {
		res.games = append(res.games, r)
		progress()
	}
	return err
}

func parsePlayers(texts []string) ([]ai.Player, error) {
	players := make([]ai.Player, len(texts))
	for i, text := range texts {
		player, err := ai.ParsePlayer(text)
		if err != nil {
			return nil, err
		}
		players[i] = player.WithThreads(1)
	}
	return players, nil
}

func (p Plan) schedule(ctx context.Context, ids chan<- gameID) {
	defer close(ids)
	for number := range p.numbers() {
		for entry := range p.Entries {
			select {
			case ids <- gameID{entry, number}:
			case <-ctx.Done():
				return
			}
		}
	}
}

func (p Plan) work(ctx context.Context, players []ai.Player, solvers *solve.Pool, ids <-chan gameID, finished chan<- gameResult) error {
	for id := range ids {
		start := p.Entries[id.entry].Start
		r, err := newRunningGame(p.Options, start, players, solvers.For(start.Game()), id).play(ctx)
		switch {
		case err == nil:
			finished <- r
		case ctx.Err() == nil:
			return fmt.Errorf("game %d of %s: %w", id.number, p.Entries[id.entry].Entry, err)
		default:
			return nil
		}
	}
	return nil
}
