package motion

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// pieceEffects is what may happen to one kind of piece.
type pieceEffects struct {
	captured bool
	// created and dropped say that a move may place one, from nowhere or from the
	// hand, and createdIrregularly that this is not always all that its owner's move does.
	created, dropped, createdIrregularly bool
	// supplied says that a move may add one to the hand from nowhere.
	supplied bool
	// becomes is the other kinds that it may be changed into, and capturedInto the
	// hands that it may be captured into.
	becomes, capturedInto Contents
}

// interpreter is an abstract interpreter of a line. Its state is what may lie under
// the cursor.
type interpreter struct {
	*Analysis
	line *plan.Line
	// movers is the kinds that the moving piece may be.
	movers Contents
	// defers says that a capture waits for the end of the move, and disturbs that
	// another piece may stand on its cell by then.
	defers, disturbs bool
}

func (a *Analysis) recordEffects(line *plan.Line) {
	in := &interpreter{Analysis: a, line: line, movers: a.moversOf(line)}
	in.interpret(line.Line.Action, in.movers)
	if in.defers && in.disturbs {
		in.capture(a.Anything())
	}
}

// moversOf returns the kinds that a line's moving piece may be at any point.
func (a *Analysis) moversOf(line *plan.Line) Contents {
	movers := Holding(line.Piece)
	for before := Contents(0); movers != before; {
		before = movers
		core.Each(line.Line.Action, func(action core.Action) {
			switch action := action.(type) {
			case core.Put:
				movers |= Holding(action.Piece)
			case core.Change:
				for piece := range before.All() {
					movers |= Holding(action.Into[piece])
				}
			default:
				if core.OwnEffects(action).Has(core.WritesHere | core.AddsPieces | core.AltersPieces) {
					movers = a.Anything() &^ Vacant
				}
			}
		})
	}
	return movers
}

// interpret notes an action's effects. It is given what may lie under the cursor
// before the action, and returns what may lie there after it.
func (in *interpreter) interpret(action core.Action, under Contents) Contents {
	switch a := action.(type) {
	case core.Sequence:
		for _, step := range a.Steps {
			under = in.interpret(step, under)
		}
		return under
	case core.Go:
		return in.contents(a.To, in.Anything())
	case core.Pick:
		return in.contents(a.From, in.Anything())
	case core.Land:
		in.disturbs = in.disturbs || under != Vacant
		in.capture(under)
		return in.movers
	case core.Put:
		in.put(a)
		return in.movers
	case core.Capture:
		victims := in.contents(a.Cells, under)
		in.defers, in.disturbs = in.defers || a.Later, in.disturbs || !a.Later || victims&in.movers != 0
		in.capture(victims)
		return under | Vacant
	case core.Fill:
		in.fill(a, under)
		return in.Anything()
	case core.Supply:
		in.effects[a.Piece].supplied = true
		return under
	case core.Change:
		in.change(a, under)
		return in.Anything()
	case core.Choice, core.Else:
		return in.branches(a, under)
	case core.If:
		return under | in.interpret(a.Then, under)
	default:
		return in.byEffects(action, under)
	}
}

// byEffects interprets any action from what it declares. It may run its children any
// number of times, in any order, as a loop does.
func (in *interpreter) byEffects(action core.Action, under Contents) Contents {
	own := core.OwnEffects(action)
	if own.Has(core.WritesPieces | core.WritesHands | core.WritesTaken) {
		in.havoc()
	}
	if own.Has(core.WritesPieces | core.WritesCursor) {
		under = in.Anything()
	}
	return under | in.branches(action, in.Anything())
}

// havoc notes that any piece may appear or vanish, on any cell and in any hand.
func (in *interpreter) havoc() {
	for piece := range in.effects {
		in.effects[piece] = pieceEffects{captured: true, created: true, dropped: true, createdIrregularly: true, supplied: true}
	}
}

// branches interprets each of the actions that another is made of.
func (in *interpreter) branches(action core.Action, under Contents) (after Contents) {
	for _, child := range core.Children(action) {
		if branch, ok := child.(core.Action); ok {
			after |= in.interpret(branch, under)
		}
	}
	return after
}

// contents is ContentsOf for the sets of a move in the making.
func (in *interpreter) contents(set core.Set, under Contents) Contents {
	switch e := set.(type) {
	case core.Cursor:
		return under
	case core.Here:
		return in.movers
	case core.Intersection:
		return in.contents(e.A, under) & in.contents(e.B, under)
	default:
		return in.ContentsOf(set)
	}
}

func (in *interpreter) capture(victims Contents) {
	for piece := range (victims &^ Vacant).All() {
		in.effects[piece].captured = true
		if hands := in.Program.Pieces[piece].Captive; hands != nil {
			in.effects[piece].capturedInto |= Holding(hands...) &^ Vacant
		}
	}
}

func (in *interpreter) fill(a core.Fill, under Contents) {
	in.disturbs = true
	in.capture(in.contents(a.Cells, under))
	if a.Piece != core.NoPiece {
		in.effects[a.Piece].created, in.effects[a.Piece].createdIrregularly = true, true
	}
}

func (in *interpreter) change(a core.Change, under Contents) {
	in.disturbs = true
	for piece := range (in.contents(a.Cells, under) &^ Vacant).All() {
		in.effects[piece].becomes |= Holding(a.Into[piece]) &^ Holding(piece)
	}
}

func (in *interpreter) put(a core.Put) {
	may := &in.effects[a.Piece]
	may.dropped, may.created = may.dropped || a.FromHand, may.created || !a.FromHand
	action := in.line.Line.Action
	alone := atMostOnce(action, core.AddsPieces) && !core.EffectsOf(action).Has(core.MovesPieces)
	may.createdIrregularly = may.createdIrregularly || !alone || in.Program.Pieces[a.Piece].Owner != in.owner(in.line)
}

// atMostOnce reports whether no way of doing an action has some effects twice.
func atMostOnce(action core.Action, effects core.Effects) bool {
	sites := 0
	mayRepeat := core.Any(action, func(n core.Node) bool {
		switch n.(type) {
		case core.Sequence, core.Choice, core.Else, core.If:
			return false
		default:
			if core.OwnEffects(n).Has(effects) {
				sites++
			}
			return slices.ContainsFunc(core.Children(n), func(child core.Node) bool { return core.EffectsOf(child).Has(effects) })
		}
	})
	return !mayRepeat && sites <= 1
}
