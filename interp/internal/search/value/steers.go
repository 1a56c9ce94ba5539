package value

import "github.com/roka-games/roka/internal/core"

// RepetitionAffectsPlay reports whether a repetition can do more than end the game, so
// that play may lead where the positions alone would not.
func RepetitionAffectsPlay(prog *core.Program) bool {
	return opaque(prog) || prog.Seats() > 2 && RepetitionOf(prog).Favours != 0
}
