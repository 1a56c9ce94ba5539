package goals

import (
	"fmt"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/zrf/internal/sexp"
)

// legacyMeansAll reports whether a saved game of version 1 needs all the places of an
// absolute-config. Any one does, unless that makes no sense of the goal.
func (t *translator) legacyMeansAll(config *sexp.Node, overlap overlaps, occupied core.Set, cells core.CellSet) bool {
	const minCamp = 5
	isCamp := cells.Count() >= minCamp && cells.Count() == t.cellsAtStart(occupied).Count() && !t.isStraight(cells)
	return overlap[occupantsOf(config)] || isCamp || t.holdsAtStart(core.Exists(core.Intersect(occupied, core.Constant{Cells: cells})))
}

// overlaps holds the occupants of those alternatives whose lists share a position,
// as the rows of noughts and crosses do.
type overlaps map[string]bool

func overlapsOf(alternatives []*sexp.Node) overlaps {
	type listing struct{ occupants, place string }
	found, listed := overlaps{}, map[listing]*sexp.Node{}
	for _, config := range alternatives {
		if config.Head() != "absolute-config" || len(placesOf(config)) < 2 {
			continue
		}
		occupants := occupantsOf(config)
		for _, place := range placesOf(config) {
			key := listing{occupants, place.Text}
			if first := listed[key]; first != nil && first != config {
				found[occupants] = true
			}
			listed[key] = config
		}
	}
	return found
}

func occupantsOf(config *sexp.Node) string { return fmt.Sprint(config.Items[:len(config.Items)-1]) }
