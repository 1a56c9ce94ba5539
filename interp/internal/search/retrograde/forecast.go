package retrograde

import (
	"math"
	"slices"

	"github.com/roka-games/roka/internal/core"
)

const (
	// leanest is the fewest bytes that a position takes beside its moves: a key of one
	// word, a slot of the index, a fact, a verdict and an offset.
	leanest = 8 + 5 + 4 + 4 + 4
	// moveBytes is about what a move takes.
	moveBytes = 2.5
	// mostSlowing and leastSlowing bound how fast growth is expected to die away.
	mostSlowing, leastSlowing = 0.5, 0.02
)

// Forecast guesses how many positions there are in all, from how the number at
// each distance from the root has grown. It takes growth to slow as it has lately,
// which gives the order of magnitude at best until the growth is nearly over.
func (g *Graph) Forecast() float64 {
	levels, total := g.walk.Levels(), 0.0
	for _, n := range levels {
		total += float64(n)
	}
	found := float64(g.walk.Len())
	last := len(levels) - 1
	if last < 2 {
		return found * found / float64(max(g.walk.Visited(), 1))
	}
	// Growth is by the logarithm, for each ply. It is measured over two, since the
	// sides may have very different numbers of moves.
	growthAt := func(level int) float64 { return math.Log(float64(levels[level])/float64(levels[level-2])) / 2 }
	growth, slowing := growthAt(last), mostSlowing
	if last >= 4 {
		slowing = min((growthAt(last-2)-growth)/2, mostSlowing)
	}
	slowing = max(slowing, leastSlowing, growth/20)
	for size := float64(levels[last]); size >= 1; total += size {
		growth -= slowing
		size *= math.Exp(growth)
	}
	return max(total, found)
}

// Bytes estimates the memory that a graph of some positions takes, if they are
// like those found so far.
func (g *Graph) Bytes(positions float64) float64 {
	words := 1
	if n := g.walk.Len(); n > 0 {
		words = len(g.walk.Key(uint32(n - 1)))
	}
	return positions * (leanest + 8*float64(words-1) + moveBytes*g.Branching())
}

// Branching returns the mean number of moves of the positions explored.
func (g *Graph) Branching() float64 { return float64(g.moves) / float64(max(g.walk.Visited(), 1)) }

// Ceiling is about the most positions that can follow from one: the ways to place
// its pieces. It is infinite where there is more to a position than its pieces, or
// where they can multiply.
func Ceiling(prog *core.Program, pos *core.Position) float64 {
	open := !prog.PiecesOnly()
	var captures bool
	for _, tree := range prog.Trees() {
		core.Each(tree, func(put core.Put) { open = open || !put.FromHand })
		open = open || core.Contains[core.Change](tree) || core.Contains[core.Fill](tree) || core.Contains[core.Supply](tree)
		captures = captures || core.Contains[core.Capture](tree)
	}
	if open || slices.ContainsFunc(prog.Pieces, func(p core.Piece) bool { return p.Captive != nil }) {
		return math.Inf(1)
	}
	// ways has, for each number of cells filled, the ways to place the kinds so far.
	cells := len(pos.Cells)
	ways := make([]float64, cells+1)
	ways[0] = float64(prog.Seats())
	for piece, held := range pos.Hands {
		placed := 0
		for _, p := range pos.Cells {
			if int(p) == piece {
				placed++
			}
		}
		fewest := placed
		if captures {
			fewest = 0
		}
		ways = place(ways, fewest, min(placed+held, cells))
	}
	total := 0.0
	for _, n := range ways {
		total += n
	}
	return total
}

// place adds a kind of piece, of which there may be some number in a range.
func place(ways []float64, fewest, most int) []float64 {
	next := make([]float64, len(ways))
	for filled, n := range ways {
		for count := 0; count <= most && filled+count < len(ways) && n > 0; count++ {
			if count >= fewest {
				next[filled+count] += n
			}
			n *= float64(len(ways)-1-filled-count) / float64(count+1)
		}
	}
	return next
}
