package walker

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// Analysis is what the rules say of a position.
type Analysis struct {
	// Position is the one analysed, after any losers have dropped out.
	Position *core.Position
	Result   engine.Result
	// Moves are the legal moves, with any pass last.
	Moves []Move
}

// Analyse tests the goals on a position, and lists its moves if the game goes on.
func Analyse(prog *core.Program, pos *core.Position, history engine.History) (Analysis, error) {
	return analyse(prog, pos, history, engine.MaxEffort)
}

// Reanalyse is Analyse for a position that the kernels have accepted. The same moves
// cost the walker more effort, so it is allowed more.
func Reanalyse(prog *core.Program, pos *core.Position, history engine.History) (Analysis, error) {
	return analyse(prog, pos, history, 2*engine.MaxEffort)
}

func analyse(prog *core.Program, pos *core.Position, history engine.History, maxEffort int) (Analysis, error) {
	c := newMoveCache(prog, pos, history, maxEffort)
	for player, goal := range prog.GoalsAfter(pos.Last, pos.Out) {
		c.walker.goal = goal.Source
		if !c.holds(goal.When) || c.walker.err != nil {
			continue
		}
		if result := engine.Decide(prog, player, goal, pos.Out); result.Over {
			return Analysis{Position: pos, Result: result}, nil
		}
		rest := pos.Clone()
		rest.Out = pos.Out.With(player)
		if rest.Turn == player {
			c.walker.nextTurn(rest)
		}
		return analyse(prog, rest, nil, maxEffort)
	}

	analysis := Analysis{Position: pos, Moves: c.moves()}
	if pass := prog.Players[pos.Turn].Pass; pass != nil && !byChance(analysis.Moves) && c.holds(pass) {
		analysis.Moves = append(analysis.Moves, c.walker.pass(pos))
	}
	if len(analysis.Moves) == 0 {
		analysis.Result = engine.Deadlock(pos.Out)
	}
	return analysis, c.walker.err
}

// byChance reports whether chance picks among the legal moves of a position.
func byChance(moves []Move) bool {
	return len(moves) > 0 && moves[0].Line != nil && moves[0].Line.Weight > 0
}

// moveCache finds the moves of one position once, when a goal first needs them.
type moveCache struct {
	walker *walker
	pos    *core.Position

	listed bool
	legal  []Move
}

func newMoveCache(prog *core.Program, pos *core.Position, history engine.History, maxEffort int) *moveCache {
	c := &moveCache{walker: newWalker(prog, maxEffort), pos: pos}
	c.walker.cache, c.walker.past = c, past{pos, history}
	return c
}

func (c *moveCache) holds(cond core.Cond) bool {
	s := c.walker.begin(c.pos, core.NoCell)
	return c.walker.holds(cond, &s)
}

func (c *moveCache) moves() []Move {
	if !c.listed {
		c.legal, c.listed = c.walker.legal(c.pos, c.pos.Turn), true
	}
	return c.legal
}

func (c *moveCache) everyoneStuck() bool {
	if len(c.moves()) > 0 {
		return false
	}
	prog, pos := c.walker.prog, c.pos
	for p := prog.After(pos.Turn, pos.Out); p != pos.Turn; p = prog.After(p, pos.Out) {
		if len(c.walker.legal(pos, p)) > 0 {
			return false
		}
	}
	return true
}
