package ai

// level is an index into levels.
type level int

const fullStrength level = 0

// levels say how far each level looks, and how badly it misjudges. Each finishes
// search.TacticalDepth whatever its nodes, to take a win in one and avoid a loss in one.
var levels = [...]struct {
	name  string
	depth int
	nodes uint64
	// noise is the most that is added at random to a move's evaluation. A level that
	// has any does no quiescence search.
	noise int
}{
	fullStrength: {},
	{name: "easy", depth: 2, nodes: 2_000, noise: 300},
	{name: "medium", depth: 4, nodes: 20_000, noise: 40},
	{name: "hard", nodes: 300_000},
}

func levelNamed(name string) (level, bool) {
	for l := fullStrength + 1; int(l) < len(levels); l++ {
		if levels[l].name == name {
			return l, true
		}
	}
	return fullStrength, false
}

func levelNames() (names []string) {
	for _, l := range levels[fullStrength+1:] {
		names = append(names, l.name)
	}
	return names
}
