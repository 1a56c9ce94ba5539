package check

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// pieceBuiltins returns the built-in sets that look past which piece is on top.
func pieceBuiltins() map[string]symbol {
	return map[string]symbol{
		"level": {setType, 1, 2, "level(2, enemy)", use.level},
		"same":  {setType, 0, maxParams, "same(size)", use.same},
	}
}

// kindsArg compiles an argument that names pieces, and may be left out for all of them.
func (u use) kindsArg(i int) []core.PieceID {
	kinds := u.occupied()
	if i < len(u.args) {
		kinds = u.setArg(i)
	}
	held, ok := kinds.(core.Holding)
	if !ok && !core.IsNowhere(kinds) {
		u.fail(setType, "write it like `mine`, or `enemy in king`", "`%s` takes the names of players or pieces there, not %s", u.name.Text, u.cite(u.args[i]))
	}
	return held.Pieces
}

func (u use) level() value {
	return setValue(core.Layered{Level: u.number(u.args[0], u.scope), Pieces: u.kindsArg(1)})
}

func (u use) height() value { return numberValue(core.Height{Of: u.setArg(0), Pieces: u.kindsArg(1)}) }

func (k *call) carry() core.Action {
	if k.args[0] == nil {
		return core.Stack{At: k.At, Count: core.Height{Of: core.Here{}, Pieces: xslices.Iota[core.PieceID](len(k.pieces))}}
	}
	count := k.number(k.arg(0), k.scope)
	if n, known := count.(core.Literal); known && n > core.MaxStack {
		k.errorf(k.scope, k.arg(0).Where().Pos, "no stack is that high: the limit is %d pieces", core.MaxStack).Hintf("carry fewer")
	}
	return core.Stack{At: k.At, Count: count}
}
