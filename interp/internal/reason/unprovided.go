package reason

import (
	"fmt"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/notation"
)

// compassPoints is how many directions lead from a square to its neighbours.
const compassPoints = 8

// unprovided explains a move that no line comes near to.
func (q *inquiry) unprovided() Answer {
	cells, opening := q.sketch.Cells, q.sketch.Signs[0]
	switch first := cells[0]; {
	case opening == "@" && !q.hasLine(func(l core.PieceLine) bool { return l.Line.FromHand }):
		return q.cited(NoRule, "no rule lets "+q.mover()+" place a piece")
	case opening != "":
		if answer, ok := q.overlong(); ok {
			return answer
		}
		return q.cited(NoRule, "no rule gives such a move").offering("; "+q.mover()+" can play ", q.Texts)
	case q.Position.Cells[first] == core.NoPiece:
		return q.noPiece(first)
	case !q.commands(first):
		owner := q.Program.Pieces[q.Position.Cells[first]].Owner
		return q.cited(WrongTurn, fmt.Sprintf("%s belongs to %s, and it is the turn of %s", q.piece(q.Position, first), q.player(owner), q.mover()))
	}
	if answer, ok := q.overlong(); ok {
		return answer
	}
	return q.withDormant(q.unreachable())
}

// withDormant adds a line of the piece that the settings have turned off, since
// the player may have been counting on it.
func (q *inquiry) withDormant(a Answer) Answer {
	lines := authored(q.Program.Pieces[q.Position.Cells[q.sketch.Cells[0]]].Disabled...)
	if lines != nil {
		a.Reason += fmt.Sprintf("; the settings turn off %s (%s)", excerpt(lines[0].Text), q.place(lines[:1]))
		a.Lines = append(a.Lines, lines...)
	}
	return a
}

// noPiece allows for a player who names only where a piece is to go.
func (q *inquiry) noPiece(cell core.Cell) Answer {
	meant := q.where(func(i int) bool { return len(q.sketch.Cells) == 1 && q.Moves[i].Route.To == cell })
	return q.cited(NoPiece, "there is no piece on "+q.cell(cell)).offering("; to move one there, write ", meant)
}

// overlong explains a move that starts as a legal one does, and then leaves it.
func (q *inquiry) overlong() (Answer, bool) {
	cells, least := q.sketch.Cells, 2
	if q.sketch.Signs[0] != "" {
		least = 1
	}
	for n := len(cells) - 1; n >= least; n-- {
		start := q.sketch.Start(n)
		var lines []*core.Source
		begun := q.where(func(i int) bool {
			fits := start.Fit(q.Program, &q.Moves[i]) != notation.Unlike
			if fits {
				lines = append(lines, q.Moves[i].Line.Source)
			}
			return fits
		})
		if begun != nil {
			reason := fmt.Sprintf("the move cannot go on from %s to %s", q.cell(cells[n-1]), q.cell(cells[n]))
			return q.cited(NoRule, reason, lines...).offering("; it can be ", begun), true
		}
	}
	return Answer{}, false
}

// unreachable explains a piece's move by the lie of the board.
func (q *inquiry) unreachable() Answer {
	from := q.sketch.Cells[0]
	piece, name := q.Position.Cells[from], q.piece(q.Position, from)
	var lines []*core.Source
	for _, line := range q.Program.Pieces[piece].Lines {
		if !line.FromHand {
			lines = append(lines, line.Source.Outermost())
		}
	}
	own := q.where(func(i int) bool { return q.Moves[i].Origin == from })
	switch {
	case lines == nil:
		return q.cited(NoRule, "no rule lets "+name+" move")
	case len(q.sketch.Cells) == 1:
		return q.cited(Blocked, name+" has no move now", lines...)
	}
	to := q.sketch.Cells[1]
	answer := q.cited(Distance, fmt.Sprintf("%s cannot reach %s", name, q.cell(to)), lines...)
	switch squares, ways := q.Program.Board.Look == core.Squares, q.straightWays(piece); {
	case from == to:
		answer = q.cited(NoRule, name+" would stay where it is")
	case q.inLine(from, to) || q.leaps(piece):
	case !squares:
		answer = q.cited(NoLine, fmt.Sprintf("no line of the board leads straight from %s to %s", q.cell(from), q.cell(to)))
	case ways != "":
		answer = q.cited(Direction, fmt.Sprintf("the %s cannot move that way, only %s", q.words.Piece(piece), ways), lines...)
	case !aligned(q.Program.Board.Points[from], q.Program.Board.Points[to]):
		answer = q.cited(NoLine, fmt.Sprintf("%s shares no rank, file or diagonal with %s", q.cell(to), q.cell(from)), lines...)
	}
	return answer.offering("; the "+q.words.Piece(piece)+" can play ", own)
}

// inLine reports whether a straight line of the board joins two cells.
func (q *inquiry) inLine(from, to core.Cell) bool {
	for d, direction := range q.Program.Board.Directions {
		if _, ok := q.distance(from, to, core.Dir(d)); ok && !direction.Leap {
			return true
		}
	}
	return false
}

// leaps reports whether a piece may leave the straight lines of the board.
func (q *inquiry) leaps(piece core.PieceID) bool {
	return slices.ContainsFunc(q.directionsOf(piece), func(d core.Dir) bool { return q.Program.Board.Directions[d].Leap })
}

// straightWays words a piece's directions, unless a line of it turns a corner
// or it has the whole compass.
func (q *inquiry) straightWays(piece core.PieceID) string {
	dirs := slices.Compact(slices.Sorted(slices.Values(q.directionsOf(piece))))
	if len(dirs) >= compassPoints {
		return ""
	}
	for _, line := range q.Program.Pieces[piece].Lines {
		choices := 0
		core.Each(line.Action, func(a core.Action) { choices += min(1, len(namedDirs(a))) })
		if choices != 1 {
			return ""
		}
	}
	return q.ways(dirs)
}

// aligned reports whether two squares look to be on one rank, file or diagonal,
// though the board may have no direction that way.
func aligned(p, q core.Point) bool {
	across, up := p.File-q.File, p.Rank-q.Rank
	return across == 0 || up == 0 || across == up || across == -up
}
