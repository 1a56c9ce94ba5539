package check

import (
	"reflect"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang/internal/geometry"
)

// mustCover returns the fixed or remembered set in a `check whole(here) in SET` that starts some
// steps, or nil. It rules most placings out before they are tried.
func (l *shapeLowering) mustCover(steps []core.Action) core.Set {
	if len(steps) == 0 {
		return nil
	}
	check, _ := steps[0].(core.Check)
	some, _ := check.Cond.(core.NonEmpty)
	both, ok := some.Of.(core.Intersection)
	if !ok || !reflect.DeepEqual(both.A, l.wholePieces(core.Here{})) || core.EffectsOf(both.B)&^core.ReadsSlots != 0 {
		return nil
	}
	return both.B
}

// put lowers a Put, with the Pick before it if there is one. The piece will have to cover a cell
// of needed, unless that is nil.
func (l *shapeLowering) put(a core.Put, pick *core.Pick, needed core.Set) core.Action {
	if l.shapes[a.Piece] == nil {
		return core.Seq(a.At, picking(a.At, pick), a, l.trace(a.At))
	}
	if pick != nil && !slices.ContainsFunc(l.shapes[a.Piece].Orientations, func(o geometry.Orientation) bool { return !o.Anchors.And(l.bound(pick.From)).Empty() }) {
		return l.refuse(a, "a piece that lies between the tiles is placed with `drop on edges`", "the piece `%s` fits nowhere in these cells", l.program.Pieces[a.Piece].Name)
	}
	vacantOnly := func(area core.Set) core.Set { return core.Intersect(area, core.Vacant{}) }
	return core.Seq(a.At, l.eachPlacing(a.At, a.Piece, pick, needed, vacantOnly, func(core.Set) core.Action { return a }), l.trace(a.At))
}

// bound returns all the cells that a set could have.
func (l *shapeLowering) bound(set core.Set) core.CellSet {
	switch s := set.(type) {
	case core.Constant:
		return s.Cells
	case core.Intersection:
		return l.bound(s.A).And(l.bound(s.B))
	default:
		return l.All
	}
}

// eachPlacing chooses how a piece will lie: within the set of a Pick, or else on vacant cells with
// its anchor under the cursor. Free adapts those sets, and arrive puts the moving piece on the
// anchor. A joint need only be vacant.
func (l *shapeLowering) eachPlacing(at core.At, id core.PieceID, pick *core.Pick, needed core.Set, free func(core.Set) core.Set, arrive func(cells core.Set) core.Action) core.Action {
	var within, anchors core.Set = core.Vacant{}, core.Cursor{}
	if pick != nil {
		within, anchors = pick.From, core.Constant{Cells: l.All}
	}
	area, cells := l.slot("area"), l.slot("placing")
	allowed := func(p geometry.Part) core.Set {
		if p.Site == core.Joint {
			return free(core.Vacant{})
		}
		return area
	}
	options := xslices.Map(l.shapes[id].Orientations, func(o geometry.Orientation) core.Action {
		fits := core.Intersect(core.Intersect(anchors, core.Constant{Cells: o.Anchors}), l.matching(o, 0, core.Intersect, allowed, towards))
		if needed != nil {
			fits = core.Intersect(fits, l.matching(o, 0, core.Unite, func(geometry.Part) core.Set { return needed }, towards))
		}
		var covered core.Set = core.Cursor{}
		for i := 1; i < len(o.Parts); i++ {
			covered = core.Unite(covered, partFrom(core.Cursor{}, o, i))
		}
		steps := []core.Action{core.Pick{At: at, From: fits}, keep(at, cells, covered), arrive(cells), fillRest(at, cells, id)}
		for _, d := range l.shapes[id].Joins {
			marker, _ := l.joinMarker(d)
			steps = append(steps, core.Mark{At: at, Marker: marker, Cells: core.Intersect(cells, towards(cells, l.board.Directions[d].Opposite))})
		}
		for _, i := range o.Labels {
			steps = append(steps, core.Pick{At: at, From: partFrom(core.Here{}, o, i), Labels: true})
		}
		if o.Labels != nil {
			steps = append(steps, core.Pick{At: at, From: core.Here{}})
		}
		return core.Seq(at, steps...)
	})
	return core.Seq(at, keep(at, area, free(within)), core.OneOf(at, options...))
}

// partFrom returns where one part of an orientation lies, given its anchor.
func partFrom(anchor core.Set, o geometry.Orientation, i int) core.Set {
	if i == 0 {
		return anchor
	}
	return towards(partFrom(anchor, o, o.Parts[i].Parent), o.Parts[i].Dir)
}

// matching returns where a part of an orientation can lie, so that it and its descendants, each a
// step from its parent, are on cells that they are allowed: all of them, or any if combine unites.
func (l *shapeLowering) matching(o geometry.Orientation, i int, combine func(a, b core.Set) core.Set, allowed func(geometry.Part) core.Set, step func(core.Set, core.Dir) core.Set) core.Set {
	cells := allowed(o.Parts[i])
	for j := i + 1; j < len(o.Parts); j++ {
		if child := o.Parts[j]; child.Parent == i {
			cells = combine(cells, step(l.matching(o, j, combine, allowed, step), l.board.Directions[child.Dir].Opposite))
		}
	}
	return cells
}

// anchors returns one cell of each piece of a kind.
func (l *shapeLowering) anchors(id core.PieceID) core.Set {
	cells := core.Nowhere
	for _, o := range l.shapes[id].Orientations {
		cells = core.Unite(cells, l.matching(o, 0, core.Intersect, func(geometry.Part) core.Set { return core.HoldingAny([]core.PieceID{id}) }, l.joinedTo))
	}
	return cells
}
