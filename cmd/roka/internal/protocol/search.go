package protocol

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/ai"
)

const (
	// finishTime is how long a search may go on once a command, or the end of the input, waits for it.
	finishTime = 5 * time.Second
	// An infinite search is made of rounds, each twice as long as the last, so that it has something to report.
	firstRound, lastRound = 50 * time.Millisecond, 24 * time.Hour
)

// search is one go command, which ends by writing bestmove. A nil search has ended.
type search struct {
	cancel   context.CancelFunc
	done     chan struct{}
	infinite bool
}

func (s *search) stop() {
	if s != nil {
		s.cancel()
		<-s.done
	}
}

// finish lets a search reach its limit, as a script that sends all its commands at once expects.
func (s *search) finish() {
	if s != nil && !s.infinite {
		select {
		case <-s.done:
		case <-time.After(finishTime):
		}
	}
	s.stop()
}

func (s *server) startSearch(ctx context.Context, args []string) *search {
	if s.state == nil {
		s.complain(errNoPosition)
		s.sayf("bestmove %s", nullMove)
		return nil
	}
	state := playOn(s.state.Clone())
	limits, err := parseGo(args, state)
	s.complain(err)
	ctx, cancel := context.WithCancel(ctx)
	running := &search{cancel, make(chan struct{}), limits == ai.Limits{}}
	limits.Threads = s.threads
	go func() {
		defer close(running.done)
		choice, err := s.think(ctx, state, limits, running.infinite)
		s.complain(err)
		if running.infinite {
			<-ctx.Done()
		}
		if err != nil {
			s.sayf("bestmove %s", nullMove)
			return
		}
		s.sayf("bestmove %s", s.dialect.MoveText(state, choice.Move))
	}()
	return running
}

// think searches, and reports what it finds.
func (s *server) think(ctx context.Context, state *interp.State, limits ai.Limits, infinite bool) (best ai.Choice, err error) {
	start, nodes := time.Now(), uint64(0)
	for round := firstRound; round < lastRound; round *= 2 {
		if infinite {
			limits.Time = round
		}
		choice, err := s.mind.ChooseWithin(ctx, state, limits)
		if err != nil || round > firstRound && ctx.Err() != nil { // The last whole round saw more.
			return best, err
		}
		best, nodes = choice, nodes+choice.Nodes
		took := time.Since(start)
		s.sayf("info depth %d score %s nodes %d time %d nps %.0f pv %s",
			best.Depth, score(best), nodes, took.Milliseconds(), float64(nodes)/max(took.Seconds(), 1e-6), s.spellLine(state, best.Line))
		if !infinite || best.WinsIn > 0 || best.LosesIn > 0 {
			break
		}
	}
	return best, nil
}

// score counts a forced result in moves, not plies.
func score(c ai.Choice) string {
	switch {
	case c.WinsIn > 0:
		return fmt.Sprint("mate ", (c.WinsIn+1)/2)
	case c.LosesIn > 0:
		return fmt.Sprint("mate ", -(c.LosesIn+1)/2)
	}
	return fmt.Sprint("cp ", c.Score)
}

// spellLine writes the start of a line, since spelling a long one would cost time on the clock.
func (s *server) spellLine(state *interp.State, line []interp.Move) string {
	const maxPlies = 10
	var texts []string
	state = state.Clone()
	for _, move := range line[:min(len(line), maxPlies)] {
		texts = append(texts, s.dialect.MoveText(state, move))
		if state.Play(move) != nil {
			break
		}
	}
	return strings.Join(texts, " ")
}
