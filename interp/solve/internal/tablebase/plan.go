package tablebase

import (
	"context"
	"os"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/solve/internal/tablebase/pattern"
)

// UnsupportedError says why tables cannot hold a game.
type UnsupportedError = pattern.UnsupportedError

// ruleAllowance is the memory for patterns and edges that counts as the program's own.
const ruleAllowance = 4 << 20

// Plan is how a game's tables are laid out.
type Plan struct {
	rules   *pattern.Rules
	endless core.PlayerID
	// layouts are in the order of solving. There is none for a layer where the
	// material alone ends the game.
	layouts []*layout
}

// NewPlan lays out the tables for all that can follow from a position, or
// says why they cannot hold the game. Endless play is a win for one player, or a
// draw if that is core.NoPlayer. The errors are those of [pattern.Compile].
func NewPlan(ctx context.Context, prog *core.Program, root *core.Position, endless core.PlayerID, maxBytes uint64) (*Plan, error) {
	rules, err := pattern.Compile(ctx, prog, root, max(maxBytes, ruleAllowance))
	if err != nil {
		return nil, err
	}
	if endless != core.NoPlayer && rules.MayEndDrawn() {
		return nil, &UnsupportedError{Reason: "it can end in a draw, while endless play is a win"}
	}
	symmetries, signatures := rules.Symmetries(ctx), rules.Signatures()
	p := &Plan{rules: rules, endless: endless}
	for i, layer := range rules.Layers {
		if len(layer.Phases) > 0 {
			p.layouts = append(p.layouts, newLayout(rules, layer, symmetries, signatures[i]))
		}
	}
	return p, ctx.Err()
}

// Positions returns how many the tables hold, after symmetry.
func (p *Plan) Positions() (n uint64) {
	for _, l := range p.layouts {
		n += l.positions()
	}
	return n
}

// Bytes returns the most memory that solving takes, with or without the plies.
func (p *Plan) Bytes(plies bool) uint64 {
	var kept, edges uint64
	for _, l := range p.layouts {
		kept, edges = kept+l.tableBytes(plies), max(edges, l.edgeBytes())
	}
	return kept + p.scratchSize(plies).bytes() + max(p.rules.Bytes+edges, ruleAllowance) - ruleAllowance
}

// Saved reports whether a folder has a finished file for every table, without reading them.
func (p *Plan) Saved(dir string, plies bool) bool {
	return dir != "" && !slices.ContainsFunc(p.layouts, func(l *layout) bool {
		_, err := os.Stat(diskCache{dir, plies}.path(l, finishedExt))
		return err != nil
	})
}

// scratchSize returns the scratch that is enough to work on any of the layers.
func (p *Plan) scratchSize(plies bool) (most scratchSize) {
	for _, l := range p.layouts {
		most = most.max(l.scratchSize(plies))
	}
	return most
}
