package moves

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/zrf/internal/model"
	"github.com/roka-games/roka/lang/zrf/internal/sexp"
)

// Limits on a game, which bound the time and memory that loading takes.
const (
	// maxWork bounds the instructions and conditions parsed, once for each player,
	// together with the core nodes written.
	maxWork = 7_000_000
	// maxSlots bounds the flags and kinds of effect of one block, and with them the
	// size of a move in the making.
	maxSlots = 512
	// maxAttributes and maxMoveTypes are far more than any known game has.
	maxAttributes = 64
	maxMoveTypes  = 512
)

// translator holds what is common to all the blocks of a game.
type translator struct {
	*sexp.Reporter
	game *model.Game
	prog *core.Program
	regions

	// attributes are the markers that stand for the pieces' attributes.
	attributes []core.MarkerID
	// lastMove holds the markers of lastFrom and lastTo, if any block asks for them.
	lastMove map[string]core.MarkerID
	// moveTypes are the types that blocks have, anyType first. continuationTypes
	// are those that an `add-partial` may ask for.
	moveTypes, continuationTypes []string
	// promotesTo holds the kinds that some block promotes to.
	promotesTo map[model.KindID]bool
	// cycles caches mayCycle.
	cycles map[string]bool
	work   int
}

// Translate completes a program that has its board, players, pieces, bans and
// start position. It adds the lines, the passes and the turn order, and whatever
// markers and counters they need.
func Translate(game *model.Game, prog *core.Program, reporter *sexp.Reporter) {
	t := &translator{
		Reporter: reporter, game: game, prog: prog, regions: newRegions(prog),
		lastMove: map[string]core.MarkerID{}, promotesTo: map[model.KindID]bool{}, cycles: map[string]bool{},
	}
	prog.NullMoves, prog.SpellsSideEffects = true, true
	prog.LongestChains = game.Options.MaximalCaptures.IsOn() && !game.Legacy
	t.findMoveTypes()
	t.declareMarkers()
	if prog.Order == nil {
		OrderTurns(game, prog)
	}
	for owner := range core.PlayerID(len(game.Players)) {
		isMoved := slices.ContainsFunc(game.Turns, func(turn model.Turn) bool { return turn.Owner == owner })
		if isMoved && !t.Failed() {
			t.newLineBuilder(owner).addLines()
		}
	}
	t.applyOptions()
	t.warnOfEmptyReserves()
}

// spend counts some work, and reports whether the game is still within maxWork.
func (t *translator) spend(work int) bool {
	if t.work <= maxWork && t.work+work > maxWork {
		t.Errorf(t.game.Node, "the moves of this game are too large: the limit is %d operations", maxWork).
			Hintf("every block counts once for each player, with its macros expanded")
	}
	t.work += work
	return t.work <= maxWork
}

// warnOfEmptyReserves warns of a game in which pieces have drops, and yet none is
// ever off the board.
func (t *translator) warnOfEmptyReserves() {
	options := t.game.Options
	if options.RecycleCaptures.IsOn() || slices.Max(t.prog.Start.Hands) > 0 {
		return
	}
	if i := slices.IndexFunc(t.game.Kinds, func(kind model.Kind) bool { return len(kind.Drops) > 0 }); i >= 0 {
		kind := t.game.Kinds[i]
		t.Warnf(kind.Node, "`%s` is never dropped, because nobody has any off the board", kind.Name).
			Hintf("give a player some in `board-setup`, as in `(%s off 50)`", kind.Name)
	}
}
