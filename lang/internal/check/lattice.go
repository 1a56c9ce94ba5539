package check

import (
	"strings"

	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang/internal/geometry"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// lattice builds a board of squares or hexagons. It returns nil after an error.
func (c *checker) lattice(s *syntax.Lattice) *geometry.Board {
	l := geometry.Lattice{Hex: s.Keyword+s.SizeOf != "grid", Hexagon: s.Side != nil, Edges: s.Edges}
	written := s.Lengths
	if l.Hexagon {
		written = []syntax.Amount{s.Side}
	}
	lengths := c.lengths(s.Pos, s.Size, written)
	switch {
	case lengths == nil:
		return nil
	case l.Hexagon:
		l.Width = max(0, 2*lengths[0]-1)
		l.Height = l.Width
	case len(lengths) == 2:
		l.Width, l.Height = lengths[0], lengths[1]
	case len(lengths) > 3 || l.Hex || lengths[2] == 0:
		c.diags.Errorf(s.Pos, "a board has a width and a height, and a grid may also have layers").Hintf("write it like `hex 9x9` or `grid 4x4x4`")
		return nil
	default:
		l.Width, l.Height, l.Layers = lengths[0], lengths[1], lengths[2]
	}
	if s.Edges && (l.Hex || l.Layers > 0 || s.Only != nil) {
		c.diags.Errorf(s.Pos, "only a flat grid with squares of both colours can have edges").Hintf("leave out `with edges`")
		return nil
	}
	if s.Only != nil {
		l.OnlyDark, l.OnlyLight = s.Only.Text == "dark", s.Only.Text == "light"
		c.indexOf(nameRef{s.Only, &scope{}}, []string{"dark", "light"}, "a colour of square")
		if l.Hex {
			c.diags.Errorf(s.Only.Pos, "only a grid has dark and light squares").Hintf("take cells out with `without`")
		}
	}
	if s.OnPoints && (l.Hex || s.Edges) {
		c.diags.Errorf(s.Pos, "only a grid without edges can be played on points").Hintf("leave out `on points`")
	}
	l.Without = c.holes(s.Without, l)
	board, err := l.Build()
	c.reportBoardError(s.Pos, err)
	if err == nil {
		board.OnPoints = s.OnPoints
	}
	return board
}

// lengths returns the numbers of a size, which is written in one of two ways. It is nil after an error.
func (c *checker) lengths(pos syntax.Pos, size *syntax.Size, written []syntax.Amount) []int {
	if size != nil {
		return xslices.Map(strings.Split(size.Text, "x"), func(digits string) int {
			return c.integer(&syntax.Number{Span: size.Span, Text: digits}, &scope{})
		})
	}
	if plain, ok := written[0].(*syntax.Number); ok && len(written) == 1 {
		return []int{c.integer(plain, &scope{})}
	}
	early := c.preview(nil)
	if early == nil {
		return nil
	}
	placeholders := early.placeholders
	lengths := xslices.Map(written, func(e syntax.Amount) int { return early.fixedNumber(e, early.begin(pos), 1) })
	if early.placeholders == placeholders {
		return lengths
	}
	if len(*c.diags) == 0 {
		c.diags.Errorf(pos, "the size of the board cannot depend on the board").Hintf("write a plain number, or a setting")
	}
	return nil
}
