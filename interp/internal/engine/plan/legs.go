package plan

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// Leg is one path of the cursor, with every direction chosen.
type Leg struct {
	Hops []Hop
	// Anywhere, if not nil, is a set to pick a cell from, in place of hops.
	Anywhere core.Set
	// Labels says that the cell picked is a label of the move.
	Labels bool
	// Put, if not nil, ends the leg. Otherwise the moving piece lands. The leg of one of
	// a player's own lines may only choose a cell, and then puts core.NoPiece.
	Put *core.Put
	// Onward is the legs that may follow it, if the tail's filter Chains. They have no loops,
	// and their hops are straight and depend only on what the cells hold.
	Onward []Leg
}

// Hop follows a direction to a cell of To, evaluated with that heading.
type Hop struct {
	Dir core.Dir
	To  core.Set
	// Loop hops are made any number of times, or exactly Times if that is set.
	Loop  bool
	Times core.Number
	// Capture says that the piece on the hop's cell is captured, at once or
	// Later.
	Capture, Later bool
}

// Target returns the set that the leg's last cell is in.
func (l Leg) Target() core.Set {
	if l.Anywhere != nil {
		return l.Anywhere
	}
	return l.Hops[len(l.Hops)-1].To
}

// Heading returns the direction that the cursor faces at the leg's end.
func (l Leg) Heading() core.Dir {
	if len(l.Hops) == 0 {
		return core.NoDir
	}
	return l.Hops[len(l.Hops)-1].Dir
}

// OnlyChooses reports whether the leg neither moves nor places a piece.
func (l Leg) OnlyChooses() bool { return l.Put != nil && l.Put.Piece == core.NoPiece }

// Jumps reports whether the leg captures on its way.
func (l Leg) Jumps() bool {
	return slices.ContainsFunc(l.Hops, func(h Hop) bool { return h.Capture })
}

// Loops reports whether the leg's length varies.
func (l Leg) Loops() bool {
	return slices.ContainsFunc(l.Hops, func(h Hop) bool { return h.Loop })
}

// split finds a line's guard, sources and legs, and the steps that follow them.
func (p *planner) split(source core.PieceLine) *Line {
	line := &Line{PieceLine: source, Guard: core.Truth(true), Sources: core.Nowhere, effects: core.EffectsOf(source.Line.Action)}
	if source.Piece != core.NoPiece {
		line.Sources = core.Holding{Pieces: []core.PieceID{source.Piece}}
	}
	line.mayPut = effectsBesides(source.Line.Action, core.Is[core.Stack], core.Is[core.Unstack], core.Is[core.Fill]).Has(core.AddsPieces)
	line.labels = labelsOf(source.Line.Action)
	steps, exact := core.Flatten(source.Line.Action), true
	for len(steps) > 0 {
		check, ok := steps[0].(core.Check)
		if !ok {
			break
		}
		for _, cond := range core.Conjuncts(check.Cond) {
			cells, isTest := asTestOf[core.Here](cond, p.build)
			switch {
			case shared(cond):
				line.Guard = core.AllOf(line.Guard, cond)
			case isTest && shared(cells) && !line.OffBoard():
				line.Sources = core.Intersect(line.Sources, cells)
			default:
				line.Guard, exact = core.AllOf(line.Guard, implied(cond)), false
			}
		}
		steps = steps[1:]
	}
	if !exact {
		return line
	}
	line.body = steps
	if line.OffBoard() {
		steps = pickThenPut(steps)
	}

	paths, rest := p.extendAll([]path{{heading: core.NoDir}}, peel(steps))
	if len(rest) == 0 {
		return line
	}
	if line.Piece == core.NoPiece && len(paths) == 1 && paths[0].Labels && !core.Is[core.Put](rest[0]) && !line.effects.Has(core.Displaces) {
		rest = slices.Concat([]core.Action{core.Put{Piece: core.NoPiece}}, rest)
	}
	var legs []Leg
	for _, path := range paths {
		path.Leg = path.asSlide(len(rest) == 1 && !p.prog.NullMoves)
		if put, ok := rest[0].(core.Put); ok && !put.Stacks {
			path.Put = &put
		}
		if !p.isFirstLeg(path, rest[0], line.OffBoard()) {
			return line
		}
		legs = append(legs, path.Leg)
	}
	line.Legs, line.rest = legs, rest[1:]
	if put, ok := rest[0].(core.Put); ok && put.FromHand && put.Piece != source.Piece {
		line.Guard = core.AllOf(line.Guard, inHand(put.Piece))
	}
	if body, _ := unroll(steps[0]); body != nil && len(line.rest) == len(steps) && facesFirst(core.Flatten(body)[0]) {
		line.loop = body
	}
	return line
}

// inHand holds while a hand has one of a piece.
func inHand(piece core.PieceID) core.Cond {
	return core.Compare{A: core.HandCount{Pieces: []core.PieceID{piece}}, B: core.Literal(0), Relation: core.Greater}
}

// implied returns a shared condition that follows from another.
func implied(cond core.Cond) core.Cond {
	some, ok := cond.(core.NonEmpty)
	for ok && !shared(some) {
		var both core.Intersection
		both, ok = some.Of.(core.Intersection)
		some.Of = both.A
	}
	if !ok {
		return core.Truth(true)
	}
	return some
}

// peel writes out the first round of the first loop that moves a piece.
func peel(steps []core.Action) []core.Action {
	i := slices.IndexFunc(steps, func(a core.Action) bool { return has(a, core.MovesPieces) })
	if i < 0 {
		return steps
	}
	body, again := unroll(steps[i])
	if body == nil {
		return steps
	}
	return slices.Concat(steps[:i], core.Flatten(body, again), steps[i+1:])
}

// unroll splits a loop that runs at least once into its first round and the rest.
func unroll(action core.Action) (body, again core.Action) {
	switch loop := action.(type) {
	case core.Chain:
		return loop.Body, core.Else{First: loop, Second: core.Sequence{}}
	case core.Repeat:
		if !loop.Optional {
			return loop.Body, core.Repeat{Body: loop.Body, Optional: true}
		}
	default: // Not known to be a loop.
	}
	return nil, nil
}

// isFirstLeg reports whether a path, ended by an action, is a leg that can be
// followed for all pieces at once on the board as it stands before the move.
func (p *planner) isFirstLeg(leg path, end core.Action, offBoard bool) bool {
	if leg.Put != nil {
		return offBoard && leg.Anywhere != nil && shared(leg.Anywhere)
	}
	if !core.Is[core.Land](end) || offBoard || leg.heading != leg.Heading() {
		return false
	}
	if leg.Anywhere != nil {
		return shared(leg.Anywhere)
	}
	if len(leg.Hops) == 0 {
		return false
	}
	jumped := false
	for _, hop := range leg.Hops {
		if !shared(hop.To) || jumped && (hop.Capture || !pointwise(hop.To)) {
			return false
		}
		jumped = jumped || hop.Capture
	}
	last := leg.Hops[len(leg.Hops)-1]
	return !last.Loop && !last.Capture && !p.revisitsCapture(leg.Leg)
}

// revisitsCapture reports whether a leg may come back to the cell it captured on.
func (p *planner) revisitsCapture(leg Leg) bool {
	i := slices.IndexFunc(leg.Hops, func(h Hop) bool { return h.Capture })
	if i < 0 {
		return false
	}
	after := leg.Hops[i+1:]
	if len(after) == 1 {
		return slices.Contains(p.layout.Offsets[after[0].Dir], 0)
	}
	return slices.ContainsFunc(after, func(h Hop) bool { return h.Dir != after[0].Dir || !p.layout.Straight(h.Dir) })
}
