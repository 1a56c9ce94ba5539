package geometry

import (
	"cmp"
	"math"
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// maxSpread bounds a board's width in units of the gap between its closest
// points, so that a picture of it has a bounded size.
const maxSpread = 1024

// CrowdedError says that two places, given by their indexes, cannot be told
// apart in a picture.
type CrowdedError struct {
	First, Second int
	error
}

func (e *CrowdedError) Unwrap() error { return e.error }

// Points returns a board of places with no lines yet. Their squares must differ.
func Points(places []Place) (*Board, error) {
	if len(places) > core.MaxCells {
		return nil, errTooManyCells
	}
	look, closest, widest := core.Lines, math.Inf(1), 0.0
	var crowded CrowdedError
	for j, q := range places {
		for i, p := range places[:j] {
			gap := math.Hypot(p.X-q.X, p.Y-q.Y)
			widest = max(widest, gap)
			if gap < closest {
				closest, crowded.First, crowded.Second = gap, i, j
			}
			if cmp.Compare(p.X, q.X) != cmp.Compare(p.File, q.File) || cmp.Compare(p.Y, q.Y) != cmp.Compare(p.Rank, q.Rank) {
				look = core.Free
			}
		}
	}
	if closest == 0 || widest/closest > maxSpread {
		crowded.error = errorf("give each point a place of its own", "%s lies on %s, or too near it to be drawn", places[crowded.Second], places[crowded.First])
		return nil, &crowded
	}
	places = slices.Clone(places)
	for i := range places {
		places[i].X /= closest
		places[i].Y /= closest
	}
	if look == core.Lines {
		slices.SortFunc(places, byRankAndFile)
	}
	return newBoard(look, places), nil
}

func byRankAndFile(p, q Place) int { return cmp.Or(p.Rank-q.Rank, p.File-q.File) }
