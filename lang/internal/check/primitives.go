package check

import (
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// primitive is a built-in action.
type primitive struct {
	params  []parameter
	compile func(*call) core.Action
}

func primitives() map[string]primitive {
	optional, directions := parameter{}, parameter{needs: "directions"}
	cells, number := parameter{needs: setType.String()}, parameter{needs: numberType.String()}
	return map[string]primitive{
		"nothing": {nil, func(k *call) core.Action { return core.Skip(k.At) }},
		"grab":    {nil, func(k *call) core.Action { return core.Grab{At: k.At} }},
		"land":    {nil, func(k *call) core.Action { return core.Land{At: k.At} }},
		"again":   {nil, func(k *call) core.Action { return core.Again{At: k.At} }},
		"put":     {nil, func(k *call) core.Action { return core.Put{At: k.At, Piece: k.piece, FromHand: true} }},

		"face":     {[]parameter{directions}, (*call).face},
		"go":       {[]parameter{directions, {preposition: "to"}}, (*call).goTo},
		"pick":     {[]parameter{cells}, (*call).pick},
		"check":    {[]parameter{{needs: condType.String()}}, (*call).check},
		"remember": {[]parameter{cells, {"as", "a name"}}, (*call).remember},

		"create":  {[]parameter{{needs: aPiece}}, (*call).create},
		"become":  {[]parameter{{needs: aPiece}}, (*call).become},
		"convert": {[]parameter{optional, {preposition: "to"}}, (*call).changeOwner},
		"capture": {[]parameter{optional}, func(k *call) core.Action { return k.capture(false) }},
		"take":    {[]parameter{optional}, func(k *call) core.Action { return k.capture(true) }},

		"mark":   {[]parameter{optional, {"as", aMarker}}, (*call).mark},
		"unmark": {[]parameter{{needs: aMarker}, {preposition: "on"}}, (*call).unmark},
		"add":    {[]parameter{number, {"to", aCounter}, {preposition: "on"}}, (*call).addTo},
		"set":    {[]parameter{{needs: aCounter}, {"to", numberType.String()}, {preposition: "on"}}, (*call).setTo},
	}
}

func (k *call) arg(i int) syntax.Expr { return k.args[i].expr }

// cellsOr compiles a set that may be left out.
func (k *call) cellsOr(i int, absent core.Set) core.Set {
	if k.args[i] == nil {
		return absent
	}
	return k.set(k.arg(i), k.scope)
}

// dirsArg compiles the first argument, and reports whether it leads anywhere.
// Compass words that a round or hexagonal board has no lines for are an error.
func (k *call) dirsArg() (core.Directions, bool) {
	directions := k.as(dirsType, k.arg(0), k.scope).directions
	named, ok := directions.(core.Fixed)
	if !ok {
		return directions, true
	}
	dirs := k.keepLinked(named)
	if look := k.board.Look; len(dirs) == 0 && len(named) > 0 && (look == core.Rings || look == core.Hexagons) {
		var names []string
		for _, d := range k.keepLinked(k.board.Lines()) {
			if name := k.board.Directions[d].Name; !strings.ContainsAny(name, " (") {
				names = append(names, name)
			}
		}
		k.errorf(k.scope, k.term.Pos, "no line of this board runs %s", k.board.Directions[named[0]].Name).
			Hintf("its directions are: %s", strings.Join(append(names, "all"), ", "))
	}
	return dirs, len(dirs) > 0
}

func (k *call) face() core.Action {
	if directions, linked := k.dirsArg(); linked {
		return core.Face{At: k.At, Dirs: directions}
	}
	return core.Fail(k.At)
}

func (k *call) goTo() core.Action {
	directions, linked := k.dirsArg()
	if to := k.cellsOr(1, core.Constant{Cells: k.All}); linked && !core.IsNowhere(to) {
		return core.Go{At: k.At, Dirs: directions, To: to}
	}
	return core.Fail(k.At)
}

func (k *call) pick() core.Action {
	if from := k.set(k.arg(0), k.scope); !core.IsNowhere(from) {
		return core.Pick{At: k.At, From: from}
	}
	return core.Fail(k.At)
}

func (k *call) check() core.Action { return core.Require(k.At, k.condition(k.arg(0), k.scope)) }

func (k *call) remember() core.Action {
	cells := k.set(k.arg(0), k.scope)
	name, ok := k.arg(1).(*syntax.Name)
	if !ok {
		k.errorf(k.scope, k.arg(1).Where().Pos, "a name should come here, not %s", k.cite(k.arg(1))).Hintf("write it like `remember here as start`")
		return core.Skip(k.At)
	}
	slot, known := k.scope.remembered[name.Text]
	if !known {
		slot = core.SlotID(k.slots)
		k.slots++
		if k.slots > maxSlots {
			k.errorf(&scope{}, k.site, "this line remembers too many sets: the limit is %d", maxSlots).Hintf("use a name again once its set is not needed")
		}
		k.scope.remembered[name.Text], k.program.Slots = slot, max(k.program.Slots, k.slots)
	}
	return core.Remember{At: k.At, Slot: slot, Cells: cells}
}

func (k *call) capture(later bool) core.Action {
	if cells := k.cellsOr(0, core.Cursor{}); !core.IsNowhere(cells) {
		return core.Capture{At: k.At, Cells: cells, Later: later}
	}
	return core.Skip(k.At)
}

// eachKind is a choice of an action for each piece that the first argument
// names. Where there are several, the piece's name labels the move.
func (k *call) eachKind(action func(core.PieceID) core.Action) core.Action {
	kinds := k.nameRefs(k.arg(0), k.scope, aPiece)
	var options []core.Action
	for _, kind := range kinds {
		if id := k.pieceNamed(kind); id != core.NoPiece && k.spend(1+len(k.pieces)/2) {
			option := action(id)
			if len(kinds) > 1 {
				option = core.Seq(k.At, option, core.Label{At: k.At, Name: kind.Text})
			}
			options = append(options, option)
		}
	}
	return core.OneOf(k.At, options...)
}

func (k *call) create() core.Action {
	return k.eachKind(func(id core.PieceID) core.Action { return core.Put{At: k.At, Piece: id} })
}

// become keeps the moving piece's owner, if that player has the new kind.
func (k *call) become() core.Action {
	return k.eachKind(func(id core.PieceID) core.Action {
		into := make([]core.PieceID, len(k.pieces))
		for p, piece := range k.program.Pieces {
			into[p] = k.pieceOf(piece.Owner, k.program.Pieces[id].Name)
			if into[p] == core.NoPiece {
				into[p] = id
			}
		}
		return core.Change{At: k.At, Cells: core.Here{}, Into: into}
	})
}

func (k *call) changeOwner() core.Action {
	cells, owner := k.cellsOr(0, core.Cursor{}), k.player
	if k.args[1] != nil {
		owner = k.playerNamed(k.arg(1), k.scope)
	}
	if !k.spend(len(k.pieces)/2) || core.IsNowhere(cells) {
		return core.Skip(k.At)
	}
	into := make([]core.PieceID, len(k.pieces))
	for p, piece := range k.program.Pieces {
		into[p] = k.counterpart(owner, piece.Name)
		if into[p] == core.NoPiece {
			into[p] = core.PieceID(p)
		}
	}
	return core.Change{At: k.At, Cells: cells, Into: into}
}

func (k *call) mark() core.Action { return k.marking(1, k.cellsOr(0, core.Cursor{}), false) }

func (k *call) unmark() core.Action {
	return k.marking(0, k.cellsOr(1, core.Constant{Cells: k.All}), true)
}

func (k *call) marking(markerArg int, cells core.Set, off bool) core.Action {
	if name, ok := k.nameRef(k.arg(markerArg), k.scope, aMarker); ok {
		names := xslices.Map(k.program.Markers, func(m core.Marker) string { return m.Name })
		if id, ok := k.indexOf(name, names, aMarker); ok {
			return core.Mark{At: k.At, Marker: core.MarkerID(id), Cells: cells, Off: off}
		}
	}
	return core.Skip(k.At)
}

func (k *call) addTo() core.Action { return k.adjust(1, 0, false) }

func (k *call) setTo() core.Action { return k.adjust(0, 1, true) }

func (k *call) adjust(counterArg, amountArg int, replace bool) core.Action {
	const onArg = 2
	amount := k.number(k.arg(amountArg), k.scope)
	ref, ok := k.ref(k.arg(counterArg))
	if !ok {
		return core.Skip(k.At)
	}
	counter := k.program.Counters[ref.Counter]
	if counter.Scope == core.PerCell && ref.Cells == nil {
		ref.Cells = k.cellsOr(onArg, core.Cursor{})
	} else if k.args[onArg] != nil {
		k.errorf(k.scope, k.arg(onArg).Where().Pos, "`on` is for a counter `per cell` whose cells are not given in brackets").Hintf("leave out the `on`")
	}
	return core.Adjust{At: k.At, Counter: ref, Amount: amount, Replace: replace}
}

// ref compiles the counter that an action changes: its name, perhaps with a
// player or cells in brackets.
func (k *call) ref(e syntax.Expr) (core.CounterValue, bool) {
	if _, isCall := e.(*syntax.Call); isCall {
		placeholders := k.placeholders
		ref, ok := k.number(e, k.scope).(core.CounterValue)
		if !ok && k.placeholders == placeholders {
			k.errorf(k.scope, e.Where().Pos, "%s is not %s", k.cite(e), aCounter).Hintf("only what a `counter` statement declares can be changed")
		}
		return ref, ok
	}
	name, ok := k.nameRef(e, k.scope, aCounter)
	if !ok {
		return core.CounterValue{}, false
	}
	id, ok := k.indexOf(name, xslices.Map(k.program.Counters, func(c core.Counter) string { return c.Name }), aCounter)
	ref := core.CounterValue{Counter: core.CounterID(id)}
	if ok && k.program.Counters[id].Scope == core.PerPlayer {
		ref.Player = k.player
	}
	return ref, ok
}
