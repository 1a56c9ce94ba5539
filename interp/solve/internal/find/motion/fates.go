package motion

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// fate is what may happen to one kind of piece.
type fate struct {
	captured bool
	// created and dropped say that a move may place one, from nowhere or from the
	// hand, and conjured that this is not always all that its owner's move does.
	created, dropped, conjured bool
	// supplied says that a move may add one to the hand from nowhere.
	supplied bool
	// becomes is the other kinds that it may be changed into, and joins the hands
	// that it may be captured into.
	becomes, joins Contents
}

// tracer follows a line, knowing only what may lie under the cursor.
type tracer struct {
	*Survey
	line *plan.Line
	// movers is the kinds that the moving piece may be.
	movers Contents
	// defers says that a capture waits for the end of the move, and disturbs that
	// another piece may stand on its cell by then.
	defers, disturbs bool
}

func (s *Survey) traceFates(line *plan.Line) {
	t := &tracer{Survey: s, line: line, movers: s.moversOf(line)}
	if t.follow(line.Line.Action, t.movers); t.defers && t.disturbs {
		t.capture(s.Anything())
	}
}

// moversOf returns the kinds that a line's moving piece may be at any point.
func (s *Survey) moversOf(line *plan.Line) Contents {
	action := line.Line.Action
	if core.Contains[core.Grab](action) || core.Contains[core.Fill](action) {
		return s.Anything() &^ Vacant
	}
	movers := Holding(line.Piece)
	core.Each(action, func(put core.Put) { movers |= Holding(put.Piece) })
	for before := Contents(0); movers != before; {
		before = movers
		core.Each(action, func(change core.Change) {
			for piece := range before.All() {
				movers |= Holding(change.Into[piece])
			}
		})
	}
	return movers
}

// follow notes an action's effects. It is given what may lie under the cursor
// before the action, and returns what may lie there after it.
func (t *tracer) follow(action core.Action, under Contents) Contents {
	switch a := action.(type) {
	case core.Sequence:
		for _, step := range a.Steps {
			under = t.follow(step, under)
		}
		return under
	case core.Go:
		return t.contents(a.To, t.Anything())
	case core.Pick:
		return t.contents(a.From, t.Anything())
	case core.Land:
		t.disturbs = t.disturbs || under != Vacant
		t.capture(under)
		return t.movers
	case core.Put:
		t.put(a)
		return t.movers
	case core.Capture:
		victims := t.contents(a.Cells, under)
		t.defers, t.disturbs = t.defers || a.Later, t.disturbs || !a.Later || victims&t.movers != 0
		t.capture(victims)
		return under | Vacant
	case core.Fill:
		t.fill(a, under)
		return t.Anything()
	case core.Supply:
		t.fates[a.Piece].supplied = true
		return under
	case core.Change:
		t.change(a, under)
		return t.Anything()
	case core.Check, core.Face, core.Grab, core.Remember, core.Mark, core.Adjust, core.Again, core.Label:
		return under
	case core.Choice, core.Else:
		return t.branches(a, under)
	case core.If:
		return under | t.follow(a.Then, under)
	case core.Repeat, core.Times, core.Chain, core.While:
		return under | t.branches(a, t.Anything())
	}
	return t.upheave()
}

// upheave notes an action of which nothing is known.
func (t *tracer) upheave() Contents {
	for piece := range t.fates {
		t.fates[piece] = fate{captured: true, created: true, dropped: true, conjured: true, supplied: true}
	}
	return t.Anything()
}

// branches follows each of the actions that another is made of.
func (t *tracer) branches(action core.Action, under Contents) (after Contents) {
	for _, child := range core.Children(action) {
		if branch, ok := child.(core.Action); ok {
			after |= t.follow(branch, under)
		}
	}
	return after
}

// contents is ContentsOf for the sets of a move in the making.
func (t *tracer) contents(set core.Set, under Contents) Contents {
	switch e := set.(type) {
	case core.Cursor:
		return under
	case core.Here:
		return t.movers
	case core.Intersection:
		return t.contents(e.A, under) & t.contents(e.B, under)
	}
	return t.ContentsOf(set)
}

func (t *tracer) capture(victims Contents) {
	for piece := range (victims &^ Vacant).All() {
		t.fates[piece].captured = true
		if hands := t.Program.Pieces[piece].Captive; hands != nil {
			t.fates[piece].joins |= Holding(hands...) &^ Vacant
		}
	}
}

func (t *tracer) fill(a core.Fill, under Contents) {
	t.disturbs = true
	t.capture(t.contents(a.Cells, under))
	if a.Piece != core.NoPiece {
		t.fates[a.Piece].created, t.fates[a.Piece].conjured = true, true
	}
}

func (t *tracer) change(a core.Change, under Contents) {
	t.disturbs = true
	for piece := range (t.contents(a.Cells, under) &^ Vacant).All() {
		t.fates[piece].becomes |= Holding(a.Into[piece]) &^ Holding(piece)
	}
}

func (t *tracer) put(a core.Put) {
	f := &t.fates[a.Piece]
	f.dropped, f.created = f.dropped || a.FromHand, f.created || !a.FromHand
	action := t.line.Line.Action
	alone := doesOnce[core.Put](action) && !core.Contains[core.Land](action)
	f.conjured = f.conjured || !alone || t.Program.Pieces[a.Piece].Owner != t.owner(t.line)
}

// doesOnce reports whether no way of doing an action does a T twice.
func doesOnce[T core.Action](action core.Action) bool {
	written := 0
	core.Each(action, func(T) { written++ })
	return written <= 1 && !core.Any(action, func(n core.Node) bool {
		switch n.(type) {
		case core.Repeat, core.Times, core.Chain, core.While:
			return core.Contains[T](n)
		}
		return false
	})
}
