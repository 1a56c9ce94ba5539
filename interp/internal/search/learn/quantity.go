package learn

import (
	"math"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// source is where a position keeps a number.
type source string

const (
	inHand    source = "hand"
	inCounter source = "counter"
	inStack   source = "stack"
)

// quantity is some numbers of a position that share a range: a piece's hand, a counter's
// values, or how many of a piece lie covered on each cell. Each number is a thermometer
// code, with one input set for each Step by which it is above Least.
type quantity struct {
	Source source `json:"source"`
	// ID is of a piece or a counter.
	ID     int `json:"id"`
	Least  int `json:"least"`
	Step   int `json:"step"`
	Inputs int `json:"inputs"`
}

// A number has at most maxNumberInputs, which fit a word, and a quantity about maxQuantityInputs.
const maxNumberInputs, maxQuantityInputs = 63, 768

func (g *Game) maxInputs(q quantity) int {
	return max(1, min(maxNumberInputs, maxQuantityInputs/g.numbers(q)))
}

// level returns how many inputs a value sets.
func (q *quantity) level(value int) int { return max(0, min((value-q.Least)/q.Step, q.Inputs)) }

// numbers returns how many numbers a quantity has, or zero if the game has no such quantity.
func (g *Game) numbers(q quantity) int {
	switch isPiece := q.ID >= 0 && q.ID < len(g.prog.Pieces); {
	case q.Source == inHand && isPiece:
		return 1
	case q.Source == inStack && isPiece && g.prog.Stacks:
		return g.cells()
	case q.Source == inCounter && q.ID >= 0 && q.ID < len(g.prog.Counters):
		return len(g.prog.Start.Counters[q.ID])
	}
	return 0
}

// quantities returns those that vary among some positions.
func (g *Game) quantities(surveyed []*core.Position) (varying []quantity) {
	add := func(q quantity, values func(*core.Position) []int) {
		if least, most := span(surveyed, values); most > least {
			q.Least, q.Step = least, (most-least+maxNumberInputs-1)/maxNumberInputs
			q.Inputs = min((most-least)/q.Step, g.maxInputs(q))
			varying = append(varying, q)
		}
	}
	for id := range g.prog.Counters {
		add(quantity{Source: inCounter, ID: id}, func(pos *core.Position) []int { return pos.Counters[id] })
	}
	for id, piece := range g.prog.Pieces {
		// Pieces in the same place among their owners' get the same range, as a symmetry needs.
		peers := []core.PieceID{core.PieceID(id)}
		for seats := 1; seats < g.seats && !g.prog.Players[piece.Owner].Neutral; seats++ {
			if peer := g.pieceImage(symmetry{Seats: seats}, core.PieceID(id)); peer != core.NoPiece {
				peers = append(peers, peer)
			}
		}
		add(quantity{Source: inHand, ID: id}, func(pos *core.Position) []int {
			return xslices.Map(peers, func(p core.PieceID) int { return pos.Hands[p] % core.Unlimited })
		})
		add(quantity{Source: inStack, ID: id}, func(pos *core.Position) (counts []int) {
			for _, under := range pos.Under {
				for _, peer := range peers {
					counts = append(counts, count(under, peer))
				}
			}
			return counts
		})
	}
	return varying
}

// span returns the range of some numbers over some positions.
func span(positions []*core.Position, values func(*core.Position) []int) (least, most int) {
	least, most = math.MaxInt32, math.MinInt32
	for _, pos := range positions {
		for _, value := range values(pos) {
			least, most = min(least, value), max(most, value)
		}
	}
	return least, most
}

func count(pieces []core.PieceID, piece core.PieceID) (n int) {
	for _, p := range pieces {
		if p == piece {
			n++
		}
	}
	return n
}
