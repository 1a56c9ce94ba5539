package retrograde

import "math"

const (
	// minPositionBytes is the fewest bytes that a position takes beside its moves: a key of one
	// word, a slot of the index, a node, a label and an offset.
	minPositionBytes = 8 + 5 + 4 + 4 + 4
	// moveBytes is about what a move takes.
	moveBytes = 2.5
	// maxDecay and minDecay bound how fast growth is expected to die away.
	maxDecay, minDecay = 0.5, 0.02
)

// Forecast guesses how many positions there are in all, from how the number at
// each distance from the root has grown. It takes growth to slow as it has lately,
// which gives the order of magnitude at best until the growth is nearly over.
func (g *Graph) Forecast() float64 {
	levels, total := g.positions.Levels(), 0.0
	for _, n := range levels {
		total += float64(n)
	}
	found := float64(g.positions.Len())
	last := len(levels) - 1
	if last < 2 {
		return found * found / float64(max(g.positions.Expanded(), 1))
	}
	// Growth is by the logarithm, for each ply. It is measured over two, since the
	// sides may have very different numbers of moves.
	growthAt := func(level int) float64 { return math.Log(float64(levels[level])/float64(levels[level-2])) / 2 }
	growth, decay := growthAt(last), maxDecay
	if last >= 4 {
		decay = min((growthAt(last-2)-growth)/2, maxDecay)
	}
	decay = max(decay, minDecay, growth/20)
	for size := float64(levels[last]); size >= 1; total += size {
		growth -= decay
		size *= math.Exp(growth)
	}
	return max(total, found)
}

// Bytes estimates the memory that a graph of some positions takes, if they are
// like those found so far.
func (g *Graph) Bytes(positions float64) float64 {
	words := 1
	if n := g.positions.Len(); n > 0 {
		words = len(g.positions.Key(uint32(n - 1)))
	}
	return positions * (minPositionBytes + 8*float64(words-1) + moveBytes*g.Branching())
}

// Branching returns the mean number of moves of the positions explored.
func (g *Graph) Branching() float64 {
	return float64(g.moves) / float64(max(g.positions.Expanded(), 1))
}
