package geometry

import (
	"fmt"
	"math"
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// The compass, clockwise.
const (
	North core.Dir = iota
	Northeast
	East
	Southeast
	South
	Southwest
	West
	Northwest
)

// Compass names the first directions of every board.
var Compass = []string{"north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"}

// compassSteps is how each compass direction changes file and rank on a grid.
var compassSteps = []offset{{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}}

// Rotate turns a compass direction clockwise by eighths of a circle.
func Rotate(d core.Dir, eighths int) core.Dir { return (d + core.Dir(eighths)) & 7 }

// Turn is Rotate as someone who faces along a line sees it. Where six lines meet,
// each diagonal turn leads to the nearest line, and a square turn to north or
// south, where there is none.
func (b *Board) Turn(facing core.Dir, eighths int) core.Dir {
	sixths := []core.Dir{Northeast, East, Southeast, Southwest, West, Northwest}
	from := slices.Index(sixths, facing)
	switch {
	case from < 0 || b.HasLinks(North) || slices.ContainsFunc(sixths, func(d core.Dir) bool { return !b.HasLinks(d) }):
		return Rotate(facing, eighths)
	case eighths == 2:
		return North
	case eighths == 6:
		return South
	}
	return sixths[(from+(3*eighths+2)/4)%len(sixths)]
}

// IsCompass reports whether a direction is one of the compass.
func IsCompass(d core.Dir) bool { return d <= Northwest }

// Direction finds a direction by its name.
func (b *Board) Direction(name string) (core.Dir, bool) {
	i := slices.IndexFunc(b.Directions, func(d core.Direction) bool { return d.Name == name })
	return core.Dir(i), i >= 0
}

const oneOpposite = "a direction has one opposite: leave out `opposite`, or choose other names"

// Declare returns the direction of a name, which is made if it is new. An empty
// opposite leaves the way back without a name that a ruleset could write.
func (b *Board) Declare(name, opposite string) (core.Dir, error) {
	if d, ok := b.Direction(name); ok {
		if known := b.Directions[b.Directions[d].Opposite].Name; opposite != "" && opposite != known {
			return 0, errorf(oneOpposite, "the opposite of `%s` is already `%s`", name, known)
		}
		return d, nil
	}
	if opposite == "" {
		opposite = "opposite(" + name + ")"
	}
	if d, ok := b.Direction(opposite); ok {
		return 0, errorf(oneOpposite, "`%s` is already the opposite of `%s`", opposite, b.Directions[b.Directions[d].Opposite].Name)
	}
	if len(b.Directions)+2 > MaxDirections {
		return 0, errTooManyDirections
	}
	return b.addPair(name, opposite), nil
}

func (b *Board) addPair(name, opposite string) core.Dir {
	d := core.Dir(len(b.Directions))
	if name == opposite {
		b.addDirection(name, d)
	} else {
		b.addDirection(name, d+1)
		b.addDirection(opposite, d)
	}
	return d
}

func (b *Board) addDirection(name string, opposite core.Dir) {
	b.Directions = append(b.Directions, core.Direction{Name: name, Opposite: opposite, Links: make([][]core.Cell, len(b.Points))})
}

// Link joins each cell of a path to the next in a direction, and back in its
// opposite.
func (b *Board) Link(d core.Dir, path ...core.Cell) {
	for i := 1; i < len(path); i++ {
		b.addLink(d, path[i-1], path[i])
		b.addLink(b.Directions[d].Opposite, path[i], path[i-1])
	}
}

func (b *Board) addLink(d core.Dir, from, to core.Cell) {
	links := &b.Directions[d].Links[from]
	if i, found := slices.BinarySearch(*links, to); !found {
		*links = slices.Insert(*links, i, to)
	}
}

// linkAll links every tile to the one that a function gives for its square.
// Only a leap may lead from a cell to itself.
func (b *Board) linkAll(d core.Dir, next func(Square) Square) {
	for from := range b.Tiles().Cells() {
		if to, ok := b.cells[next(SquareOf(b.Points[from]))]; ok && (to != from || b.Directions[d].Leap) {
			b.Link(d, from, to)
		}
	}
}

// Line joins the cells of a path so that a piece can go straight along it.
// Parallel lines share a direction, and a line that bends has its own.
func (b *Board) Line(path []core.Cell) error {
	name := fmt.Sprintf("line %d", len(b.Directions))
	if bearing, straight := b.bearing(path); straight {
		if bearing >= 180 {
			bearing, path = bearing-180, slices.Clone(path)
			slices.Reverse(path)
		}
		name = fmt.Sprintf("bearing %d", bearing)
		if bearing%45 == 0 {
			name = Compass[bearing/45]
		}
	}
	d, err := b.Declare(name, "")
	if err == nil {
		b.Link(d, path...)
	}
	return err
}

// bearing returns the whole degrees, clockwise from north, at which a path
// runs, and whether it keeps to them.
func (b *Board) bearing(path []core.Cell) (int, bool) {
	degrees := func(i int) int {
		return int(math.Round(b.angle(path[i-1], path[i])*180/math.Pi)+360) % 360
	}
	for i := 2; i < len(path); i++ {
		if degrees(i) != degrees(1) {
			return 0, false
		}
	}
	return degrees(1), true
}

// angle is the way from one cell to another, in radians clockwise from north.
func (b *Board) angle(from, to core.Cell) float64 {
	p, q := b.Points[from], b.Points[to]
	return math.Atan2(q.X-p.X, q.Y-p.Y)
}

// Leaps returns the directions that go some cells along one of some axes, which
// must be orthogonal, and some cells to either side.
func (b *Board) Leaps(ahead, aside int, axes ...core.Dir) (core.Fixed, error) {
	if b.Look != core.Squares && b.Look != core.Lines {
		return nil, errorf("give the board a `direction` of its own for the leap", "leaps need a board with square files and ranks")
	}
	var leaps core.Fixed
	for _, axis := range axes {
		if !IsCompass(axis) || axis%2 != 0 {
			return nil, errorf("write it like `leaps(2, 1, forward)`", "a leap is counted north, east, south or west")
		}
		for _, side := range []core.Dir{Rotate(axis, 2), Rotate(axis, -2)} {
			f, s := compassSteps[axis], compassSteps[side]
			d, err := b.leap(offset{ahead*f.File + aside*s.File, ahead*f.Rank + aside*s.Rank})
			if err != nil {
				return nil, err
			}
			leaps = append(leaps, d)
		}
	}
	slices.Sort(leaps)
	return slices.Compact(leaps), nil
}

func (b *Board) leap(step offset) (core.Dir, error) {
	const name = "leap(%d, %d)"
	return b.leapTo(fmt.Sprintf(name, step.File, step.Rank), fmt.Sprintf(name, -step.File, -step.Rank), step.from)
}

// Mirror returns the direction that exchanges a cell's file and rank.
func (b *Board) Mirror() (core.Dir, error) {
	const name = "mirror()" // not "mirror", which a board may declare
	return b.leapTo(name, name, func(s Square) Square { return Square{File: s.Rank, Rank: s.File, Layer: s.Layer} })
}

// leapTo returns the leap of a name. A new one leads to the square that a function gives.
func (b *Board) leapTo(name, opposite string, next func(Square) Square) (core.Dir, error) {
	if d, ok := b.Direction(name); ok {
		return d, nil
	}
	d, err := b.DeclareLeap(name, opposite)
	if err == nil {
		b.linkAll(d, next)
	}
	return d, err
}

// DeclareLeap is Declare for a direction that is no line of the board.
func (b *Board) DeclareLeap(name, opposite string) (core.Dir, error) {
	d, err := b.Declare(name, opposite)
	if err == nil {
		b.Directions[d].Leap, b.Directions[b.Directions[d].Opposite].Leap = true, true
	}
	return d, err
}
