package draw

import (
	"math"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// geometry is where the parts of a board lie, whatever it is drawn on. Its
// unit is the distance between the two nearest cells.
type geometry struct {
	look core.Look
	// places says where each cell is.
	places []vector
	// lines is empty where the cells touch.
	lines []line
	// coordinates is empty where each cell needs its own name.
	coordinates []coordinate
	// bounds holds the cells and the lines.
	bounds box
}

// line joins two cells: straight, or anticlockwise round the origin.
type line struct {
	from, to core.Cell
	arc      bool
}

func newGeometry(board *core.Board) *geometry {
	g := &geometry{look: board.Look}
	for _, point := range board.Points {
		g.places = append(g.places, vector{point.X, point.Y})
	}
	if !g.tiled() { // A tile is one unit wide, even if no other touches it.
		unit := shortestGap(g.places)
		for c, place := range g.places {
			g.places[c] = place.times(1 / unit)
		}
		g.lines = g.linesOf(board)
	}
	g.bounds = boxAround(g.places...)
	if g.look == core.Rings {
		g.bounds = box{}.grown(g.radius())
	}
	if g.look != core.Rings && g.look != core.Free && g.look != core.FlatHexagons {
		g.coordinates = g.coordinatesOf(board)
	}
	return g
}

// tiled reports whether the cells are areas that touch, rather than points.
func (g *geometry) tiled() bool {
	return g.look == core.Squares || g.look == core.Hexagons || g.look == core.FlatHexagons
}

// radius is the distance from the origin to the farthest cell.
func (g *geometry) radius() float64 {
	radius := 0.0
	for _, place := range g.places {
		radius = max(radius, place.length())
	}
	return radius
}

// shortestGap returns the least distance between two different places.
func shortestGap(places []vector) float64 {
	gap := math.Inf(1)
	for i, p := range places {
		for _, q := range places[:i] {
			if !p.near(q) {
				gap = min(gap, p.minus(q).length())
			}
		}
	}
	if math.IsInf(gap, 1) {
		return 1
	}
	return gap
}

// pitch returns the least distance between two files, and between two ranks.
func (g *geometry) pitch() vector {
	files, ranks := make([]vector, len(g.places)), make([]vector, len(g.places))
	for c, place := range g.places {
		files[c].x, ranks[c].y = place.x, place.y
	}
	return vector{shortestGap(files), shortestGap(ranks)}
}

// linesOf lists each pair of joined cells once.
func (g *geometry) linesOf(board *core.Board) []line {
	var lines []line
	for from := range board.All().Cells() {
		for to := range board.Beside(core.SetOf(from), board.Lines()...).Cells() {
			if from < to {
				lines = append(lines, g.lineBetween(board, from, to)...)
			}
		}
	}
	return lines
}

// lineBetween joins neighbours on a ring along it, and others straight. The
// two points of a ring of two are neighbours both ways round.
func (g *geometry) lineBetween(board *core.Board, a, b core.Cell) []line {
	var arcs []line
	if g.look == core.Rings && board.Points[a].File == board.Points[b].File {
		arcs = xslices.Filter([]line{{a, b, true}, {b, a, true}}, g.clear)
	}
	if len(arcs) == 0 {
		return []line{{from: a, to: b}}
	}
	return arcs
}

// clear reports whether an arc passes over no cell.
func (g *geometry) clear(arc line) bool {
	from := g.places[arc.from]
	return !slices.ContainsFunc(g.places, func(p vector) bool {
		turn := turnBetween(from, p)
		onRing := math.Abs(p.length()-from.length()) < tolerance
		return onRing && !p.near(from) && turn < g.sweep(arc)-tolerance
	})
}

// sweep is the angle that an arc turns through.
func (g *geometry) sweep(arc line) float64 {
	return turnBetween(g.places[arc.from], g.places[arc.to])
}

// turnBetween is the anticlockwise angle from one place to another.
func turnBetween(from, to vector) float64 {
	return math.Mod(to.angle()-from.angle()+2*math.Pi, 2*math.Pi)
}

// along returns the place that is a share of the way along a line.
func (g *geometry) along(l line, share float64) vector {
	from, to := g.places[l.from], g.places[l.to]
	if l.arc {
		return polar(from.length(), from.angle()+share*g.sweep(l))
	}
	return from.plus(to.minus(from).times(share))
}

// span is the length of a line.
func (g *geometry) span(l line) float64 {
	if l.arc {
		return g.places[l.from].length() * g.sweep(l)
	}
	return g.places[l.to].minus(g.places[l.from]).length()
}
