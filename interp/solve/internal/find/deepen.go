package find

import (
	"context"
	"errors"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

const (
	// maxGames bounds the positions of a search that keeps none, and so never runs
	// out of memory. It is about a minute's work.
	maxGames = 1 << 28
	// reportEvery is the number of positions between two looks at the context.
	reportEvery = 1 << 8
)

var errTooDeep = errors.New("the answer depends on repetition, so every order of moves has to be tried, and there are too many")

// deepener tries every game of one length after another. It is slow, but exact
// where repetitions matter.
type deepener struct {
	Question
	Options
	cond core.Cond
	game engine.Machine
	// judges has a watching machine for each number of occurrences, or nil if no
	// position can meet the condition then.
	judges map[int]engine.Machine
	// moves has room for listing those of each ply, and unfinished says that some
	// game was cut off.
	moves      [][]engine.Move
	unfinished bool
	answer     Answer
}

// newDeepener returns a search that goes on from what is known of the answer.
func newDeepener(q Question, cond core.Cond, means Options, known Answer) *deepener {
	return &deepener{
		Question: q, Options: means, cond: cond, game: q.From.Clone(), judges: map[int]engine.Machine{},
		answer: Answer{LowerBound: known.LowerBound, Positions: known.Positions},
	}
}

func (d *deepener) run(ctx context.Context) error {
	for ; d.allows(d.answer.LowerBound); d.answer.LowerBound++ {
		d.moves, d.unfinished = make([][]engine.Move, d.answer.LowerBound+1), false
		if err := d.try(ctx, d.answer.LowerBound); err != nil || d.answer.Position != nil {
			return err
		}
		if !d.unfinished {
			d.answer.Proof = ForwardExhausted
			return nil
		}
	}
	return errDepth
}

// try looks for a game that meets the condition after exactly some more plies.
func (d *deepener) try(ctx context.Context, plies int) error {
	if err := d.visit(ctx); err != nil {
		return err
	}
	if plies == 0 {
		d.unfinished = d.unfinished || !d.game.Result().Over
		return d.test()
	}
	d.moves[plies] = d.game.AppendMoves(d.moves[plies][:0])
	for _, move := range d.moves[plies] {
		if err := d.game.Play(move); err != nil {
			return err
		}
		err := d.try(ctx, plies-1)
		if d.game.Undo(); d.answer.Position != nil {
			d.answer.Moves = slices.Insert(d.answer.Moves, 0, move)
		}
		if err != nil || d.answer.Position != nil {
			return err
		}
	}
	return nil
}

func (d *deepener) visit(ctx context.Context) error {
	switch d.answer.Positions++; {
	case d.answer.Positions%reportEvery != 0:
		return nil
	case d.answer.Positions > maxGames:
		return errTooDeep
	}
	d.report(d.answer)
	return ctx.Err()
}

// test keeps the game's position if it meets the condition.
func (d *deepener) test() error {
	times := d.game.Repetitions()
	judge, made := d.judges[times]
	if !made {
		if cond := occurring(d.cond, times); cond != core.Truth(false) {
			judge = watch(d.Program, cond)
		}
		d.judges[times] = judge
	}
	if judge == nil {
		return nil
	}
	pos := d.game.Position()
	err := judge.Load(pos)
	if err == nil && sought(judge) {
		d.answer.Position = pos
	}
	return err
}
