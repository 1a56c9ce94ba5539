package reason

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/walker"
	"github.com/roka-games/roka/interp/internal/notation"
)

const (
	// maxViolations is how many rules an attempt may break and still be taken for
	// the move that was meant. Castling through two pieces breaks four.
	maxViolations = 4
	// maxCandidates is how many attempts are kept to choose from.
	maxCandidates = 256
)

// nearestViolation explains a move by the attempt that comes to it with the fewest violations.
// A wrong direction is the last resort, since almost any line could be relaxed that far.
func (e *explainer) nearestViolation() (Answer, bool) {
	if cells := e.pattern.Cells; len(cells) == 2 && cells[0] == cells[1] {
		return Answer{}, false // Many a line could be relaxed into going nowhere.
	}
	relaxation := walker.Relaxation{From: core.NoCell}
	if cells := e.pattern.Cells; cells != nil && e.canMove(cells[0]) {
		relaxation.From = cells[0]
	}
	for _, relaxation.AnyDirection = range []bool{false, true} {
		for relaxation.MaxViolations = 1; relaxation.MaxViolations <= maxViolations; relaxation.MaxViolations++ {
			attempts, complete := e.nearest(relaxation)
			attempts = slices.DeleteFunc(attempts, e.implausible)
			if len(attempts) > 0 {
				return e.explainViolation(attempts), true
			}
			if !complete {
				break // One with more violations would get less far.
			}
		}
	}
	return Answer{}, false
}

// implausible reports whether an attempt would mislead more than explain.
func (e *explainer) implausible(a *walker.Attempt) bool {
	if len(a.Violations) == 0 || len(e.pattern.Cells) == 1 && a.Route.From != core.NoCell {
		return true // A piece's cell alone says nothing of where it was to go.
	}
	return slices.ContainsFunc(a.Violations, func(v walker.Violation) bool {
		switch v.Kind {
		case walker.WrongDirection:
			// If other lines go that way, the direction is the mistake only where
			// it is the whole mistake, and a verb tells this line from those.
			return a.Piece != core.NoPiece && slices.Contains(e.directionsOf(a.Piece), v.Dir) && (len(a.Violations) > 1 || verb(v.Action) == anyVerb)
		case walker.EmptyHand:
			return len(a.Violations) > 1 && !slices.Contains(e.pattern.Signs, "@")
		}
		return false
	})
}

// directionsOf returns every direction that a piece's lines name.
func (e *explainer) directionsOf(piece core.PieceID) (dirs []core.Dir) {
	for _, line := range e.Program.Pieces[piece].Lines {
		core.Each(line.Action, func(a core.Action) { dirs = append(dirs, namedDirs(a)...) })
	}
	return dirs
}

// namedDirs returns the directions of a Face or a Go, if they never change.
func namedDirs(action core.Action) (dirs core.Fixed) {
	switch a := action.(type) {
	case core.Face:
		dirs, _ = a.Dirs.(core.Fixed)
	case core.Go:
		dirs, _ = a.Dirs.(core.Fixed)
	default: // It names none.
	}
	return dirs
}

// attemptCost ranks the attempts that fit equally well: the lower, the likelier
// it is to be what the player had in mind.
func (e *explainer) attemptCost(a *walker.Attempt) (cost int) {
	const perViolation, preempted, otherLabel, outOfBounds, perCapture = 1000, 500, 200, 100, 1
	for _, v := range a.Violations {
		cost += perViolation
		switch {
		case v.Kind == walker.Preempted:
			cost += preempted
		case v.Kind == walker.WrongCell && neverHas(acceptedBy(v.Action), v.Cell):
			cost += outOfBounds // A line that could go there in another position is likelier.
		}
	}
	if !e.hasLabels(&a.Move) {
		cost += otherLabel
	}
	// A way that has found something to capture has come further.
	return cost - perCapture*int(a.Route.Captures)
}

// neverHas reports whether a cell is plainly outside a set in every position.
func neverHas(set core.Set, cell core.Cell) bool {
	switch s := set.(type) {
	case core.Constant:
		return !s.Cells.Has(cell)
	case core.Intersection:
		return neverHas(s.A, cell) || neverHas(s.B, cell)
	case core.Union:
		return neverHas(s.A, cell) && neverHas(s.B, cell)
	case core.Difference:
		without, _ := s.B.(core.Constant)
		return without.Cells.Has(cell) || neverHas(s.A, cell)
	default:
		return false
	}
}

// nearest returns the attempts that fit the typed move best, the likeliest first, and
// whether it tried all.
func (e *explainer) nearest(relaxation walker.Relaxation) (best []*walker.Attempt, complete bool) {
	relaxation.Path = e.pattern.Cells
	bestFit := notation.Begun
	if e.needsLabels {
		bestFit = notation.Whole
	}
	complete = walker.Attempts(e.Program, e.Position, relaxation, func(a *walker.Attempt) {
		fit := e.fit(&a.Move)
		if fit > bestFit {
			best, bestFit = nil, fit
		}
		if fit == bestFit && len(best) < maxCandidates {
			best = append(best, a)
		}
	})
	slices.SortStableFunc(best, func(a, b *walker.Attempt) int { return e.attemptCost(a) - e.attemptCost(b) })
	return best, complete
}

// canMove reports whether the player to move has the piece on a cell to move.
func (e *explainer) canMove(cell core.Cell) bool {
	piece := e.Position.Cells[cell]
	if piece == core.NoPiece || e.Program.Pieces[piece].Owner == e.Position.Turn {
		return piece != core.NoPiece
	}
	offered := func(l core.PieceLine) bool { return l.Piece == piece && e.Program.Offers(l.Line, e.Position) }
	return slices.ContainsFunc(e.moverLines(), offered)
}

// moverLines returns the lines that the player to move chooses among.
func (e *explainer) moverLines() core.Level {
	return slices.Concat(e.Program.Levels(e.Position.Turn)...)
}

// anyLineHas reports whether one of those lines has a node that matches.
func (e *explainer) anyLineHas(match func(core.Node) bool) bool {
	return slices.ContainsFunc(e.moverLines(), func(l core.PieceLine) bool { return core.Any(l.Line.Action, match) })
}
