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

// create places new pieces, which capture what stands there. The moving piece is only
// replaced, and so can go on, unless the game keeps track of captures.
func (t *translator) create(at core.At, cells core.Set, piece core.PieceID) core.Action {
	victims, regrab := core.Subtract(cells, core.Here{}), core.Skip(at)
	counted := slices.ContainsFunc(t.prog.Counters, func(c core.Counter) bool { return c.Victims != nil })
	if (counted || t.game.Options.RecycleCaptures.IsOn()) && !t.game.Legacy {
		victims, regrab = cells, core.When(at, core.Exists(core.Intersect(cells, core.Cursor{})), core.Grab{At: at})
	}
	return core.When(at, core.Exists(cells), core.Seq(at,
		core.Capture{At: at, Cells: victims},
		core.Fill{At: at, Cells: cells, Piece: piece}, regrab,
		t.setDefaults(at, cells, piece),
	))
}

// replace replaces each piece on some cells by another.
func (t *translator) replace(at core.At, cells core.Set, by func(core.PieceID) core.PieceID) core.Change {
	return core.Change{At: at, Cells: cells, Into: xslices.Tabulate(len(t.prog.Pieces), by)}
}

// changeType makes the pieces on some cells of another kind. They keep their attributes.
func (t *translator) changeType(at core.At, cells core.Set, kind model.KindID) core.Action {
	game := t.game
	change := t.replace(at, cells, func(p core.PieceID) core.PieceID { return game.Piece(game.OwnerOf(p), kind) })
	if game.Legacy {
		return t.legacyChange(change, kind)
	}
	var steps []core.Action
	for owner := range core.PlayerID(len(game.Players)) {
		if game.Options.RecyclePromotions.IsOn() {
			others := game.PiecesWhere(func(p core.PieceID) bool { return game.OwnerOf(p) == owner && game.KindOf(p) != kind })
			steps = append(steps, core.Withdraw{At: at, Piece: game.Piece(owner, kind), Per: core.Intersect(cells, core.HoldingAny(others))})
		}
	}
	return core.Seq(at, append(steps, change)...)
}

// promote returns the promotions that an `add` offers the piece on a cell.
func (t *translator) promote(add *addMove, cell core.Set) core.Action {
	if len(add.kinds) == 0 {
		return core.Skip(add.At)
	}
	options := make([]core.Action, len(add.kinds))
	for i, kind := range add.kinds {
		options[i] = t.changeType(add.At, cell, kind)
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

// flip hands each piece on some cells to the player with a turn who is declared after its
// owner's. Neutral pieces stay as they are.
func (t *translator) flip(at core.At, cells core.Set) core.Action {
	movers := t.game.Movers()
	slices.SortFunc(movers, func(a, b core.PlayerID) int { return t.game.Players[a].Declared - t.game.Players[b].Declared })
	return t.replace(at, cells, func(p core.PieceID) core.PieceID {
		if i := slices.Index(movers, t.game.OwnerOf(p)); i >= 0 {
			return t.game.Piece(movers[(i+1)%len(movers)], t.game.KindOf(p))
		}
		return p
	})
}
