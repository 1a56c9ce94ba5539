package study

import (
	"context"
	"fmt"
	"time"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/ai"
)

// Program returns an outside player for one game.
type Program func() ProgramMind

// ProgramMind is an outside player in one game.
type ProgramMind interface {
	// Choose fails with a [*Forfeit] if the program has lost by its conduct.
	Choose(ctx context.Context, state *interp.State) (interp.Move, error)
	// Close ends the program, and returns the CPU time that it used.
	Close() time.Duration
}

// Forfeit loses the game for the side to move.
type Forfeit struct {
	// Reason is one word, as that of a goal is, and Detail a sentence.
	Reason, Detail string
}

func (f *Forfeit) Error() string { return f.Detail }

// player is a program, or else one of roka's own.
type player struct {
	ai.Player
	program Program
}

func (p player) random() bool { return p.program == nil && p.Limits() == ai.Limits{} }

// timed reports whether the player's games may differ between runs.
func (p player) timed() bool { return p.program != nil || p.Limits().Time > 0 }

// players returns those of each entry, in the order of [Options.Players].
func (p Plan) players() ([][]player, error) {
	players := make([][]player, len(p.Entries))
	for i, c := range p.Entries {
		for _, text := range c.Players(p.Options) {
			seated := player{program: p.Programs[text]}
			if seated.program == nil {
				own, err := ai.ParsePlayer(text)
				if err != nil {
					return nil, err
				}
				seated.Player = own.WithThreads(1).WithWeights(c.Weights)
			}
			players[i] = append(players[i], seated)
		}
	}
	return players, nil
}

// seat is who plays a side. A random player has neither a mind nor a program, and
// needs only the list of moves that the game has made already.
type seat struct {
	mind    *ai.Mind
	program ProgramMind
	// toVary is how many moves of its opening are left.
	toVary int
	thinking
}

func (s *seat) think(ctx context.Context, state *interp.State) (interp.Move, error) {
	s.moves++
	if s.program != nil {
		return s.program.Choose(ctx, state)
	}
	start := time.Now()
	choice, err := s.mind.Choose(ctx, state)
	s.time += time.Since(start)
	return choice.Move, err
}

// thinking is what a player spent on some moves: CPU time for a program, and else time
// by the clock. It leaves out the opening, and the moves that were the only one.
type thinking struct {
	time  time.Duration
	moves int
}

// mean is the time for a move.
func (t thinking) mean() time.Duration { return t.time / time.Duration(max(t.moves, 1)) }

func (t thinking) meanText() string {
	return fmt.Sprintf("%.1f ms", float64(t.mean())/float64(time.Millisecond))
}
