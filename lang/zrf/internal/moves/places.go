package moves

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// place returns where a gait is written. It keeps the place of each leg, so that
// a move can be traced to the block that gives it.
func (g gait) place() core.At {
	if len(g) == 1 {
		return g[0].At
	}
	place := *g[0].Place
	for _, l := range g {
		dirs := make([]core.Dir, len(l.hops))
		for i, h := range l.hops {
			dirs[i] = h.dir
		}
		place.Merged = append(place.Merged, core.Merged{Dirs: slices.Compact(dirs), Source: l.Place})
	}
	return core.At{Place: &place}
}
