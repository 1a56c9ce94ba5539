package walker

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// Ruling is what the rules say of a position.
type Ruling struct {
	// Position is the one judged, after any losers have dropped out.
	Position *core.Position
	Result   engine.Result
	// Moves are the legal moves, with any pass last.
	Moves []Move
}

// Judge tests the goals on a position that has occurred some number of times,
// and lists its moves if the game goes on.
func Judge(prog *core.Program, pos *core.Position, repetitions int) (Ruling, error) {
	return rule(prog, pos, repetitions, engine.MaxEffort)
}

// Review is Judge for a position that the kernels have accepted. The same moves
// cost the walker more effort, so it is allowed more.
func Review(prog *core.Program, pos *core.Position, repetitions int) (Ruling, error) {
	return rule(prog, pos, repetitions, 2*engine.MaxEffort)
}

func rule(prog *core.Program, pos *core.Position, repetitions, maxEffort int) (Ruling, error) {
	j := &judge{walker: newWalker(prog, maxEffort), pos: pos, repetitions: repetitions}
	j.walker.judge = j
	for player, goal := range prog.GoalsAfter(pos.Last, pos.Out) {
		if j.walker.goal = goal.Source; !j.holds(goal.When) || j.walker.err != nil {
			continue
		}
		if result := engine.Decide(prog, player, goal, pos.Out); result.Over {
			return Ruling{Position: pos, Result: result}, nil
		}
		rest := pos.Clone()
		rest.Out = pos.Out.With(player)
		if rest.Turn == player {
			j.walker.handOn(rest)
		}
		return rule(prog, rest, 1, maxEffort)
	}

	ruling := Ruling{Position: pos, Moves: j.moves()}
	if pass := prog.Players[pos.Turn].Pass; pass != nil && j.holds(pass) {
		ruling.Moves = append(ruling.Moves, j.walker.pass(pos))
	}
	if len(ruling.Moves) == 0 {
		ruling.Result = engine.Deadlock(pos.Out)
	}
	return ruling, j.walker.err
}

// judge finds the moves of one position once, when a goal first needs them.
type judge struct {
	walker      *walker
	pos         *core.Position
	repetitions int

	listed bool
	legal  []Move
}

func (j *judge) holds(cond core.Cond) bool {
	s := j.walker.begin(j.pos, core.NoCell)
	return j.walker.holds(cond, &s)
}

func (j *judge) moves() []Move {
	if !j.listed {
		j.legal, j.listed = j.walker.legal(j.pos, j.pos.Turn), true
	}
	return j.legal
}

func (j *judge) everyoneStuck() bool {
	if len(j.moves()) > 0 {
		return false
	}
	prog, pos := j.walker.prog, j.pos
	for p := prog.After(pos.Turn, pos.Out); p != pos.Turn; p = prog.After(p, pos.Out) {
		if len(j.walker.legal(pos, p)) > 0 {
			return false
		}
	}
	return true
}
