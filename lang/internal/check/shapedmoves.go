package check

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang/internal/geometry"
)

// shapeLowering rewrites actions, which treat one cell at a time, so that they keep every
// shaped piece whole.
//
// The moving piece is one cell of a shaped piece, and the cursor stands for that cell. While the
// cursor goes along links, slots hold the outline and the joins that the piece would have
// there. After a Pick they hold nothing, and the piece may land turned any way.
type shapeLowering struct {
	*checker
	// shapes has each piece's, or nil, and shaped lists those that have one.
	shapes []*geometry.Shape
	shaped []core.PieceID
	slots  map[string]core.Recalled

	// movers are the shaped kinds that may land in the line, and sure says that the
	// one of them is its only moving piece.
	movers []core.PieceID
	sure   bool
	// outlined says that the line keeps an outline, and picked that a Pick came last.
	outlined, picked bool
}

// newShapeLowering returns nil if no piece has a shape.
func (c *checker) newShapeLowering() *shapeLowering {
	l := &shapeLowering{checker: c, slots: make(map[string]core.Recalled)}
	l.shapes = xslices.Map(xslices.Iota[core.PieceID](len(c.pieces)), c.shapeOf)
	l.shaped = xslices.Indices[core.PieceID](l.shapes, func(s *geometry.Shape) bool { return s != nil })
	if len(l.shaped) == 0 {
		return nil
	}
	if c.program.Stacks || c.program.Effects().Has(core.WritesStacks) {
		c.diags.Errorf(c.pieces[l.shaped[0]].Shape.Pos, "a game cannot have both stacks and pieces of several cells").Hintf("keep a height in a counter `per cell`")
		return nil
	}
	return l
}

// slot returns one that no ruleset uses.
func (l *shapeLowering) slot(name string) core.Recalled {
	if _, ok := l.slots[name]; !ok {
		l.slots[name] = core.Recalled{Slot: core.SlotID(l.program.Slots)}
		l.program.Slots++
	}
	return l.slots[name]
}

// own is the cells of the moving piece, if it is shaped, and outline those that it would cover.
func (l *shapeLowering) own() core.Recalled     { return l.slot("own") }
func (l *shapeLowering) outline() core.Recalled { return l.slot("outline") }

func (l *shapeLowering) joinsOfOutline(j core.Join) core.Recalled {
	return l.slot(l.program.Markers[j.Marker].Name)
}

func keep(at core.At, slot core.Recalled, cells core.Set) core.Action {
	return core.Remember{At: at, Slot: slot.Slot, Cells: cells}
}

func clearCells(at core.At, cells core.Set) core.Action {
	return core.Fill{At: at, Cells: cells, Piece: core.NoPiece}
}

func isMoving(kinds ...core.PieceID) core.Cond {
	return core.Exists(core.Intersect(core.Here{}, core.HoldingAny(kinds)))
}

func (l *shapeLowering) refuse(a core.Action, hint, format string, args ...any) core.Action {
	l.diags.Errorf(l.posOf(a.Source().Authored()), format, args...).Hint = hint
	return a
}

// line rewrites a line. One that runs from a shaped piece does so only from its anchor.
func (l *shapeLowering) line(line core.PieceLine) core.Action {
	action, at := line.Line.Action, core.At{Place: line.Line.Source}
	fromShape := !line.OffBoard() && l.shapes[line.Piece] != nil
	l.sure = fromShape && !core.Contains[core.Grab](action) && !core.Contains[core.Put](action)
	l.movers, l.picked = nil, false
	if core.Contains[core.Land](action) {
		l.movers = xslices.Filter(l.shaped, func(id core.PieceID) bool {
			return fromShape && id == line.Piece || core.Any(action, func(n core.Node) bool {
				put, ok := n.(core.Put)
				return ok && put.Piece == id || core.Is[core.Grab](n)
			})
		})
	}
	l.outlined = len(l.movers) > 0 && core.Contains[core.Go](action)
	if l.outlined || core.Contains[core.Shift](action) {
		core.Each(action, func(a core.Face) { l.checkStraight(a, a.Dirs) })
		core.Each(action, func(a core.Go) { l.checkStraight(a, a.Dirs) })
	}
	action = l.rewrite(action)
	if fromShape {
		action = core.Seq(at, core.Require(at, core.Exists(core.Intersect(core.Here{}, l.anchors(line.Piece)))), l.trace(at), action)
	}
	l.spendOnCopy(action)
	return action
}

func (l *shapeLowering) checkStraight(a core.Action, directions core.Directions) {
	dirs, _ := directions.(core.Fixed)
	l.spendOnCells(passesPerRegion * len(dirs))
	if i := slices.IndexFunc(dirs, func(d core.Dir) bool { return !l.exhausted && !l.board.Translates(d) }); i >= 0 {
		l.refuse(a, "move it along the compass, or with `fly`", "a piece of several cells would be bent by the direction %s", l.board.Directions[dirs[i]].Name)
	}
}

func (l *shapeLowering) rewrite(action core.Action) core.Action {
	if !l.spend(1) {
		return action
	}
	switch a := action.(type) {
	case core.Sequence:
		return l.sequence(a)
	case core.Pick:
		l.picked = true
		if l.outlined {
			return core.Seq(a.At, a, keep(a.At, l.outline(), core.Nowhere))
		}
	case core.Grab:
		return core.Seq(a.At, a, l.trace(a.At))
	case core.Go:
		if l.outlined {
			return l.follow(a)
		}
	case core.Land:
		return l.land(a, nil)
	case core.Put:
		return l.put(a, nil, nil)
	case core.Capture:
		return l.capture(a)
	case core.Change:
		return l.change(a)
	case core.Fill:
		if a.Piece != core.NoPiece && l.shapes[a.Piece] != nil {
			return l.refuse(a, "`pick` a cell, and `create` it there", "a piece of several cells cannot be placed on each cell of a set")
		}
		return core.Seq(a.At, keep(a.At, l.slot("cells"), a.Cells), clearCells(a.At, core.Subtract(l.wholePieces(l.slot("cells")), l.slot("cells"))),
			core.Fill{At: a.At, Cells: l.slot("cells"), Piece: a.Piece})
	case core.Shift:
		moving := l.slot("shifted")
		stays := core.Beside{Of: core.Constant{Cells: l.All}, Dirs: core.Reversed{Of: core.Ahead{}}}
		falling := core.Capture{At: a.At, Cells: core.Subtract(core.Intersect(moving, core.HoldingAny(l.shaped)), stays)}
		return core.Seq(a.At, keep(a.At, moving, l.wholePieces(a.Cells)), l.capture(falling), core.Shift{At: a.At, Cells: moving}, l.trace(a.At))
	default:
		return rewriteChildren(action, l.rewrite)
	}
	return action
}

// sequence takes a Pick together with a Put or a Land that follows it, as in `drop` and `fly`.
// The whole piece must then lie in the set that is picked from.
func (l *shapeLowering) sequence(s core.Sequence) core.Action {
	var steps []core.Action
	for i := 0; i < len(s.Steps); i++ {
		pick, picks := s.Steps[i].(core.Pick)
		var next core.Action
		if picks && !pick.Labels && i+1 < len(s.Steps) {
			next = s.Steps[i+1]
		}
		switch a := next.(type) {
		case core.Put:
			steps, i = append(steps, l.put(a, &pick, l.mustCover(s.Steps[i+2:]))), i+1
		case core.Land:
			steps, i = append(steps, l.land(a, &pick)), i+1
		default:
			steps = append(steps, l.rewrite(s.Steps[i]))
		}
	}
	return core.Seq(s.At, steps...)
}

// trace starts the outline where the moving piece stands.
func (l *shapeLowering) trace(at core.At) core.Action {
	l.picked = false
	if len(l.movers) == 0 {
		return core.Skip(at)
	}
	steps := []core.Action{keep(at, l.own(), l.wholePieces(core.Intersect(core.Here{}, core.HoldingAny(l.movers))))}
	if l.outlined {
		steps = append(steps, keep(at, l.outline(), l.own()))
		for _, j := range l.program.Joins {
			steps = append(steps, keep(at, l.joinsOfOutline(j), core.Intersect(l.own(), core.Marked{Marker: j.Marker})))
		}
	}
	return core.Seq(at, steps...)
}

// lifted returns a set in which the cells of the moving piece count as empty.
func (l *shapeLowering) lifted(set core.Set) core.Set {
	return substitute(set, func(s core.Set) core.Set {
		if core.Is[core.Vacant](s) {
			return core.Unite(s, l.own())
		}
		return s
	})
}

// follow moves the outline with the cursor. All of it must stay on the board, and in the set
// that the cursor goes to.
func (l *shapeLowering) follow(a core.Go) core.Action {
	to, ahead := l.slot("area"), core.Ahead{}
	next := core.Beside{Of: l.outline(), Dirs: ahead}
	steps := []core.Action{
		core.Face{At: a.At, Dirs: a.Dirs}, keep(a.At, to, l.lifted(a.To)),
		requireNone(a.At, core.Subtract(l.outline(), core.Beside{Of: to, Dirs: core.Reversed{Of: ahead}})),
		core.Go{At: a.At, Dirs: ahead, To: to}, keep(a.At, l.outline(), next),
	}
	for _, j := range l.program.Joins {
		steps = append(steps, keep(a.At, l.joinsOfOutline(j), core.Beside{Of: l.joinsOfOutline(j), Dirs: ahead}))
	}
	return core.Seq(a.At, steps...)
}

// land lowers a Land, with the Pick before it if there is one.
func (l *shapeLowering) land(a core.Land, pick *core.Pick) core.Action {
	at := a.At
	victim := l.wholePieces(core.Subtract(core.Cursor{}, core.Here{}))
	plain := core.Seq(at, clearCells(at, core.Subtract(victim, core.Cursor{})), a)
	// arrive lands the moving piece alone, and captures whatever else stands on some cells.
	arrive := func(cells core.Set) core.Action {
		steps := []core.Action{clearCells(at, core.Subtract(l.own(), core.Here{}))}
		for _, j := range l.program.Joins {
			steps = append(steps, core.Mark{At: at, Marker: j.Marker, Cells: core.Here{}, Off: true})
		}
		return core.Seq(at, append(steps, l.capture(core.Capture{At: at, Cells: core.Subtract(cells, core.Unite(victim, core.Here{}))}), plain)...)
	}
	options := xslices.Map(l.movers, func(id core.PieceID) core.Action {
		isKind := core.Require(at, isMoving(id))
		if pick != nil || l.picked {
			return core.Seq(at, isKind, l.eachPlacing(at, id, pick, nil, l.lifted, func(cells core.Set) core.Action {
				return core.Seq(at, core.Require(at, core.Exists(core.Subtract(cells, l.own()))), arrive(cells))
			}))
		}
		if !l.outlined {
			return isKind // It is where it would land.
		}
		steps := []core.Action{isKind, core.Require(at, core.Exists(l.outline())), arrive(l.outline()), fillRest(at, l.outline(), id)}
		for _, j := range l.program.Joins {
			steps = append(steps, core.Mark{At: at, Marker: j.Marker, Cells: l.joinsOfOutline(j)})
		}
		return core.Seq(at, steps...)
	})
	if !l.sure {
		options = append(options, core.Seq(at, core.Require(at, core.Negate(isMoving(l.movers...))), picking(at, pick), plain))
	}
	return core.Seq(at, core.OneOf(at, options...), l.trace(at))
}

func picking(at core.At, pick *core.Pick) core.Action {
	if pick == nil {
		return core.Skip(at)
	}
	return *pick
}

func fillRest(at core.At, cells core.Set, id core.PieceID) core.Action {
	return core.Fill{At: at, Cells: core.Subtract(cells, core.Here{}), Piece: id}
}

// capture takes whole pieces. Of one that joins a hand it takes only the anchor, and clears the rest.
func (l *shapeLowering) capture(a core.Capture) core.Action {
	a.Cells = l.wholePieces(a.Cells)
	if l.program.Pieces[l.shaped[0]].Captive == nil {
		return a
	}
	if a.Later {
		return l.refuse(a, "remove it at once, with `capture` or `jump`", "a piece of several cells cannot be taken when the move ends, if captures go to a hand")
	}
	cells, rest := l.slot("cells"), core.HoldingAny(l.shaped)
	for _, id := range l.shaped {
		rest = core.Subtract(rest, l.anchors(id))
	}
	l.spendOnCopy(rest)
	return core.Seq(a.At, keep(a.At, cells, a.Cells), clearCells(a.At, core.Intersect(cells, rest)), core.Capture{At: a.At, Cells: cells})
}

// change changes whole pieces, and cannot be done where one would take another shape.
func (l *shapeLowering) change(a core.Change) core.Action {
	misfits := xslices.Filter(xslices.Iota[core.PieceID](len(a.Into)), func(id core.PieceID) bool {
		from, into := l.program.Pieces[id].Placings, l.program.Pieces[a.Into[id]].Placings
		l.spend(len(into) / piecesPerNode)
		return len(from) != len(into) || len(from) > 0 && !slices.Contains(into, from[0])
	})
	l.spendOnCopy(a.Cells)
	fits := requireNone(a.At, core.Intersect(a.Cells, core.HoldingAny(misfits)))
	a.Cells = l.wholePieces(a.Cells)
	return core.Seq(a.At, fits, a)
}
