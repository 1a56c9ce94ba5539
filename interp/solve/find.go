package solve

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/roka-games/roka/internal/cooperative"
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/internal/memory"
	"github.com/roka-games/roka/interp/internal/referee"
	"github.com/roka-games/roka/interp/solve/internal/find"
)

// Query describes the positions that [Find] is to look for.
type Query struct {
	// Condition is written as in a goal, with the ruleset's own names. That of
	// a Zillions game is in roka's language too.
	Condition string
	// Player is whose view words such as `mine` and `stuck` take. If it is empty, the
	// condition need only hold for some player. Either way `not stuck` means that
	// the player to move has a move.
	Player string
	// Anywhere looks among all the ways to set out the pieces that the game can have,
	// whether or not a game leads to them.
	Anywhere bool
}

// Finding is the answer to a [Query].
type Finding struct {
	// Found is a position that meets the condition, or nil if none was found. With
	// Anywhere, no other has fewer pieces on the board.
	Found *interp.State
	// Line is the moves that lead there, unless the query was for Anywhere.
	Line []interp.Move
	// Fewest is a number of plies that no such line is shorter than.
	Fewest int
	// Impossible, if not empty, says in words how it was proved that there is no
	// such position.
	Impossible string
	// Obstacle is nil if Found is proved the best there is, or proved not to exist.
	// Otherwise it says why the search stopped, and matches [ErrOutOfMemory],
	// [ErrOutOfTime], [context.Canceled], or for any other limit [ErrHorizon].
	Obstacle error
	// Positions counts those that were looked at.
	Positions uint64
}

// defaultFindPositions is how many positions Find spends on shortening a game that it has
// found, unless it is given a limit. That is some seconds' work.
const defaultFindPositions = 5_000_000

// Find looks for a shortest game from a state to a position that meets a condition,
// whoever must go along with it. It leaves the state as it was.
//
// Of the options it uses Memory, Threads, Time, Depth and Progress. Given neither
// Memory nor Time, it soon gives up proving that a game it has found is shortest.
// If the context ends, it returns what it knows. A mistake in the condition is
// reported as a [github.com/roka-games/roka/lang.Diagnostics].
func Find(ctx context.Context, state *interp.State, query Query, options Options) (*Finding, error) {
	findOptions := find.Options{Depth: options.Depth}
	if options.Memory == 0 && options.Time == 0 {
		findOptions.PositionLimit = defaultFindPositions
	}
	j := newJob(New(state.Game(), options), state)
	if err := support.CheckFeatures(j.rules.Features); err != nil {
		return nil, err
	}
	condition, err := j.compileQuery(query)
	if err != nil {
		return nil, err
	}
	if options.Time > 0 {
		var cancel context.CancelFunc
		ctx, cancel = cooperative.WithTimeout(ctx, options.Time)
		defer cancel()
	}
	findOptions.Threads, findOptions.Budget = j.options.Threads, j.budget
	findOptions.Progress = func(a find.Answer) { j.options.Progress(Progress{Stage: findStage(query, a), Done: a.Positions}) }

	search := find.Game
	if query.Anywhere {
		search = find.Anywhere
	}
	answer, err := search(ctx, find.NewQuestion(j.prog, j.machine, condition), findOptions)
	if err != nil {
		return nil, err
	}
	return j.finding(query, answer)
}

// compileQuery compiles a query's condition, for each player whose view it may take.
func (j *job) compileQuery(query Query) (core.Query, error) {
	game := j.state.Game()
	compile := opaque.Unwrap(game.Ruleset()).SourceInfo.CompileQuery
	if compile == nil {
		return core.Query{}, referee.Errorf(errors.ErrUnsupported, "this ruleset has no names for a condition to use")
	}
	var players []core.PlayerID
	for id, name := range game.Players() {
		if query.Player == "" || plaintext.Fold(name) == plaintext.Fold(query.Player) {
			players = append(players, core.PlayerID(id))
		}
	}
	if players == nil {
		return core.Query{}, fmt.Errorf("%w called %q: the players are %s", ErrNoSuchPlayer, query.Player, strings.Join(game.Players(), ", "))
	}
	return compile(query.Condition, players)
}

func findStage(query Query, a find.Answer) string {
	if query.Anywhere {
		return "testing placements"
	}
	return fmt.Sprintf("looking for a game of %d plies or more", a.LowerBound)
}

func (j *job) finding(query Query, a find.Answer) (_ *Finding, err error) {
	f := &Finding{Fewest: a.LowerBound, Impossible: proofInWords(a.Proof), Obstacle: j.whyStopped(a.Stopped), Positions: a.Positions}
	if a.Position == nil {
		return f, nil
	}
	f.Found = j.state.Clone()
	if query.Anywhere {
		return f, opaque.Unwrap(f.Found).Machine().Load(a.Position)
	}
	if f.Line, err = j.publishLine(a.Moves); err != nil {
		return nil, err
	}
	for _, move := range f.Line {
		if err := f.Found.Play(move); err != nil {
			return nil, err
		}
	}
	return f, nil
}

func proofInWords(proof find.Proof) string {
	return [...]string{
		find.ForwardExhausted:  "every game from the start was followed for as long as it could still lead there",
		find.BackwardExhausted: "the pieces can be set out so, but every way back from there ends short of the start",
		find.NoPlacement:       "no way to set out the pieces meets the condition",
		find.NoRepetition:      "no position can occur twice, since one side's every move is a step that nothing undoes",
	}[proof]
}

func (j *job) whyStopped(reason error) error {
	switch {
	case errors.Is(reason, memory.ErrExhausted):
		return referee.Errorf(ErrOutOfMemory, "the search does not fit in %s of memory", roughBytes(float64(j.options.Memory)))
	case errors.Is(reason, context.DeadlineExceeded):
		return referee.Errorf(ErrOutOfTime, "the time allowed ran out")
	case errors.Is(reason, context.Canceled):
		return referee.Errorf(context.Canceled, "the search was stopped")
	case reason != nil:
		return referee.Errorf(ErrHorizon, "%v", reason)
	}
	return nil
}
