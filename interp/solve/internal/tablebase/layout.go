package tablebase

import (
	"math/bits"

	"github.com/roka-games/roka/interp/solve/internal/tablebase/pattern"
)

// layout says where in a layer's table each position is.
//
// The most numerous kind of piece is the major one. A placement is turned by a
// symmetry until that kind's cells lead their class, and its index is made of
// the class and the ranks of the minor kinds among the cells that are left.
// Where several symmetries do that, each result has an entry of its own.
type layout struct {
	*pattern.Layer
	classes
	choose *binomials
	// key tells this table from those of other rules and layouts.
	key uint64

	// lone is the kind that has lanes, or pattern.Empty. Without one, an entry
	// has the single lane 0.
	lone   pattern.Content
	major  pattern.Content
	minors []minor
	// spread is the number of placements in a class.
	spread uint64
	// stride is the number of entries from one phase to the next. It is a
	// multiple of 64, so that two phases never share a word.
	stride uint64
	// breadth is the number of lanes, and 2 to the power of shift is the bits
	// set aside for them.
	breadth uint64
	shift   int
}

// minor is a kind of piece, with its number of placements on the cells that the
// kinds before it leave.
type minor struct {
	kind pattern.Content
	ways uint64
}

func newLayout(rules *pattern.Rules, layer *pattern.Layer, symmetries []*pattern.Symmetry, signature uint64) *layout {
	l := &layout{Layer: layer, choose: pascal(), key: signature, spread: 1, breadth: 1}
	counts := layer.Material.Count
	for kind, count := range counts {
		switch {
		case count == 1 && l.lone == pattern.Empty:
			l.lone, l.breadth = pattern.Content(kind), uint64(rules.Size())
		case count > counts[l.major]:
			l.major = pattern.Content(kind)
		}
	}
	l.classes = newClasses(rules.Cells(), int(counts[l.major]), symmetries)
	left := rules.Size() - l.size
	for kind, count := range counts {
		if kind := pattern.Content(kind); count > 0 && kind != l.lone && kind != l.major {
			l.minors = append(l.minors, minor{kind, l.choose[count][left]})
			l.spread, left = l.spread*l.choose[count][left], left-int(count)
		}
	}
	l.stride, l.shift = (l.placements()+63)&^63, bits.Len64(l.breadth-1)
	for _, symmetry := range symmetries {
		l.key = pattern.Hash(l.key, symmetry.Signature())
	}
	return l
}

func (l *layout) placements() uint64 { return l.count * l.spread }
func (l *layout) entries() uint64    { return l.stride * uint64(len(l.Phases)) }
func (l *layout) words() uint64      { return l.entries() << l.shift / 64 }

// first returns the first entry of a phase.
func (l *layout) first(phase *pattern.Phase) uint64 { return uint64(phase.Index) * l.stride }

func (l *layout) positions() uint64 {
	lanes := 1
	if l.lone != pattern.Empty {
		lanes += l.cells.Count()
		for _, count := range l.Material.Count {
			lanes -= int(count)
		}
	}
	return l.placements() * uint64(len(l.Phases)*lanes)
}

// lanes returns those of a placement's lanes that stand for a position.
func (l *layout) lanes(placement pattern.Board) pattern.Cells {
	if l.lone == pattern.Empty {
		return 1
	}
	return l.cells &^ placement.Occupied()
}

// turn returns the lanes that a symmetry makes of some.
func (l *layout) turn(lanes pattern.Cells, by *pattern.Symmetry) pattern.Cells {
	if l.lone == pattern.Empty {
		return lanes
	}
	return by.Of(lanes)
}

// board returns the position in one lane of a placement.
func (l *layout) board(placement pattern.Board, lane pattern.Cells) pattern.Board {
	return placement.Xor(pattern.Filled(lane, l.lone))
}

// majors returns the cells of the major kind.
func (l *layout) majors(b pattern.Board) pattern.Cells {
	if l.major == pattern.Empty {
		return 0
	}
	return b.Holding(l.major)
}

// locate returns the entry and the lane of a position.
func (l *layout) locate(phase *pattern.Phase, b pattern.Board) (entry uint64, lane pattern.Cells) {
	leader, by := l.leader(l.majors(b))
	entry = l.first(phase) + l.number(l.ranker.rank(leader))*l.spread + l.minorIndex(b, leader, by)
	if l.lone == pattern.Empty {
		return entry, 1
	}
	return entry, by.Of(b.Holding(l.lone))
}

// minorIndex returns a placement's index in its class, once it is turned.
func (l *layout) minorIndex(b pattern.Board, leader pattern.Cells, by *pattern.Symmetry) (index uint64) {
	left, scale := l.cells&^leader, uint64(1)
	for _, minor := range l.minors {
		cells := by.Of(b.Holding(minor.kind))
		index += scale * l.choose.rankWithin(cells, left)
		left, scale = left&^cells, scale*minor.ways
	}
	return index
}

// placementAt returns the one with an index, given the leaders of the classes.
func (l *layout) placementAt(index uint64, leaders []pattern.Cells) pattern.Board {
	if len(l.minors) == 0 {
		return pattern.Filled(leaders[index], l.major)
	}
	b := pattern.Filled(leaders[index/l.spread], l.major)
	for _, minor := range l.minors {
		cells := l.choose.unrankWithin(index%minor.ways, int(l.Material.Count[minor.kind]), l.cells&^b.Occupied())
		b, index = b.Xor(pattern.Filled(cells, minor.kind)), index/minor.ways
	}
	return b
}
