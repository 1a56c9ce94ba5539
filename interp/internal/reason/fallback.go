package reason

import (
	"fmt"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/notation"
)

// compassPoints is how many directions lead from a square to its neighbours.
const compassPoints = 8

// fallback explains a move that no line comes near to.
func (e *explainer) fallback() Answer {
	cells, opening := e.pattern.Cells, e.pattern.Signs[0]
	own := slices.ContainsFunc(e.moverLines(), func(l core.PieceLine) bool { return l.Piece == core.NoPiece && !l.Line.IsRoll() })
	switch first, piece := cells[0], e.Position.Cells[cells[0]]; {
	case own && (piece == core.NoPiece && !e.liftsPieces() || piece != core.NoPiece && e.isForOwnLines(e.Program.Pieces[piece])):
		return e.unlikeOwnLines()
	case opening == "@" && !own && !slices.ContainsFunc(e.moverLines(), func(l core.PieceLine) bool { return l.Line.FromHand }):
		return e.cited(NoRule, "no rule lets "+e.mover()+" place a piece")
	case opening != "": // The move does not start from a piece.
	case piece == core.NoPiece:
		return e.noPiece(first)
	case !e.canMove(first):
		owner := e.Program.Pieces[piece].Owner
		return e.cited(WrongTurn, fmt.Sprintf("%s belongs to %s, and it is the turn of %s", e.piece(e.Position, first), e.player(owner), e.mover()))
	}
	least := 2
	if opening != "" {
		least = 1
	}
	if answer, ok := e.overlong(least); ok {
		return answer
	}
	if opening != "" {
		return e.noSuchMove()
	}
	return e.withDisabled(e.unreachable())
}

// liftsPieces reports whether any move could start from a piece on the board.
func (e *explainer) liftsPieces() bool {
	return e.anyLineHas(core.Is[core.Grab]) ||
		slices.ContainsFunc(e.moverLines(), func(l core.PieceLine) bool { return !l.OffBoard() })
}

// isForOwnLines reports whether a piece has no lines, and is no opponent's.
func (e *explainer) isForOwnLines(piece core.Piece) bool {
	return piece.Lines == nil && (piece.Owner == e.Position.Turn || e.Program.Players[piece.Owner].Neutral)
}

// unlikeOwnLines explains a move that only the player's own lines could give.
func (e *explainer) unlikeOwnLines() Answer {
	if answer, ok := e.overlong(1); ok {
		return answer
	}
	return e.noSuchMove()
}

func (e *explainer) noSuchMove() Answer {
	return e.cited(NoRule, "no rule gives such a move").offering("; "+e.mover()+" can play ", e.Texts)
}

// withDisabled adds a line of the piece that the settings have turned off, since
// the player may have been counting on it.
func (e *explainer) withDisabled(a Answer) Answer {
	lines := authored(e.Program.Pieces[e.Position.Cells[e.pattern.Cells[0]]].Disabled...)
	if lines != nil {
		a.Reason += fmt.Sprintf("; the settings turn off %s (%s)", excerpt(lines[0].Text), e.place(lines[:1]))
		a.Lines = append(a.Lines, lines...)
	}
	return a
}

// noPiece allows for a player who names only where a piece is to go.
func (e *explainer) noPiece(cell core.Cell) Answer {
	meant := e.where(func(i int) bool { return len(e.pattern.Cells) == 1 && e.Moves[i].Route.To == cell })
	return e.cited(NoPiece, "there is no piece on "+e.cell(cell)).offering("; to move one there, write ", meant)
}

// overlong explains a move that starts as a legal one does, for at least some cells, and then leaves it.
func (e *explainer) overlong(least int) (Answer, bool) {
	cells := e.pattern.Cells
	for n := len(cells) - 1; n >= least; n-- {
		start := e.pattern.Start(n)
		var lines []*core.Source
		begun := e.where(func(i int) bool {
			fits := start.Fit(e.Program, &e.Moves[i]) != notation.Unlike
			if fits {
				lines = append(lines, e.Moves[i].Line.Source)
			}
			return fits
		})
		if begun != nil {
			reason := fmt.Sprintf("the move cannot go on from %s to %s", e.cell(cells[n-1]), e.cell(cells[n]))
			return e.cited(NoRule, reason, lines...).offering("; it can be ", begun), true
		}
	}
	return Answer{}, false
}

// unreachable explains a piece's move by the board's geometry.
func (e *explainer) unreachable() Answer {
	from := e.pattern.Cells[0]
	piece, name := e.Position.Cells[from], e.piece(e.Position, from)
	var lines []*core.Source
	for _, line := range e.Program.Pieces[piece].Lines {
		if !line.FromHand {
			lines = append(lines, line.Source.Outermost())
		}
	}
	own := e.where(func(i int) bool { return e.Moves[i].Origin == from })
	switch {
	case lines == nil:
		return e.cited(NoRule, "no rule lets "+name+" move")
	case len(e.pattern.Cells) == 1:
		return e.cited(Blocked, name+" has no move now", lines...)
	}
	to := e.pattern.Cells[1]
	answer := e.cited(Distance, fmt.Sprintf("%s cannot reach %s", name, e.cell(to)), lines...)
	switch squares, dirs := e.Program.Board.Look == core.Squares, e.straightDirs(piece); {
	case from == to:
		answer = e.cited(NoRule, name+" would stay where it is")
	case e.inLine(from, to) || e.leaps(piece):
	case !squares:
		answer = e.cited(NoLine, fmt.Sprintf("no line of the board leads straight from %s to %s", e.cell(from), e.cell(to)))
	case dirs != "":
		answer = e.cited(Direction, fmt.Sprintf("the %s cannot move that way, only %s", e.words.Piece(piece), dirs), lines...)
	case !aligned(e.Program.Board.Points[from], e.Program.Board.Points[to]):
		answer = e.cited(NoLine, fmt.Sprintf("%s shares no rank, file or diagonal with %s", e.cell(to), e.cell(from)), lines...)
	}
	return answer.offering("; the "+e.words.Piece(piece)+" can play ", own)
}

// inLine reports whether a straight line of the board joins two cells.
func (e *explainer) inLine(from, to core.Cell) bool {
	for d, direction := range e.Program.Board.Directions {
		if _, ok := e.distance(from, to, core.Dir(d)); ok && !direction.Leap {
			return true
		}
	}
	return false
}

// leaps reports whether a piece may leave the straight lines of the board.
func (e *explainer) leaps(piece core.PieceID) bool {
	return slices.ContainsFunc(e.directionsOf(piece), func(d core.Dir) bool { return e.Program.Board.Directions[d].Leap })
}

// straightDirs words a piece's directions, unless a line of it turns a corner
// or it has the whole compass.
func (e *explainer) straightDirs(piece core.PieceID) string {
	dirs := slices.Compact(slices.Sorted(slices.Values(e.directionsOf(piece))))
	if len(dirs) >= compassPoints {
		return ""
	}
	for _, line := range e.Program.Pieces[piece].Lines {
		choices := 0
		core.Each(line.Action, func(a core.Action) { choices += min(1, len(namedDirs(a))) })
		if choices != 1 {
			return ""
		}
	}
	return e.dirsPhrase(dirs)
}

// aligned reports whether two squares look to be on one rank, file or diagonal,
// though the board may have no direction that way.
func aligned(a, b core.Point) bool {
	across, up := a.File-b.File, a.Rank-b.Rank
	return across == 0 || up == 0 || across == up || across == -up
}
