package flatten

import (
	"slices"

	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang/internal/syntax"
	"github.com/roka-games/roka/lang/internal/variant"
)

func (w *writer) players() string {
	return paragraphs(xslices.Map(w.Merged.Players, w.player)...)
}

func (w *writer) player(p *variant.Player) string {
	var body []string
	if p == w.Merged.Starter {
		body = append(body, "starts")
	}
	if p.Faces != nil {
		body = append(body, "faces "+p.Faces.Text)
	}
	body = append(body, w.values(&p.Values, isNotSetting))
	for _, piece := range p.Pieces {
		body = append(body, w.piece(piece, p))
	}
	for _, name := range w.droppedButNamed(p) {
		body = append(body, "piece "+name+"; without piece "+name+" # dropped, but the rules still name it")
	}
	if p.Moves != nil && w.sharedMoves() == "" {
		body = append(body, w.statement(p.Moves.Span))
	}
	if p.Captures != nil {
		body = append(body, w.statement(p.Captures.Span))
	}
	if p.Neutral {
		return block("neutral "+p.Name.Text, lines(body...))
	}
	return block("player "+p.Name.Text, lines(append(body, w.ownGoals(p))...))
}

// piece states all of a player's piece, but for moves that every player shares.
func (w *writer) piece(piece *variant.Piece, owner *variant.Player) string {
	text := "piece " + piece.Name.Text
	if piece.Symbol != nil {
		text += " " + quoted(piece.Symbol.Text)
	}
	if piece.Figure != nil {
		text += " figure " + w.inline(piece.Figure.Span)
	}
	// The hand comes first, since after cells it could be read as more of them.
	if piece.Hand != nil {
		text += " " + w.inline(piece.Hand.Where()) + " in hand"
	}
	if piece.CapturedAs != nil {
		text += " captured as " + w.inline(piece.CapturedAs.Span)
	}
	if at := w.start(piece); at != nil {
		text += " at " + w.inline(at.Where())
	}
	for _, part := range w.copiedParts(piece) {
		text += " " + w.inline(part)
	}
	if piece.Block != nil && (owner.Neutral || !w.sharesMoves(piece)) {
		text += " " + w.moves(piece.Block)
	}
	return text
}

func (w *writer) moves(b *syntax.Block) string { return w.outdented(b.Span) + w.origin(b.Pos) }

// sharesMoves reports whether several players play, and all have a piece with the same block.
func (w *writer) sharesMoves(piece *variant.Piece) bool {
	return len(w.seats) > 1 && !slices.ContainsFunc(w.seats, func(p *variant.Player) bool {
		theirs := pieceOf(p, piece.Name.Text)
		return theirs == nil || theirs.Block != piece.Block
	})
}

func (w *writer) sharedPieces() string {
	var pieces []string
	for _, piece := range w.seats[0].Pieces {
		if piece.Block != nil && w.sharesMoves(piece) {
			pieces = append(pieces, "piece "+piece.Name.Text+" "+w.moves(piece.Block))
		}
	}
	return lines(pieces...)
}

// sharedMoves gives the players' own moves, if all have the same.
func (w *writer) sharedMoves() string {
	moves := w.seats[0].Moves
	if moves == nil || slices.ContainsFunc(w.seats, func(p *variant.Player) bool { return p.Moves != moves }) {
		return ""
	}
	return w.statement(moves.Span)
}

func pieceOf(p *variant.Player, name string) *variant.Piece {
	if i := slices.IndexFunc(p.Pieces, func(piece *variant.Piece) bool { return piece.Name.Text == name }); i >= 0 {
		return p.Pieces[i]
	}
	return nil
}
