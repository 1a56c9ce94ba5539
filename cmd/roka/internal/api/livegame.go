package api

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/roka-games/roka/cmd/roka/internal/session"
	"github.com/roka-games/roka/internal/cooperative"
	"github.com/roka-games/roka/interp/solve"
)

const (
	// maxMoves is the longest game, as in the terminal when no person plays.
	maxMoves = session.MaxUnattendedPlies
	// MaxReplayTime is how long the moves of a game may take to play again.
	MaxReplayTime = 20 * time.Second
)

// progress is a game as the page keeps it.
type progress struct {
	// Players are for the sides in order. Where they run out, a person has the
	// first side and the computer the others.
	Players []string `json:"players"`
	// Variant is the number or the title of a Zillions file's variant.
	Variant string `json:"variant,omitempty"`
	// Legacy marks a game that the page stored with no version. See record.LegacySetting.
	Legacy bool `json:"legacy,omitempty"`
	// Start is a position, or empty for the ruleset's own.
	Start    string   `json:"start"`
	Moves    []string `json:"moves"`
	Resigned string   `json:"resigned"`
	// Seed decides the rolls. The server gives one to a game with chance that has none.
	Seed uint64 `json:"seed,omitzero,string"`
}

// liveGame is a game that has been set up from what the page sent.
type liveGame struct {
	*session.Session
	compiled compiledGame
	// start, variant and legacy are as the page wrote them.
	start, variant string
	legacy         bool
	// weights is the file that the trained players were last given.
	weights []byte
}

func (g *liveGame) progress() progress {
	return progress{
		Players: session.SeatNames(g.Seats()), Variant: g.variant, Legacy: g.legacy,
		Start: g.start, Moves: g.Moves(), Resigned: g.Resigned(), Seed: g.DiceSeed(),
	}
}

// setUp replays a game as far as its rules, which may have been edited, allow.
// The notice says what had to be left out.
func setUp(ctx context.Context, game compiledGame, p progress, seed uint64, solvers *solve.Pool) (g *liveGame, notice string, err error) {
	seats, err := seatsOf(p.Players, len(game.Players()))
	if err != nil {
		return nil, "", err
	}
	start := game.Start()
	if strings.TrimSpace(p.Start) != "" {
		if start, err = game.Position(p.Start); err != nil {
			start, p, notice = game.Start(), progress{Variant: p.Variant, Legacy: p.Legacy}, "These rules do not allow the position that the game began from."
		}
	}
	s, err := session.New(session.Config{Start: start, Seats: seats, Seed: seed, DiceSeed: p.Seed, Solvers: solvers})
	if err != nil {
		return nil, "", err
	}
	g = &liveGame{Session: s, compiled: game, start: p.Start, variant: p.Variant, legacy: p.Legacy}
	played, err := g.replay(ctx, p.Moves)
	if played < len(p.Moves) {
		notice = fmt.Sprintf("These rules do not allow move %d, %.40s, so the game goes on from before it.", played+1, p.Moves[played])
	} else {
		g.resign(p.Resigned)
	}
	for side, seat := range seats {
		g.SetSeat(side, seat)
	}
	return g, notice, err
}

// seatsOf fits a list of players to a game, whose sides an edit may have changed.
func seatsOf(players []string, sides int) ([]session.Seat, error) {
	seats := make([]session.Seat, sides)
	for side := range seats {
		player := "computer:medium"
		if side < len(players) {
			player = players[side]
		} else if side == 0 {
			player = session.HumanName
		}
		var err error
		if seats[side], err = session.ParseSeat(player); err != nil {
			return nil, err
		}
	}
	return seats, nil
}

// replay plays moves until one is refused, and returns how many it played.
func (g *liveGame) replay(ctx context.Context, moves []string) (played int, err error) {
	ctx, stop := cooperative.WithTimeout(ctx, MaxReplayTime)
	defer stop()
	for ; played < len(moves) && ctx.Err() == nil; played++ {
		if err := g.Replay(moves[played]); err != nil {
			break
		}
	}
	switch err := ctx.Err(); {
	case errors.Is(err, context.DeadlineExceeded):
		return played, errorf(statusUnprocessable, "this game's moves take too long to play again; start a new game")
	case err != nil:
		return played, statusError{err, statusUnavailable}
	}
	return played, nil
}

// resign gives up for the side of some name, by leaving it the only person.
func (g *liveGame) resign(name string) {
	for side, other := range g.Game().Players() {
		g.SetSeat(side, session.Seat{Human: other == name})
	}
	g.Resign()
}
