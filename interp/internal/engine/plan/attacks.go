package plan

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// AttackBound bounds what a line can capture.
type AttackBound struct {
	// Victims says which pieces it can capture.
	Victims []bool
	// Origins is, for each cell, where a piece that captures there may stand.
	// It is nil if that is unknown.
	Origins []core.CellSet
	// ByLanding says that the line is set-wise, and captures exactly the pieces on
	// the landings that are found for all its pieces at once.
	ByLanding bool
	// Paths is, for each cell, how each leg may come to capture there. It is nil unless
	// nothing but what stands on the way can stop the line.
	Paths [][]Path
}

// Path is the cells from which a leg may reach a cell, and those that it may cross.
type Path struct{ From, Across core.CellSet }

// Captures reports whether the line can capture anything.
func (a AttackBound) Captures() bool { return slices.Contains(a.Victims, true) }

// capturing is every effect that counts as an attack.
const capturing = core.Captures | core.Displaces

// attacks bounds the captures of a line.
func (p *planner) attacks(line *Line) AttackBound {
	action := line.Line.Action
	if !effectsBesides(action, core.Is[core.Land]).Has(capturing) && p.landsQuietly(core.Flatten(action)) {
		return AttackBound{Victims: make([]bool, len(p.prog.Pieces))}
	}
	if line.Legs == nil || has(core.Sequence{Steps: line.rest}, capturing) {
		a := AttackBound{Victims: slices.Repeat([]bool{true}, len(p.prog.Pieces))}
		if !line.OffBoard() {
			a.Origins = inverse(p.captureCells(action))
		}
		return a
	}
	a := AttackBound{
		Victims:   make([]bool, len(p.prog.Pieces)),
		ByLanding: line.Setwise && !slices.ContainsFunc(line.rest, mayFail),
	}
	jumps := false
	for _, leg := range line.Legs {
		if leg.Put != nil {
			continue
		}
		p.addVictims(a.Victims, leg.Target())
		for _, hop := range leg.Hops {
			if hop.Capture {
				p.addVictims(a.Victims, hop.To)
			}
			jumps = jumps || hop.Capture
			a.ByLanding = a.ByLanding && hop.Times == nil && !hop.Capture
		}
	}
	if !jumps && !line.OffBoard() {
		a.Origins = inverse(p.geometry(line.Legs).ends)
	}
	if a.Origins != nil && !slices.ContainsFunc(line.rest, mayFail) {
		a.Paths = p.paths(line)
	}
	return a
}

// inverse turns the cells that each cell leads to into those that lead to it. Nil stays nil.
func inverse(ends []core.CellSet) []core.CellSet {
	origins := slices.Clone(ends)
	clear(origins)
	for from, cells := range ends {
		for to := range cells.Cells() {
			origins[to].Add(core.Cell(from))
		}
	}
	return origins
}

func (p *planner) addVictims(victims []bool, set core.Set) {
	bound := p.bound(set)
	for piece := range victims {
		victims[piece] = victims[piece] || bound.May(core.PieceID(piece))
	}
}

// mayFail reports whether an action may have no way at all.
func mayFail(action core.Action) bool {
	switch a := action.(type) {
	case core.Sequence:
		return slices.ContainsFunc(a.Steps, mayFail)
	case core.If:
		return mayFail(a.Then)
	case core.Else:
		return mayFail(a.Second)
	case core.Choice:
		return all(a.Options, mayFail)
	default:
		return !Deterministic(action)
	}
}

// landsQuietly reports whether every Land in some steps comes straight after the
// cursor has moved to an empty cell.
func (p *planner) landsQuietly(steps []core.Action) bool {
	for i, step := range steps {
		if core.Is[core.Land](step) && (i == 0 || !p.reachesEmpty(steps[i-1])) || !all(branches(step), p.landsQuietly) {
			return false
		}
	}
	return true
}

func (p *planner) reachesEmpty(action core.Action) bool {
	switch a := action.(type) {
	case core.Go:
		return !p.bound(a.To).Occupied()
	case core.Pick:
		return !p.bound(a.From).Occupied()
	default:
		return false
	}
}
