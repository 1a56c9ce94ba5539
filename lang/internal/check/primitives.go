package check

import (
	"slices"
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
		"again":   {nil, (*call).again},
		"put":     {[]parameter{optional}, func(k *call) core.Action { return k.put(false) }},
		"pile":    {[]parameter{optional}, func(k *call) core.Action { return k.put(true) }},

		"carry":          {[]parameter{optional}, (*call).carry},
		"imprison":       {nil, func(k *call) core.Action { return core.Unstack{At: k.At, Buries: true} }},
		"capture_top":    {nil, func(k *call) core.Action { return core.Unstack{At: k.At} }},
		"capture_bottom": {nil, func(k *call) core.Action { return core.Unstack{At: k.At, Bottom: true} }},

		"roll": {[]parameter{{needs: someDice}}, (*call).roll},
		"use":  {[]parameter{{needs: someDice}, {"as", "a name"}}, (*call).useDie},

		"face":     {[]parameter{directions}, (*call).face},
		"go":       {[]parameter{directions, {preposition: "to"}}, (*call).goTo},
		"pick":     {[]parameter{cells}, (*call).pick},
		"choose":   {[]parameter{cells, {preposition: "to"}, {preposition: "as"}}, (*call).choose},
		"check":    {[]parameter{{needs: condType.String()}}, (*call).check},
		"remember": {[]parameter{cells, {"as", "a name"}}, (*call).remember},

		"create": {[]parameter{{needs: aPiece}}, (*call).create},
		"become": {[]parameter{{needs: aPiece}, {preposition: "on"}}, (*call).become},
		"place":  {[]parameter{{needs: aPiece}, {preposition: "on"}}, (*call).place},
		"clear": {[]parameter{optional}, func(k *call) core.Action {
			return core.Fill{At: k.At, Cells: k.cellsOr(0, core.Cursor{}), Piece: core.NoPiece}
		}},
		"shift":   {[]parameter{cells, {preposition: "by"}}, (*call).shift},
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

// dirsArg compiles an argument, and reports whether it leads anywhere.
// Compass words that a round or hexagonal board has no lines for are an error.
func (k *call) dirsArg(i int) (core.Directions, bool) {
	directions := k.as(dirsType, k.arg(i), k.scope).directions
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
	if directions, linked := k.dirsArg(0); linked {
		return core.Face{At: k.At, Dirs: directions}
	}
	return core.Fail(k.At)
}

func (k *call) goTo() core.Action {
	directions, linked := k.dirsArg(0)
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

// shift reads its set with the heading that it began with.
func (k *call) shift() core.Action {
	shift := core.Shift{At: k.At, Cells: k.set(k.arg(0), k.scope)}
	if k.args[1] == nil {
		return shift
	}
	directions, linked := k.dirsArg(1)
	if !linked {
		return core.Fail(k.At)
	}
	before := core.Skip(k.At)
	if core.EffectsOf(shift.Cells).Has(core.ReadsHeading) {
		kept := k.newSlot()
		before, shift.Cells = keep(k.At, kept, shift.Cells), kept
	}
	return core.Seq(k.At, before, core.Face{At: k.At, Dirs: directions}, shift)
}

// put takes from the hand the kinds that are named, or else the block's own, or else
// the player's only one.
func (k *call) put(stacks bool) core.Action {
	put := func(id core.PieceID) core.Action {
		return core.Put{At: k.At, Piece: id, FromHand: true, Stacks: stacks}
	}
	if k.args[0] != nil {
		return core.OneOf(k.At, xslices.Map(k.namedKinds(), put)...)
	}
	if id := k.ownKind(); id != core.NoPiece {
		return put(id)
	}
	return core.Skip(k.At)
}

func (k *call) namedKinds() []core.PieceID {
	return slices.DeleteFunc(xslices.Map(k.nameRefs(k.arg(0), k.scope, aPiece), k.pieceNamed), func(id core.PieceID) bool { return id == core.NoPiece })
}

// ownKind returns the piece whose block this is, or else the player's only one, or NoPiece.
func (k *call) ownKind() core.PieceID {
	own := k.program.PiecesOf(k.player)
	switch {
	case k.piece != core.NoPiece:
		return k.piece
	case len(own) == 1:
		return own[0]
	case k.ownMoves:
		k.errorf(k.scope, k.term.Pos, "this does not say which kind of piece is meant").Hintf("name it, as in `put king` or `hand(king)`, or move the line into that piece's block")
	}
	return core.NoPiece
}

func (k *call) place() core.Action {
	return k.eachKind(func(id core.PieceID) core.Action {
		return core.Fill{At: k.At, Cells: k.cellsOr(1, core.Cursor{}), Piece: id}
	})
}

func (k *call) create() core.Action {
	return k.eachKind(func(id core.PieceID) core.Action { return core.Put{At: k.At, Piece: id} })
}

// become keeps each piece's owner, if that player has the new kind.
func (k *call) become() core.Action {
	return k.eachKind(func(id core.PieceID) core.Action {
		into := make([]core.PieceID, len(k.pieces))
		for p, piece := range k.program.Pieces {
			into[p] = k.pieceOf(piece.Owner, k.program.Pieces[id].Name)
			if into[p] == core.NoPiece {
				into[p] = id
			}
		}
		return core.Change{At: k.At, Cells: k.cellsOr(1, core.Here{}), Into: into}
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
		declared := xslices.Filter(k.program.Markers, func(m core.Marker) bool { return m.Display != core.Internal })
		names := xslices.Map(declared, func(m core.Marker) string { return m.Name })
		if id, ok := k.indexOf(name, names, aMarker); ok {
			return core.Mark{At: k.At, Marker: core.MarkerID(id), Cells: cells, Off: off}
		}
	}
	return core.Skip(k.At)
}

func (k *call) addTo() core.Action {
	switch target := k.arg(1).(type) {
	case *syntax.Name:
		if k.isHand(target) {
			return k.addToHand(k.ownKind())
		}
	case *syntax.Call:
		if k.isHand(target.Name) && len(target.Args) == 1 {
			if kind, ok := k.nameRef(target.Args[0], k.scope, aPiece); ok {
				return k.addToHand(k.pieceNamed(kind))
			}
			return core.Skip(k.At)
		}
	}
	return k.adjust(1, 0, false)
}

func (k *call) isHand(name *syntax.Name) bool {
	return name.Text == "hand" && k.counterCalled(name.Text) < 0 && k.scope.params[name.Text] == nil
}

// addToHand takes pieces away only if their number is plainly negative.
func (k *call) addToHand(piece core.PieceID) core.Action {
	amount, one := k.number(k.arg(0), k.scope), core.Constant{Cells: core.SetOf(k.All.First())}
	if piece == core.NoPiece {
		return core.Skip(k.At)
	}
	if n, known := amount.(core.Literal); known && n < 0 {
		return core.Exactly(k.At, core.Withdraw{At: k.At, Piece: piece, Per: one}, -n)
	}
	return core.Exactly(k.At, core.Supply{At: k.At, Piece: piece, Per: one}, amount)
}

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
	id, ok := k.counterNamed(e, k.scope)
	ref := core.CounterValue{Counter: id}
	if ok && k.program.Counters[id].Scope == core.PerPlayer {
		ref.Player = k.player
	}
	return ref, ok
}
