package geometry

import (
	"math"

	"github.com/roka-games/roka/internal/core"
)

// Ring is a circle of points, numbered clockwise.
type Ring struct {
	Size int
	// Turn is how many degrees clockwise of north the first point lies.
	Turn float64
}

// Rings returns a board of rings, the innermost first. If joined, lines run
// round each ring, between neighbouring rings of one size, and from a lone
// centre to each point round it.
func Rings(rings []Ring, joined bool) (*Board, error) {
	if len(rings) > MaxFiles {
		return nil, errTooManyFiles
	}
	var places []Place
	radius := 0.0
	for i, ring := range rings {
		switch {
		case ring.Size < 1 || ring.Size == 1 && i > 0:
			return nil, errorf("write how many points each ring has, as in `rings 1 6 6`", "a ring needs two points or more, unless it is the one point in the centre")
		case len(places)+ring.Size > core.MaxCells:
			return nil, errTooManyCells
		case ring.Size > 1:
			radius = max(radius+1, float64(ring.Size)/(2*math.Pi))
		}
		for n := range ring.Size {
			sin, cos := math.Sincos((float64(n)/float64(ring.Size) + ring.Turn/360) * 2 * math.Pi)
			places = append(places, Place{Square{File: i + 1, Rank: n + 1}, radius * sin, radius * cos})
		}
	}
	b := newBoard(core.Rings, places)
	b.edge = func() core.CellSet { return b.where(func(p core.Point) bool { return p.File == len(rings) }) }
	if joined {
		b.joinRings(rings)
	}
	return b, nil
}

func (b *Board) joinRings(rings []Ring) {
	b.linkAll(b.addPair("clockwise", "anticlockwise"), func(s Square) Square {
		return Square{File: s.File, Rank: s.Rank%rings[s.File-1].Size + 1}
	})
	b.linkAll(b.addPair("inward", "outward"), func(s Square) Square {
		switch {
		case s.File == 1:
			return s
		case rings[s.File-2].Size == 1:
			return Square{File: 1, Rank: 1}
		case rings[s.File-2].Size == rings[s.File-1].Size:
			return Square{File: s.File - 1, Rank: s.Rank}
		}
		return s
	})
}
