package moves

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/zrf/internal/model"
)

// applyOptions applies the options that are about players and pieces, not lines.
func (t *translator) applyOptions() {
	game, options := t.game, t.game.Options
	for _, seat := range game.Seats() {
		player := &t.prog.Players[seat]
		if options.PassTurn.IsOn() {
			player.Pass, player.Passes = t.mayPass(seat), []*core.Source{options.PassTurn.Node.Source()}
		}
		if options.MaximalCaptures.Value == model.Forced {
			// Among the longest captures, those that take the most promoted pieces come first.
			player.TieBreakers = game.PiecesWhere(func(p core.PieceID) bool { return game.OwnerOf(p) != seat && t.promotesTo[game.KindOf(p)] })
		}
	}
	if options.RecycleCaptures.IsOn() {
		for piece := range t.prog.Pieces {
			t.prog.Pieces[piece].Captive = slices.Repeat([]core.PieceID{core.PieceID(piece)}, len(t.prog.Players))
		}
	}
}

// mayPass returns when a player may pass. Nobody passes out of check.
func (t *translator) mayPass(player core.PlayerID) core.Cond {
	var cond core.Cond = core.Truth(true)
	if t.game.Options.PassTurn.Value == model.Forced {
		cond = core.Stuck{Player: player}
	}
	for _, ban := range t.prog.Players[player].Bans {
		cond = core.AllOf(cond, core.Negate(ban.When))
	}
	return cond
}
