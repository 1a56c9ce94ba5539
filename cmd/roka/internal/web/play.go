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

// maxThinking is the longest search, whatever computer the page asks for.
const maxThinking = 10 * time.Second

// tableRequest is a whole game, and one thing to do in it.
type tableRequest struct {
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

type tableReply struct {
	// Problems are the mistakes in the rules. If there are any, there is no View.
	Problems []problem `json:"problems,omitempty"`
	// Parents are the rulesets that the source extends.
	Parents []text `json:"parents,omitempty"`
	// Variants are the games of a Zillions file.
	Variants []variantView `json:"variants,omitempty"`
	View     *tableView    `json:"view,omitempty"`
	// Notice says why the action, or a part of the game, was refused.
	Notice string `json:"notice,omitempty"`
	// Save is the saved game, if that was the action.
	Save string `json:"save,omitempty"`
}

// table answers POST /api/table.
func (s *Server) table(r *http.Request) (tableReply, error) {
	request, err := receive[tableRequest](r)
	if err != nil {
		return tableReply{}, err
	}
	source, err := s.sourceOf(request)
	if err != nil {
		return tableReply{}, err
	}

	var reply tableReply
	t, kept := s.tables.take(source.key + digest(request.Progress))
	if !kept {
		game, err := s.compile(source)
		if err != nil {
			return tableReply{Problems: problemsOf(err, source.File), Parents: parentsOf(game.rules), Variants: game.variants}, nil
		}
		if t, reply.Notice, err = setUp(r.Context(), game, request.Progress, s.config.Seed(), &s.pool); err != nil {
			return tableReply{}, err
		}
	}
	if err := t.act(r.Context(), request, s.patience(t), &reply); err != nil {
		reply.Notice = err.Error()
	}
	reply.Parents, reply.Variants, reply.View = parentsOf(t.game.rules), t.game.variants, t.view()
	s.tables.put(source.key+digest(reply.View.Progress), t)
	return reply, nil
}

// patience is how long the side to move may think. A perfect player who is cut
// short is no longer perfect.
func (s *Server) patience(t *table) time.Duration {
	if t.Seats()[t.Turn()].Player.Perfect() {
		return s.solving
	}
	return s.thinking
}

func (r tableRequest) check() error {
	switch {
	case len(r.Progress.Moves) > maxMoves:
		return refusalf(http.StatusRequestEntityTooLarge, "the game is too long: the limit is %d moves", maxMoves)
	case len(r.Entry.Path) > core.MaxCells:
		return refusalf(http.StatusRequestEntityTooLarge, "the move is too long: the limit is %d clicks", core.MaxCells)
	case !slices.Contains(actions, r.Action):
		return fmt.Errorf("there is no action %.20q; there are %s", r.Action, strings.Join(actions, ", "))
	}
	return nil
}

var (
	// moving are the actions that can make a move.
	moving  = []string{"click", "drag", "play", "think"}
	actions = slices.Concat(moving, []string{"show", "hold", "back", "hint", "undo", "resign", "save"})
)

// act does what a request asks. The error is for the person who asked.
func (t *table) act(ctx context.Context, r tableRequest, thinking time.Duration, reply *tableReply) (err error) {
	if len(r.Progress.Moves) == maxMoves && slices.Contains(moving, r.Action) {
		return fmt.Errorf("the game stops here, at the limit of %d moves", maxMoves)
	}
	t.enter(r.Entry)
	switch r.Action {
	case "click":
		err = t.Click(r.Argument)
	case "drag":
		from, to, _ := strings.Cut(r.Argument, " ")
		err = t.Drag(from, to)
	case "play":
		err = t.Play(r.Argument)
	case "hold":
		err = t.Hold(r.Argument)
	case "back":
		t.Back()
	case "think":
		err = t.run(ctx, t.Think(), thinking)
	case "hint":
		err = t.run(ctx, t.Advise(), thinking)
	case "undo":
		t.Undo()
	case "resign":
		t.Resign()
	case "save":
		var text []byte
		text, err = t.Save(t.game.rules, t.start)
		reply.Save = string(text)
	}
	return err
}

// enter repeats the clicks of an unfinished move, up to one that does not fit.
func (t *table) enter(e entry) {
	t.Cancel()
	if e.Held != "" {
		if err := t.Hold(e.Held); err != nil {
			return
		}
	}
	for i, cell := range e.Path {
		if !slices.Contains(t.Next(), cell) {
			return
		}
		if err := t.Click(cell); err != nil || len(t.Path()) != i+1 {
			return
		}
	}
}

// run carries out a search, if there is one. It is called off if the page stops
// waiting for it.
func (t *table) run(ctx context.Context, task *session.Task, limit time.Duration) error {
	if task == nil {
		return nil
	}
	thinking, stop := context.WithTimeout(ctx, limit)
	defer stop()
	task.Run(thinking)
	if ctx.Err() != nil {
		t.Stop()
	}
	return t.Finish(task)
}
