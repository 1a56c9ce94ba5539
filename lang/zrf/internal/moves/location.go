package moves

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/zrf/internal/sexp"
)

// location is the operand that says where an instruction or a predicate applies:
// one link from the cursor, on a named position, or else at the cursor.
type location struct {
	dir  core.Dir
	cell core.Cell
	// killed says that `kill-positions` has removed the position named.
	killed bool
}

var atCursor = location{dir: core.NoDir, cell: core.NoCell}

// cells returns the location's cell, or none if it is off the board.
func (l location) cells() core.Set {
	switch {
	case l == atCursor:
		return core.Cursor{}
	case l.dir != core.NoDir:
		return core.Beside{Of: core.Cursor{}, Dirs: core.Fixed{l.dir}}
	}
	return core.Constant{Cells: core.SetOf(l.cell)}
}

// location parses the location that may end a form's arguments.
func (p parser) location(rest []*sexp.Node) location {
	if len(rest) == 0 {
		return atCursor
	}
	l, ok := p.findLocation(rest[0])
	if !ok {
		p.Errorf(rest[0], "`%s` is not a direction or a position", rest[0]).Suggest(rest[0].Text, p.locationNames())
	}
	return l
}

func (p parser) isLocation(n *sexp.Node) bool {
	_, ok := p.findLocation(n)
	return ok
}

func (p parser) findLocation(n *sexp.Node) (location, bool) {
	if n.Head() == "opposite" {
		return p.opposite(n), true
	}
	if n.Kind != sexp.Atom {
		return atCursor, false
	}
	board := p.game.Board
	if dir, ok := board.Dir(p.owner, n.Text); ok {
		return location{dir: dir, cell: core.NoCell}, true
	}
	if cell, ok := board.Cells[n.Text]; ok {
		return location{dir: core.NoDir, cell: cell}, true
	}
	return location{dir: core.NoDir, cell: core.NoCell, killed: true}, board.Killed[n.Text]
}

func (p parser) opposite(n *sexp.Node) location {
	if !p.checkArity(n, 1, 1, "(opposite DIRECTION)") {
		return atCursor
	}
	arg := n.Args()[0]
	l, ok := p.findLocation(arg)
	if !ok || l.dir == core.NoDir {
		p.Errorf(arg, "there is no direction `%s`", arg).Suggest(arg.Text, p.game.Board.DirNames())
		return atCursor
	}
	l.dir = p.board.Directions[l.dir].Opposite
	if cell := slices.IndexFunc(p.board.Directions[l.dir].Links, func(to []core.Cell) bool { return len(to) > 1 }); cell >= 0 {
		p.Errorf(n, "`opposite` is not supported for `%s`, which leads to %s from several positions", arg, p.board.Points[cell].Name)
	}
	return l
}

func (p parser) locationNames() []string {
	return slices.Concat(p.game.Board.DirNames(), p.game.Board.CellNames())
}
