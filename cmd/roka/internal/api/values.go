package api

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/roka-games/roka/internal/cooperative"
)

// MaxSolveTime is the longest that the solver works for one request. It is several
// times the work that the solver will begin, to allow for a slow computer.
const MaxSolveTime = 5 * time.Minute

type valuesReply struct {
	Summary string `json:"summary"`
	// Moves has the best first. It is empty if none has an exact value.
	Moves []valueView `json:"moves"`
}

type valueView struct {
	Move string   `json:"move"`
	Path []string `json:"path"`
	// Outcome is "win", "draw", "loss" or "unknown", for the side that moves.
	Outcome string `json:"outcome"`
	// Plies is -1 where there is no count.
	Plies int    `json:"plies"`
	Sign  string `json:"sign"`
	Words string `json:"words"`
	// Chance is that of winning, in a game with dice. The outcome is then unknown.
	Chance *float64 `json:"chance,omitempty"`
}

// values answers POST /api/values. It sets up a game of its own, so that the
// page can go on playing the cached one. The page cancels it by hanging up.
func (s *Service) values(ctx context.Context, request playRequest) (valuesReply, error) {
	request.Action = "show"
	rules, err := s.rulesToPlay(request)
	if err != nil {
		return valuesReply{}, err
	}
	game, err := s.compile(rules)
	if err != nil {
		return valuesReply{}, errorf(statusUnprocessable, "the rules have mistakes")
	}
	g, _, err := setUp(ctx, game, request.Progress, 0, &s.pool)
	if err != nil {
		return valuesReply{}, err
	}
	ctx, stop := cooperative.WithTimeout(ctx, s.config.SolveTimeout)
	defer stop()
	values, ok := g.Analyse(ctx)
	reply := valuesReply{Summary: values.Summary, Moves: []valueView{}}
	if !ok {
		reply.Summary = g.Headline()
	} else if values.Moves == nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		reply.Summary = fmt.Sprintf("No exact values: the game was not solved in %.0f minutes.", s.config.SolveTimeout.Minutes())
	}
	for _, v := range values.Moves {
		value := valueView{v.Move, v.Path, v.Outcome.String(), v.Plies, v.Sign(), v.Words(), nil}
		if v.ByChance {
			value.Chance = &v.Chance
		}
		reply.Moves = append(reply.Moves, value)
	}
	return reply, nil
}
