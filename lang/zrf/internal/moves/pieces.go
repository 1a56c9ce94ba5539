package moves

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/zrf/internal/model"
)

func (t *translator) kindOf(piece core.PieceID) model.KindID {
	return model.KindID(int(piece) % len(t.game.Kinds))
}

func (t *translator) ownerOf(piece core.PieceID) core.PlayerID { return t.prog.Pieces[piece].Owner }

// piecesThat returns the pieces that pass a test.
func (t *translator) piecesThat(keep func(core.PieceID) bool) (pieces []core.PieceID) {
	for piece := range core.PieceID(len(t.prog.Pieces)) {
		if keep(piece) {
			pieces = append(pieces, piece)
		}
	}
	return pieces
}

// replace returns the action that replaces each piece on some cells by another.
func (t *translator) replace(at core.At, cells core.Set, by func(core.PieceID) core.PieceID) core.Change {
	into := make([]core.PieceID, len(t.prog.Pieces))
	for piece := range into {
		into[piece] = by(core.PieceID(piece))
	}
	return core.Change{At: at, Cells: cells, Into: into}
}

// retype makes the pieces on some cells of another kind, with that kind's
// attributes. Those of the players that it wounds count in `maximal captures`.
func (t *translator) retype(at core.At, cells core.Set, kind model.KindID, wounds ...core.PlayerID) core.Action {
	var steps []core.Action
	if t.game.Options.RecyclePromotions.IsOn() {
		for _, piece := range t.piecesThat(func(p core.PieceID) bool { return t.kindOf(p) != kind }) {
			steps = append(steps, core.Supply{At: at, Piece: piece, Per: core.Intersect(cells, holding(piece))})
		}
	}
	retyped := func(p core.PieceID) core.PieceID { return t.game.Piece(t.ownerOf(p), kind) }
	if wounds != nil {
		victims := t.piecesThat(func(p core.PieceID) bool { return slices.Contains(wounds, t.ownerOf(p)) })
		change := t.replace(at, core.Intersect(cells, holding(victims...)), retyped)
		change.CountsAsCapture = true
		steps = append(steps, change)
	}
	steps = append(steps, t.replace(at, cells, retyped))
	for _, a := range t.attributes {
		steps = append(steps, core.Mark{At: at, Marker: a.marker, Cells: occupied(cells), Off: !t.hasByDefault(kind, a)})
	}
	return sequence(at, steps...)
}

// woundedBy returns the players whose pieces count in `maximal captures` when a
// piece changes their type. Zillions lets a jump that only demotes a king stand
// beside one that takes a man.
func (t *translator) woundedBy(piece core.PieceID) (players []core.PlayerID) {
	for seat := range core.PlayerID(t.game.Seats()) {
		if seat != t.ownerOf(piece) && t.game.Options.MaximalCaptures.IsOn() {
			players = append(players, seat)
		}
	}
	return players
}

// promote returns the promotions that an `add` offers the piece on a cell.
func (t *translator) promote(add *addition, cell core.Set) core.Action {
	if len(add.kinds) == 0 {
		return nothing(add.At)
	}
	options := make([]core.Action, len(add.kinds))
	for i, kind := range add.kinds {
		if options[i] = t.retype(add.At, cell, kind); add.labelled {
			options[i] = sequence(add.At, options[i], core.Label{At: add.At, Name: t.prog.Pieces[t.game.Piece(0, kind)].Name})
		}
	}
	return choice(add.At, options...)
}

// give hands the pieces on some cells to a player.
func (t *translator) give(at core.At, cells core.Set, owner core.PlayerID) core.Action {
	return t.replace(at, cells, func(p core.PieceID) core.PieceID { return t.game.Piece(owner, t.kindOf(p)) })
}

// flip hands each piece on some cells to the seat that is declared after its
// owner's. Neutral pieces stay as they are.
func (t *translator) flip(at core.At, cells core.Set) core.Action {
	seats := make([]core.PlayerID, t.game.Seats())
	for i := range seats {
		seats[i] = core.PlayerID(i)
	}
	slices.SortFunc(seats, func(a, b core.PlayerID) int { return t.game.Players[a].Declared - t.game.Players[b].Declared })
	return t.replace(at, cells, func(p core.PieceID) core.PieceID {
		if i := slices.Index(seats, t.ownerOf(p)); i >= 0 {
			return t.game.Piece(seats[(i+1)%len(seats)], t.kindOf(p))
		}
		return p
	})
}
