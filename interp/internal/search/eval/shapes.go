package eval

import (
	"math"

	"github.com/roka-games/roka/internal/core"
)

// The terms for goals that ask for pieces in a shape.

const (
	// radiusWorth is for each unit of a set's radius, middleWorth for each of its
	// distance from the middle of the board, and groupWorth for each of its groups.
	radiusWorth, middleWorth, groupWorth = 520, 170, 25
	// memberWorth is the most that a piece which must connect is worth. It helps to
	// block, but it is one more to bring in.
	memberWorth = 40
)

// spread adds a term that rises as the cells of a set come together: near their
// own centre, in few groups, and near the middle of the board, from where they
// have least far to go.
func (d *deriver[R]) spread(a aim, e core.Connected) {
	cells, ok := d.enter(e.Of, core.NoDir)
	if !ok {
		return
	}
	touching := d.links(core.DirUnion{A: e.Dirs, B: core.Reversed{Of: e.Dirs}}.Resolve(d.prog.Board, core.NoDir)...)
	places := d.places()
	d.add(a, func(v *view[R]) int {
		group := v.sets[cells]
		if group.Empty() {
			return 0
		}
		var total place
		for left := group; !left.Empty(); left = left.Others() {
			p := &places[left.First()]
			total = place{total.x + p.x, total.y + p.y, total.square + p.square}
		}
		n := float64(group.Count())
		variance := max(total.square/n-(total.x*total.x+total.y*total.y)/(n*n), 0)
		// A disc of n cells has a variance of n/2π.
		excess := math.Sqrt(variance) - math.Sqrt(n/(2*math.Pi))
		return -int(radiusWorth*excess+middleWorth*math.Sqrt(total.square/n)) - groupWorth*touching.groups(group)
	})
	for _, piece := range mentioned(e.Of) {
		d.worth[piece] = min(d.worth[piece], memberWorth)
	}
}

// place is where a cell lies from the middle of the board, and the square of its
// distance.
type place struct{ x, y, square float64 }

func (d *deriver[R]) places() []place {
	points := d.prog.Board.Points
	var midX, midY float64
	for _, p := range points {
		midX, midY = midX+p.X/float64(len(points)), midY+p.Y/float64(len(points))
	}
	places := make([]place, len(d.layout.Cell))
	for cell, p := range points {
		x, y := p.X-midX, p.Y-midY
		places[d.layout.Bit[cell]] = place{x, y, x*x + y*y}
	}
	return places
}

// groups counts the separate groups of a set.
func (l *links[R]) groups(cells set[R]) int {
	joined := cells.And(l.beside(cells))
	n := cells.Except(joined).Count()
	for ; !joined.Empty(); n++ {
		others := joined.Others()
		joined = others.Except(l.flood(joined.Except(others), others))
	}
	return n
}

// linkWorth is for each cell less that a connection needs.
const linkWorth = 150

// connection adds a term that rises as a group needs fewer empty cells to reach a
// target.
func (d *deriver[R]) connection(a aim, e core.Group, target core.Set) {
	from, okFrom := d.enter(e.From, core.NoDir)
	through, okThrough := d.enter(e.Through, core.NoDir)
	goal, okGoal := d.enter(target, core.NoDir)
	if !okFrom || !okThrough || !okGoal {
		return
	}
	touching := d.links(e.Dirs.Resolve(d.prog.Board, core.NoDir)...)
	d.add(a, func(v *view[R]) int {
		var reached set[R]
		own, front := v.sets[through], v.sets[from]
		for needed := 0; ; needed++ {
			free := front.And(own)
			free = free.Or(touching.flood(free, own.Except(reached)))
			reached = reached.Or(free)
			if !reached.And(v.sets[goal]).Empty() {
				return -linkWorth * needed
			}
			bought := front.Or(touching.beside(free)).And(v.sets[v.vacant]).Except(reached)
			if bought.Empty() {
				return -goalWorth - linkWorth*longestRoad
			}
			reached = reached.Or(bought)
			front = touching.beside(bought).Except(reached)
		}
	})
}
