package moves

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/zrf/internal/sexp"
)

// place is where an instruction or a predicate applies: one link from the cursor,
// on a named position, or else at the cursor.
type place struct {
	dir  core.Dir
	cell core.Cell
	// killed says that the position named is no longer on the board.
	killed bool
}

var atCursor = place{dir: core.NoDir, cell: core.NoCell}

// cells returns the place's cell, or none if it is off the board.
func (p place) cells() core.Set {
	switch {
	case p == atCursor:
		return core.Cursor{}
	case p.dir != core.NoDir:
		return core.Beside{Of: core.Cursor{}, Dirs: core.Fixed{p.dir}}
	}
	return core.Constant{Cells: core.SetOf(p.cell)}
}

// place reads the place that may end a form's arguments.
func (r reader) place(rest []*sexp.Node) place {
	if len(rest) == 0 {
		return atCursor
	}
	p, ok := r.findPlace(rest[0])
	if !ok {
		r.reporter.Errorf(rest[0], "`%s` is not a direction or a position", rest[0]).Suggest(rest[0].Text, r.placeNames())
	}
	return p
}

func (r reader) isPlace(n *sexp.Node) bool {
	_, ok := r.findPlace(n)
	return ok
}

func (r reader) findPlace(n *sexp.Node) (place, bool) {
	if n.Head() == "opposite" {
		return r.opposite(n), true
	}
	if n.Kind != sexp.Atom {
		return atCursor, false
	}
	board := r.game.Board
	if dir, ok := board.Dir(r.owner, n.Text); ok {
		return place{dir: dir, cell: core.NoCell}, true
	}
	if cell, ok := board.Cell(n.Text); ok {
		return place{dir: core.NoDir, cell: cell}, true
	}
	return place{dir: core.NoDir, cell: core.NoCell, killed: true}, board.Killed[n.Text]
}

func (r reader) opposite(n *sexp.Node) place {
	if !r.takes(n, 1, 1, "(opposite DIRECTION)") {
		return atCursor
	}
	arg := n.Args()[0]
	p, ok := r.findPlace(arg)
	if !ok || p.dir == core.NoDir {
		r.reporter.Errorf(arg, "there is no direction `%s`", arg).Suggest(arg.Text, r.game.Board.DirNames())
		return atCursor
	}
	p.dir = r.board.Directions[p.dir].Opposite
	if cell := slices.IndexFunc(r.board.Directions[p.dir].Links, func(to []core.Cell) bool { return len(to) > 1 }); cell >= 0 {
		r.reporter.Errorf(n, "`opposite` is not supported for `%s`, which leads to %s from several positions",
			arg, r.board.Points[cell].Name)
	}
	return p
}

func (r reader) placeNames() []string {
	return slices.Concat(r.game.Board.DirNames(), r.game.Board.CellNames())
}
