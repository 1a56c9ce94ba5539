package bitset

// Lanes is how many directions a [Fan] or some [Patterns] work on at once, one in each lane
// of a vector.
const Lanes = 4

// Quad is a set for each lane.
type Quad[R Rest] [Lanes]Set[R]

// AddTo adds the numbers of every lane to a set.
func (q *Quad[R]) AddTo(s *Set[R]) {
	s.low |= q[0].low | q[1].low | q[2].low | q[3].low
	for i := range len(s.rest) {
		s.rest[i] |= q[0].rest[i] | q[1].rest[i] | q[2].rest[i] | q[3].rest[i]
	}
}

// Empty reports whether every lane is.
func (q *Quad[R]) Empty() bool {
	some := q[0].low | q[1].low | q[2].low | q[3].low
	for i := range len(q[0].rest) {
		some |= q[0].rest[i] | q[1].rest[i] | q[2].rest[i] | q[3].rest[i]
	}
	return some == 0
}

// vector is one word of each lane.
type vector [Lanes]uint64

const wordBytes = 8

// wordAt returns how many bytes into a set one of its words is stored.
func wordAt[R Rest](i int) int {
	words := Set[R]{}.Words()
	return (i + words - 1) % words * wordBytes
}

// InLanes splits some items into groups of up to Lanes that have one key each.
func InLanes[T any, K comparable](items []T, key func(T) K) (groups [][]T) {
	open := map[K]int{}
	for _, item := range items {
		k := key(item)
		i, ok := open[k]
		if !ok || len(groups[i]) == Lanes {
			i, open[k], groups = len(groups), len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], item)
	}
	return groups
}
