package core

import (
	"slices"
	"strings"
)

// Notation is how a game's players write it. Its zero says nothing.
type Notation struct {
	// Format is that of the game's records, and GameType the game's number in it.
	Format   RecordFormat
	GameType string
	// Sides are the player whom records call White and then Black, or nil.
	Sides []Side

	Style Style
	// MoveSign and CaptureSign stand between the cells of a move.
	MoveSign, CaptureSign string
	Numbering             Numbering
	// Letters holds the declared letters, in capitals, by the kind of piece.
	Letters map[string]string
	// Unlettered are the kinds whose Short moves have no letter.
	Unlettered []string
	Names      []MoveName
	// Check is the reason of the ban whose condition, if it holds for the player to
	// move, is marked with a plus.
	Check string

	Layout Layout
	Fields []FENField
}

// The values of these types are the words that a ruleset writes.
type (
	// RecordFormat is a format of game records.
	RecordFormat string
	// Style is a way to write moves.
	Style string
	// Numbering says what a number in a move stands for.
	Numbering string
	// Layout is a way for FEN to give the pieces.
	Layout string
	// Role is what a field of FEN means.
	Role string
)

// The formats, styles, numberings, layouts and roles.
const (
	PGN RecordFormat = "pgn"
	PDN RecordFormat = "pdn"
	SGF RecordFormat = "sgf"
	OTG RecordFormat = "otg"

	ShortStyle Style = "short" // Nf3, exd8=Q
	LongStyle  Style = "long"  // Kf6-f4xg4
	PathStyle  Style = "path"  // 26x17, or 26x17x10 where the ends do not tell

	NumberedCells Numbering = "cells" // in reading order
	NumberedFiles Numbering = "files"

	RowsLayout  Layout = "rows"  // 8/8/4k3/...
	ListsLayout Layout = "lists" // W:W31-50:B1-20

	RightsRole Role = "rights" // a marker, as KQkq
	TargetRole Role = "target" // a marker, as a cell
	ClockRole  Role = "clock"
)

// Side is a player, with the letter that FEN has for it.
type Side struct {
	Player PlayerID
	Letter string
}

// MoveName gives names to the moves of some lines, or to the pass.
type MoveName struct {
	// Texts are the names. The first is the one to write.
	Texts []string
	// Words are those that the lines begin with, and Lines their Source.
	Words string
	Lines []*Source
}

// IsPass reports whether the names are those of the pass.
func (n *MoveName) IsPass() bool { return n.Words == "pass" }

// FENField is a field of FEN after the turn. Name is that of its marker or clock,
// or empty if the game has none.
type FENField struct {
	Role Role
	Name string
}

// Letter returns a piece's letter: the declared one, or else its symbol in capitals.
// It is empty if that is declared for another kind.
func (p *Program) Letter(id PieceID) string {
	piece, letters := &p.Pieces[id], p.Notation.Letters
	if letter, ok := letters[piece.Name]; ok {
		return letter
	}
	letter := strings.ToUpper(piece.Symbol)
	if slices.ContainsFunc(p.Pieces, func(other Piece) bool { return letters[other.Name] == letter }) {
		return ""
	}
	return letter
}
