package model

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/zrf/internal/sexp"
)

// setup reads `(board-setup (A (Man a1 b1 off 5)))`.
func (r *reader) setup() {
	g := r.game
	g.Placed = slices.Repeat([]core.PieceID{core.NoPiece}, len(g.Board.Core.Points))
	g.Reserves = make([]int, len(g.Players)*len(g.Kinds))
	form := r.single["board-setup"]
	if form == nil {
		return
	}
	for _, side := range r.lists(form.Args(), "a player and its pieces, as in (White (King e1))") {
		player, ok := g.PlayerAt(side.Items[0], r.Reporter)
		if !ok {
			continue
		}
		for _, group := range r.lists(side.Args(), "a piece and its positions, as in (King e1)") {
			if kind, ok := g.KindAt(group.Items[0], r.Reporter); ok {
				r.place(g.Piece(player, kind), group.Args())
			}
		}
	}
}

func (r *reader) place(piece core.PieceID, words []*sexp.Node) {
	g := r.game
	for i := 0; i < len(words); i++ {
		if words[i].Is("off") {
			r.reserve(piece, words[i], words[i+1:])
			i++
		} else if cell, ok := g.Board.CellAt(words[i], r.Reporter); ok {
			if g.Placed[cell] != core.NoPiece && g.Placed[cell] != piece {
				r.Warnf(words[i], "two pieces are set up on %s, and the later one stays", words[i])
			}
			g.Placed[cell] = piece
		}
	}
}

func (r *reader) reserve(piece core.PieceID, off *sexp.Node, rest []*sexp.Node) {
	count, ok := 0, false
	if len(rest) > 0 {
		count, ok = rest[0].Int()
	}
	if !ok || count < 0 || count > core.MaxNumber-r.game.Reserves[piece] {
		r.Errorf(off, "`off` needs a number of pieces, from 0 to %d", core.MaxNumber)
		return
	}
	r.game.Reserves[piece] += count
}
