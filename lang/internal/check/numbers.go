package check

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// numberBuiltins returns the built-in symbols for numbers.
func numberBuiltins() map[string]symbol {
	extreme := func(name string, file, highest bool) symbol {
		return symbol{numberType, 1, 1, name + "(mine)", func(u use) value {
			return numberValue(u.extreme(core.Extreme{Of: u.setArg(0), File: file, Highest: highest}))
		}}
	}
	return map[string]symbol{
		"any":          constSymbol(value{typ: numberType, number: core.Literal(1), unbounded: true}),
		"count":        {numberType, 1, 1, "count(mine)", use.count},
		"hand":         {numberType, 0, 1, "hand(enemy)", use.hand},
		"height":       {numberType, 1, 2, "height(here)", use.height},
		"round_down":   {numberType, 1, 1, "round_down(size / 2)", use.roundDown},
		"lowest_rank":  extreme("lowest_rank", false, false),
		"highest_rank": extreme("highest_rank", false, true),
		"lowest_file":  extreme("lowest_file", true, false),
		"highest_file": extreme("highest_file", true, true),
	}
}

func (u use) count() value {
	of := u.setArg(0)
	if constant, ok := of.(core.Constant); ok {
		return numberValue(core.Literal(constant.Cells.Count()))
	}
	return numberValue(core.Count{Of: of})
}

func (u use) hand() value {
	whose := u.mine()
	if u.args != nil {
		whose = u.setArg(0)
	}
	if held, ok := whose.(core.Holding); ok {
		return numberValue(core.HandCount(held))
	}
	if core.IsNowhere(whose) {
		return numberValue(core.Literal(0))
	}
	return u.fail(numberType, "write it like `hand(enemy)`; `count(...)` counts cells", "`hand` takes the name of a player or a piece, not %s", u.cite(u.args[0]))
}

func (u use) extreme(e core.Extreme) core.Number {
	constant, ok := e.Of.(core.Constant)
	if !ok || constant.Cells.Empty() {
		return e
	}
	u.spendOnCells(1)
	var values []int
	for cell := range constant.Cells.Cells() {
		if p := u.board.Points[cell]; e.File {
			values = append(values, p.File)
		} else {
			values = append(values, p.Rank)
		}
	}
	if e.Highest {
		return core.Literal(slices.Max(values))
	}
	return core.Literal(slices.Min(values))
}
