package eval

import (
	"slices"
	"sync/atomic"

	"github.com/roka-games/roka/interp/internal/engine/bitset"
)

// links is the links of some directions, and the distances along them.
type links[R rest] struct {
	*bitset.Adjacency[R]
	// distances has, for each bit, the distances from it once they are needed.
	distances []atomic.Pointer[distances]
}

// count returns the number of links from one set to another.
func (l *links[R]) count(from, to set[R]) (n int) {
	for i := range l.Shifts {
		n += from.Shift(l.Shifts[i].Offset).And(l.Shifts[i].Ends).And(to).Count()
	}
	return n
}

// flood returns the cells of through that one or more links lead to from a set,
// without leaving through.
func (l *links[R]) flood(from, through set[R]) (reached set[R]) {
	for {
		if len(l.Shifts) == 1 { // A slide, which is most floods, needs no call.
			from = from.Shift(l.Shifts[0].Offset).And(l.Shifts[0].Ends)
		} else {
			from = l.Beside(from)
		}
		from = from.And(through).Except(reached)
		if from.Empty() {
			return reached
		}
		reached = reached.Or(from)
	}
}

// distances is the number of links to each bit on an empty board.
type distances []uint8

// unreachable is the distance to a cell that no links lead to.
const unreachable = 255

// distancesFrom returns the distances from the nearest of some cells.
func (l *links[R]) distancesFrom(from set[R]) distances {
	table := distances(slices.Repeat([]uint8{unreachable}, len(l.distances)))
	for n, seen := 0, from; !from.Empty(); n++ {
		for left := from; !left.Empty(); left = left.Others() {
			table[left.First()] = uint8(min(n, unreachable-1))
		}
		from = l.Beside(from).Except(seen)
		seen = seen.Or(from)
	}
	return table
}

// from returns the distances from one bit.
func (l *links[R]) from(bit int) distances {
	if known := l.distances[bit].Load(); known != nil {
		return *known
	}
	table := l.distancesFrom(bitset.Of[R](bit))
	l.distances[bit].Store(&table)
	return table
}

// furthest returns the greatest distance to a cell that can be reached.
func (d distances) furthest() (most int) {
	for _, n := range d {
		if n != unreachable {
			most = max(most, int(n))
		}
	}
	return most
}

// pieceSquareTable gives each bit a value for its distance. A cell that cannot be
// reached counts as one link beyond the furthest.
func (d distances) pieceSquareTable(value func(distance, furthest int) int) []int {
	table, furthest := make([]int, len(d)), d.furthest()
	for bit, n := range d {
		table[bit] = value(min(int(n), furthest+1), furthest+1)
	}
	return table
}

// sum adds up the entries of a piece-square table for some cells.
func sum[R rest](values []int, cells set[R]) (total int) {
	for ; !cells.Empty(); cells = cells.Others() {
		total += values[cells.First()]
	}
	return total
}

// maxTargets bounds the cells of a moving target that are measured from.
const maxTargets = 8

// sumDistances adds up the distances to each of some cells from the nearest target,
// none of which counts for more than limit.
func (l *links[R]) sumDistances(cells, targets set[R], limit int) (total int) {
	var buffer [maxTargets]distances
	tables := buffer[:0]
	for ; !targets.Empty() && len(tables) < maxTargets; targets = targets.Others() {
		tables = append(tables, l.from(targets.First()))
	}
	for ; !cells.Empty(); cells = cells.Others() {
		nearest, bit := limit, cells.First()
		for _, table := range tables {
			nearest = min(nearest, int(table[bit]))
		}
		total += nearest
	}
	return total
}
