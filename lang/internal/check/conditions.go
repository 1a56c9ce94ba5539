package check

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// conditionWords returns the built-in words for conditions.
func conditionWords() map[string]word {
	return map[string]word{
		"yes":            plain(condValue(core.Truth(true))),
		"everyone stuck": plain(condValue(core.EveryoneStuck{})),
		"stuck":          {result: condSort, compile: func(u use) value { return condValue(core.Stuck{Player: u.player}) }},
		"just moved":     {result: condSort, compile: func(u use) value { return condValue(core.JustMoved{Player: u.player}) }},
		"connected":      {condSort, 1, 2, "connected(mine)", use.connected},
		"repeated":       {condSort, 1, 1, "repeated(3)", use.repeated},
	}
}

func (u use) connected() value {
	of, ways := u.setArg(0), u.waysArg(1)
	cells, dirs, ok := u.constants(ways, of)
	if !ok {
		return condValue(core.Connected{Of: of, Dirs: ways})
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
