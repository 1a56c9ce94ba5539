package api

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/roka-games/roka/cmd/roka/internal/session"
	"github.com/roka-games/roka/internal/cooperative"
	"github.com/roka-games/roka/internal/core"
)

// MaxSearchTime is the longest search, whatever computer the page asks for.
const MaxSearchTime = 10 * time.Second

// playRequest is a whole game, and one thing to do in it.
type playRequest struct {
	rulesRequest
	Progress progress `json:"progress"`
	Entry    entry    `json:"entry"`
	// Action is one of actions. Some take an Argument.
	Action   string `json:"action"`
	Argument string `json:"argument"`
	// Weights is the file for the trained players, when the action is a search.
	Weights []byte `json:"weights"`
}

// entry is the part of a move that has been clicked.
type entry struct {
	Held string   `json:"held"`
	Path []string `json:"path"`
}

type playReply struct {
	// Problems are the mistakes in the rules. If there are any, there is no View.
	Problems []problem `json:"problems,omitempty"`
	// Parents are the rulesets that the source extends.
	Parents []sourceFile `json:"parents,omitempty"`
	// Variants are the games of a Zillions file.
	Variants []variantView `json:"variants,omitempty"`
	View     *gameView     `json:"view,omitempty"`
	// Notice says why the action, or a part of the game, was refused.
	Notice string `json:"notice,omitempty"`
	// Save is the saved game, if that was the action.
	Save string `json:"save,omitempty"`
}

// play answers POST /api/table.
func (s *Service) play(ctx context.Context, request playRequest) (playReply, error) {
	rules, err := s.rulesToPlay(request)
	if err != nil {
		return playReply{}, err
	}

	var reply playReply
	g, cached := s.live.take(rules.key + digest(request.Progress))
	if !cached {
		game, err := s.compile(rules)
		if err != nil {
			return playReply{Problems: problemsOf(err, rules.File), Parents: parentsOf(game.rules), Variants: game.variants}, nil
		}
		if g, reply.Notice, err = setUp(ctx, game, request.Progress, s.config.Seed(), &s.pool); err != nil {
			return playReply{}, err
		}
	}
	if err := g.act(ctx, request, s.timeout(g), &reply); err != nil {
		reply.Notice = session.Plain(err.Error())
	}
	reply.Parents, reply.Variants, reply.View = parentsOf(g.compiled.rules), g.compiled.variants, g.view()
	s.live.put(rules.key+digest(reply.View.Progress), g)
	return reply, nil
}

// timeout is how long the side to move may think. A perfect player who is cut
// short is no longer perfect.
func (s *Service) timeout(g *liveGame) time.Duration {
	if g.Seats()[g.Turn()].Player.Perfect() {
		return s.config.SolveTimeout
	}
	return s.config.SearchTimeout
}

// rulesToPlay checks a request, and returns its rules.
func (s *Service) rulesToPlay(request playRequest) (requestRules, error) {
	if err := request.check(); err != nil {
		return requestRules{}, err
	}
	return s.rulesOf(request.rulesRequest, request.Progress.Variant, request.Progress.Legacy)
}

func (r playRequest) check() error {
	switch {
	case len(r.Progress.Moves) > maxMoves:
		return errorf(statusTooLarge, "the game is too long: the limit is %d moves", maxMoves)
	case len(r.Entry.Path) > core.MaxCells:
		return errorf(statusTooLarge, "the move is too long: the limit is %d clicks", core.MaxCells)
	case !slices.Contains(actions, r.Action):
		return fmt.Errorf("there is no action %.20q; there are %s", r.Action, strings.Join(actions, ", "))
	}
	return nil
}

var (
	// moveActions are the actions that can make a move.
	moveActions = []string{"click", "drag", "play", "replay", "think"}
	actions     = slices.Concat(moveActions, []string{"show", "hold", "back", "hint", "undo", "resign", "save"})
)

// act does what a request asks. The error is for the person who asked.
func (g *liveGame) act(ctx context.Context, r playRequest, thinking time.Duration, reply *playReply) (err error) {
	if len(r.Progress.Moves) == maxMoves && slices.Contains(moveActions, r.Action) {
		return fmt.Errorf("the game stops here, at the limit of %d moves", maxMoves)
	}
	g.SetEntry(r.Entry.Held, r.Entry.Path)
	switch r.Action {
	case "click":
		err = g.Click(r.Argument)
	case "drag":
		from, to, _ := strings.Cut(r.Argument, " ")
		err = g.Drag(from, to)
	case "play":
		err = g.Play(r.Argument)
	case "replay":
		err = g.Replay(r.Argument)
	case "hold":
		err = g.Hold(r.Argument)
	case "back":
		g.Back()
	case "think":
		err = g.search(ctx, g.BeginMove, r.Weights, thinking)
	case "hint":
		err = g.search(ctx, g.BeginHint, r.Weights, thinking)
	case "undo":
		g.Undo()
	case "resign":
		g.Resign()
	case "save":
		var text []byte
		text, err = g.Save(g.compiled.rules, g.start)
		reply.Save = string(text)
	}
	return err
}

// search carries out a task, if one is due. It is cancelled if the page stops
// waiting for it.
func (g *liveGame) search(ctx context.Context, begin func() *session.Task, weights []byte, limit time.Duration) error {
	if err := g.useWeights(weights); err != nil {
		return err
	}
	task := begin()
	if task == nil {
		return nil
	}
	thinking, stop := cooperative.WithTimeout(ctx, limit)
	defer stop()
	task.Run(thinking)
	if ctx.Err() != nil {
		g.CancelTask()
	}
	return g.Finish(task)
}
