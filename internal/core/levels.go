package core

import (
	"slices"

	"github.com/roka-games/roka/internal/xslices"
)

// PieceLine is a line with the piece that it moves, or NoPiece for one of the OwnLines.
type PieceLine struct {
	Piece PieceID
	Line  *Line
}

// OffBoard reports whether the line runs once, with no moving piece.
func (l PieceLine) OffBoard() bool { return l.Piece == NoPiece || l.Line.FromHand }

// AllLines returns every piece's lines, and then the OwnLines.
func (p *Program) AllLines() (lines []PieceLine) {
	for id := range p.Pieces {
		for i := range p.Pieces[id].Lines {
			lines = append(lines, PieceLine{PieceID(id), &p.Pieces[id].Lines[i]})
		}
	}
	for i := range p.OwnLines {
		lines = append(lines, PieceLine{NoPiece, &p.OwnLines[i]})
	}
	return lines
}

// Owner returns the player whose line it is.
func (p *Program) Owner(l PieceLine) PlayerID {
	if l.Piece == NoPiece {
		return l.Line.Player
	}
	return p.Pieces[l.Piece].Owner
}

// Level is a player's lines of one priority.
type Level []PieceLine

// Longest reports whether only the level's longest captures are legal.
func (l Level) Longest() bool {
	return slices.ContainsFunc(l, func(l PieceLine) bool { return l.Line.Longest })
}

// Levels returns the lines that a player chooses among, by priority, highest first.
func (p *Program) Levels(player PlayerID) []Level {
	lines := xslices.Filter(p.AllLines(), func(line PieceLine) bool { return p.Chooses(player, line) })
	slices.SortStableFunc(lines, func(a, b PieceLine) int { return int(b.Line.Priority - a.Line.Priority) })

	var levels []Level
	for i, line := range lines {
		if i == 0 || line.Line.Priority != lines[i-1].Line.Priority {
			levels = append(levels, nil)
		}
		levels[len(levels)-1] = append(levels[len(levels)-1], line)
	}
	return levels
}
