// Package tablebase solves a game for every placement of its pieces, in a few bits
// for each.
//
// The positions with the same material form a layer, and the layers are solved
// one by one, each after those that its captures and drops lead to. Within a
// layer, the positions just decided take back their moves to decide others.
// What is never decided can go on for ever.
//
// A layer is a list of entries, each a phase and a placement of the pieces. If
// there is only one piece of some kind, it is left out of the placement, and an
// entry has a lane, one bit wide, for each cell that it may stand on. One word
// then holds all those positions, and one operation takes a move back in all.
package tablebase

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/solve/internal/tablebase/pattern"
)

// UnsupportedError says why tables cannot hold a game.
type UnsupportedError = pattern.UnsupportedError

// Plan is how a game's tables are laid out.
type Plan struct {
	rules   *pattern.Rules
	endless core.PlayerID
	// layouts has an element for each of the rules' layers. It is nil where the
	// material alone ends the game.
	layouts []*layout
}

// NewPlan lays out the tables for all that can follow from a position, or
// returns an *UnsupportedError. Endless play is a win for one player, or a draw if that is
// core.NoPlayer.
func NewPlan(prog *core.Program, root *core.Position, endless core.PlayerID) (*Plan, error) {
	rules, err := pattern.Compile(prog, root)
	if err != nil {
		return nil, err
	}
	if endless != core.NoPlayer && rules.MayEndDrawn() {
		return nil, &UnsupportedError{Reason: "it can end in a draw, while endless play is a win"}
	}
	symmetries, signatures := rules.Symmetries(), rules.Signatures()
	p := &Plan{rules: rules, endless: endless, layouts: make([]*layout, len(rules.Layers))}
	for i, layer := range rules.Layers {
		if len(layer.Phases) > 0 {
			p.layouts[i] = newLayout(rules, layer, symmetries, signatures[i])
		}
	}
	return p, nil
}

// Positions returns how many the tables hold, after symmetry.
func (p *Plan) Positions() (n uint64) {
	for l := range p.tabled {
		n += l.positions()
	}
	return n
}

// Bytes returns the most memory that solving takes, with or without the plies.
func (p *Plan) Bytes(plies bool) uint64 {
	var kept uint64
	for l := range p.tabled {
		kept += l.tableBytes(plies)
	}
	return kept + p.workload(plies).bytes()
}

// Saved reports whether a folder holds every table, finished.
func (p *Plan) Saved(dir string, plies bool) bool {
	for l := range p.tabled {
		if !(shelf{dir, plies}).holds(l) {
			return false
		}
	}
	return true
}

// tabled yields the layouts of the layers that need a table, in order.
func (p *Plan) tabled(yield func(*layout) bool) {
	for _, l := range p.layouts {
		if l != nil && !yield(l) {
			return
		}
	}
}

// workload returns the room that is enough to work on any of the layers.
func (p *Plan) workload(plies bool) (most workload) {
	for l := range p.tabled {
		most = most.max(l.workload(plies))
	}
	return most
}
