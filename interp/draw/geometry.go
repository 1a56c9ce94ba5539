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
	// tiles are the cells that are not edges or joints, and tileBounds holds their places.
	tiles      core.CellSet
	tileBounds box
	// origin is where a grid's a1 is, or would be, and block the size of its blocks, or zero.
	origin, block vector
	// lanes spreads stacks out. onPoints says that a grid is drawn as Lines.
	lanes, onPoints bool
	// lines is empty where the cells touch.
	lines []line
	// coordinates is empty where each cell needs its own name.
	coordinates []coordinate
	// bounds holds the cells and the lines.
	bounds box
}

// line joins two cells: straight, anticlockwise round the origin, or along a curve.
type line struct {
	from, to core.Cell
	arc      bool
	curve    []vector
}

func newGeometry(board *core.Board, stacks bool) *geometry {
	g := &geometry{look: board.Look, onPoints: board.OnPoints && board.Look == core.Squares}
	if len(board.Points) == 0 {
		g.bounds = box{high: vector{4, 0.6}} // There is room for dice.
		return g
	}
	g.place(board, stacks)
	if g.onPoints {
		g.look = core.Lines
	}
	if !g.tiled() {
		g.lines = append(g.linesOf(board), g.loopsOf(board)...)
	}
	g.bounds = boxAround(append(xslices.FlatMap(g.lines, func(l line) []vector { return l.curve }), g.places...)...)
	switch {
	case g.look == core.Rings:
		g.bounds = box{}.grown(g.radius())
	case g.lanes:
		g.bounds.high.y = max(g.bounds.high.y, g.bounds.low.y+laneLength-0.5)
	}
	switch {
	case board.Points[0].Layer > 0:
		g.coordinates = g.layerCoordinates(board)
	case g.look != core.Rings && g.look != core.Free && g.look != core.FlatHexagons:
		g.coordinates = g.coordinatesOf(board)
	}
	return g
}

// place works out where the cells are.
func (g *geometry) place(board *core.Board, stacks bool) {
	g.places = xslices.Map(board.Points, func(p core.Point) vector { return vector{p.X, p.Y} })
	g.tiles = board.Sites(core.Tile)
	scale := vector{1, 1} // A tile is one unit wide, even if no other touches it.
	if !g.tiled() {
		scale = scale.times(1 / shortestGap(g.places))
	}
	flat := g.look == core.Squares && !g.hasEdges() && board.Points[0].Layer == 0
	if flat {
		g.block = vector{float64(board.Block.Files), float64(board.Block.Ranks)}
	}
	g.lanes = flat && stacks && !g.onPoints && g.block == vector{} && boxAround(g.places...).size().y < 1+tolerance
	if g.lanes {
		scale.y = 2 * laneLength
	}
	for c, place := range g.places {
		g.places[c] = vector{place.x * scale.x, place.y * scale.y}
	}
	tiles := slices.Collect(g.tiles.Cells())
	if len(tiles) == 0 { // With no tiles to lie between, edges are cells like any other.
		g.tiles, tiles = board.All(), slices.Collect(board.All().Cells())
	}
	first := board.Points[tiles[0]]
	g.origin = g.places[tiles[0]].minus(vector{float64(first.File - 1), float64(first.Rank - 1)})
	g.tileBounds = boxAround(xslices.Map(tiles, func(c core.Cell) vector { return g.places[c] })...)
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

// linesOf lists each pair of joined cells once. A grid on points has lines only along its
// files and ranks.
func (g *geometry) linesOf(board *core.Board) []line {
	var lines []line
	dirs := slices.DeleteFunc(board.Lines(), func(d core.Dir) bool { return board.Directions[d].Loop })
	for from := range board.All().Cells() {
		for to := range board.Beside(core.SetOf(from), dirs...).Cells() {
			if from < to && (!g.onPoints || g.places[to].minus(g.places[from]).length() < 1+tolerance) {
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
		arcs = xslices.Filter([]line{{from: a, to: b, arc: true}, {from: b, to: a, arc: true}}, g.clear)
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
	if l.curve != nil {
		i := min(int(share*curveParts), curveParts-1)
		from, to, share = l.curve[i], l.curve[i+1], share*curveParts-float64(i)
	}
	if l.arc {
		return polar(from.length(), from.angle()+share*g.sweep(l))
	}
	return from.plus(to.minus(from).times(share))
}

// span is the length of a line.
func (g *geometry) span(l line) float64 {
	if l.curve != nil {
		return curveParts * l.curve[curveParts/2].minus(l.curve[curveParts/2+1]).length()
	}
	if l.arc {
		return g.places[l.from].length() * g.sweep(l)
	}
	return g.places[l.to].minus(g.places[l.from]).length()
}
