package main

import (
	"math"
	"math/rand/v2"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/interp"
)

// The opponents in this file are written for one game each, and share no code
// with the player that they test.

// alphaBeta is a plain alpha-beta search for two players who move in turn.
type alphaBeta struct {
	// evaluate scores a position for the first player.
	evaluate func(*core.Program, *core.Position) float64
	state    *interp.State
	err      error
}

// decisive is the score of a win, to which the plies left to search are added.
const decisive = 1e6

// sparring returns an agent that searches some plies, and picks at random
// among the moves that score best.
func sparring(plies int, evaluate func(*core.Program, *core.Position) float64) agent {
	return func(_ *interp.Game, seed uint64) chooser {
		rng := rand.New(rand.NewPCG(seed, 0))
		return func(state *interp.State) (best interp.Move, err error) {
			p, moves, alpha := alphaBeta{evaluate: evaluate, state: state}, state.Moves(), math.Inf(-1)
			rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
			for _, move := range moves {
				if score := p.try(move, plies-1, alpha, math.Inf(1)); score > alpha {
					best, alpha = move, score
				}
			}
			return best, p.err
		}
	}
}

// try returns the score of a move for the player who makes it.
func (p *alphaBeta) try(move interp.Move, plies int, alpha, beta float64) float64 {
	mover := p.state.Turn()
	if err := p.state.Play(move); err != nil {
		p.err = err
		return 0
	}
	defer p.state.Undo()

	switch result, over := p.state.Result(); {
	case over && result.Winner == "":
		return 0
	case over && result.Winner == p.state.Game().Players()[mover]:
		return decisive + float64(plies)
	case over:
		return -decisive - float64(plies)
	case plies == 0:
		inner := opaque.Unwrap(p.state)
		return p.evaluate(inner.Game().Program(), inner.Position()) * float64(1-2*mover)
	}
	for _, reply := range p.state.Moves() {
		beta = min(beta, -p.try(reply, plies-1, -beta, -alpha))
		if beta <= alpha {
			break
		}
	}
	return beta
}

// pointsOf returns where a player's pieces stand.
func pointsOf(prog *core.Program, pos *core.Position, player core.PlayerID) (points []core.Point) {
	for cell, piece := range pos.Cells {
		if piece != core.NoPiece && prog.Pieces[piece].Owner == player {
			points = append(points, prog.Board.Points[cell])
		}
	}
	return points
}

// linesOfAction values concentration and the centre.
func linesOfAction(prog *core.Program, pos *core.Position) float64 {
	return formation(pointsOf(prog, pos, 0)) - formation(pointsOf(prog, pos, 1))
}

// formation is high for stones that are close to their centre of mass, compared
// with the closest that so many can be, and that keep off the board's edge.
func formation(stones []core.Point) float64 {
	n := float64(len(stones))
	var file, rank, distance, centre float64
	for _, p := range stones {
		file, rank = file+float64(p.File)/n, rank+float64(p.Rank)/n
	}
	for _, p := range stones {
		distance += max(math.Abs(float64(p.File)-file), math.Abs(float64(p.Rank)-rank))
		ring := min(p.File-1, 8-p.File, p.Rank-1, 8-p.Rank)
		centre += [...]float64{-25, 10, 25, 50}[ring]
	}
	// One stone fits on the centre of mass, eight beside it, and the rest further.
	least := n - 1 + max(n-9, 0)
	return -100*(distance-least)/n + centre/n
}

// fox values geese eaten, and then the empty points that the fox can walk to.
func fox(prog *core.Program, pos *core.Position) float64 {
	var from, empty core.CellSet
	geese := 0
	for cell, piece := range pos.Cells {
		switch {
		case piece == core.NoPiece:
			empty.Add(core.Cell(cell))
		case prog.Pieces[piece].Owner == 0:
			from.Add(core.Cell(cell))
		default:
			geese++
		}
	}
	var orthogonal []core.Dir
	for dir, direction := range prog.Board.Directions {
		switch direction.Name {
		case "north", "east", "south", "west":
			orthogonal = append(orthogonal, core.Dir(dir))
		}
	}
	reachable := prog.Board.Flood(from, empty, orthogonal...).Count()
	steps := prog.Board.Beside(from, orthogonal...).And(empty).Count()
	// The start, with 13 geese, is about level.
	return float64(100*(13-geese) + 5*(reachable-19) + 5*(steps-3))
}
