package moves

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang/zrf/internal/model"
	"github.com/roka-games/roka/lang/zrf/internal/sexp"
)

// applyOptions applies the options that are about players and pieces, not lines.
func (t *translator) applyOptions() {
	game, options := t.game, t.game.Options
	var values []int
	if options.MaximalCaptures.Value == model.Forced {
		values = t.kindValues()
	}
	for _, seat := range game.Seats() {
		player := &t.prog.Players[seat]
		if options.PassTurn.IsOn() {
			player.Pass, player.Passes = t.mayPass(seat), []*core.Source{options.PassTurn.Node.Source()}
		}
		if options.MaximalCaptures.Value == model.Forced {
			player.TieBreakers = make([]int, len(t.prog.Pieces))
			for _, piece := range game.PiecesWhere(func(p core.PieceID) bool { return game.OwnerOf(p) != seat }) {
				player.TieBreakers[piece] = values[game.KindOf(piece)]
			}
		}
	}
	if options.RecycleCaptures.IsOn() {
		for piece := range t.prog.Pieces {
			t.prog.Pieces[piece].Captive = slices.Repeat([]core.PieceID{core.PieceID(piece)}, len(t.prog.Players))
		}
	}
	// Repetitions ignore the reserves. Where no piece leaves the board, it tells what they hold.
	t.prog.IncidentalHands = !game.Legacy && t.prog.Features().Has(core.Hands) && t.prog.Effects().Has(core.RemovesPieces|core.AltersPieces)
}

// kindValues estimates what each kind is worth, since Zillions does not say how it does.
// A kind that is promoted to is worth more than any other. Otherwise, each block of moves
// counts for one, and each loop in it for two more.
func (t *translator) kindValues() []int {
	const promoted, perLoop = 1 << 12, 2
	values := make([]int, len(t.game.Kinds))
	for id, kind := range t.game.Kinds {
		mobility := 1 + len(kind.Moves)
		for _, block := range kind.Moves {
			block.Node.Walk(func(n *sexp.Node) {
				if n.Head() == "while" {
					mobility += perLoop
				}
			})
		}
		if !t.game.Legacy {
			values[id] = min(mobility, promoted-1)
		}
		if t.promotesTo[model.KindID(id)] {
			values[id] += promoted
		}
	}
	return values
}

// mayPass returns when a player may pass. Nobody passes out of check.
func (t *translator) mayPass(player core.PlayerID) core.Cond {
	var cond core.Cond = core.Truth(true)
	if t.game.Options.PassTurn.Value == model.Forced {
		cond = core.Stuck{Player: player}
	}
	rolling := model.AtStage(t.prog.Order, xslices.Indices[int](t.game.Turns, t.game.IsRandom))
	for _, ban := range t.prog.Players[player].Bans {
		cond = core.AllOf(cond, core.AnyOf(rolling, core.Negate(ban.When)))
	}
	return cond
}
