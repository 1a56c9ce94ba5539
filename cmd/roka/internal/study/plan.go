package study

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"iter"

	"github.com/roka-games/roka/internal/cooperative"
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
	// Record has the rules, and leads to Start. Only [Plan.Save] needs it whole.
	Record record.Record
	// Weights are for any trained player.
	Weights *ai.Weights
}

// Shard is one of several equal shares of a match. Index counts from one.
type Shard struct{ Index, Count int }

// Plan is a match to play. Every entry must have a side for each player.
type Plan struct {
	Options
	Entries []CompiledEntry
	// Programs has the players that are not roka's own, by their text.
	Programs map[string]Program
	Shard    Shard
	// Threads is how many games are played at once, each on one thread.
	Threads int
	// Version is that of the program, since another may play differently.
	Version string
	// Save, if set, is given each game that counts. Its error ends the match.
	Save func(SavedGame) error
}

// NewResults returns the results of the plan's games, with none yet played.
func (p Plan) NewResults() *Results {
	res, rules := &Results{options: p.Options, version: p.Version}, sha256.New()
	for _, c := range p.Entries {
		res.entries = append(res.entries, c.Entry)
		// The files' names may differ between machines.
		texts := xslices.Map(c.Record.Rules.Files, func(file record.File) []byte { return file.Text })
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

// finishedGame is a result, with what it takes to play the game over.
type finishedGame struct {
	gameResult
	// line and firstPlies are as in runningGame.
	line       []uint32
	firstPlies int
	// forfeited is the side that did, if any.
	forfeited string
}

// Play adds the plan's games to some results, and calls progress after each, on the
// caller's goroutine. The entries advance together. If the context ends, a rule
// fails or an SPRT is decided, it drops the games under way and keeps those that have
// finished. Only a failure is an error.
func (p Plan) Play(ctx context.Context, res *Results, progress func()) error {
	players, err := p.players()
	if err != nil {
		return err
	}
	ctx, stop := cooperative.WithCancel(ctx)
	defer stop()
	group, ctx := cooperative.WithGroup(ctx)
	ids, finished := make(chan gameID, queueSize), make(chan finishedGame, queueSize)
	solvers := new(solve.Pool)
	go p.schedule(ctx, ids)
	for range p.Threads {
		group.Go(func() error { return p.work(ctx, players, solvers, ids, finished) })
	}
	go func() {
		err = group.Wait()
		close(finished)
	}()
	test, speller := newSequence(p.Options), newSpeller(p.Entries)
	var saving error
	for game := range finished {
		for _, counted := range test.add(game) {
			counted.firstMove = speller.spell(counted.entry, counted.line[:counted.firstPlies])
			res.games = append(res.games, counted.gameResult)
			if p.Save != nil && saving == nil {
				saving = p.Save(p.saved(counted))
			}
			progress()
		}
		if test.decided || saving != nil {
			stop()
		}
	}
	return errors.Join(err, saving)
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

func (p Plan) work(ctx context.Context, players [][]player, solvers *solve.Pool, ids <-chan gameID, finished chan<- finishedGame) error {
	for id := range ids {
		start := p.Entries[id.entry].Start
		r, err := newRunningGame(p.Options, start, players[id.entry], solvers.For(start.Game()), id).play(ctx)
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
