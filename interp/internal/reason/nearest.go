package reason

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/walker"
	"github.com/roka-games/roka/interp/internal/notation"
)

const (
	// maxFaults is how many rules an attempt may break and still be taken for
	// the move that was meant. Castling through two pieces breaks four.
	maxFaults = 4
	// maxRivals is how many attempts are kept to choose from.
	maxRivals = 256
)

// faulty explains a move by the attempt that comes to it with the fewest faults.
// A wrong direction is the last resort, since almost any line could be bent so.
func (q *inquiry) faulty() (Answer, bool) {
	if cells := q.sketch.Cells; len(cells) == 2 && cells[0] == cells[1] {
		return Answer{}, false // Many a line could be bent into going nowhere.
	}
	leniency := walker.Relaxation{From: core.NoCell}
	if first := q.sketch.Cells[0]; q.commands(first) {
		leniency.From = first
	}
	for _, leniency.AnyDirection = range []bool{false, true} {
		for leniency.MaxViolations = 1; leniency.MaxViolations <= maxFaults; leniency.MaxViolations++ {
			if attempts := slices.DeleteFunc(q.nearest(leniency), q.farFetched); len(attempts) > 0 {
				return q.blame(attempts), true
			}
		}
	}
	return Answer{}, false
}

// farFetched reports whether an attempt would mislead more than explain.
func (q *inquiry) farFetched(a *walker.Attempt) bool {
	if len(a.Violations) == 0 || len(q.sketch.Cells) == 1 && a.Route.From != core.NoCell {
		return true // A piece's cell alone says nothing of where it was to go.
	}
	return slices.ContainsFunc(a.Violations, func(f walker.Violation) bool {
		switch f.Kind {
		case walker.WrongDirection:
			// If other lines go that way, the direction is the mistake only where
			// it is the whole mistake, and a verb tells this line from those.
			return slices.Contains(q.directionsOf(a.Piece), f.Dir) && (len(a.Violations) > 1 || verb(f.Action) == anyVerb)
		case walker.EmptyHand:
			return len(a.Violations) > 1 && q.sketch.Signs[0] != "@"
		}
		return false
	})
}

// directionsOf returns every direction that a piece's lines name.
func (q *inquiry) directionsOf(piece core.PieceID) (dirs []core.Dir) {
	for _, line := range q.Program.Pieces[piece].Lines {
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
	}
	return dirs
}

// remoteness ranks the attempts that fit equally well: the lower, the likelier
// it is to be what the player had in mind.
func (q *inquiry) remoteness(a *walker.Attempt) (cost int) {
	const perFault, preempted, otherLabel, outOfBounds, perCapture = 1000, 500, 200, 100, 1
	for _, f := range a.Violations {
		switch cost += perFault; {
		case f.Kind == walker.Preempted:
			cost += preempted
		case f.Kind == walker.WrongCell && neverHas(acceptedBy(f.Action), f.Cell):
			cost += outOfBounds // A line that could go there in another position is likelier.
		}
	}
	if q.sketch.Label != "" && !notation.Labelled(q.Program, &a.Move, q.sketch.Label) {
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
	}
	return false
}

// nearest returns the attempts that fit the typed move best, the likeliest first.
func (q *inquiry) nearest(leniency walker.Relaxation) (best []*walker.Attempt) {
	leniency.Path = q.sketch.Cells
	bestFit := notation.Begun
	walker.Attempts(q.Program, q.Position, leniency, func(a *walker.Attempt) {
		fit := q.sketch.Fit(q.Program, &a.Move)
		if fit > bestFit {
			best, bestFit = nil, fit
		}
		if fit == bestFit && len(best) < maxRivals {
			best = append(best, a)
		}
	})
	slices.SortStableFunc(best, func(a, b *walker.Attempt) int { return q.remoteness(a) - q.remoteness(b) })
	return best
}

// commands reports whether the player to move has the piece on a cell to move.
func (q *inquiry) commands(cell core.Cell) bool {
	piece := q.Position.Cells[cell]
	if piece == core.NoPiece || q.Program.Pieces[piece].Owner == q.Position.Turn {
		return piece != core.NoPiece
	}
	return q.hasLine(func(l core.PieceLine) bool { return l.Piece == piece && q.Program.Offers(l.Line, q.Position) })
}

// hasLine reports whether the player to move chooses among any line of some sort.
func (q *inquiry) hasLine(like func(core.PieceLine) bool) bool {
	return slices.ContainsFunc(slices.Concat(q.Program.Levels(q.Position.Turn)...), like)
}
