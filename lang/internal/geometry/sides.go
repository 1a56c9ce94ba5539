package geometry

import (
	"cmp"
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// A grid with edges has a cell for each edge and joint of each tile. They are numbered
// together with the tiles, from the bottom left, so that a half step is one shift of a bitboard.

// sides lists what follows a tile's name in those of its edges and joints, with the half step
// that leads there. Of the names that one cell has, it goes by the first.
var sides = []side{
	{"n", North}, {"e", East}, {"ne", Northeast}, {"s", South}, {"w", West}, {"se", Southeast}, {"nw", Northwest}, {"sw", Southwest},
}

type side struct {
	suffix string
	dir    core.Dir
}

func (s Square) site() core.Site { return core.Site(len(s.Side)) }

// vector is a file, a rank and a layer, each doubled: an edge has one odd, and a joint two.
type vector struct{ x, y, z int }

func (v vector) plus(w vector) vector  { return vector{v.x + w.x, v.y + w.y, v.z + w.z} }
func (v vector) minus(w vector) vector { return vector{v.x - w.x, v.y - w.y, v.z - w.z} }
func (v vector) compare(w vector) int  { return cmp.Or(v.z-w.z, v.y-w.y, v.x-w.x) }
func (v vector) site() core.Site       { return core.Site(v.x&1 + v.y&1) }

func halfStep(d core.Dir) vector { return vector{x: compassSteps[d].File, y: compassSteps[d].Rank} }

func (s Square) vector() vector {
	v := vector{2 * s.File, 2 * s.Rank, 2 * max(1, s.Layer)}
	if i := slices.IndexFunc(sides, func(side side) bool { return side.suffix == s.Side }); i >= 0 {
		return v.plus(halfStep(sides[i].dir))
	}
	return v
}

// byVector indexes the board's cells.
func (b *Board) byVector() map[vector]core.Cell {
	cells := make(map[vector]core.Cell, len(b.Points))
	for s, c := range b.cells {
		cells[s.vector()] = c
	}
	return cells
}

// withSides returns some tiles with their edges and joints.
func withSides(tiles []Place) []Place {
	all, seen := slices.Clone(tiles), make(map[vector]bool)
	for _, side := range sides {
		for _, p := range tiles {
			step := halfStep(side.dir)
			p.Side, p.X, p.Y = side.suffix, p.X+float64(step.x)/2, p.Y+float64(step.y)/2
			if !seen[p.vector()] {
				all, seen[p.vector()] = append(all, p), true
			}
		}
	}
	slices.SortFunc(all, func(p, q Place) int { return p.vector().compare(q.vector()) })
	return all
}

// joinSides adds the half steps, and the other names of the edges and joints.
func (b *Board) joinSides() {
	cells := b.byVector()
	b.Halves = make([]core.Dir, len(Compass))
	for d := range South {
		opposite := Rotate(d, 4)
		half, _ := b.DeclareLeap("half("+Compass[d]+")", "half("+Compass[opposite]+")") // These are the first.
		b.Halves[d], b.Halves[opposite] = half, half+1
		for v, from := range cells {
			if to, ok := cells[v.plus(halfStep(d))]; ok {
				b.Link(half, from, to)
			}
		}
	}
	for tile := range b.Tiles().Cells() {
		s := SquareOf(b.Points[tile])
		for _, side := range sides {
			s.Side = side.suffix
			b.cells[s] = cells[s.vector()]
		}
	}
}

// Border returns the edges that have a tile on one side only.
func (b *Board) Border() (border core.CellSet) {
	tiles := b.Tiles()
	for d := 0; d < len(b.Halves); d += 2 {
		half := b.Halves[d]
		border = border.Or(b.Beside(tiles, half).Except(b.Beside(tiles, b.Directions[half].Opposite)))
	}
	return border
}

// Translates reports whether all of a direction's links go the same way and as far.
func (b *Board) Translates(d core.Dir) bool {
	vectors, steps := make([]vector, len(b.Points)), make(map[vector]bool)
	for v, c := range b.byVector() {
		vectors[c] = v
	}
	for from, links := range b.Directions[d].Links {
		for _, to := range links {
			steps[vectors[to].minus(vectors[from])] = true
		}
	}
	return len(steps) <= 1
}
