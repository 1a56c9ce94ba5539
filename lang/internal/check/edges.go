package check

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang/internal/geometry"
)

// On a grid with edges, the compass links only the tiles. A piece on the edge or joint that a
// link crosses is a wall, and cuts it. The core knows nothing of that, so whatever follows the
// compass is lowered here to sets that look half a step ahead.

// adaptToBoard changes the built-in symbols that mean something else on a grid with edges.
func (c *checker) adaptToBoard() {
	if c.board.Halves == nil {
		return
	}
	c.universe["empty"] = constSymbol(setValue(c.emptyTiles()))
	connected := c.universe["connected"]
	connected.compile = use.connectedPastWalls
	c.universe["connected"] = connected
}

// looksLikeCell reports whether a name that means nothing else is that of an edge, a joint or
// a cell of a layer.
func (c *checker) looksLikeCell(u use) bool {
	_, ok := geometry.ParseSquare(u.name.Text)
	return ok && u.args == nil && (c.noBoard || c.board.Halves != nil || c.board.Bounds().B.Layer > 0)
}

func (c *checker) emptyTiles() core.Set {
	return core.Difference{A: core.Vacant{}, B: core.Constant{Cells: c.All.Except(c.tiles())}}
}

// Intersect lets `empty in edges` mean what it says, though `empty` by itself is only tiles.
func (c *checker) Intersect(a, b core.Set) core.Set {
	wideA, inA := c.widen(a)
	if wideB, inB := c.widen(b); inA != inB {
		a, b = wideA, wideB
	}
	return c.Builder.Intersect(a, b)
}

// Subtract does the same for `edges except empty`.
func (c *checker) Subtract(a, b core.Set) core.Set {
	b, _ = c.widen(b)
	return c.Builder.Subtract(a, b)
}

// widen lets the `empty` in a set be any vacant cell, and reports whether there was one.
func (c *checker) widen(set core.Set) (wide core.Set, found bool) {
	if c.board.Halves == nil || !c.spendOnCopy(set) {
		return set, false
	}
	empty := c.emptyTiles()
	wide = substitute(set, func(s core.Set) core.Set {
		if s != empty {
			return s
		}
		found = true
		return core.Vacant{}
	})
	return wide, found
}

// substitute replaces the sets that `or`, `in` and `except` have made into one, innermost first.
func substitute(set core.Set, replace func(core.Set) core.Set) core.Set {
	switch s := set.(type) {
	case core.Union:
		set = core.Union{A: substitute(s.A, replace), B: substitute(s.B, replace)}
	case core.Intersection:
		set = core.Intersection{A: substitute(s.A, replace), B: substitute(s.B, replace)}
	case core.Difference:
		set = core.Difference{A: substitute(s.A, replace), B: substitute(s.B, replace)}
	default: // It is replaced as a whole.
	}
	return replace(set)
}

func (u use) sites(site core.Site) core.CellSet {
	u.spendOnCells(2)
	if u.board.Halves == nil {
		u.fail(setType, "write `with edges` after the size of a grid; `edge` is the board's outermost cells", "`%s` needs a board with edges", u.name.Text)
	}
	return u.board.Sites(site)
}

// touching compiles the cells of one site that are half a step from the argument.
func (u use) touching(site core.Site) value {
	of, sites := u.setArg(0), core.Constant{Cells: u.sites(site)}
	var directions core.Directions = orthogonal
	if len(u.args) > 1 {
		directions = u.needCompass(u.dirsArg(1))
	}
	return setValue(core.Intersect(u.neighbours(of, u.halved(directions)), sites))
}

func (c *checker) halved(directions core.Directions) core.Directions {
	return c.foldDirs(core.Mapped{Of: directions, To: c.board.Halves}, directions)
}

func (c *checker) reversed(directions core.Directions) core.Directions {
	return c.foldDirs(core.Reversed{Of: directions}, directions)
}

// behindWalls returns, among others, the tiles that cannot be entered in one direction.
func (c *checker) behindWalls(way core.Directions) core.Set {
	half := c.halved(way)
	if fixed, ok := half.(core.Fixed); ok && len(fixed) == 0 {
		return core.Nowhere
	}
	return core.Beside{Of: c.occupied(), Dirs: half}
}

// eachWay unites a set over each direction of the compass that is among some, and over the
// others together. Each set has a copy of some parts.
func (c *checker) eachWay(directions core.Directions, set func(way core.Directions) core.Set, parts ...core.Set) core.Set {
	if directions == (core.Ahead{}) || directions == (core.Reversed{Of: core.Ahead{}}) {
		return set(directions)
	}
	compass := core.Fixed(xslices.Iota[core.Dir](len(geometry.Compass)))
	ways := xslices.Map(compass, func(d core.Dir) core.Directions { return c.combineDirs("in", core.Fixed{d}, directions, 1) })
	union := core.Nowhere
	for _, way := range append(ways, c.combineDirs("except", directions, compass, 1)) {
		if fixed, ok := way.(core.Fixed); ok && len(fixed) == 0 || slices.ContainsFunc(parts, func(s core.Set) bool { return !c.spendOnCopy(s) }) {
			continue
		}
		union = core.Unite(union, set(way))
	}
	return union
}

func (u use) besidePastWalls(of core.Set, directions core.Directions) core.Set {
	return u.eachWay(directions, func(way core.Directions) core.Set {
		return core.Subtract(u.neighbours(of, way), u.behindWalls(way))
	}, of)
}

func (u use) runPastWalls(from, through core.Set, directions core.Directions) core.Set {
	return u.eachWay(directions, func(way core.Directions) core.Set {
		return core.Run{From: from, Through: core.Subtract(through, u.behindWalls(way)), Dirs: way}
	}, from, through)
}

// rowPastWalls counts the vacant edges or joints between two cells as part of their row.
func (u use) rowPastWalls(of core.Set, length int, directions core.Directions) core.Set {
	tiles := core.Constant{Cells: u.tiles()}
	of = core.Intersect(of, tiles)
	compass := core.Fixed(xslices.Iota[core.Dir](len(geometry.Compass)))
	return u.eachWay(directions, func(way core.Directions) core.Set {
		half, others := u.halved(way), u.combineDirs("except", way, compass, 1)
		gaps := core.Intersect(core.Vacant{}, core.Intersect(core.Beside{Of: of, Dirs: half}, core.Beside{Of: of, Dirs: u.reversed(half)}))
		rows := core.Intersect(core.Row{Of: core.Unite(of, gaps), Length: 2*length - 1, Dirs: half}, tiles)
		if fixed, ok := others.(core.Fixed); ok && len(fixed) == 0 {
			return rows
		}
		return core.Unite(rows, core.Row{Of: of, Length: length, Dirs: others})
	}, of, of, of, of)
}

// crossOnlyEdges reports whether each link of some directions is two orthogonal half steps. A
// path of half steps over tiles and edges is then one of those links.
func (u use) crossOnlyEdges(directions core.Directions) bool {
	dirs, fixed := directions.(core.Fixed)
	u.spendOnCells(passesPerRegion)
	return fixed && !slices.ContainsFunc(dirs, func(d core.Dir) bool { return !slices.Contains(orthogonal, d) || !u.board.Translates(d) })
}

func (u use) groupPastWalls(from, through core.Set, directions core.Directions) core.Set {
	tiles := core.Constant{Cells: u.tiles()}
	through = core.Intersect(through, tiles)
	if u.crossOnlyEdges(directions) {
		open := core.Unite(through, core.Intersect(core.Vacant{}, core.Constant{Cells: u.sites(core.Edge)}))
		return core.Intersect(core.Group{From: core.Intersect(from, tiles), Through: open, Dirs: u.halved(directions)}, tiles)
	}
	if core.Contains[core.Fixpoint](through) || core.EffectsOf(through).Has(core.ReadsMoves|core.ReadsFixpoint) {
		return u.fail(setType, "give it `orthogonal` as its directions", "on a board with edges, this `group` cannot go through `group`, `grown`, `whole` or `attacked`").set
	}
	u.spendOnCopy(through)
	return core.Fixpoint{From: core.Intersect(from, through), Step: core.Intersect(u.besidePastWalls(core.FixpointVar{}, directions), through)}
}

// connectedPastWalls adds the vacant sides of the tiles, which join those that share one.
func (u use) connectedPastWalls() value {
	of, directions := core.Intersect(u.setArg(0), core.Constant{Cells: u.tiles()}), u.dirsArg(1)
	if !u.crossOnlyEdges(directions) {
		return u.fail(condType, "write it like `connected(mine, orthogonal)`", "on a board with edges, `connected` can follow only the files and ranks")
	}
	u.spendOnCopy(of)
	half := u.halved(directions)
	return condValue(core.Connected{Of: core.Unite(of, core.Intersect(core.Vacant{}, core.Beside{Of: of, Dirs: half})), Dirs: half})
}

// stopAtWalls lowers the actions that follow the compass.
func (c *checker) stopAtWalls(action core.Action) core.Action {
	switch a := action.(type) {
	case core.Go:
		a.To = core.Subtract(a.To, c.behindWalls(core.Ahead{}))
		return a
	case core.Shift:
		c.spendOnCopy(a.Cells)
		pieces := core.Intersect(core.Intersect(a.Cells, c.occupied()), core.Constant{Cells: c.tiles()})
		return core.Seq(a.At, requireNone(a.At, core.Intersect(pieces, c.behindWalls(core.Reversed{Of: core.Ahead{}}))), a)
	default:
		return rewriteChildren(action, c.stopAtWalls)
	}
}

func requireNone(at core.At, cells core.Set) core.Action {
	return core.Require(at, core.Negate(core.Exists(cells)))
}
