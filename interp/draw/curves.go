package draw

import (
	"math"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// curveParts is how many straight parts stand for a curve.
const curveParts = 48

func sampled(at func(share float64) vector) []vector {
	return xslices.Tabulate(curveParts+1, func(i int) vector { return at(float64(i) / curveParts) })
}

// bezier returns the cubic curve from a to d.
func bezier(a, b, c, d vector) []vector {
	return sampled(func(t float64) vector {
		u := 1 - t
		return a.times(u * u * u).plus(b.times(3 * u * u * t)).plus(c.times(3 * u * t * t)).plus(d.times(t * t * t))
	})
}

// bow joins two places by a curve, so that it does not seem to join the cells between.
func bow(from, to vector) []vector {
	third := to.minus(from).times(1.0 / 3)
	aside := third.unit().left().times(0.5)
	return bezier(from, from.plus(third).plus(aside), to.minus(third).plus(aside), to)
}

// loopsOf returns each of a board's loops once.
func (g *geometry) loopsOf(board *core.Board) (loops []line) {
	dirs := xslices.Indices[core.Dir](board.Directions, func(d core.Direction) bool { return d.Loop })
	for from := range board.All().Cells() {
		for to := range board.Beside(core.SetOf(from), dirs...).Cells() {
			if a, b := g.places[from], g.places[to]; from < to && b.minus(a).length() > 1+tolerance {
				loops = append(loops, line{from: from, to: to, curve: g.loop(a, b)})
			}
		}
	}
	return loops
}

// loop leaves the board at one place and comes back at another. Between two sides that
// meet, it is three quarters of an ellipse about their corner.
func (g *geometry) loop(from, to vector) []vector {
	out, in := g.nearestSide(from), g.nearestSide(to)
	if math.Abs(out.dot(in)) > tolerance {
		reach := 1 + to.minus(from).length()/4
		aside := to.minus(from).unit().left().times(reach * max(0, -out.dot(in)))
		return bezier(from, from.plus(out.times(reach)).plus(aside), to.plus(in.times(reach)).plus(aside), to)
	}
	corner := from.plus(in.times(to.minus(from).dot(in)))
	return sampled(func(share float64) vector {
		sin, cos := math.Sincos(-1.5 * math.Pi * share)
		return corner.plus(from.minus(corner).times(cos)).plus(to.minus(corner).times(sin))
	})
}

// nearestSide returns the shortest way off the board from a place.
func (g *geometry) nearestSide(place vector) vector {
	return slices.MinFunc(g.outline(), func(a, b side) int {
		return round((a.reach - place.dot(a.facing) - b.reach + place.dot(b.facing)) / tolerance)
	}).facing
}
