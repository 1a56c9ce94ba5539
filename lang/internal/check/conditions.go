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
		"stuck":          {condType, 0, 1, "stuck(enemy)", use.stuck},
		"just moved":     {result: condType, compile: func(u use) value { return condValue(core.JustMoved{Player: u.player}) }},
		"connected":      {condType, 1, 2, "connected(mine)", use.connected},
		"repeated":       {condType, 1, 2, "repeated(3)", use.repeated},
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

// stuck looks ahead where it helps to decide the moves, and else asks about those that were found.
func (u use) stuck() value {
	player := u.player
	if u.args != nil {
		player = u.playerNamed(u.args[0], u.scope)
	}
	if u.context != inGoal {
		return condValue(core.CannotMove{Player: player})
	}
	return condValue(core.Stuck{Player: player})
}

func (u use) repeated() value {
	anyTurn := len(u.args) > 1
	if anyTurn && (u.context != inBan || u.quote(u.args[1].Where()) != wholeBoard) {
		return u.fail(condType, "write it like `forbid when repeated(2, board)`", "only `board` can follow the number, and only in a `forbid`")
	}
	times := u.fixedNumber(u.args[0], u.scope, 1)
	if times == 1 {
		return condValue(core.Truth(true))
	}
	return condValue(core.Repeated{Times: times, AnyTurn: anyTurn})
}
