package plan

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// Bounds on unrolling, past which a line is searched instead.
const (
	maxLegs = 64
	maxHops = 16
)

// Leg is one way for the cursor to travel, with every direction chosen.
type Leg struct {
	Hops []Hop
	// Anywhere, if not nil, is a set to pick a cell from, in place of hops.
	Anywhere core.Set
	// Put, if not nil, ends the leg. Otherwise the moving piece lands.
	Put *core.Put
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

// Jumps reports whether the leg captures on its way.
func (l Leg) Jumps() bool {
	return slices.ContainsFunc(l.Hops, func(h Hop) bool { return h.Capture })
}

// Loops reports whether the leg's length varies.
func (l Leg) Loops() bool {
	return slices.ContainsFunc(l.Hops, func(h Hop) bool { return h.Loop })
}

// path is a leg in the making.
type path struct {
	Leg
	heading core.Dir
}

// begin finds a line's guard, sources and legs.
func (p *planner) begin(source core.PieceLine) *Line {
	board := core.Constant{Cells: p.board}
	line := &Line{PieceLine: source, Guard: core.Truth(true), Sources: core.Holding{Pieces: []core.PieceID{source.Piece}}}
	steps, exact := flatten(source.Line.Action), true
	for len(steps) > 0 {
		check, ok := steps[0].(core.Check)
		if !ok {
			break
		}
		for _, cond := range conjuncts(check.Cond) {
			cells, isTest := asTestOf[core.Here](cond, board)
			switch {
			case shared(cond):
				line.Guard = and(line.Guard, cond)
			case isTest && shared(cells) && !source.Line.FromHand:
				line.Sources = core.Both(line.Sources, cells)
			default:
				line.Guard, exact = and(line.Guard, implied(cond)), false
			}
		}
		steps = steps[1:]
	}
	if !exact {
		return line
	}

	paths, rest := p.travel([]path{{heading: core.NoDir}}, peel(steps))
	if len(rest) == 0 {
		return line
	}
	var legs []Leg
	for _, path := range paths {
		if !p.ends(&path.Leg, path.heading, rest[0], source.Line.FromHand) {
			return line
		}
		legs = append(legs, path.Leg)
	}
	line.Legs, line.rest = legs, rest[1:]
	if body, _ := unroll(steps[0]); body != nil && len(line.rest) == len(steps) && facesFirst(flatten(body)[0]) {
		line.loop = body
	}
	return line
}

// implied returns a shared condition that follows from another.
func implied(cond core.Cond) core.Cond {
	some, ok := cond.(core.Some)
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

func and(a, b core.Cond) core.Cond {
	switch {
	case a == core.Truth(true):
		return b
	case b == core.Truth(true):
		return a
	}
	return core.And{A: a, B: b}
}

// flatten returns the steps of an action, with no Sequence among them.
func flatten(actions ...core.Action) (steps []core.Action) {
	for _, action := range actions {
		if sequence, ok := action.(core.Sequence); ok {
			steps = append(steps, flatten(sequence.Steps...)...)
		} else {
			steps = append(steps, action)
		}
	}
	return steps
}

// peel writes out the first round of the first loop that moves a piece.
func peel(steps []core.Action) []core.Action {
	i := slices.IndexFunc(steps, func(a core.Action) bool { return core.Contains[core.Land](a) })
	if i < 0 {
		return steps
	}
	body, again := unroll(steps[i])
	if body == nil {
		return steps
	}
	return slices.Concat(steps[:i], flatten(body, again), steps[i+1:])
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
	}
	return nil, nil
}

// travel extends paths by the leading steps that only move the cursor or
// capture under it, and returns the steps that are left.
func (p *planner) travel(paths []path, steps []core.Action) ([]path, []core.Action) {
	for i, step := range steps {
		var longer []path
		for _, path := range paths {
			more, ok := p.extend(path, step)
			if longer = append(longer, more...); !ok || len(longer) > maxLegs {
				return paths, steps[i:]
			}
		}
		paths = longer
	}
	return paths, nil
}

// extend returns the ways that a path goes on through an action.
func (p *planner) extend(from path, action core.Action) (paths []path, ok bool) {
	if from.Anywhere != nil || len(from.Hops) >= maxHops {
		return nil, false
	}
	switch a := action.(type) {
	case core.Sequence:
		paths, rest := p.travel([]path{from}, a.Steps)
		return paths, len(rest) == 0
	case core.Choice:
		for _, option := range a.Options {
			more, ok := p.extend(from, option)
			if paths = append(paths, more...); !ok || len(paths) > maxLegs {
				return nil, false
			}
		}
	case core.Face:
		for _, dir := range a.Ways.Dirs(p.prog.Board, from.heading) {
			paths = append(paths, path{from.Leg, dir})
		}
	case core.Go:
		for _, dir := range a.Ways.Dirs(p.prog.Board, from.heading) {
			if len(p.layout.Offsets[dir]) > 0 {
				paths = append(paths, from.with(Hop{Dir: dir, To: a.To}))
			}
		}
	case core.Repeat:
		hop, ok := p.straightOn(from, a.Body)
		if !a.Optional {
			from = from.with(hop)
		}
		hop.Loop = true
		return []path{from.with(hop)}, ok
	case core.Times:
		return p.extendTimes(from, a)
	case core.Pick:
		from.Anywhere = a.From
		return []path{from}, len(from.Hops) == 0 && from.heading == core.NoDir
	case core.Check:
		cells, isTest := asTestOf[core.Cursor](a.Cond, core.Constant{Cells: p.board})
		return from.amend(isTest, func(h *Hop) { h.To = core.Both(h.To, cells) })
	case core.Capture:
		_, underCursor := a.Cells.(core.Cursor)
		return from.amend(underCursor, func(h *Hop) { h.Capture, h.Later = true, a.Later })
	default:
		return nil, false
	}
	return paths, true
}

func (p *planner) extendTimes(from path, a core.Times) ([]path, bool) {
	if n, ok := a.N.(core.Literal); ok && n >= 0 && n <= maxHops {
		return p.extend(from, core.Sequence{Steps: slices.Repeat([]core.Action{a.Body}, int(n))})
	}
	hop, ok := p.straightOn(from, a.Body)
	hop.Loop, hop.Times = true, a.N
	return []path{from.with(hop)}, ok
}

// straightOn returns the hop of an action that is one hop along the heading.
func (p *planner) straightOn(from path, body core.Action) (Hop, bool) {
	if from.heading == core.NoDir {
		return Hop{}, false
	}
	paths, ok := p.extend(path{heading: from.heading}, body)
	if ok && len(paths) == 0 {
		return Hop{Dir: from.heading, To: core.Nowhere}, true
	}
	if !ok || len(paths) != 1 || len(paths[0].Hops) != 1 || paths[0].heading != from.heading {
		return Hop{}, false
	}
	hop := paths[0].Hops[0]
	return hop, hop.Dir == from.heading && !hop.Loop && !hop.Capture
}

func (from path) with(hop Hop) path {
	from.Hops, from.heading = append(slices.Clip(from.Hops), hop), hop.Dir
	return from
}

// amend changes the last hop, if there is one that is made once and has done
// nothing yet.
func (from path) amend(ok bool, change func(*Hop)) ([]path, bool) {
	if !ok || len(from.Hops) == 0 {
		return nil, false
	}
	from.Hops = slices.Clone(from.Hops)
	last := &from.Hops[len(from.Hops)-1]
	if last.Loop || last.Capture || last.Dir != from.heading {
		return nil, false
	}
	change(last)
	return []path{from}, true
}

// ends finishes a leg with an action, and reports whether the leg can be
// followed for all pieces at once on the board as it stands before the move.
func (p *planner) ends(leg *Leg, heading core.Dir, action core.Action, fromHand bool) bool {
	switch a := action.(type) {
	case core.Put:
		leg.Put = &a
		return fromHand && leg.Anywhere != nil && shared(leg.Anywhere)
	case core.Land:
	default:
		return false
	}
	if fromHand || heading != leg.Heading() {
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
	return !last.Loop && !last.Capture && !p.returnsToPrey(*leg)
}

// returnsToPrey reports whether a leg may come back to the cell it captured on.
func (p *planner) returnsToPrey(leg Leg) bool {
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
