package check

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang/internal/geometry"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// maxLinks bounds the links that a board or a player's direction lists, since moves
// follow them all.
const maxLinks = 16 * core.MaxCells

// addLines adds the blocks, lines, loops and directions that a board lists.
func (c *checker) addLines(parts []syntax.BoardPart) {
	links := 0
	for _, part := range parts {
		switch s := part.(type) {
		case *syntax.Straight:
			for _, path := range s.Paths {
				if cells, ok := c.path(path, &links); ok {
					c.reportBoardError(path.Pos, c.board.Line(cells))
				}
			}
		case *syntax.Blocks:
			if lengths := c.lengths(s.Pos, s.Size, s.Lengths); lengths != nil {
				c.reportBoardError(s.Pos, c.board.Divide(lengths))
			}
		case *syntax.Loops:
			for _, path := range s.Paths {
				if cells, ok := c.path(path, &links); ok {
					c.reportBoardError(path.Pos, c.board.Loop(cells))
				}
			}
		case *syntax.Direction:
			opposite := ""
			if s.Opposite != nil {
				opposite = s.Opposite.Text
			}
			d, err := c.board.Declare(s.Name.Text, opposite)
			c.addPaths(s, d, err, &links)
		}
	}
}

// addPaths links a direction's paths, unless there was an error in declaring it.
func (c *checker) addPaths(s *syntax.Direction, d core.Dir, err error, links *int) {
	c.reportBoardError(s.Name.Pos, err)
	for _, path := range s.Paths {
		if cells, ok := c.path(path, links); ok && err == nil {
			c.board.Link(d, cells...)
		}
	}
}

// declareTrack declares a player's own direction, which is no line of the board.
func (c *checker) declareTrack(table map[string]symbol, s *syntax.Direction) {
	owner := c.seats[slices.IndexFunc(c.seats, func(p seat) bool {
		v, ok := p.Values.Get(s.Name.Text)
		return ok && v.Statement == s
	})].Name.Text + "'s "
	opposite := ""
	if s.Opposite != nil {
		opposite = owner + s.Opposite.Text
	}
	d, err := c.board.DeclareLeap(owner+s.Name.Text, opposite)
	if !c.noBoard {
		c.addPaths(s, d, err, new(int))
	}
	named := func(d core.Dir) symbol {
		return symbol{result: dirsType, compile: func(u use) value {
			if u.noBoard || err != nil {
				return u.placeholder(dirsType)
			}
			return dirsValue(core.Fixed{d})
		}}
	}
	if s.Opposite != nil {
		table[s.Opposite.Text] = named(c.board.Directions[d].Opposite)
	}
	table[s.Name.Text] = named(d)
}

// path returns the cells of a path, and adds its links to a count.
func (c *checker) path(path *syntax.Path, links *int) ([]core.Cell, bool) {
	var cells []core.Cell
	for i, r := range path.Ranges {
		if *links > maxLinks {
			return nil, false
		}
		next, ok := c.pathCells(r)
		if !ok {
			return nil, false
		}
		if i > 0 && next[0] == cells[len(cells)-1] {
			if r.To == nil && path.Ranges[i-1].To == nil {
				c.diags.Errorf(r.Pos, "%s cannot be joined to itself", r.From.Text).Hintf("name each cell of the line once, in order")
				return nil, false
			}
			next = next[1:] // Two ranges may share a corner.
		}
		cells = append(cells, next...)
		if *links+len(cells)-1 > maxLinks {
			c.diags.Errorf(path.Pos, "the board lists too many links: the limit is %d", maxLinks).Hintf("list each link once")
			*links += len(cells)
			return nil, false
		}
	}
	*links += len(cells) - 1
	if len(cells) < 2 {
		c.diags.Errorf(path.Pos, "%s is joined to nothing", c.cite(path)).Hintf("join cells with dashes, as in `a1-a2` or `d1:a1-a2:h2`")
	}
	return cells, len(cells) > 1
}

// pathCells returns the cells of a range in a path, from its first to its last.
func (c *checker) pathCells(r *syntax.Range) ([]core.Cell, bool) {
	top := &scope{}
	first, ok := c.cell(&r.From, top)
	if !ok || r.To == nil {
		return []core.Cell{first}, ok
	}
	_, ok = c.cell(r.To, top)
	if !ok {
		return nil, false
	}
	ends, _ := c.rectangle(r, top)
	if differ := []bool{ends.A.File != ends.B.File, ends.A.Rank != ends.B.Rank, ends.A.Layer != ends.B.Layer}; xslices.Count(differ, func(d bool) bool { return d }) > 1 {
		c.diags.Errorf(r.Pos, "%s is not in one file or rank", c.cite(r)).Hintf("go round a corner with two ranges, as in `d1:a1-a2:h2`")
		return nil, false
	}
	cells := c.rectanglesOrder([]geometry.Rectangle{ends})()
	return cells, len(cells) > 0
}
