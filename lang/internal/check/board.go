package check

import (
	"errors"
	"slices"
	"strconv"
	"sync"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/lang/internal/geometry"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// buildBoard returns the pieces that are drawn on the board. In place of a board
// that has errors, it sets up a fallback.
func (c *checker) buildBoard() drawing {
	var drawn drawing
	before, stated := len(*c.diags), c.Merged.Board
	switch {
	case stated.Value == nil && !c.Recovery.LostBoard:
		c.errorMissing("board", c.Merged.Start).Hintf("add one, such as `board { grid 8x8 }`, or build on a game, as in `game \"My Game\" extends \"tablut\"`")
	case stated.Value == nil, c.Recovery.LostBoard && stated.Value.Drawing == nil:
	case stated.Value.Drawing != nil:
		drawn = drawing{node: stated.Value.Drawing, generation: stated.Generation}
		var errs []geometry.DrawingError
		c.board, drawn.pieces, errs = geometry.ParseDrawing(drawn.text(), c.isSymbol)
		c.reportDrawingErrors(diag.Error, drawn, errs)
	default:
		c.board = c.shape(stated.Value)
		if len(*c.diags) > before {
			c.board = nil
		} else if c.board != nil {
			c.addLines(stated.Value.Parts)
		}
	}
	if c.board == nil || c.Recovery.LostBoard {
		c.useFallbackBoard()
		return drawing{}
	}
	c.setBoard(c.board)
	return drawn
}

func (c *checker) setBoard(board *geometry.Board) {
	c.board, c.program.Board, c.edge = board, board.Board, sync.OnceValue(board.Edge)
	c.All, c.numberFolds.All = board.All(), board.All()
}

func partsOf[T syntax.BoardPart](parts []syntax.BoardPart) []T {
	var found []T
	for _, part := range parts {
		if t, ok := part.(T); ok {
			found = append(found, t)
		}
	}
	return found
}

// shape builds the cells of a board. It returns nil after an error.
func (c *checker) shape(s *syntax.Board) *geometry.Board {
	points, turns := partsOf[*syntax.Point](s.Parts), partsOf[*syntax.Turn](s.Parts)
	shapes := slices.DeleteFunc(slices.Clone(s.Parts), func(part syntax.BoardPart) bool {
		switch part := part.(type) {
		case *syntax.Lattice, *syntax.Rings:
			return false
		case *syntax.Point:
			return part != points[0]
		}
		return true
	})
	switch {
	case len(shapes) == 0:
		c.diags.Errorf(s.Pos, "the board has no cells").Hintf("give it a shape, such as `grid 8x8`, `hexagon 5` or `rings 6 6 6`")
		return nil
	case len(shapes) > 1:
		c.diags.Errorf(shapes[1].Where().Pos, "the board has a shape already").Hintf("it is on line %d", shapes[0].Where().Pos.Line)
		return nil
	}
	if rings, ok := shapes[0].(*syntax.Rings); ok {
		return c.rings(rings, turns)
	}
	if turns != nil {
		c.diags.Errorf(turns[0].Pos, "only rings can be turned").Hintf("remove this line")
	}
	if lattice, ok := shapes[0].(*syntax.Lattice); ok {
		return c.lattice(lattice)
	}
	return c.points(points)
}

// reportBoardError reports why a board could not be built, if it could not.
func (c *checker) reportBoardError(pos syntax.Pos, err error) {
	if err != nil {
		c.diags.Errorf(pos, "%v", err).Hint = geometry.HintFor(err)
	}
}

func (c *checker) rings(s *syntax.Rings, turns []*syntax.Turn) *geometry.Board {
	top := &scope{}
	rings := make([]geometry.Ring, len(s.Sizes))
	var names []string
	for i, size := range s.Sizes {
		rings[i].Size = c.integer(size, top)
		if i < geometry.MaxFiles {
			names = append(names, string(rune('a'+i)))
		}
	}
	for _, turn := range turns {
		for _, name := range turn.Rings {
			if i, ok := c.indexOf(nameRef{name, top}, names, "a ring"); ok {
				rings[i].Turn += c.decimal(&turn.Degrees)
			}
		}
	}
	board, err := geometry.Rings(rings, !s.Unjoined)
	c.reportBoardError(s.Pos, err)
	return board
}

func (c *checker) points(points []*syntax.Point) *geometry.Board {
	var places []geometry.Place
	seen := make(map[geometry.Square]bool)
	for _, p := range points {
		square, ok := c.square(&p.Cell, &scope{})
		if !ok {
			return nil
		}
		if seen[square] {
			c.diags.Errorf(p.Cell.Pos, "the point %s is stated twice", square).Hintf("give each point a name of its own")
			return nil
		}
		seen[square] = true
		places = append(places, geometry.Place{Square: square, X: c.decimal(&p.X), Y: c.decimal(&p.Y)})
	}
	board, err := geometry.Points(places)
	blamed := points[len(points)-1]
	if crowded, ok := errors.AsType[*geometry.CrowdedError](err); ok {
		blamed = points[crowded.Second]
	}
	c.reportBoardError(blamed.Pos, err)
	return board
}

func (c *checker) decimal(n *syntax.Number) float64 {
	x, err := strconv.ParseFloat(n.Text, 64)
	if err != nil || max(x, -x) > core.MaxNumber {
		c.diags.Errorf(n.Pos, "this number is too large: the limit is %d", core.MaxNumber).Hintf(smallerNumber)
		return 0
	}
	return x
}
