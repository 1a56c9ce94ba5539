package web

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"
)

// maxSolveTime is the longest that the solver works for one request. It is several
// times the work that the solver will begin, to allow for a slow computer.
const maxSolveTime = 5 * time.Minute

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
}

// values answers POST /api/values. It sets up a game of its own, so that the
// page can go on playing the cached one. The page cancels it by hanging up.
func (s *Server) values(r *http.Request) (valuesReply, error) {
	request, err := readJSON[playRequest](r)
	if err != nil {
		return valuesReply{}, err
	}
	request.Action = "show"
	rules, err := s.rulesOf(request)
	if err != nil {
		return valuesReply{}, err
	}
	game, err := s.compile(rules)
	if err != nil {
		return valuesReply{}, httpErrorf(http.StatusUnprocessableEntity, "the rules have mistakes")
	}
	g, _, err := setUp(r.Context(), game, request.Progress, 0, &s.pool)
	if err != nil {
		return valuesReply{}, err
	}
	ctx, stop := context.WithTimeout(r.Context(), s.solveTimeout)
	defer stop()
	values, ok := g.Analyse(ctx)
	reply := valuesReply{Summary: values.Summary, Moves: []valueView{}}
	if !ok {
		reply.Summary = g.Status()
	} else if values.Moves == nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		reply.Summary = fmt.Sprintf("No exact values: the game was not solved in %.0f minutes.", s.solveTimeout.Minutes())
	}
	for _, v := range values.Moves {
		reply.Moves = append(reply.Moves, valueView{v.Move, v.Path, v.Outcome.String(), v.Plies, v.Sign(), v.Words()})
	}
	return reply, nil
}
