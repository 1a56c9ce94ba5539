package moves

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang/zrf/internal/model"
)

// This file gives Zillions' effects on pieces as core actions, for both back ends.

// drop puts the block's piece on the cursor's cell, which is empty.
func (b *block) drop(at core.At) core.Action {
	return core.Seq(at, core.Put{At: at, Piece: b.piece, FromHand: true}, b.setDefaults(at, core.Here{}, b.piece))
}

// create places new pieces. They capture what stands there, but only replace the
// moving piece.
func (t *translator) create(at core.At, cells core.Set, piece core.PieceID) core.Action {
	return core.When(at, core.Exists(cells), core.Seq(at,
		core.Capture{At: at, Cells: core.Subtract(cells, core.Here{})},
		core.Fill{At: at, Cells: cells, Piece: piece},
		t.setDefaults(at, cells, piece),
	))
}

// replace replaces each piece on some cells by another.
func (t *translator) replace(at core.At, cells core.Set, by func(core.PieceID) core.PieceID) core.Change {
	return core.Change{At: at, Cells: cells, Into: xslices.Tabulate(len(t.prog.Pieces), by)}
}

// changeType makes the pieces on some cells of another kind, with that kind's
// attributes. Any victims among them count in `maximal captures`.
func (t *translator) changeType(at core.At, cells core.Set, kind model.KindID, victims []core.PieceID) core.Action {
	var steps []core.Action
	if t.game.Options.RecyclePromotions.IsOn() {
		for _, piece := range t.game.PiecesWhere(func(p core.PieceID) bool { return t.game.KindOf(p) != kind }) {
			steps = append(steps, core.Supply{At: at, Piece: piece, Per: core.Intersect(cells, core.HoldingAny([]core.PieceID{piece}))})
		}
	}
	changed := func(p core.PieceID) core.PieceID { return t.game.Piece(t.game.OwnerOf(p), kind) }
	if victims != nil {
		change := t.replace(at, core.Intersect(cells, core.HoldingAny(victims)), changed)
		change.CountsAsCapture = true
		steps = append(steps, change)
	}
	steps = append(steps, t.replace(at, cells, changed))
	for _, marker := range t.attributes {
		steps = append(steps, core.Mark{At: at, Marker: marker, Cells: occupied(cells), Off: !t.hasByDefault(t.game.Piece(0, kind), marker)})
	}
	return core.Seq(at, steps...)
}

// demotionVictims returns the pieces that count in `maximal captures` when a piece
// changes their type. Zillions lets a jump that only demotes a king stand beside one
// that takes a man.
func (t *translator) demotionVictims(by core.PieceID) []core.PieceID {
	game := t.game
	return game.PiecesWhere(func(p core.PieceID) bool {
		return game.Options.MaximalCaptures.IsOn() && game.OwnerOf(p) != game.OwnerOf(by) && !game.Players[game.OwnerOf(p)].Neutral
	})
}

// promote returns the promotions that an `add` offers the piece on a cell.
func (t *translator) promote(add *addMove, cell core.Set) core.Action {
	if len(add.kinds) == 0 {
		return core.Skip(add.At)
	}
	options := make([]core.Action, len(add.kinds))
	for i, kind := range add.kinds {
		options[i] = t.changeType(add.At, cell, kind, nil)
		if add.labelled {
			options[i] = core.Seq(add.At, options[i], core.Label{At: add.At, Name: t.prog.Pieces[t.game.Piece(0, kind)].Name})
		}
	}
	return core.OneOf(add.At, options...)
}

// changeOwner hands the pieces on some cells to a player.
func (t *translator) changeOwner(at core.At, cells core.Set, owner core.PlayerID) core.Action {
	return t.replace(at, cells, func(p core.PieceID) core.PieceID { return t.game.Piece(owner, t.game.KindOf(p)) })
}

// flip hands each piece on some cells to the seat that is declared after its
// owner's. Neutral pieces stay as they are.
func (t *translator) flip(at core.At, cells core.Set) core.Action {
	seats := t.game.Seats()
	slices.SortFunc(seats, func(a, b core.PlayerID) int { return t.game.Players[a].Declared - t.game.Players[b].Declared })
	return t.replace(at, cells, func(p core.PieceID) core.PieceID {
		if i := slices.Index(seats, t.game.OwnerOf(p)); i >= 0 {
			return t.game.Piece(seats[(i+1)%len(seats)], t.game.KindOf(p))
		}
		return p
	})
}
