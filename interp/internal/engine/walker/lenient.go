package walker

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
)

// FaultKind says how an action was done against its rule.
type FaultKind int

// The kinds of fault.
const (
	// Barred is a Go, Pick or Put to a Cell that it does not accept.
	Barred FaultKind = iota
	// Unmet is a Check or an If whose condition does not hold.
	Unmet
	// Astray is a Face or Go in a direction, Dir, that it does not have.
	Astray
	// Miscounted is a Times with a Surplus of rounds, which may be negative.
	Miscounted
	// Preempted is the second part of an Else whose first part can be done.
	Preempted
	// EmptyHand is a Put, or a whole line, that needs a piece from the hand.
	EmptyHand
	// Untimely is a line that the turn order does not offer now.
	Untimely
)

// Fault is a rule that an attempt broke.
type Fault struct {
	Kind   FaultKind
	Action core.Action
	// Scene is the move as it stood when the rule was broken.
	Scene   Scene
	Cell    core.Cell
	Dir     core.Dir
	Surplus int
}

// lenient does actions as the walker does, and also in ways that break a rule.
// What a move remembers for itself is no rule that a player could break, and a
// line whose own bookkeeping is bent can do anything, so that is left alone.
type lenient struct {
	*walker
	Leniency
	// asked is the cells of the Path.
	asked core.CellSet
}

// way is a state with the faults that led to it.
type way struct {
	state
	// faults has an action's first fault only, and slips counts them all: a
	// slide through three pieces breaks one rule.
	faults []Fault
	slips  int
	done   *deed
}

// deed is an action that a way has done, with those before it.
type deed struct {
	source *core.Source
	// heading is the one that it began with.
	heading core.Dir
	before  *deed
}

// forgive calls then with a way that has one more fault, if it may have.
func (l lenient) forgive(f Fault, s way, then func(way)) {
	s.slips++
	if !slices.ContainsFunc(s.faults, func(g Fault) bool { return g.Kind == f.Kind && g.Action.Source() == f.Action.Source() }) {
		if len(s.faults) == l.Faults {
			return
		}
		f.Scene = Scene{l.prog, s.state}
		s.faults = append(slices.Clip(s.faults), f)
	}
	then(s)
}

// bend is [walker.do] with faults.
func (l lenient) bend(action core.Action, s way, then func(way)) {
	if l.effort++; l.effort > l.maxEffort || l.depth >= engine.MaxDepth || l.isAnothers(s.route) {
		return
	}
	l.depth++
	defer func() { l.depth-- }()
	switch a := action.(type) {
	case core.Sequence:
		l.bendSequence(a.Steps, s, then)
	case core.Choice:
		for _, option := range a.Options {
			l.bend(option, s, then)
		}
	case core.Else:
		l.bendElse(a, s, then)
	case core.If:
		l.bendIf(a, s, then)
	case core.Repeat:
		l.bendRepeat(a, s, then)
	case core.Times:
		l.bendTimes(a, s, then)
	case core.Chain:
		l.bendChain(a, s, then)
	default:
		s.done = &deed{action.Source(), s.heading, s.done}
		l.bendSimple(action, s, then)
	}
}

// isAnothers reports whether a route is plainly not of the move asked about.
func (l lenient) isAnothers(route engine.Route) bool {
	return l.Path != nil && route.From != core.NoCell && !l.asked.Has(route.From)
}

func (l lenient) bendSimple(action core.Action, s way, then func(way)) {
	switch a := action.(type) {
	case core.Face:
		l.bendFace(a, a.Ways, s, then)
	case core.Go:
		l.bendFace(a, a.Ways, s, func(s way) { l.bendGo(a, s, then) })
	case core.Pick:
		l.bendPick(a, s, then)
	case core.Put:
		l.bendPut(a, s, then)
	case core.Check:
		if !l.strictly(a, s, then) && !isBookkeeping(a.Cond) {
			l.forgive(Fault{Kind: Unmet, Action: a}, s, then)
		}
	default:
		l.strictly(action, s, then)
	}
}

// strictly leaves an action to the walker, and reports whether it could be done.
func (l lenient) strictly(action core.Action, s way, then func(way)) bool {
	return l.try(action, s.state, func(after state) {
		next := s
		next.state = after
		then(next)
	})
}

// faultless is bend, and reports whether any way needed no fault.
func (l lenient) faultless(action core.Action, s way, then func(way)) (done bool) {
	l.bend(action, s, func(next way) {
		done = done || next.slips == s.slips
		then(next)
	})
	return done
}

func (l lenient) bendSequence(steps []core.Action, s way, then func(way)) {
	if len(steps) == 0 {
		then(s)
		return
	}
	l.bend(steps[0], s, func(s way) { l.bendSequence(steps[1:], s, then) })
}

func (l lenient) bendElse(a core.Else, s way, then func(way)) {
	second := func(s way) { l.bend(a.Second, s, then) }
	if !l.faultless(a.First, s, then) {
		second(s)
	} else if !core.Contains[core.Recalled](a) {
		l.forgive(Fault{Kind: Preempted, Action: a}, s, second)
	}
}

func (l lenient) bendIf(a core.If, s way, then func(way)) {
	do := func(s way) { l.bend(a.Then, s, then) }
	if l.holds(a.Cond, &s.state) {
		do(s)
		return
	}
	if then(s); !core.Contains[core.Recalled](a.Cond) {
		l.forgive(Fault{Kind: Unmet, Action: a}, s, do)
	}
}

// bendFace takes a wrong direction only as a piece sets out, and only straight
// towards one of the cells asked about.
func (l lenient) bendFace(a core.Action, ways core.Ways, s way, then func(way)) {
	allowed := l.dirs(ways, &s.state)
	_, named := ways.(core.Fixed)
	mayStray := l.Astray && named && s.here != core.NoCell && s.cursor == s.here
	for _, s.heading = range allowed {
		then(s)
	}
	for d := 0; mayStray && d < len(l.prog.Board.Directions); d++ {
		s.heading = core.Dir(d)
		if !slices.Contains(allowed, s.heading) && l.aims(s.here, s.heading) {
			l.forgive(Fault{Kind: Astray, Action: a, Dir: s.heading}, s, then)
		}
	}
}

func (l lenient) aims(from core.Cell, dir core.Dir) bool {
	board, start := l.prog.Board, core.SetOf(from)
	return !board.Directions[dir].Leap && !board.Spread(start, l.board, dir).And(l.asked).Except(start).Empty()
}

func (l lenient) bendGo(a core.Go, s way, then func(way)) {
	if s.cursor == core.NoCell {
		return
	}
	for _, cell := range l.prog.Board.Directions[s.heading].Links[s.cursor] {
		arrive := func(s way) {
			s.cursor, s.picked = cell, false
			then(s)
		}
		if l.among(a.To, core.SetOf(cell), &s.state).Has(cell) {
			arrive(s)
		} else {
			l.forgive(Fault{Kind: Barred, Action: a, Cell: cell}, s, arrive)
		}
	}
}

func (l lenient) bendPick(a core.Pick, s way, then func(way)) {
	if l.strictly(a, s, then); isLandmark(a.From) {
		return
	}
	for cell := range l.asked.Except(l.among(a.From, l.asked, &s.state)).Cells() {
		l.forgive(Fault{Kind: Barred, Action: a, Cell: cell}, s, func(s way) {
			l.strictly(core.Pick{At: a.At, From: core.Constant{Cells: core.SetOf(cell)}}, s, then)
		})
	}
}

// bendPut clears the cell, or fills the hand, and tries again.
func (l lenient) bendPut(a core.Put, s way, then func(way)) {
	if l.strictly(a, s, then) || s.cursor == core.NoCell {
		return
	}
	fault, pos := Fault{Kind: Barred, Action: a, Cell: s.cursor}, s.pos.Clone()
	if pos.Cells[s.cursor] == core.NoPiece {
		fault.Kind = EmptyHand
	}
	pos.Cells[s.cursor], pos.Hands[a.Piece] = core.NoPiece, max(1, pos.Hands[a.Piece])
	l.forgive(fault, s, func(s way) {
		s.pos = pos
		l.strictly(a, s, then)
	})
}

// isBookkeeping reports whether a condition only asks what a move has remembered.
func isBookkeeping(cond core.Cond) bool {
	return core.Contains[core.Recalled](cond) && !core.Any(cond, func(n core.Node) bool {
		_, recalled := n.(core.Recalled)
		return !recalled && len(core.Children(n)) == 0
	})
}

// isLandmark reports whether a Pick from a set only returns the cursor to a known
// cell, and leaves the player no choice.
func isLandmark(set core.Set) bool {
	switch s := set.(type) {
	case core.Recalled, core.Here, core.Origin:
		return true
	case core.Constant:
		return s.Cells.Count() == 1
	}
	return false
}
