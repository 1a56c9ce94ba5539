package goals

import (
	"fmt"
	"math"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/zrf/internal/sexp"
)

// minCamp is the fewest positions that are taken for a camp to be filled.
const minCamp = 5

// meansAll decides between the two quantifiers that files intend for the list of
// an absolute-config. It means any of its places, unless that makes no sense of
// the goal. Then it means all of them, and a warning says so.
func (t *translator) meansAll(config *sexp.Node, overlap overlaps, occupied core.Set, cells core.CellSet) bool {
	var evidence string
	switch first := overlap[occupantsOf(config)]; {
	case first != nil:
		config, evidence = first, "the alternatives overlap"
	case t.holdsAtStart(core.Exists(core.Intersect(occupied, core.Constant{Cells: cells}))):
		evidence = "one is so occupied at the start"
	case t.isCamp(occupied, cells):
		evidence = "they are as many as the pieces"
	default:
		return false
	}
	t.Warnf(config, "`absolute-config` is taken to need all of its positions, and not just any, since %s", evidence).
		Hintf("to leave no doubt, give each position a goal of its own, joined by `and` or `or`, or make a zone of those of which any will do")
	return true
}

// overlaps holds, by their occupants, the first of some alternatives whose lists
// share a position, as the rows of noughts and crosses do.
type overlaps map[string]*sexp.Node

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
			if first := listed[key]; first != nil && first != config && found[occupants] == nil {
				found[occupants] = first
			}
			listed[key] = config
		}
	}
	return found
}

func occupantsOf(config *sexp.Node) string { return fmt.Sprint(config.Items[:len(config.Items)-1]) }

// isCamp reports whether some cells are as many as the pieces that are to reach
// them, and are not a line to cross.
func (t *translator) isCamp(occupied core.Set, cells core.CellSet) bool {
	if cells.Count() < minCamp || cells.Count() != t.cellsAtStart(occupied).Count() {
		return false
	}
	list, points := slices.Collect(cells.Cells()), t.prog.Board.Points
	a, b := points[list[0]], points[list[1]]
	return slices.ContainsFunc(list, func(c core.Cell) bool {
		return math.Abs((points[c].X-a.X)*(b.Y-a.Y)-(points[c].Y-a.Y)*(b.X-a.X)) > 0.01
	})
}
