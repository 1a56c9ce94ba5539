package find

import (
	"context"
	"errors"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

const (
	// maxNodes bounds the positions of a search that keeps none, and so never runs
	// out of memory. It is about a minute's work.
	maxNodes = 1 << 28
	// reportEvery is the number of positions between two reports.
	reportEvery = 1 << 8
)

var errTooDeep = errors.New("the answer depends on repetition, so every order of moves has to be tried, and there are too many")

// deepener is an iterative-deepening search with no transposition table. It is slow,
// but exact where repetitions matter.
type deepener struct {
	Question
	Options
	cond core.Cond
	game engine.Machine
	// goalMachines has a goal machine for each number of occurrences, or nil if no
	// position can meet the condition then.
	goalMachines map[int]engine.Machine
	// moves has room for listing those of each ply, and cutOff says that some game
	// went on past the depth.
	moves  [][]engine.Move
	cutOff bool
	answer Answer
}

// newDeepener returns a search that goes on from what is known of the answer.
func newDeepener(q Question, cond core.Cond, options Options, known Answer) *deepener {
	return &deepener{
		Question: q, Options: options, cond: cond, game: q.From.Clone(), goalMachines: map[int]engine.Machine{},
		answer: Answer{LowerBound: known.LowerBound, Positions: known.Positions},
	}
}

func (d *deepener) run(ctx context.Context) error {
	for ; d.allows(d.answer.LowerBound); d.answer.LowerBound++ {
		d.moves, d.cutOff = make([][]engine.Move, d.answer.LowerBound+1), false
		if err := d.searchDepth(ctx, d.answer.LowerBound); err != nil || d.answer.Position != nil {
			return err
		}
		if !d.cutOff {
			d.answer.Proof = ForwardExhausted
			return nil
		}
	}
	return errDepth
}

// searchDepth looks for a game that meets the condition after exactly some more plies.
func (d *deepener) searchDepth(ctx context.Context, plies int) error {
	if err := d.countNode(ctx); err != nil {
		return err
	}
	if plies == 0 {
		d.cutOff = d.cutOff || !d.game.Result().Over
		return d.testGoal()
	}
	d.moves[plies] = d.game.AppendMoves(d.moves[plies][:0])
	for _, move := range d.moves[plies] {
		if err := d.game.Play(move); err != nil {
			return err
		}
		err := d.searchDepth(ctx, plies-1)
		d.game.Undo()
		if d.answer.Position != nil {
			d.answer.Moves = slices.Insert(d.answer.Moves, 0, move)
		}
		if err != nil || d.answer.Position != nil {
			return err
		}
	}
	return nil
}

func (d *deepener) countNode(ctx context.Context) error {
	d.answer.Positions++
	switch {
	case d.answer.Positions%reportEvery != 0:
		return ctx.Err()
	case d.answer.Positions > maxNodes:
		return errTooDeep
	}
	d.report(d.answer)
	return ctx.Err()
}

// testGoal keeps the game's position if it meets the condition.
func (d *deepener) testGoal() error {
	times := d.game.Repetitions()
	goal, made := d.goalMachines[times]
	if !made {
		if cond := withOccurrences(d.cond, times); cond != core.Truth(false) {
			goal = newGoalMachine(d.Program, cond)
		}
		d.goalMachines[times] = goal
	}
	if goal == nil {
		return nil
	}
	pos := d.game.Position()
	err := goal.Load(pos)
	if err == nil && atGoal(goal) {
		d.answer.Position = pos
	}
	return err
}
