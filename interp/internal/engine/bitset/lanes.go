package bitset

// Lanes is how many directions a [Fan] or some [Patterns] work on at once, one in each lane
// of a vector.
const Lanes = 4

// Quad is a set for each lane, and its size.
type Quad[R Rest] struct {
	Counts [Lanes]int64 // First, for the assembly.
	Sets   [Lanes]Set[R]
}

// Count returns the sum of the sizes.
func (q *Quad[R]) Count() int { return int(q.Counts[0] + q.Counts[1] + q.Counts[2] + q.Counts[3]) }

// AddTo adds the numbers of every lane to a set.
func (q *Quad[R]) AddTo(s *Set[R]) {
	l := &q.Sets
	s.low |= l[0].low | l[1].low | l[2].low | l[3].low
	for i := range len(s.rest) {
		s.rest[i] |= l[0].rest[i] | l[1].rest[i] | l[2].rest[i] | l[3].rest[i]
	}
}

func (q *Quad[R]) set(lane int, s Set[R]) { q.Sets[lane], q.Counts[lane] = s, int64(s.Count()) }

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
