// Package moves translates what a Zillions game says about moving: the blocks of
// its pieces, its turn order, and the options that change play.
//
// A block is a small program that walks a board which does not change, and emits
// a move at each `add`. A core line does all of its actions at once, and each way
// through it is a move. There are two translations between them:
//
//   - Any block can be run: its pending effects are kept in slots, and each `add`
//     is a choice between applying them and going on without them.
//   - A block that only steps, slides, tests and jumps is traced instead. Its
//     routes are merged into lines like those of our own language, which the
//     kernels run on whole sets of pieces.
//
// The two must give the same moves.
package moves

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/zrf/internal/model"
	"github.com/roka-games/roka/lang/zrf/internal/sexp"
)

// Translate completes a program that has its board, players, pieces, bans and
// start position. It adds the lines, the passes and the turn order, and whatever
// markers and counters they need.
func Translate(game *model.Game, prog *core.Program, reporter *sexp.Reporter) {
	t := &translator{
		game: game, prog: prog, reporter: reporter, space: newSpace(prog),
		crowned: map[model.KindID]bool{}, returns: map[string]bool{},
	}
	t.translate()
}

// translator holds what is common to all the blocks of a game.
type translator struct {
	game     *model.Game
	prog     *core.Program
	reporter *sexp.Reporter
	space

	attributes []attribute
	// lastFrom and lastTo mark the ends of the last move, if any block asks.
	lastFrom, lastTo *core.MarkerID
	// moveTypes are the types that blocks have, the empty one first. dueTypes
	// are those that a partial move may ask for.
	moveTypes, dueTypes []string
	// crowned is the kinds that some block promotes to.
	crowned map[model.KindID]bool
	// returns caches mayReturn.
	returns map[string]bool
	work    int
}

func (t *translator) translate() {
	t.prog.NullMoves, t.prog.SpellsSideEffects = true, true
	t.findMoveTypes()
	t.declareMarkers()
	t.orderTurns()
	for owner := range t.game.Players {
		if t.isMoved(core.PlayerID(owner)) && !t.reporter.Failed() {
			t.newArmy(core.PlayerID(owner)).addLines()
		}
	}
	t.applyOptions()
	t.warnOfEmptyReserves()
}

// warnOfEmptyReserves warns of a game in which pieces have drops, and yet none is
// ever off the board.
func (t *translator) warnOfEmptyReserves() {
	options := t.game.Options
	if options.RecycleCaptures.IsOn() || options.RecyclePromotions.IsOn() || slices.Max(t.prog.Start.Hands) > 0 {
		return
	}
	if i := slices.IndexFunc(t.game.Kinds, func(kind model.Kind) bool { return len(kind.Drops) > 0 }); i >= 0 {
		kind := t.game.Kinds[i]
		t.reporter.Warnf(kind.Node, "`%s` is never dropped, because nobody has any off the board", kind.Name).
			Hintf("give a player some in `board-setup`, as in `(%s off 50)`", kind.Name)
	}
}

// eachBlock visits the moves and drops of every kind.
func (t *translator) eachBlock(visit func(model.Block)) {
	for _, kind := range t.game.Kinds {
		for _, block := range kind.Moves {
			visit(block)
		}
		for _, block := range kind.Drops {
			visit(block)
		}
	}
}

// eachNode visits a node and all that is inside it.
func eachNode(n *sexp.Node, visit func(*sexp.Node)) {
	visit(n)
	for _, item := range n.Items {
		eachNode(item, visit)
	}
}
