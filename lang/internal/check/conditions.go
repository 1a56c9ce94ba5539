package check

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// conditionBuiltins returns the built-in symbols for conditions.
func conditionBuiltins() map[string]symbol {
	return map[string]symbol{
		"yes":            constSymbol(condValue(core.Truth(true))),
		"everyone stuck": constSymbol(condValue(core.EveryoneStuck{})),
		"stuck":          {result: condType, compile: func(u use) value { return condValue(core.Stuck{Player: u.player}) }},
		"just moved":     {result: condType, compile: func(u use) value { return condValue(core.JustMoved{Player: u.player}) }},
		"connected":      {condType, 1, 2, "connected(mine)", use.connected},
		"repeated":       {condType, 1, 1, "repeated(3)", use.repeated},
	}
}

func (u use) connected() value {
	of, directions := u.setArg(0), u.dirsArg(1)
	cells, dirs, ok := u.constants(directions, of)
	if !ok {
		return condValue(core.Connected{Of: of, Dirs: directions})
	}
	seed := core.SetOf(cells[0].First())
	dirs = slices.Concat(dirs, core.Reversed{Of: dirs}.Resolve(u.board.Board, core.NoDir))
	return condValue(core.Truth(!seed.Empty() && seed.Or(u.board.Flood(seed, cells[0], dirs...)) == cells[0]))
}

func (u use) repeated() value {
	times := u.fixedNumber(u.args[0], u.scope, 1)
	if times == 1 {
		return condValue(core.Truth(true))
	}
	return condValue(core.Repeated{Times: times})
}
