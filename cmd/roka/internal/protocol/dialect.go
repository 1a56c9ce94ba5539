// Package protocol is UGI and UCI: how they write moves and positions, and roka as an
// engine that speaks them. UGI is UCI with a few words changed, for any game.
package protocol

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp"
)

// Dialect is a protocol, by the command that opens it.
type Dialect string

// The dialects.
const (
	UGI Dialect = "ugi"
	UCI Dialect = "uci"
)

// MaxLine is the most bytes in a line of any protocol.
const MaxLine = 1 << 20

const nullMove = "0000"

// MoveText writes a legal move in coordinates, or as roka does where those do not tell it from the rest.
func (d Dialect) MoveText(state *interp.State, move interp.Move) string {
	text := d.coordinates(state, move)
	if back, err := d.ParseMove(state, text); err != nil || back != move {
		return state.MoveText(move)
	}
	return text
}

// ParseMove reads a move in coordinates, or else as a person may write it.
func (d Dialect) ParseMove(state *interp.State, text string) (interp.Move, error) {
	cells := cellName.FindAllString(text, -1)
	fits := func(move interp.Move) bool { // The first test spares most moves from being tried.
		return slices.Equal(cellName.FindAllString(state.MoveText(move), -1), cells) && d.coordinates(state, move) == text
	}
	move, err := state.ParseMove(text)
	if err == nil && fits(move) { // That is usual, and far quicker than to write every move.
		return move, nil
	}
	if fitting := xslices.Filter(state.Moves(), fits); len(fitting) == 1 {
		return fitting[0], nil
	}
	return move, err
}

var (
	cellName = regexp.MustCompile(`[a-z]\d+`)
	// cellsOnly is a move as roka writes it that names only cells, and any kind that is dropped or chosen.
	cellsOnly = regexp.MustCompile(`^(\w*@)?([a-z]\d+(?:[-x@][a-z]\d+)*)(?:=\w+)?$`)
)

// coordinates returns e2e4, e7e8q, P@e4, e4 or 0000, or roka's text for a move of another form.
func (d Dialect) coordinates(state *interp.State, move interp.Move) string {
	own, before := state.MoveText(move), state.Position()
	parts := cellsOnly.FindStringSubmatch(own)
	if own == "pass" {
		return nullMove
	} else if parts == nil || state.Play(move) != nil {
		return own
	}
	defer state.Undo()
	prog, cells := opaque.Unwrap(state.Game().Ruleset()).Program, cellName.FindAllString(parts[2], -1)
	pieceOn := func(position interp.Position, name string) interp.PieceID {
		return position.At(interp.CellID(slices.IndexFunc(prog.Board.Points, func(p core.Point) bool { return p.Name == name })))
	}
	text, after := strings.Join(cells, ""), state.Position()
	if dropped := pieceOn(after, cells[0]); parts[1] != "" && dropped != interp.NoPiece {
		return d.dropPrefix(prog, core.PieceID(dropped)) + text
	}
	if len(cells) == 2 {
		was, is := pieceOn(before, cells[0]), pieceOn(after, cells[1])
		if was != interp.NoPiece && is != interp.NoPiece && prog.Pieces[was].Name != prog.Pieces[is].Name {
			text += strings.ToLower(cmp.Or(prog.Notation.Letters[prog.Pieces[is].Name], "+"))
		}
	}
	return text
}

// dropPrefix names the piece that is dropped. UGI leaves out a player's only kind, and UCI calls it a pawn.
func (d Dialect) dropPrefix(prog *core.Program, id core.PieceID) string {
	switch piece := prog.Pieces[id]; {
	case len(prog.PiecesOf(piece.Owner)) > 1:
		return prog.Letter(id) + "@"
	case d == UCI:
		return cmp.Or(prog.Notation.Letters[piece.Name], "P") + "@"
	}
	return ""
}

// PositionText writes what follows "position", for the start of a game. It prefers FEN,
// since a variant's usual start may not be the other program's.
func (d Dialect) PositionText(start *interp.State) (string, error) {
	fen, err := start.FEN()
	hasFEN := err == nil
	// The FEN of UCI has a letter for each kind of piece, where UGI's may have one for each side.
	lettered := opaque.Unwrap(start.Game().Ruleset()).Program.Notation.Letters != nil
	switch usual := start.String() == start.Game().Start().String(); {
	case usual && (!hasFEN || d == UCI && !lettered):
		return "startpos", nil
	case hasFEN:
		return "fen " + fen, nil
	case d == UGI:
		return "fen " + start.String(), nil
	}
	return "", err
}
