package formula

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp/solve/internal/find/motion"
)

// maxWork bounds the cells visited in grounding one condition, and so the size of
// a formula. Of a set that is met after that, nothing is said.
const maxWork = 400_000

// membership has, for each cell, a formula that holds if the cell is in a set or, where
// want is false, if it is outside. So a negation is pushed inwards by turning want round.
type membership []ref

func (g *grounder) eachCell(of func(core.Cell) ref) membership {
	m := make(membership, len(g.board.Points))
	g.work += len(m)
	for cell := range m {
		m[cell] = of(core.Cell(cell))
	}
	return m
}

// and grounds "all of these are so" as wanted, from parts grounded likewise.
func (g *grounder) and(want bool, parts ...ref) ref {
	if want {
		return g.allOf(parts...)
	}
	return g.anyOf(parts...)
}

// or grounds "one of these is so".
func (g *grounder) or(want bool, parts ...ref) ref { return g.and(!want, parts...) }

func (g *grounder) unknown() membership {
	return slices.Repeat(membership{trueRef}, len(g.board.Points))
}

func (g *grounder) constant(cells core.CellSet, want bool) membership {
	return g.eachCell(func(c core.Cell) ref { return truth(cells.Has(c) == want) })
}

func (g *grounder) holding(contents motion.Contents, want bool) membership {
	if !want {
		contents = ^contents
	}
	return g.eachCell(func(c core.Cell) ref { return g.holds(c, contents) })
}

func (g *grounder) intersection(a, b membership, want bool) membership {
	return g.eachCell(func(c core.Cell) ref { return g.and(want, a[c], b[c]) })
}

func (g *grounder) union(a, b membership, want bool) membership { return g.intersection(a, b, !want) }

func (g *grounder) beside(of membership, want bool, dirs ...core.Dir) membership {
	return g.eachCell(func(c core.Cell) ref {
		var sources []ref
		for _, dir := range dirs {
			for _, source := range g.board.Directions[g.board.Directions[dir].Opposite].Links[c] {
				sources = append(sources, of[source])
			}
		}
		return g.or(want, sources...)
	})
}

func (g *grounder) set(set core.Set, heading core.Dir, want bool) membership {
	if g.work > maxWork {
		return g.unknown()
	}
	of := func(set core.Set) membership { return g.set(set, heading, want) }
	switch e := set.(type) {
	case core.Constant:
		return g.constant(e.Cells, want)
	case core.Vacant:
		return g.holding(motion.Vacant, want)
	case core.Holding:
		return g.holding(motion.Holding(e.Pieces...), want)
	case core.Intersection:
		return g.intersection(of(e.A), of(e.B), want)
	case core.Union:
		return g.union(of(e.A), of(e.B), want)
	case core.Difference:
		return g.intersection(of(e.A), g.set(e.B, heading, !want), want)
	case core.Beside:
		return g.beside(of(e.Of), want, e.Dirs.Resolve(g.board, heading)...)
	case core.Along:
		return g.along(e.Dirs, heading, want, func(dir core.Dir) membership { return g.set(e.Of, dir, want) })
	case core.Run:
		from, through := of(e.From), of(e.Through)
		return g.along(e.Dirs, heading, want, func(dir core.Dir) membership { return g.run(from, through, dir, want) })
	case core.Row:
		cells := of(e.Of)
		return g.along(e.Dirs, heading, want, func(dir core.Dir) membership { return g.row(cells, e.Length, dir, want) })
	case core.Group:
		if want {
			return of(e.Through)
		}
	default: // Nothing follows.
	}
	return g.unknown()
}

// along returns the union of a set for each of some directions.
func (g *grounder) along(dirs core.Directions, heading core.Dir, want bool, each func(core.Dir) membership) membership {
	sets := xslices.Map(dirs.Resolve(g.board, heading), each)
	return g.eachCell(func(c core.Cell) ref {
		return g.or(want, xslices.Map(sets, func(set membership) ref { return set[c] })...)
	})
}

func (g *grounder) run(from, through membership, dir core.Dir, want bool) membership {
	nowhere := g.constant(core.CellSet{}, want)
	run, front := nowhere, from
	for range g.board.Points {
		if g.work > maxWork {
			return g.unknown()
		}
		front = g.intersection(g.beside(front, want, dir), through, want)
		if slices.Equal(front, nowhere) {
			break
		}
		run = g.union(run, front, want)
	}
	return run
}

// rowEnds returns, for each number of cells up to a length, the cells that end a
// row of so many. It returns nil if that is too much work.
func (g *grounder) rowEnds(cells membership, length int, dir core.Dir, want bool) []membership {
	if g.work+4*length*len(cells) > maxWork {
		return nil
	}
	ends := []membership{cells}
	for i := range length - 1 {
		ends = append(ends, g.intersection(g.beside(ends[i], want, dir), cells, want))
	}
	return ends
}

func (g *grounder) row(cells membership, length int, dir core.Dir, want bool) membership {
	ends := g.rowEnds(cells, length, dir, want)
	if ends == nil {
		return g.unknown()
	}
	rows, front := ends[length-1], ends[length-1]
	for _, behind := range slices.Backward(ends[:length-1]) {
		front = g.intersection(g.beside(front, want, g.board.Directions[dir].Opposite), behind, want)
		rows = g.union(rows, front, want)
	}
	return rows
}

// someRow grounds that there is a row, for which its last cell will do.
func (g *grounder) someRow(row core.Row, want bool) ref {
	cells := g.set(row.Of, core.NoDir, want)
	dirs := row.Dirs.Resolve(g.board, core.NoDir)
	var lasts []ref
	for i, dir := range dirs {
		if slices.Contains(dirs[:i], g.board.Directions[dir].Opposite) {
			continue
		}
		ends := g.rowEnds(cells, row.Length, dir, want)
		if ends == nil {
			return trueRef
		}
		lasts = append(lasts, ends[row.Length-1]...)
	}
	return g.or(want, lasts...)
}
