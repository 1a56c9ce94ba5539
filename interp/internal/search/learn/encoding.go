package learn

import (
	"math/bits"
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// features is what a survey found of a game. With the rules it decides an encoding.
type features struct {
	Quantities []quantity `json:"quantities"`
	Symmetries []symmetry `json:"symmetries"`
	// Fewest and Most are the range of the occupied cells, which is divided into phases.
	Fewest int `json:"fewest"`
	Most   int `json:"most"`
}

// phases is how many stages of a game have weights of their own.
const phases = 4

// encoding turns a position into binary inputs: one for each piece and then each marker
// on each cell, and then those of the quantities.
//
// A position is first read as a code: the machine's bitboards, and then the quantities'
// bits. Two codes differ in few bits if their positions are near each other in a search.
type encoding struct {
	*Game
	features
	// words is the length of a code, and inputs the number of inputs.
	words, inputs int
	// firstBit and firstInput have the place of each number of each quantity.
	firstBit, firstInput [][]int
	// views lists, for each player to move, the symmetries that take it to its role.
	views [][]view
	// role has, for each player, the first that a symmetry takes it to. Players of one
	// role share their weights.
	role []core.PlayerID
}

// view has the input of each bit of a code, under some symmetry.
type view []int32

func (g *Game) newEncoding(f features) *encoding {
	planes := len(g.prog.Pieces) + len(g.prog.Markers)
	e := &encoding{Game: g, features: f, inputs: planes * g.cells()}
	bit := planes * g.layout.Words * 64
	for _, q := range f.Quantities {
		var firstBit, firstInput []int
		for range g.numbers(q) {
			if bit%64+q.Inputs > 64 {
				bit += 64 - bit%64
			}
			firstBit, firstInput = append(firstBit, bit), append(firstInput, e.inputs)
			bit, e.inputs = bit+q.Inputs, e.inputs+q.Inputs
		}
		e.firstBit, e.firstInput = append(e.firstBit, firstBit), append(e.firstInput, firstInput)
	}
	e.words = (bit + 63) / 64

	e.views, e.role = make([][]view, g.seats), slices.Repeat([]core.PlayerID{core.MaxPlayers}, g.seats)
	for _, s := range f.Symmetries {
		v := e.newView(s)
		for seat := range core.PlayerID(g.seats) {
			if image := g.playerImage(s, seat); image < e.role[seat] {
				e.role[seat], e.views[seat] = image, []view{v}
			} else if image == e.role[seat] {
				e.views[seat] = append(e.views[seat], v)
			}
		}
	}
	return e
}

// roles is more than any role.
func (e *encoding) roles() int { return int(slices.Max(e.role)) + 1 }

// planeInput returns the input of a piece, or of a marker after the pieces, on a cell.
func (e *encoding) planeInput(plane int, cell core.Cell) int { return plane*e.cells() + int(cell) }

func (e *encoding) newView(s symmetry) view {
	v, pieces := make(view, e.words*64), e.pieceImages(s)
	for plane := range len(pieces) + len(e.prog.Markers) {
		image := plane
		if plane < len(pieces) {
			image = int(pieces[plane])
		}
		for cell, bit := range e.layout.Bit {
			v[plane*e.layout.Words*64+bit] = int32(e.planeInput(image, s.Cells[cell]))
		}
	}
	for i, q := range e.Quantities {
		image := q
		if q.Source != inCounter {
			image.ID = int(pieces[q.ID])
		}
		j := slices.Index(e.Quantities, image)
		if j < 0 {
			j = i
		}
		for index, bit := range e.firstBit[i] {
			switch q.Source {
			case inCounter:
				index = e.indexImage(s, core.CounterID(q.ID), index)
			case inStack:
				index = int(s.Cells[index])
			case inHand:
			}
			for level := range q.Inputs {
				v[bit+level] = int32(e.firstInput[j][index] + level)
			}
		}
	}
	return v
}

// phase returns that of a code.
func (e *encoding) phase(code []uint64) int {
	occupied := 0
	for _, word := range code[:len(e.prog.Pieces)*e.layout.Words] {
		occupied += bits.OnesCount64(word)
	}
	return max(0, min((occupied-e.Fewest)*phases/(e.Most-e.Fewest+1), phases-1))
}

// appendInputs appends the inputs of some bits of one word of a code.
func (v view) appendInputs(inputs []int32, index int, word uint64) []int32 {
	for ; word != 0; word &= word - 1 {
		inputs = append(inputs, v[index*64+bits.TrailingZeros64(word)])
	}
	return inputs
}
