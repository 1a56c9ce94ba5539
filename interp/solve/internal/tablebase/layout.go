package tablebase

import (
	"math/bits"

	"github.com/roka-games/roka/interp/solve/internal/tablebase/pattern"
)

// layout is the index function of a layer's table.
//
// A placement is transformed by a symmetry until the primary piece's cells are
// canonical, and its index is made of their class and the ranks of the secondary
// pieces among the cells that are left. Where several symmetries do that, each
// result has an entry of its own.
type layout struct {
	*pattern.Layer
	classes
	choose *binomials
	// key tells this table from those of other rules and layouts.
	key uint64

	// sliced is the kind that has lanes, or pattern.Empty. Without one, an entry
	// has the single lane 0.
	sliced      pattern.Content
	primary     pattern.Content
	secondaries []secondary
	// perClass is the number of placements in a class.
	perClass uint64
	// stride is the number of entries from one phase to the next. It is a
	// multiple of 64, so that two phases never share a word.
	stride uint64
	// laneCount is the number of lanes, and 2 to the power of shift is the bits
	// set aside for them.
	laneCount uint64
	shift     int
}

// secondary is a kind of piece other than the primary and the sliced, with its number
// of placements on the cells that the kinds before it leave.
type secondary struct {
	kind       pattern.Content
	placements uint64
}

func newLayout(rules *pattern.Rules, layer *pattern.Layer, symmetries []*pattern.Symmetry, signature uint64) *layout {
	l := &layout{Layer: layer, choose: pascal(), key: signature, perClass: 1, laneCount: 1}
	counts := layer.Material.Count
	for kind, count := range counts {
		switch {
		case count == 1 && l.sliced == pattern.Empty:
			l.sliced, l.laneCount = pattern.Content(kind), uint64(rules.Size())
		case count > counts[l.primary]:
			l.primary = pattern.Content(kind)
		}
	}
	l.classes = newClasses(rules.Cells(), int(counts[l.primary]), symmetries)
	left := rules.Size() - l.size
	for kind, count := range counts {
		if kind := pattern.Content(kind); count > 0 && kind != l.sliced && kind != l.primary {
			l.secondaries = append(l.secondaries, secondary{kind, l.choose[count][left]})
			l.perClass, left = l.perClass*l.choose[count][left], left-int(count)
		}
	}
	l.stride, l.shift = (l.placements()+63)&^63, bits.Len64(l.laneCount-1)
	for _, symmetry := range symmetries {
		l.key = pattern.Hash(l.key, symmetry.Signature())
	}
	return l
}

func (l *layout) placements() uint64 { return l.count * l.perClass }
func (l *layout) entries() uint64    { return l.stride * uint64(len(l.Phases)) }
func (l *layout) words() uint64      { return l.entries() << l.shift / 64 }

// first returns the first entry of a phase.
func (l *layout) first(phase *pattern.Phase) uint64 { return uint64(phase.Index) * l.stride }

func (l *layout) positions() uint64 {
	lanes := 1
	if l.sliced != pattern.Empty {
		lanes += l.cells.Count()
		for _, count := range l.Material.Count {
			lanes -= int(count)
		}
	}
	return l.placements() * uint64(len(l.Phases)*lanes)
}

// lanes returns those of a placement's lanes that stand for a position.
func (l *layout) lanes(placement pattern.Board) pattern.Cells {
	if l.sliced == pattern.Empty {
		return 1
	}
	return l.cells &^ placement.Occupied()
}

// transform returns the lanes that a symmetry makes of some.
func (l *layout) transform(lanes pattern.Cells, by *pattern.Symmetry) pattern.Cells {
	if l.sliced == pattern.Empty {
		return lanes
	}
	return by.Of(lanes)
}

// board returns the position in one lane of a placement.
func (l *layout) board(placement pattern.Board, lane pattern.Cells) pattern.Board {
	return placement.Xor(pattern.Filled(lane, l.sliced))
}

// primaryCells returns the cells of the primary piece.
func (l *layout) primaryCells(b pattern.Board) pattern.Cells {
	if l.primary == pattern.Empty {
		return 0
	}
	return b.Holding(l.primary)
}

// locate returns the entry and the lane of a position.
func (l *layout) locate(phase *pattern.Phase, b pattern.Board) (entry uint64, lane pattern.Cells) {
	canonical, by := l.canonical(l.primaryCells(b))
	entry = l.first(phase) + l.classOf(l.ranker.rank(canonical))*l.perClass + l.secondaryIndex(b, canonical, by)
	if l.sliced == pattern.Empty {
		return entry, 1
	}
	return entry, by.Of(b.Holding(l.sliced))
}

// secondaryIndex returns a placement's index in its class, once it is transformed.
func (l *layout) secondaryIndex(b pattern.Board, canonical pattern.Cells, by *pattern.Symmetry) (index uint64) {
	left, scale := l.cells&^canonical, uint64(1)
	for _, piece := range l.secondaries {
		cells := by.Of(b.Holding(piece.kind))
		index += scale * l.choose.rankWithin(cells, left)
		left, scale = left&^cells, scale*piece.placements
	}
	return index
}

// placementAt returns the placement with an index, given the canonical set of each class.
func (l *layout) placementAt(index uint64, canonicals []pattern.Cells) pattern.Board {
	if len(l.secondaries) == 0 {
		return pattern.Filled(canonicals[index], l.primary)
	}
	b := pattern.Filled(canonicals[index/l.perClass], l.primary)
	for _, piece := range l.secondaries {
		cells := l.choose.unrankWithin(index%piece.placements, int(l.Material.Count[piece.kind]), l.cells&^b.Occupied())
		b, index = b.Xor(pattern.Filled(cells, piece.kind)), index/piece.placements
	}
	return b
}
