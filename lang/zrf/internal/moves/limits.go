package moves

import "github.com/roka-games/roka/internal/core"

// Limits on a game, which bound the time and memory that loading takes.
const (
	// maxWork bounds the instructions and conditions read, once for each player,
	// together with the operations written.
	maxWork = 6_000_000
	// maxSlots bounds the flags and kinds of effect of one block, and with them the
	// size of a move in the making.
	maxSlots = 512
	// maxAttributes and maxMoveTypes are far more than any known game has.
	maxAttributes = 64
	maxMoveTypes  = 512
)

// spend counts some work, and reports whether the game is still within maxWork.
func (t *translator) spend(work int) bool {
	if t.work <= maxWork && t.work+work > maxWork {
		t.reporter.Errorf(t.game.Node, "the moves of this game are too large: the limit is %d operations", maxWork).
			Hintf("every block counts once for each player, with its macros expanded")
	}
	t.work += work
	return t.work <= maxWork
}

// spendOn counts the operations of an action, in which parts may be shared.
func (t *translator) spendOn(action core.Action) {
	core.Any(action, func(core.Node) bool { return !t.spend(1) })
}
