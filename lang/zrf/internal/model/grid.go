package model

import (
	"strings"

	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/lang/zrf/internal/layout"
	"github.com/roka-games/roka/lang/zrf/internal/sexp"
)

const (
	// maxGridSize bounds a grid before any of its positions are killed.
	maxGridSize = 16_384
	// maxDimensions is well above the five that Zillions allows.
	maxDimensions = 14
)

// grid is a `grid` form. Its positions are numbered with the first dimension
// changing fastest.
type grid struct {
	// origin is the middle of the first position, in pixels.
	origin     layout.Centre
	dimensions []dimension
	directions []gridDirection
	size       int
}

type dimension struct {
	labels []string
	// dx and dy are the pixels from one label to the next.
	dx, dy int
}

type gridDirection struct {
	name    *sexp.Node
	offsets []int
}

// grid reads a grid, or returns nil.
func (r *reader) grid(form *sexp.Node) *grid {
	g, errors := &grid{size: 1}, len(r.Errors)
	var directions []*sexp.Node
	for _, part := range form.Args() {
		switch part.Head() {
		case "start-rectangle":
			g.origin = r.rectangle(part)
		case "dimensions":
			r.dimensions(g, part)
		case "directions":
			directions = append(directions, r.lists(part.Args(), "a direction and its offsets, as in (n 0 -1)")...)
		default:
			unexpected(part, "a grid", r.Reporter, "start-rectangle", "dimensions", "directions")
		}
	}
	if len(r.Errors) > errors || r.Full() {
		return nil
	}
	if len(g.dimensions) == 0 {
		r.Errorf(form, "this grid has no `dimensions`")
		return nil
	}
	if len(directions) > maxDirections {
		r.Errorf(form, "the grid has too many directions: the limit is %d", maxDirections)
		return nil
	}
	for _, node := range directions {
		// Files with layers leave out the offsets that are zero at the end.
		count := max(1, min(len(node.Args()), len(g.dimensions)))
		offsets, ok := r.numbers(node, node.Args(), count, "an offset for each dimension of the grid")
		if ok && isName(node.Items[0], "a direction", r.Reporter) {
			g.directions = append(g.directions, gridDirection{node.Items[0], append(offsets, make([]int, len(g.dimensions)-count)...)})
		}
	}
	return g
}

// rectangle returns the middle of the rectangle that follows a list's head.
func (r *reader) rectangle(form *sexp.Node) layout.Centre {
	edges, ok := r.numbers(form, form.Args(), 4, "four numbers: left, top, right and bottom")
	if !ok {
		return layout.Centre{}
	}
	return layout.Centre{X: (float64(edges[0]) + float64(edges[2])) / 2, Y: (float64(edges[1]) + float64(edges[3])) / 2}
}

func (r *reader) dimensions(g *grid, form *sexp.Node) {
	const example = `labels and an offset, as in ("a/b/c" (40 0))`
	for _, node := range r.lists(form.Args(), example) {
		if len(node.Items) != 2 || node.Items[0].Kind == sexp.List || node.Items[1].Kind != sexp.List {
			r.Errorf(node, "a dimension needs %s", example)
			continue
		}
		labels := strings.SplitN(strings.Join(strings.Fields(plaintext.NormalizeName(node.Items[0].Text)), ""), "/", maxGridSize+1)
		g.size *= len(labels)
		if g.size > maxGridSize || len(g.dimensions) == maxDimensions {
			r.Errorf(node, "the grid is too large: the limit is %d positions in %d dimensions", maxGridSize, maxDimensions)
			g.size = 1
			return
		}
		if offset, ok := r.numbers(node.Items[1], node.Items[1].Items, 2, "two numbers: the pixels across and down"); ok {
			g.dimensions = append(g.dimensions, dimension{labels, offset[0], offset[1]})
		}
	}
}

// position returns the name and the place of one of a grid's positions.
func (g *grid) position(index int) (name string, centre layout.Centre) {
	centre = g.origin
	for _, d := range g.dimensions {
		i := index % len(d.labels)
		index /= len(d.labels)
		name += d.labels[i]
		centre.X += float64(i) * float64(d.dx)
		centre.Y += float64(i) * float64(d.dy)
	}
	return name, centre
}

// layerSize is the number of positions in the first two dimensions.
func (g *grid) layerSize() int {
	size := 1
	for _, d := range g.dimensions[:min(2, len(g.dimensions))] {
		size *= len(d.labels)
	}
	return size
}

// step returns where some offsets lead from a position, if that is on the grid.
func (g *grid) step(index int, offsets []int) (to int, ok bool) {
	stride := 1
	for n, d := range g.dimensions {
		i := index/stride%len(d.labels) + offsets[n]
		if i < 0 || i >= len(d.labels) {
			return 0, false
		}
		to, stride = to+i*stride, stride*len(d.labels)
	}
	return to, true
}
