package eval

import (
	"math"

	"github.com/roka-games/roka/internal/core"
)

// The terms for goals that ask for pieces to be connected.

const (
	// radiusPoints is for each unit of a set's radius, centrePoints for each of its
	// distance from the middle of the board, and groupPoints for each of its groups.
	radiusPoints, centrePoints, groupPoints = 520, 170, 25
	// memberValue is the most that a piece which must connect is worth. It helps to
	// block, but it is one more to bring in.
	memberValue = 40
)

// concentration adds a term that rises as the cells of a set come together: near their
// own centre, in few groups, and near the middle of the board, from where they
// have least far to go.
func (d *deriver[R]) concentration(w weight, e core.Connected) {
	cells, ok := d.compile(e.Of, core.NoDir)
	if !ok {
		return
	}
	adjacent := d.links(core.DirUnion{A: e.Dirs, B: core.Reversed{Of: e.Dirs}}.Resolve(d.prog.Board, core.NoDir)...)
	centred := d.centred()
	d.add(w, func(pos *position[R]) int {
		group := pos.sets[cells]
		if group.Empty() {
			return 0
		}
		var total coordinates
		for left := group; !left.Empty(); left = left.Others() {
			c := &centred[left.First()]
			total = coordinates{total.x + c.x, total.y + c.y, total.square + c.square}
		}
		n := float64(group.Count())
		variance := max(total.square/n-(total.x*total.x+total.y*total.y)/(n*n), 0)
		// A disc of n cells has a variance of n/2π.
		excess := math.Sqrt(variance) - math.Sqrt(n/(2*math.Pi))
		return -int(radiusPoints*excess+centrePoints*math.Sqrt(total.square/n)) - groupPoints*adjacent.groups(group)
	})
	for _, piece := range piecesIn(e.Of) {
		d.values[piece] = min(d.values[piece], memberValue)
	}
}

// coordinates is where a cell lies from the middle of the board, and the square of its
// distance.
type coordinates struct{ x, y, square float64 }

func (d *deriver[R]) centred() []coordinates {
	points := d.prog.Board.Points
	var midX, midY float64
	for _, c := range points {
		midX, midY = midX+c.X/float64(len(points)), midY+c.Y/float64(len(points))
	}
	centred := make([]coordinates, len(d.layout.Cell))
	for cell, c := range points {
		x, y := c.X-midX, c.Y-midY
		centred[d.layout.Bit[cell]] = coordinates{x, y, x*x + y*y}
	}
	return centred
}

// groups counts the separate groups of a set.
func (l *links[R]) groups(cells set[R]) int {
	joined := cells.And(l.Beside(cells))
	n := cells.Except(joined).Count()
	for ; !joined.Empty(); n++ {
		others := joined.Others()
		joined = others.Except(l.flood(joined.Except(others), others))
	}
	return n
}

// linkPoints is for each cell less that a connection needs.
const linkPoints = 150

// connection adds a term that rises as a group needs fewer empty cells to reach a
// target.
func (d *deriver[R]) connection(w weight, e core.Group, target core.Set) {
	from, okFrom := d.compile(e.From, core.NoDir)
	through, okThrough := d.compile(e.Through, core.NoDir)
	goal, okGoal := d.compile(target, core.NoDir)
	if !okFrom || !okThrough || !okGoal {
		return
	}
	adjacent := d.links(e.Dirs.Resolve(d.prog.Board, core.NoDir)...)
	if d.traits.Placement && d.twoDistance(w, adjacent, [2]slot{from, goal}, through) {
		return
	}
	d.add(w, func(pos *position[R]) int {
		var reached set[R]
		own, front := pos.sets[through], pos.sets[from]
		for needed := 0; ; needed++ {
			free := front.And(own)
			free = free.Or(adjacent.flood(free, own.Except(reached)))
			reached = reached.Or(free)
			if !reached.And(pos.sets[goal]).Empty() {
				return -linkPoints * needed
			}
			added := front.Or(adjacent.Beside(free)).And(pos.sets[pos.vacant]).Except(reached)
			if added.Empty() {
				return -goalPoints - linkPoints*maxPathLength
			}
			reached = reached.Or(added)
			front = adjacent.Beside(added).Except(reached)
		}
	})
}
