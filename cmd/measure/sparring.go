package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/roka-games/roka/interp"
)

// The opponents in this file are written for one game each, and share no code
// with the player that they test.

// board is a game's cells and pieces.
type board struct {
	cells  []interp.Cell
	pieces []interp.Piece
}

// evaluation scores a position for the first player.
type evaluation func(board, interp.Position) float64

// alphaBeta is a plain alpha-beta search for two players who move in turn.
type alphaBeta struct {
	board
	evaluate evaluation
	state    *interp.State
	err      error
}

// decisive is the score of a win, to which the plies left to search are added.
const decisive = 1e6

// sparring returns an agent that searches some plies, and picks at random
// among the moves that score best.
func sparring(plies int, evaluate evaluation) agent {
	return func(game *interp.Game, seed uint64) chooser {
		b, rng := board{game.Cells(), game.Pieces()}, rand.New(rand.NewPCG(seed, 0))
		return func(state *interp.State) (best interp.Move, err error) {
			search, moves, alpha := alphaBeta{board: b, evaluate: evaluate, state: state}, state.Moves(), math.Inf(-1)
			rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
			for _, move := range moves {
				if score := search.try(move, plies-1, alpha, math.Inf(1)); score > alpha {
					best, alpha = move, score
				}
			}
			return best, search.err
		}
	}
}

// try returns the score of a move for the player who makes it.
func (s *alphaBeta) try(move interp.Move, plies int, alpha, beta float64) float64 {
	mover := s.state.Turn()
	if err := s.state.Play(move); err != nil {
		s.err = err
		return 0
	}
	defer s.state.Undo()

	switch result, over := s.state.Result(); {
	case over && result.Winner == "":
		return 0
	case over && result.Winner == s.state.Game().Players()[mover]:
		return decisive + float64(plies)
	case over:
		return -decisive - float64(plies)
	case plies == 0:
		return s.evaluate(s.board, s.state.Position()) * float64(1-2*mover)
	}
	for _, reply := range s.state.Moves() {
		beta = min(beta, -s.try(reply, plies-1, -beta, -alpha))
		if beta <= alpha {
			break
		}
	}
	return beta
}

// cellsOf returns where a player's pieces stand.
func (b board) cellsOf(pos interp.Position, player int) (cells []interp.Cell) {
	for id, cell := range b.cells {
		if piece := pos.At(interp.CellID(id)); piece != interp.NoPiece && b.pieces[piece].Player == player {
			cells = append(cells, cell)
		}
	}
	return cells
}

// linesOfAction values concentration and the centre.
func linesOfAction(b board, pos interp.Position) float64 {
	return formation(b.cellsOf(pos, 0)) - formation(b.cellsOf(pos, 1))
}

// formation is high for stones that are close to their centre of mass, compared
// with the closest that so many can be, and that keep off the board's edge.
func formation(stones []interp.Cell) float64 {
	n := float64(len(stones))
	var file, rank, distance, centre float64
	for _, stone := range stones {
		file, rank = file+float64(stone.File)/n, rank+float64(stone.Rank)/n
	}
	for _, stone := range stones {
		distance += max(math.Abs(float64(stone.File)-file), math.Abs(float64(stone.Rank)-rank))
		ring := min(stone.File-1, 8-stone.File, stone.Rank-1, 8-stone.Rank)
		centre += [...]float64{-25, 10, 25, 50}[ring]
	}
	// One stone fits on the centre of mass, eight beside it, and the rest further.
	least := n - 1 + max(n-9, 0)
	return -100*(distance-least)/n + centre/n
}

// fox values geese eaten, and then the empty points that the fox can walk to.
func fox(b board, pos interp.Position) float64 {
	seen := make([]bool, len(b.cells))
	// spread returns the empty points, not yet seen, that are a step from some others.
	spread := func(from []interp.Cell) (to []interp.Cell) {
		for _, cell := range from {
			for _, link := range cell.Links {
				if !seen[link.To] && pos.At(link.To) == interp.NoPiece && slices.Contains(orthogonal, link.Direction) {
					seen[link.To], to = true, append(to, b.cells[link.To])
				}
			}
		}
		return to
	}
	front := spread(b.cellsOf(pos, 0))
	steps, reachable := len(front), 0
	for ; len(front) > 0; front = spread(front) {
		reachable += len(front)
	}
	// The start, with 13 geese, is about level.
	return float64(100*(13-len(b.cellsOf(pos, 1))) + 5*(reachable-19) + 5*(steps-3))
}

var orthogonal = []string{"north", "east", "south", "west"}
