package ai

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/search"
	"github.com/roka-games/roka/interp/solve"
)

const (
	// tieBreakNodes is the search with which a perfect player picks among moves that
	// the solution cannot tell apart, so that a draw still sets problems.
	tieBreakNodes = 10_000
	// progressNodes is that which must find the way to a win whose plies are not known.
	progressNodes = 200_000
)

// choosePerfectly picks one of the moves that the game's solution finds ideal.
func (m *Mind) choosePerfectly(ctx context.Context, state *interp.State) (Choice, error) {
	if len(m.solution) > 0 && slices.Contains(state.Moves(), m.solution[0]) {
		return m.followSolution(), nil
	}
	if m.solver == nil {
		m.solver = solve.New(m.game, solve.Options{Interactive: true, Dir: solve.DefaultDir()})
	}
	a, err := m.solver.Solve(ctx, state)
	switch {
	case err != nil && ctx.Err() != nil:
		return m.chooseBySearch(ctx, state, m.player.options())
	case err != nil:
		return Choice{}, err
	case len(a.Ideal) == 0:
		return Choice{}, fmt.Errorf("%w, because %w; run 'roka solve' first, or choose computer", ErrUnsolved, a.Obstacle)
	case a.Chances != nil:
		move, best := a.Ideal[engine.IntN(m.rng, len(a.Ideal))], a.Moves[0]
		return Choice{Move: move, Line: []interp.Move{move}, Score: int(search.Expected(best.Chance - best.Risk))}, nil
	case len(m.game.Players()) == 1 && a.Outcome == solve.Win && !a.Shortest && len(a.Line) == a.Plies:
		// Another search might find a longer solution, or none.
		m.solution = a.Line
		return m.followSolution(), nil
	}
	return m.pickIdeal(ctx, state, a)
}

// pickIdeal chooses among the ideal moves: at random if their plies are known, and
// otherwise by a search.
func (m *Mind) pickIdeal(ctx context.Context, state *interp.State, a *solve.Analysis) (Choice, error) {
	move := a.Ideal[engine.IntN(m.rng, len(a.Ideal))]
	if a.Plies < 0 && len(a.Ideal) > 1 {
		options := m.player.options()
		options.RootMoves = machineMoves(state, a.Ideal)
		if a.OutcomeOnly && a.Outcome != solve.Draw && a.Outcome != solve.Loss {
			options.Nodes, options.RootMoves = progressNodes, leastRepeating(opaque.Unwrap(state).Machine(), options.RootMoves)
		}
		searched, err := m.chooseBySearch(ctx, state, options)
		if err != nil {
			return Choice{}, err
		}
		move = searched.Move
	}
	if len(a.Line) > 0 && a.Line[0] == move {
		return exactChoice(a.Line, a.Value), nil
	}
	return exactChoice([]interp.Move{move}, a.Value), nil
}

// leastRepeating returns those of some moves that repeat least, whatever the reply. They
// keep a player who knows only which positions are won from going round in circles.
func leastRepeating(m engine.Machine, moves []engine.Move) (best []engine.Move) {
	least := math.MaxInt
	for _, move := range moves {
		if n := repetitionsAfter(m, move, 1); n < least {
			least, best = n, []engine.Move{move}
		} else if n == least {
			best = append(best, move)
		}
	}
	return best
}

// repetitionsAfter returns the most often that a position will have occurred, after
// a move and any replies for some plies.
func repetitionsAfter(m engine.Machine, move engine.Move, plies int) int {
	if m.Play(move) != nil {
		return math.MaxInt
	}
	defer m.Undo()
	most := m.Repetitions()
	if plies > 0 {
		for _, reply := range m.AppendMoves(nil) {
			most = max(most, repetitionsAfter(m, reply, plies-1))
		}
	}
	return most
}

func (m *Mind) followSolution() Choice {
	line := m.solution
	m.solution = line[1:]
	return exactChoice(line, solve.Value{Outcome: solve.Win, Plies: len(line)})
}

// exactChoice scores a line of an exact value as a search would.
func exactChoice(line []interp.Move, v solve.Value) Choice {
	choice := Choice{Move: line[0], Line: line, Depth: len(line)}
	switch score := int(search.WonIn(v.Plies)); v.Outcome {
	case solve.Win:
		choice.Score, choice.WinsIn = score, max(v.Plies, 0)
	case solve.Loss:
		choice.Score, choice.LosesIn = -score, max(v.Plies, 0)
	case solve.Draw, solve.Unknown:
	}
	return choice
}

// machineMoves turns some of a state's moves into its machine's, which lists them in
// the same order.
func machineMoves(state *interp.State, some []interp.Move) (moves []engine.Move) {
	legal := state.Moves()
	for i, move := range opaque.Unwrap(state).Moves() {
		if slices.Contains(some, legal[i]) {
			moves = append(moves, move)
		}
	}
	return moves
}
