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
	// ByLanding says that the line is direct, and captures exactly the pieces on
	// the landings that are found for all its pieces at once.
	ByLanding bool
	// Paths is, for each cell, the cells that the line may cross to capture there.
	// It is nil unless nothing else can stop it.
	Paths []core.CellSet
}

// Captures reports whether the line can capture anything.
func (d AttackBound) Captures() bool { return slices.Contains(d.Victims, true) }

// testsAttacks reports whether any rule asks which cells are attacked.
func testsAttacks(prog *core.Program) bool {
	for _, tree := range prog.Trees() {
		if core.Contains[core.Attacked](tree) {
			return true
		}
	}
	return false
}

// danger bounds the captures of a line.
func (p *planner) danger(line *Line) AttackBound {
	after := core.Sequence{Steps: line.rest}
	if p.harmless(line.Line.Action) {
		return AttackBound{Victims: make([]bool, len(p.prog.Pieces))}
	}
	if line.Legs == nil || core.Contains[core.Capture](after) || core.Contains[core.Land](after) {
		return AttackBound{Victims: slices.Repeat([]bool{true}, len(p.prog.Pieces))}
	}
	d := AttackBound{
		Victims:   make([]bool, len(p.prog.Pieces)),
		ByLanding: line.Setwise && !slices.ContainsFunc(line.rest, mayFail),
	}
	jumps := false
	for _, leg := range line.Legs {
		if leg.Put != nil {
			continue
		}
		p.addVictims(d.Victims, leg.Target())
		for _, hop := range leg.Hops {
			if hop.Capture {
				p.addVictims(d.Victims, hop.To)
			}
			jumps = jumps || hop.Capture
			d.ByLanding = d.ByLanding && hop.Times == nil && !hop.Capture
		}
	}
	if !jumps && !line.Line.FromHand {
		d.Origins = make([]core.CellSet, len(p.prog.Board.Points))
		for from, ends := range p.geometry(line.Legs).ends {
			for to := range ends.Cells() {
				d.Origins[to].Add(core.Cell(from))
			}
		}
	}
	if d.ByLanding && d.Origins != nil {
		d.Paths = p.paths(line)
	}
	return d
}

func (p *planner) addVictims(victims []bool, set core.Set) {
	shape := p.shape(set)
	for piece := range victims {
		victims[piece] = victims[piece] || shape.May(core.PieceID(piece))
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
		return len(a.Options) == 0 || mayFail(a.Options[0])
	}
	return uncertain(action)
}
