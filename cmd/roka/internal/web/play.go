package web

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/roka-games/roka/cmd/roka/internal/session"
	"github.com/roka-games/roka/internal/core"
)

// maxSearchTime is the longest search, whatever computer the page asks for.
const maxSearchTime = 10 * time.Second

// playRequest is a whole game, and one thing to do in it.
type playRequest struct {
	// Game is a name in the gallery, and Source stands in for its text.
	Game     string   `json:"game"`
	Source   string   `json:"source"`
	Progress progress `json:"progress"`
	Entry    entry    `json:"entry"`
	// Action is one of actions. Some take an Argument.
	Action   string `json:"action"`
	Argument string `json:"argument"`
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
func (s *Server) play(r *http.Request) (playReply, error) {
	request, err := readJSON[playRequest](r)
	if err != nil {
		return playReply{}, err
	}
	rules, err := s.rulesOf(request)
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
		if g, reply.Notice, err = setUp(r.Context(), game, request.Progress, s.config.Seed(), &s.pool); err != nil {
			return playReply{}, err
		}
	}
	if err := g.act(r.Context(), request, s.timeout(g), &reply); err != nil {
		reply.Notice = err.Error()
	}
	reply.Parents, reply.Variants, reply.View = parentsOf(g.compiled.rules), g.compiled.variants, g.view()
	s.live.put(rules.key+digest(reply.View.Progress), g)
	return reply, nil
}

// timeout is how long the side to move may think. A perfect player who is cut
// short is no longer perfect.
func (s *Server) timeout(g *liveGame) time.Duration {
	if g.Seats()[g.Turn()].Player.Perfect() {
		return s.solveTimeout
	}
	return s.searchTimeout
}

func (r playRequest) check() error {
	switch {
	case len(r.Progress.Moves) > maxMoves:
		return httpErrorf(http.StatusRequestEntityTooLarge, "the game is too long: the limit is %d moves", maxMoves)
	case len(r.Entry.Path) > core.MaxCells:
		return httpErrorf(http.StatusRequestEntityTooLarge, "the move is too long: the limit is %d clicks", core.MaxCells)
	case !slices.Contains(actions, r.Action):
		return fmt.Errorf("there is no action %.20q; there are %s", r.Action, strings.Join(actions, ", "))
	}
	return nil
}

var (
	// moveActions are the actions that can make a move.
	moveActions = []string{"click", "drag", "play", "think"}
	actions     = slices.Concat(moveActions, []string{"show", "hold", "back", "hint", "undo", "resign", "save"})
)

// act does what a request asks. The error is for the person who asked.
func (g *liveGame) act(ctx context.Context, r playRequest, thinking time.Duration, reply *playReply) (err error) {
	if len(r.Progress.Moves) == maxMoves && slices.Contains(moveActions, r.Action) {
		return fmt.Errorf("the game stops here, at the limit of %d moves", maxMoves)
	}
	g.replayClicks(r.Entry)
	switch r.Action {
	case "click":
		err = g.Click(r.Argument)
	case "drag":
		from, to, _ := strings.Cut(r.Argument, " ")
		err = g.Drag(from, to)
	case "play":
		err = g.Play(r.Argument)
	case "hold":
		err = g.Hold(r.Argument)
	case "back":
		g.Back()
	case "think":
		err = g.runTask(ctx, g.BeginMove(), thinking)
	case "hint":
		err = g.runTask(ctx, g.BeginHint(), thinking)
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

// replayClicks repeats the clicks of an unfinished move, up to one that does not fit.
func (g *liveGame) replayClicks(e entry) {
	g.ClearEntry()
	if e.Held != "" {
		if err := g.Hold(e.Held); err != nil {
			return
		}
	}
	for i, cell := range e.Path {
		if !slices.Contains(g.Next(), cell) {
			return
		}
		if err := g.Click(cell); err != nil || len(g.Path()) != i+1 {
			return
		}
	}
}

// runTask carries out a search, if there is one. It is cancelled if the page stops
// waiting for it.
func (g *liveGame) runTask(ctx context.Context, task *session.Task, limit time.Duration) error {
	if task == nil {
		return nil
	}
	thinking, stop := context.WithTimeout(ctx, limit)
	defer stop()
	task.Run(thinking)
	if ctx.Err() != nil {
		g.CancelTask()
	}
	return g.Finish(task)
}
