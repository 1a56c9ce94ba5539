package plan

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// Outlook is what is known of the rest of a line, from some point in it.
type Outlook struct {
	// Ways bounds its ways. It is zero where an earlier action needs to know whether there
	// is any, as an Else or a loop does, so that a search may pass over none.
	Ways int
	// Cursor is what the cursor's present cell will be in the move's route.
	Cursor  RoutePart
	effects core.Effects
}

// RoutePart is an end of a move's route.
type RoutePart uint8

// The parts. FirstPut and FirstLeft hold only if the route has not begun.
const (
	NoPart RoutePart = iota
	// LastLanding and FirstPut are the route's To.
	LastLanding
	FirstPut
	// FirstLeft is its From, if it has one.
	FirstLeft
)

// Before returns the outlook before a step with some ways.
func (o Outlook) Before(step core.Action, ways int) Outlook {
	if o.Ways == 0 {
		return o
	}
	effects, landsLater := core.EffectsOf(step), o.effects.Has(core.MovesPieces)
	switch {
	case core.Is[core.Land](step) && !landsLater:
		o.Cursor = LastLanding
	case core.Is[core.Put](step) && !landsLater:
		o.Cursor = FirstPut
	case core.Is[core.Grab](step) && !o.effects.Has(core.WritesHere):
		o.Cursor = FirstLeft
	case effects.Has(core.WritesCursor | core.WritesHere | core.MovesPieces):
		o.Cursor = NoPart
	}
	o.Ways, o.effects = product(o.Ways, ways), o.effects|effects
	return o
}

// IgnoresHeading reports whether the rest of the line is known not to read the heading.
func (o Outlook) IgnoresHeading() bool { return o.Ways > 0 && !o.effects.Has(core.ReadsHeading) }

// Routes is what is known of the routes of a line's ways.
type Routes struct {
	// MayLeave says that a route may have a From, MustLeave that it has, and
	// LeavesOrigin that any From is the cell where the line began.
	MayLeave, MustLeave, LeavesOrigin bool
	// EmptiesOrigin says that every way leaves that cell empty.
	EmptiesOrigin bool
	// Distinct says that the ways from one cell all have different labels, or different ends.
	Distinct bool
}

// Routes returns what is known of the line's.
func (l *Line) Routes(prog *core.Program) Routes {
	r := Routes{MayLeave: l.effects.Has(core.MovesPieces), LeavesOrigin: !l.OffBoard() && !mayMoveAnotherFirst(l)}
	r.MustLeave = r.LeavesOrigin && hasStep[core.Land](l.Line.Action)
	r.EmptiesOrigin = !l.OffBoard() && !l.effects.Has(core.MovesPieces|core.AddsPieces|core.WritesHere) &&
		slices.ContainsFunc(core.Flatten(l.Line.Action), func(step core.Action) bool {
			capture, ok := step.(core.Capture)
			return ok && core.Is[core.Here](capture.Cells)
		})
	r.Distinct = l.endsDiffer || l.effects.Has(core.WritesLabel) && labelledWays(prog, l.Line.Action, true) > 0
	return r
}

// LabelsDiffer reports whether no move of the line has the labels of a move of another.
func (l *Line) LabelsDiffer(other *Line) bool { return l.labels.differ(other.labels) }

// endsDiffer reports whether each way of a line from one cell is a leg to a cell of its own, where
// the route ends.
func (p *planner) endsDiffer(line *Line) bool {
	rest := core.Sequence{Steps: line.rest}
	return line.Legs != nil && !has(rest, core.MovesPieces) && AtMostOneWay(p.prog, rest) && !p.geometry(line.Legs).overlaps
}
