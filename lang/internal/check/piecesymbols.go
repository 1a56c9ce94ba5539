package check

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/lang/internal/geometry"
	"github.com/roka-games/roka/lang/internal/syntax"
	"github.com/roka-games/roka/lang/internal/variant"
)

// assignSymbols gives every piece a symbol of its own.
func (c *checker) assignSymbols() {
	for id, piece := range c.pieces {
		switch {
		case piece.Symbol == nil:
		case c.checkSymbol(piece.Symbol):
			c.program.Pieces[id].Symbol = piece.Symbol.Text
		default:
			c.symbolsUncertain = true
		}
	}
	for id := range c.pieces {
		if piece := &c.program.Pieces[id]; piece.Symbol == "" {
			piece.Symbol = c.makeUpSymbol(*piece)
		}
	}
}

func (c *checker) checkSymbol(s *syntax.String) bool {
	r, size := utf8.DecodeRuneInString(s.Text)
	switch other := c.pieceWithSymbol(s.Text); {
	case size == 0 || size != len(s.Text) || !unicode.In(r, unicode.Letter, unicode.Number, unicode.Punct, unicode.Symbol):
		c.diags.Errorf(s.Pos, "a piece's symbol is one letter or sign").Hintf(`write it like "K"`)
	case strings.ContainsRune("."+geometry.Strokes, r):
		c.diags.Errorf(s.Pos, "`%s` draws the board, and cannot be a piece's symbol", s.Text).Hintf("choose a letter")
	case other != core.NoPiece:
		c.diags.Errorf(s.Pos, "`%s` is already the symbol of %s", s.Text, c.pieceTitle(other)).
			Hintf(`choose another; a piece that all players have takes one for each, as in "K" "k"`)
	default:
		return true
	}
	return false
}

// pieceTitle names a piece in a message.
func (c *checker) pieceTitle(id core.PieceID) string {
	piece := c.program.Pieces[id]
	if piece.Name == c.program.Players[piece.Owner].Name {
		return "the " + piece.Name
	}
	return "the " + piece.Name + " of " + c.program.Players[piece.Owner].Name
}

func (c *checker) pieceWithSymbol(symbol string) core.PieceID {
	return core.PieceID(slices.IndexFunc(c.program.Pieces, func(p core.Piece) bool { return p.Symbol == symbol }))
}

// makeUpSymbol finds a free letter: of the piece's name or, where that would
// not tell the players apart, of its owner's. The players take turns at having
// capitals.
func (c *checker) makeUpSymbol(piece core.Piece) string {
	letters := piece.Name + c.program.Players[piece.Owner].Name
	if len(c.seats[piece.Owner].Pieces) == 1 && len(c.kind(piece.Name)) > 1 {
		letters = c.program.Players[piece.Owner].Name + piece.Name
	}
	letters += "abcdefghijklmnopqrstuvwxyz"
	upper, lower := strings.ToUpper(letters), letters
	if piece.Owner%2 == 1 {
		upper, lower = lower, upper
	}
	free := func(r rune) bool {
		_, drawn := c.drawnPiece(string(r))
		return unicode.IsLetter(r) && c.pieceWithSymbol(string(r)) == core.NoPiece && !drawn
	}
	for _, r := range upper + lower {
		if free(r) {
			return string(r)
		}
	}
	r := 'À'
	for !free(r) {
		r++
	}
	return string(r)
}

// drawnPiece returns the piece that a symbol stands for in a drawing, and
// whether it is known. An inherited drawing may use a symbol that a variant has
// changed, or that of a piece it has dropped, which stands for NoPiece.
func (c *checker) drawnPiece(symbol string) (core.PieceID, bool) {
	has := func(p *variant.Piece) bool { return p.Symbol != nil && p.Symbol.Text == symbol }
	had := func(p *variant.Piece) bool { return has(p) || slices.Contains(p.OldSymbols, symbol) }
	id := slices.IndexFunc(c.pieces, has)
	if id < 0 {
		id = slices.IndexFunc(c.pieces, had)
	}
	return core.PieceID(id), id >= 0 || slices.ContainsFunc(c.Merged.Dropped, had)
}

// isSymbol reports whether a drawing may use a symbol. After an error in some
// piece's, any may be the one that was meant.
func (c *checker) isSymbol(symbol string) bool {
	_, ok := c.drawnPiece(symbol)
	r, _ := utf8.DecodeRuneInString(symbol)
	return ok || c.symbolsUncertain && !plaintext.IsDash(r)
}
