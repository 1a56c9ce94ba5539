package geometry

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// MaxShape bounds the cells of one piece.
const MaxShape = 25

// Shape is how a piece of several cells can lie on a board.
type Shape struct {
	// Joins are the directions in which its cells can touch, without their opposites.
	Joins []core.Dir
	// Orientations are those that fit on the board, the declared one first.
	Orientations []Orientation
}

// Orientation is a shape turned one way.
type Orientation struct {
	// Parts are its cells, as a tree. The root comes first: it is the anchor, the cell with
	// the lowest number.
	Parts []Part
	// Labels are the parts that tell it from every other orientation with the same anchor.
	Labels []int
	// Placings are the cells that it can cover, and Anchors has the anchor of each.
	Placings []core.CellSet
	Anchors  core.CellSet
}

// Part is a cell of an orientation, which lies in some direction from an earlier one.
type Part struct {
	Parent int
	Dir    core.Dir
	Site   core.Site
	// offset is from the anchor.
	offset vector
}

// Shape returns the shape of some rectangles, which need not be on the board. If it may be
// turned, it may also be mirrored. It covers the joints where its edges meet.
func (b *Board) Shape(rectangles []Rectangle, turned bool) (*Shape, error) {
	cells, err := b.shapeCells(rectangles)
	if err != nil {
		return nil, err
	}
	var shape Shape
	joins, steps := b.touching(slices.ContainsFunc(cells, func(v vector) bool { return v.site() != core.Tile }))
	shape.Joins = joins
	board, images := b.byVector(), [][]vector{normalize(cells)}
	for i := 0; i < len(images); i++ {
		o := Orientation{Parts: b.spanningTree(images[i], joins, steps)}
		if len(o.Parts) < len(cells) {
			return nil, errorf("each must share a side with another", "the cells of this shape do not hang together")
		}
		o.place(board, images[i][0])
		if o.Placings != nil {
			shape.Orientations = append(shape.Orientations, o)
		}
		for _, symmetry := range b.symmetries() {
			image := normalize(xslices.Map(images[i], symmetry))
			if turned && !slices.ContainsFunc(images, func(known []vector) bool { return slices.Equal(known, image) }) {
				images = append(images, image)
			}
		}
	}
	if shape.Orientations == nil {
		return nil, errorf("make the shape smaller, or the board larger", "this shape fits nowhere on the board")
	}
	for i := range shape.Orientations {
		shape.label(i)
	}
	return &shape, nil
}

var errLargeShape = errorf("make it smaller", "this shape has too many cells: the limit is %d", MaxShape)

func (b *Board) shapeCells(rectangles []Rectangle) (cells []vector, err error) {
	if b.width == 0 {
		return nil, errorf("write the board with `grid`, `hex` or `hexagon`", "a piece can have a shape only on a board of squares or hexagons")
	}
	for _, r := range rectangles {
		if r.A.Side != r.B.Side || r.A.Side != "" && b.Halves == nil || max(r.A.Layer, r.B.Layer) > b.layers {
			return nil, errorf("write it like `shaped a1:a3 b1` or, on a grid `with edges`, `shaped a1n b1n`", "the board has no cells like %s", r.B)
		}
		p, q := r.A.vector(), r.B.vector()
		for z := min(p.z, q.z); z <= max(p.z, q.z); z += 2 {
			for y := min(p.y, q.y); y <= max(p.y, q.y); y += 2 {
				for x := min(p.x, q.x); x <= max(p.x, q.x); x += 2 {
					if !slices.Contains(cells, vector{x, y, z}) {
						cells = append(cells, vector{x, y, z})
					}
					if len(cells) > MaxShape {
						return nil, errLargeShape
					}
				}
			}
		}
	}
	var ends []vector
	for _, v := range cells {
		for d := North; v.site() == core.Edge && IsCompass(d); d += 2 {
			end := v.plus(halfStep(d))
			if end.site() == core.Joint && slices.Contains(ends, end) && !slices.Contains(cells, end) {
				cells = append(cells, end)
			}
			ends = append(ends, end)
		}
	}
	return cells, nil
}

// touching returns the directions, towards higher cells, in which the cells of a shape touch.
func (b *Board) touching(halves bool) ([]core.Dir, []vector) {
	switch {
	case halves:
		return []core.Dir{b.Halves[East], b.Halves[North]}, []vector{{x: 1}, {y: 1}}
	case b.Look == core.Hexagons:
		return []core.Dir{East, Northeast, Northwest}, []vector{{x: 2}, {y: 2}, {x: -2, y: 2}}
	case b.layers > 0:
		return []core.Dir{East, North, up}, []vector{{x: 2}, {y: 2}, {z: 2}}
	}
	return []core.Dir{East, North}, []vector{{x: 2}, {y: 2}}
}

// symmetries generate the lattice's point group.
func (b *Board) symmetries() []func(vector) vector {
	mirror := func(v vector) vector { return vector{v.y, v.x, v.z} }
	quarterTurn := func(v vector) vector { return vector{v.y, -v.x, v.z} }
	switch {
	case b.Look == core.Hexagons:
		return []func(vector) vector{mirror, func(v vector) vector { return vector{-v.y, v.x + v.y, v.z} }}
	case b.layers > 0:
		return []func(vector) vector{mirror, quarterTurn, func(v vector) vector { return vector{v.y, v.z, v.x} }}
	}
	return []func(vector) vector{mirror, quarterTurn}
}

// normalize sorts some cells, and moves them by whole tiles until the first is at the origin's.
func normalize(cells []vector) []vector {
	first := slices.MinFunc(cells, vector.compare)
	moved := xslices.Map(cells, func(v vector) vector { return v.minus(vector{first.x &^ 1, first.y &^ 1, first.z}) })
	slices.SortFunc(moved, vector.compare)
	return moved
}

// spanningTree returns those of some cells that hang together with the first.
func (b *Board) spanningTree(cells []vector, joins []core.Dir, steps []vector) []Part {
	parts := []Part{{Site: cells[0].site()}}
	for parent := 0; parent < len(parts); parent++ {
		grow := func(d core.Dir, offset vector) {
			if at := cells[0].plus(offset); slices.Contains(cells, at) && !hasPart(parts, offset) {
				parts = append(parts, Part{parent, d, at.site(), offset})
			}
		}
		for i, d := range joins {
			grow(d, parts[parent].offset.plus(steps[i]))
			grow(b.Directions[d].Opposite, parts[parent].offset.minus(steps[i]))
		}
	}
	return parts
}

func hasPart(parts []Part, offset vector) bool {
	return slices.ContainsFunc(parts, func(p Part) bool { return p.offset == offset })
}

// place finds where the orientation fits, with its anchor on a cell of the same kind as some one.
func (o *Orientation) place(board map[vector]core.Cell, like vector) {
	for v, anchor := range board {
		var cells core.CellSet
		for _, part := range o.Parts {
			if c, ok := board[v.plus(part.offset)]; ok {
				cells.Add(c)
			}
		}
		if v.x&1 == like.x && v.y&1 == like.y && cells.Count() == len(o.Parts) {
			o.Placings = append(o.Placings, cells)
			o.Anchors.Add(anchor)
		}
	}
	slices.SortFunc(o.Placings, func(p, q core.CellSet) int { return int(p.First() - q.First()) })
}

// label chooses an orientation's labels greedily. No rival covers them all, so no placing's
// labels are the start of another's.
func (s *Shape) label(i int) {
	o := &s.Orientations[i]
	rivals := slices.Delete(slices.Clone(s.Orientations), i, i+1)
	rivals = slices.DeleteFunc(rivals, func(r Orientation) bool { return r.Anchors.And(o.Anchors).Empty() })
	for len(rivals) > 0 {
		best, left := 0, rivals
		for j, part := range slices.Backward(o.Parts) {
			if sharing := xslices.Filter(rivals, func(r Orientation) bool { return hasPart(r.Parts, part.offset) }); len(sharing) < len(left) {
				best, left = j, sharing
			}
		}
		o.Labels, rivals = append(o.Labels, best), left
	}
}
