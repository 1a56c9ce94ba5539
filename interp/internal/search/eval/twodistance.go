package eval

// The two-distance of van Rijswijck measures a connection that the opponent may cut: a cell
// is one further than its second nearest neighbour, since the nearest may be taken.

const (
	// potentialPoints is for each unit of the least sum of a cell's two-distances to the two ends.
	potentialPoints = 100
	// choicePoints is for each cell that has that sum, of at most maxChoices.
	choicePoints, maxChoices = 4, 20
)

// twoDistance measures a connection between two sets, with room of its own to work in.
type twoDistance[R rest] struct {
	adjacent *links[R]
	ends     [2]slot
	own      slot
	// far is the sum for a connection that has no two-distance.
	far int
	// neighbours has each empty cell's, among them those across a group.
	neighbours []set[R]
	// distances has the two-distance from each end, by bit.
	distances [2][]int
}

// twoDistance adds a term that rises as two ends come nearer by that measure, and reports
// whether it did. It does not where cells have too few neighbours for there to be one.
func (d *deriver[R]) twoDistance(w weight, adjacent *links[R], ends [2]slot, own slot) bool {
	bits, far := len(adjacent.Neighbours), 2*d.span()
	newFeature := func() feature[R] {
		return (&twoDistance[R]{adjacent, ends, own, far, make([]set[R], bits), [2][]int{make([]int, bits), make([]int, bits)}}).points
	}
	if newFeature()(d.newPosition(d.start)) == -potentialPoints*far {
		return false
	}
	d.traits.TwoDistance = true
	d.addTerm(term[R]{weight: w, feature: newFeature(), newFeature: newFeature})
	return true
}

func (t *twoDistance[R]) points(pos *position[R]) int {
	empty, starts := pos.sets[pos.vacant], t.bridgeGroups(pos)
	both := t.spread(starts[0], empty, t.distances[0]).And(t.spread(starts[1], empty, t.distances[1]))
	potential, choices := t.far, 0
	for ; !both.Empty(); both = both.Others() {
		switch sum := t.distances[0][both.First()] + t.distances[1][both.First()]; {
		case sum < potential:
			potential, choices = sum, 1
		case sum == potential:
			choices++
		}
	}
	return choicePoints*min(choices, maxChoices) - potentialPoints*potential
}

// bridgeGroups makes neighbours of the empty cells round each group, and returns the empty
// cells that touch each end.
func (t *twoDistance[R]) bridgeGroups(pos *position[R]) (starts [2]set[R]) {
	copy(t.neighbours, t.adjacent.Neighbours)
	empty := pos.sets[pos.vacant]
	for i, end := range t.ends {
		starts[i] = pos.sets[end].And(empty)
	}
	for left := pos.sets[t.own]; !left.Empty(); {
		group := left.Except(left.Others())
		group = group.Or(t.adjacent.flood(group, left))
		left = left.Except(group)
		around := t.adjacent.Beside(group).And(empty)
		for cells := around; !cells.Empty(); cells = cells.Others() {
			t.neighbours[cells.First()] = t.neighbours[cells.First()].Or(around)
		}
		for i, end := range t.ends {
			starts[i] = starts[i].Or(around.If(!group.And(pos.sets[end]).Empty()))
		}
	}
	return starts
}

// spread fills in the two-distances from some cells, and returns the cells that have one.
func (t *twoDistance[R]) spread(front, empty set[R], distances []int) (reached set[R]) {
	var once, twice set[R]
	for distance := 1; !front.Empty(); distance++ {
		reached = reached.Or(front)
		for ; !front.Empty(); front = front.Others() {
			bit := front.First()
			distances[bit] = distance
			once, twice = once.Or(t.neighbours[bit]), twice.Or(once.And(t.neighbours[bit]))
		}
		front = twice.And(empty).Except(reached)
	}
	return reached
}
