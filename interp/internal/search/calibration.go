package search

import "math"

// calibration is how the evaluation differs from a search of one ply. It is measured while
// searching, so that forward pruning suits any game and any evaluation.
type calibration struct {
	// misses is the sum of the differences, and squares a decaying sum of their squares.
	misses, squares Score
	// deviation is their root mean square.
	deviation Score
}

const (
	// calibrationSpan is about how many searches are averaged, and maxMiss the most that one counts.
	calibrationSpan, maxMiss Score = 512, 1000
	// leastMargin is the margin for each ply if the evaluation never misses.
	leastMargin Score = 60
)

// observe notes by how much a search exceeded an evaluation that included the tempo. A
// forced result shows that the evaluation can miss, but not which way it leans.
func (c *calibration) observe(eval, searched Score) {
	miss := within(searched-eval, maxMiss)
	if !searched.decisive() {
		c.misses = within(c.misses+miss, maxMiss*calibrationSpan)
	}
	c.squares += miss*miss - c.squares/calibrationSpan
	c.deviation = Score(math.Sqrt(float64(c.squares / calibrationSpan)))
}

// tempo is what it is worth to be the side to move. Without it, a line that a reduction
// ends on the other side's move would seem better or worse for that alone.
func (c *calibration) tempo() Score { return c.misses / calibrationSpan }

// margin is how far a search of some depth may be expected to differ from the evaluation.
func (c *calibration) margin(depth int) Score { return Score(depth) * (leastMargin + c.deviation/2) }
