package moves

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/zrf/internal/model"
)

// This file has the effects that only saved games of version 1 need.

// legacyChange is a change of type that resets attributes and, under `recycle
// promotions`, returns the old piece to the reserve.
func (t *translator) legacyChange(change core.Change, kind model.KindID) core.Action {
	at, cells := change.At, change.Cells
	var steps []core.Action
	if t.game.Options.RecyclePromotions.IsOn() {
		for _, piece := range t.game.PiecesWhere(func(p core.PieceID) bool { return t.game.KindOf(p) != kind }) {
			steps = append(steps, core.Supply{At: at, Piece: piece, Per: core.Intersect(cells, core.HoldingAny([]core.PieceID{piece}))})
		}
	}
	steps = append(steps, change)
	for _, marker := range t.attributes {
		steps = append(steps, core.Mark{At: at, Marker: marker, Cells: occupied(cells), Off: !t.hasByDefault(t.game.Piece(0, kind), marker)})
	}
	return core.Seq(at, steps...)
}

// legacyDemotions counts, as captures for `maximal captures`, the opponents' pieces that
// are about to change their type.
func (b *block) legacyDemotions(at core.At, cells core.Set, kind model.KindID) core.Action {
	game := b.game
	if !game.Legacy || !game.Options.MaximalCaptures.IsOn() {
		return core.Skip(at)
	}
	victims := game.PiecesWhere(func(p core.PieceID) bool {
		return game.KindOf(p) != kind && game.OwnerOf(p) != game.OwnerOf(b.piece) && !game.Players[game.OwnerOf(p)].Neutral
	})
	return core.Lengthen{At: at, Per: core.Intersect(cells, core.HoldingAny(victims))}
}
