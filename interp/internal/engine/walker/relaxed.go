package walker

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// ViolationKind says how an action was done against its rule.
type ViolationKind int

// The kinds of violation.
const (
	// WrongCell is a Go, Pick or Put to a Cell that it does not accept.
	WrongCell ViolationKind = iota
	// FalseCondition is a Check or an If whose condition does not hold.
	FalseCondition
	// WrongDirection is a Face or Go in a direction, Dir, that it does not have.
	WrongDirection
	// WrongCount is a Times with a Surplus of rounds, which may be negative.
	WrongCount
	// Preempted is the second part of an Else whose first part can be done.
	Preempted
	// EmptyHand is a Put, or a whole line, that needs a piece from the hand.
	EmptyHand
	// WrongStage is a line that the turn order does not offer now.
	WrongStage
	// LowStack is a Stack of more pieces than there are.
	LowStack
	// BlockedShift is a Shift onto a Cell whose piece stays.
	BlockedShift
)

// Violation is a rule that an attempt broke.
type Violation struct {
	Kind   ViolationKind
	Action core.Action
	// Snapshot is the move as it stood when the rule was broken.
	Snapshot Snapshot
	Cell     core.Cell
	Dir      core.Dir
	Surplus  int
}

// relaxed does actions as the walker does, and also in ways that break a rule.
// Conditions on a move's own slots are never relaxed: they are no rule that a
// player could break, and without them a line could do anything.
type relaxed struct {
	*walker
	Relaxation
	// asked is the cells of the Path.
	asked core.CellSet
}

// relaxedState is a state with the violations that led to it.
type relaxedState struct {
	state
	// violations has an action's first violation only, and count has them all: a
	// slide through three pieces breaks one rule.
	violations []Violation
	count      int
	trace      *traceEntry
}

// traceEntry is an action that a way has done, with those before it.
type traceEntry struct {
	source *core.Source
	// heading is the one that it began with.
	heading core.Dir
	before  *traceEntry
}

// violate calls then with a way that has one more violation, if it may have.
func (r relaxed) violate(v Violation, s relaxedState, then func(relaxedState)) {
	s.count++
	if !slices.ContainsFunc(s.violations, func(old Violation) bool { return old.Kind == v.Kind && old.Action.Source() == v.Action.Source() }) {
		if len(s.violations) == r.MaxViolations {
			return
		}
		v.Snapshot = Snapshot{prog: r.prog, s: s.state}
		s.violations = append(slices.Clip(s.violations), v)
	}
	then(s)
}

// relax is [walker.do] with violations.
func (r relaxed) relax(action core.Action, s relaxedState, then func(relaxedState)) {
	r.effort++
	if r.effort > r.maxEffort || r.depth >= r.maxDepth || r.startsElsewhere(s.route) {
		return
	}
	r.depth++
	defer func() { r.depth-- }()
	switch a := action.(type) {
	case core.Sequence:
		r.relaxSequence(a.Steps, s, then)
	case core.Choice:
		for _, option := range a.Options {
			r.relax(option, s, then)
		}
	case core.Else:
		r.relaxElse(a, s, then)
	case core.If:
		r.relaxIf(a, s, then)
	case core.Repeat:
		r.relaxRepeat(a, s, then)
	case core.Times:
		if counts(a) { // A move never says how far it sows.
			r.strictly(a, s, then)
		} else {
			r.relaxTimes(a, s, then)
		}
	case core.Chain:
		r.relaxChain(a, s, then)
	default:
		s.trace = &traceEntry{action.Source(), s.heading, s.trace}
		r.relaxSimple(action, s, then)
	}
}

// startsElsewhere reports whether a route is plainly not of the move asked about.
func (r relaxed) startsElsewhere(route engine.Route) bool {
	return r.Path != nil && route.From != core.NoCell && !r.asked.Has(route.From)
}

func (r relaxed) relaxSimple(action core.Action, s relaxedState, then func(relaxedState)) {
	switch a := action.(type) {
	case core.Face:
		r.relaxFace(a, a.Dirs, s, then)
	case core.Go:
		r.relaxFace(a, a.Dirs, s, func(s relaxedState) { r.relaxGo(a, s, then) })
	case core.Pick:
		r.relaxPick(a, s, then)
	case core.Put:
		r.relaxPut(a, s, then)
	case core.Stack:
		r.relaxStack(a, s, then)
	case core.Shift:
		r.relaxShift(a, s, then)
	case core.Check:
		if !r.strictly(a, s, then) && !readsOnlySlots(a.Cond) && isWritten(r.line, a) {
			r.violate(Violation{Kind: FalseCondition, Action: a}, s, then)
		}
	default:
		r.strictly(action, s, then)
	}
}

// strictly leaves an action to the walker, and reports whether it could be done.
func (r relaxed) strictly(action core.Action, s relaxedState, then func(relaxedState)) bool {
	return r.try(action, s.state, func(after state) {
		next := s
		next.state = after
		then(next)
	})
}

// tryRelaxed is relax, and reports whether any way needed no violation.
func (r relaxed) tryRelaxed(action core.Action, s relaxedState, then func(relaxedState)) (done bool) {
	r.relax(action, s, func(next relaxedState) {
		done = done || next.count == s.count
		then(next)
	})
	return done
}

func (r relaxed) relaxSequence(steps []core.Action, s relaxedState, then func(relaxedState)) {
	if len(steps) == 0 {
		then(s)
		return
	}
	r.relax(steps[0], s, func(s relaxedState) { r.relaxSequence(steps[1:], s, then) })
}

func (r relaxed) relaxElse(a core.Else, s relaxedState, then func(relaxedState)) {
	second := func(s relaxedState) { r.relax(a.Second, s, then) }
	if !r.tryRelaxed(a.First, s, then) {
		second(s)
	} else if !core.EffectsOf(a).Has(core.ReadsSlots) {
		r.violate(Violation{Kind: Preempted, Action: a}, s, second)
	}
}

func (r relaxed) relaxIf(a core.If, s relaxedState, then func(relaxedState)) {
	do := func(s relaxedState) { r.relax(a.Then, s, then) }
	if r.holds(a.Cond, &s.state) {
		do(s)
		return
	}
	then(s)
	if !core.EffectsOf(a.Cond).Has(core.ReadsSlots) {
		r.violate(Violation{Kind: FalseCondition, Action: a}, s, do)
	}
}

// relaxFace takes a wrong direction only as a piece sets out, and only straight
// towards one of the cells asked about.
func (r relaxed) relaxFace(a core.Action, dirs core.Directions, s relaxedState, then func(relaxedState)) {
	allowed := r.dirs(dirs, &s.state)
	_, named := dirs.(core.Fixed)
	mayViolate := r.AnyDirection && named && s.here != core.NoCell && s.cursor == s.here
	for _, s.heading = range allowed {
		then(s)
	}
	for d := 0; mayViolate && d < len(r.prog.Board.Directions); d++ {
		s.heading = core.Dir(d)
		if !slices.Contains(allowed, s.heading) && r.aims(s.here, s.heading) {
			r.violate(Violation{Kind: WrongDirection, Action: a, Dir: s.heading}, s, then)
		}
	}
}

// aims reports whether a straight line of the board leads from a cell to one asked about.
func (r relaxed) aims(from core.Cell, dir core.Dir) bool {
	board, start := r.prog.Board, core.SetOf(from)
	return !board.Directions[dir].Leap && !board.Flood(start, r.board, dir).And(r.asked).Except(start).Empty()
}

func (r relaxed) relaxGo(a core.Go, s relaxedState, then func(relaxedState)) {
	if s.cursor == core.NoCell {
		return
	}
	for _, cell := range r.prog.Board.Directions[s.heading].Links[s.cursor] {
		arrive := func(s relaxedState) {
			s.cursor, s.picked = cell, false
			then(s)
		}
		if r.among(a.To, core.SetOf(cell), &s.state).Has(cell) {
			arrive(s)
		} else {
			r.violate(Violation{Kind: WrongCell, Action: a, Cell: cell}, s, arrive)
		}
	}
}

func (r relaxed) relaxPick(a core.Pick, s relaxedState, then func(relaxedState)) {
	r.strictly(a, s, then)
	if isKnownCell(a.From) || a.Labels && !isWritten(r.line, a) {
		return
	}
	for cell := range r.asked.Except(r.among(a.From, r.asked, &s.state)).Cells() {
		r.violate(Violation{Kind: WrongCell, Action: a, Cell: cell}, s, func(s relaxedState) {
			r.strictly(core.Pick{At: a.At, From: core.Constant{Cells: core.SetOf(cell)}, Labels: a.Labels}, s, then)
		})
	}
}

// relaxPut clears the cell, or fills the hand, and tries again.
func (r relaxed) relaxPut(a core.Put, s relaxedState, then func(relaxedState)) {
	if r.strictly(a, s, then) || s.cursor == core.NoCell {
		return
	}
	violation, pos := Violation{Kind: WrongCell, Action: a, Cell: s.cursor}, s.pos.Clone()
	if pos.Cells[s.cursor] == core.NoPiece {
		violation.Kind = EmptyHand
	}
	pos.SetStack(s.cursor, nil)
	pos.Hands[a.Piece] = max(1, pos.Hands[a.Piece])
	r.violate(violation, s, func(s relaxedState) {
		s.pos = pos
		r.strictly(a, s, then)
	})
}

// relaxStack makes up the stack with copies of its top piece.
func (r relaxed) relaxStack(a core.Stack, s relaxedState, then func(relaxedState)) {
	n, _ := r.number(a.Count, &s.state)
	if r.strictly(a, s, then) || s.here == core.NoCell || n <= len(s.pos.Stack(s.here)) || n > core.MaxStack {
		return
	}
	r.violate(Violation{Kind: LowStack, Action: a}, s, func(s relaxedState) {
		s.pos = s.pos.Clone()
		s.pos.SetStack(s.here, slices.Repeat([]core.PieceID{s.pos.Cells[s.here]}, n))
		r.strictly(a, s, then)
	})
}

// relaxShift clears the cells that are in the way.
func (r relaxed) relaxShift(a core.Shift, s relaxedState, then func(relaxedState)) {
	if r.strictly(a, s, then) || s.heading == core.NoDir {
		return
	}
	vacant := r.all(core.Vacant{}, &s.state)
	moving := r.all(a.Cells, &s.state).Except(vacant)
	blocked := r.prog.Board.Beside(moving, s.heading).Except(moving).Except(vacant)
	if blocked.Empty() {
		return
	}
	r.violate(Violation{Kind: BlockedShift, Action: a, Cell: blocked.First()}, s, func(s relaxedState) {
		r.fill(core.Fill{Cells: core.Constant{Cells: blocked}, Piece: core.NoPiece}, &s.state)
		r.strictly(core.Shift{At: a.At, Cells: core.Constant{Cells: moving}}, s, then)
	})
}

// isWritten reports whether an action of a line is the author's, and not one that keeps
// shaped pieces whole.
func isWritten[A core.Action](line *core.Line, action A) bool {
	return line.Plain == nil || core.Any(line.Plain, func(n core.Node) bool {
		written, ok := n.(A)
		return ok && written.Source() == action.Source()
	})
}

// readsOnlySlots reports whether a condition only asks what a move has remembered.
func readsOnlySlots(cond core.Cond) bool {
	return core.EffectsOf(cond)&core.Reads == core.ReadsSlots
}

// isKnownCell reports whether a Pick from a set only returns the cursor to a known
// cell, and leaves the player no choice.
func isKnownCell(set core.Set) bool {
	switch s := set.(type) {
	case core.Recalled, core.Here, core.Origin:
		return true
	case core.Constant:
		return s.Cells.Count() == 1
	default:
		return false
	}
}
