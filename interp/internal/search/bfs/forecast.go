package bfs

import "math"

// maxDecay and minDecay bound how fast growth is expected to die away.
const maxDecay, minDecay = 0.5, 0.02

// Forecast guesses how many positions there are in all, from how the number at
// each distance from the root has grown. It takes growth to slow as it has lately,
// which gives the order of magnitude at best until the growth is nearly over.
func (f *Frontier) Forecast() float64 {
	levels, total := f.Levels(), 0.0
	for _, n := range levels {
		total += float64(n)
	}
	found := float64(f.Len())
	last := len(levels) - 1
	if last < 2 {
		return found * found / float64(max(f.Expanded(), 1))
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

// KeyBytes returns about what a key takes, with its slot of the index.
func (s *Set) KeyBytes() float64 {
	const slotBytes = 5
	words := 1
	if s.size > 0 {
		words = len(s.Key(ID(s.size - 1)))
	}
	return float64(slotBytes + 8*words)
}

// Branching returns the mean number of successors of the positions expanded.
func (e *Enumerator) Branching() float64 { return float64(e.edges) / float64(max(e.Expanded(), 1)) }
