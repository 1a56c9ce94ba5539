package draw

import "math"

// tolerance is how far apart two places may be and still count as one. It
// allows for coordinates that an author has rounded, such as 0.866.
const tolerance = 0.01

// vector is a place or a step on the board. North is up.
type vector struct{ x, y float64 }

func polar(radius, angle float64) vector {
	return vector{radius * math.Cos(angle), radius * math.Sin(angle)}
}

func (v vector) plus(w vector) vector   { return vector{v.x + w.x, v.y + w.y} }
func (v vector) minus(w vector) vector  { return vector{v.x - w.x, v.y - w.y} }
func (v vector) times(k float64) vector { return vector{v.x * k, v.y * k} }
func (v vector) length() float64        { return math.Hypot(v.x, v.y) }
func (v vector) angle() float64         { return math.Atan2(v.y, v.x) }
func (v vector) dot(w vector) float64   { return v.x*w.x + v.y*w.y }
func (v vector) cross(w vector) float64 { return v.x*w.y - v.y*w.x }
func (v vector) near(w vector) bool     { return v.minus(w).length() < tolerance }

// left returns a step turned a quarter anticlockwise.
func (v vector) left() vector { return vector{-v.y, v.x} }

func (v vector) unit() vector { return v.times(1 / max(v.length(), 1e-9)) }

func abs[N int | float64](n N) N { return max(n, -n) }

// box is an upright rectangle.
type box struct{ low, high vector }

// boxAround returns the smallest box that holds one or more places.
func boxAround(places ...vector) box {
	b := box{places[0], places[0]}
	for _, p := range places {
		b.low = vector{min(b.low.x, p.x), min(b.low.y, p.y)}
		b.high = vector{max(b.high.x, p.x), max(b.high.y, p.y)}
	}
	return b
}

func (b box) size() vector { return b.high.minus(b.low) }

func (b box) middle() vector { return b.low.plus(b.high).times(0.5) }

func (b box) moved(step vector) box { return box{b.low.plus(step), b.high.plus(step)} }

func (b box) grown(margin float64) box {
	return box{b.low.minus(vector{margin, margin}), b.high.plus(vector{margin, margin})}
}
