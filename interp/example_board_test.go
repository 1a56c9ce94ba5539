package interp_test

import (
	"fmt"
	"log"
	"slices"
	"strings"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/rulesets"
)

// printBoard draws any board of files and ranks.
func printBoard(state *interp.State) {
	cells, pieces, pos := state.Game().Cells(), state.Game().Pieces(), state.Position()
	var files, ranks int
	for _, cell := range cells {
		files, ranks = max(files, cell.File), max(ranks, cell.Rank)
	}
	rows := make([][]string, ranks)
	for i := range rows {
		rows[i] = slices.Repeat([]string{"-"}, files)
	}
	for id, cell := range cells {
		symbol := "."
		if piece := pos.At(interp.CellID(id)); piece != interp.NoPiece {
			symbol = pieces[piece].Symbol
		}
		rows[ranks-cell.Rank][cell.File-1] = symbol
	}
	for _, row := range rows {
		fmt.Println(strings.Join(row, " "))
	}
}

// evaluator scores positions by material, and then by the empty cells beside pieces.
type evaluator struct {
	cells  []interp.Cell
	pieces []interp.Piece
}

func (e evaluator) score(pos interp.Position, player int) (score int) {
	worth := make([]int, len(e.pieces))
	for id := range e.pieces {
		if n := pos.InHand(interp.PieceID(id)); n != interp.Unlimited {
			worth[id] = 100 * n
		}
	}
	for id, cell := range e.cells {
		piece := pos.At(interp.CellID(id))
		if piece == interp.NoPiece {
			continue
		}
		worth[piece] += 100
		for _, link := range cell.Links {
			if !link.Leap && pos.At(link.To) == interp.NoPiece {
				worth[piece]++
			}
		}
	}
	for id, piece := range e.pieces {
		if piece.Player == player {
			score += worth[id]
		} else {
			score -= worth[id]
		}
	}
	return score
}

// best returns the move after which the score is highest.
func (e evaluator) best(state *interp.State) (best interp.Move, _ error) {
	player, top := state.Turn(), 0
	for i, move := range state.Moves() {
		if err := state.Play(move); err != nil {
			return best, err
		}
		if score := e.score(state.Position(), player); i == 0 || score > top {
			best, top = move, score
		}
		state.Undo()
	}
	return best, nil
}

// A program with its own evaluator and board printer, for any game.
func Example_evaluator() {
	ruleset, err := rulesets.Load("fox-and-geese")
	if err != nil {
		log.Fatal(err)
	}
	game, err := interp.Compile(ruleset)
	if err != nil {
		log.Fatal(err)
	}
	state, err := game.Position("fox: d4; geese: d5 b4 e6 c7 d7 e7 a5 b5; turn: fox")
	if err != nil {
		log.Fatal(err)
	}

	cells, pieces := game.Cells(), game.Pieces()
	move, err := evaluator{cells, pieces}.best(state)
	if err != nil {
		log.Fatal(err)
	}
	info, err := state.Describe(move)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("the %s goes from %s to %s\n", pieces[info.Piece].Name, cells[info.From].Name, cells[info.To].Name)
	for _, taken := range info.Captures {
		fmt.Printf("and takes the %s on %s\n", pieces[taken.Piece].Name, cells[taken.Cell].Name)
	}
	if err := state.Play(move); err != nil {
		log.Fatal(err)
	}
	printBoard(state)
	// Output:
	// the fox goes from d4 to d6
	// and takes the goose on d5
	// - - g g g - -
	// - - . F g - -
	// g g . . . . .
	// . g . . . . .
	// . . . . . . .
	// - - . . . - -
	// - - . . . - -
}
