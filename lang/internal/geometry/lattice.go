package geometry

import (
	"math"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// Lattice describes a board of squares or of hexagons.
type Lattice struct {
	Width, Height int
	// Layers is zero for a flat board.
	Layers int
	// Edges makes cells of the edges and joints of a flat grid.
	Edges bool
	// Hex sets each rank half a cell to the right of the one below.
	Hex bool
	// Hexagon cuts the sharp corners off a Hex lattice of equal, odd sides.
	Hexagon bool
	Without []Rectangle
	// OnlyDark and OnlyLight keep the squares of one colour.
	OnlyDark, OnlyLight bool
}

// hexSteps is how each direction changes file and rank among hexagons.
var hexSteps = []offset{Northeast: {0, 1}, East: {1, 0}, Southeast: {1, -1}, Southwest: {0, -1}, West: {-1, 0}, Northwest: {-1, 1}}

// hexRankHeight is the distance between ranks of hexagons one unit apart.
var hexRankHeight = math.Sqrt(3) / 2

// Build returns the board.
func (l Lattice) Build() (*Board, error) {
	switch {
	case l.Width > MaxFiles:
		return nil, errTooManyFiles
	case l.Height > 2*core.MaxCells, l.Height*l.Layers > 2*core.MaxCells:
		return nil, errTooManyCells
	}
	shape := l.shape()
	places := l.places(shape)
	if l.Edges {
		places = withSides(places)
	}
	switch {
	case len(places) == 0:
		return nil, errorf("check its size, and what `without` takes away", "the board has no cells")
	case len(places) > core.MaxCells:
		return nil, errTooManyCells
	}
	look, steps, touching := core.Squares, compassSteps, []offset{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}
	if l.Hex {
		look, steps, touching = core.Hexagons, hexSteps, hexSteps
	}
	b := newBoard(look, places)
	for d, step := range steps[:South] {
		b.linkAll(core.Dir(d), step.from)
	}
	b.width, b.height, b.layers, b.sixCorners = l.Width, l.Height, l.Layers, l.Hexagon
	if l.Edges {
		b.joinSides()
	}
	if l.Layers > 0 {
		b.joinLayers()
	}
	b.edge = func() core.CellSet {
		outside := l.outside(shape, touching)
		return b.where(func(p core.Point) bool {
			return slices.ContainsFunc(touching, func(step offset) bool { return outside[step.from(SquareOf(p))] })
		})
	}
	return b, nil
}

// joinLayers adds the directions `up` and `down`, and those such as `up_north`.
func (b *Board) joinLayers() {
	rise := func(name, opposite string, step offset) {
		b.linkAll(b.addPair(name, opposite), func(s Square) Square {
			s.Layer++
			return step.from(s)
		})
	}
	rise("up", "down", offset{})
	for d, name := range Compass {
		rise("up_"+name, "down_"+Compass[Rotate(core.Dir(d), 4)], compassSteps[d])
	}
}

// up is the first direction after the compass, on a board with layers.
const up = Northwest + 1

// Orthogonal returns the directions that change only one of file, rank and layer.
func (b *Board) Orthogonal() core.Fixed {
	if b.layers == 0 {
		return core.Fixed{North, East, South, West}
	}
	return core.Fixed{North, East, South, West, up, up + 1}
}

// Diagonal returns those that change more than one.
func (b *Board) Diagonal() core.Fixed {
	dirs := core.Fixed{Northeast, Southeast, Southwest, Northwest}
	for d := up + 2; b.layers > 0 && d < up+2+2*core.Dir(len(Compass)); d++ {
		dirs = append(dirs, d)
	}
	return dirs
}

// Layer returns the cells of a layer.
func (b *Board) Layer(n int) core.CellSet {
	return b.where(func(p core.Point) bool { return p.Layer == n })
}

// shape returns the squares of the board, of both colours, by layer, rank and file.
func (l Lattice) shape() (squares []Square) {
	for layer := min(1, l.Layers); layer <= l.Layers; layer++ {
		holes := l.holes(layer)
		for rank := 1; rank <= l.Height; rank++ {
			for file := 1; file <= l.Width; file++ {
				offCentre := file + rank - (l.Width + 1)
				if cut := l.Hexagon && max(offCentre, -offCentre) > l.Width/2; !cut && holes[rank]>>file&1 == 0 {
					squares = append(squares, Square{File: file, Rank: rank, Layer: layer})
				}
			}
		}
	}
	return squares
}

// holes returns, for each rank of a layer, a bit for each file that is taken out.
func (l Lattice) holes(layer int) []uint32 {
	holes := make([]uint32, l.Height+1)
	for _, r := range l.Without {
		if !r.Has(Square{File: r.A.File, Rank: r.A.Rank, Layer: layer}) {
			continue
		}
		files := uint32(2)<<max(r.A.File, r.B.File) - 1<<min(r.A.File, r.B.File)
		for rank := min(r.A.Rank, r.B.Rank); rank <= min(l.Height, max(r.A.Rank, r.B.Rank)); rank++ {
			holes[rank] |= files
		}
	}
	return holes
}

func (l Lattice) places(shape []Square) []Place {
	var places []Place
	for _, s := range shape {
		if l.OnlyDark && !s.dark() || l.OnlyLight && s.dark() {
			continue
		}
		x, y := float64(s.File-1+max(0, s.Layer-1)*(l.Width+1)), float64(s.Rank-1)
		if l.Hex {
			x, y = x+y/2, y*hexRankHeight
		}
		places = append(places, Place{s, x, y})
	}
	return places
}

// outside returns the squares round a shape, but not those of holes within it.
func (l Lattice) outside(shape []Square, touching []offset) map[Square]bool {
	inside := make(map[Square]bool, len(shape))
	for _, s := range shape {
		inside[s] = true
	}
	frame, outside := Rectangle{B: Square{File: l.Width + 1, Rank: l.Height + 1}}, make(map[Square]bool)
	queue := xslices.Tabulate(l.Layers+1, func(layer int) Square { return Square{Layer: layer} })
	for ; len(queue) > 0; queue = queue[1:] {
		for _, step := range touching {
			if next := step.from(queue[0]); frame.Has(next) && !inside[next] && !outside[next] {
				outside[next] = true
				queue = append(queue, next)
			}
		}
	}
	return outside
}
