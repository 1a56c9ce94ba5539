package plan

import (
	"reflect"
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// Bounds on unrolling, past which a line is searched instead.
const (
	maxLegs = 64
	maxHops = 16
)

// path is a leg in the making.
type path struct {
	Leg
	heading core.Dir
}

// extendAll extends paths by the leading steps that only move the cursor or
// capture under it, and returns the steps that are left.
func (p *planner) extendAll(paths []path, steps []core.Action) ([]path, []core.Action) {
	for i, step := range steps {
		var longer []path
		for _, path := range paths {
			more, ok := p.extend(path, step)
			longer = append(longer, more...)
			if !ok || len(longer) > maxLegs {
				return paths, steps[i:]
			}
		}
		paths = longer
	}
	return paths, nil
}

// extend returns the paths into which an action turns one, if it is an action that
// a Leg can describe.
func (p *planner) extend(from path, action core.Action) (paths []path, ok bool) {
	if check, ok := action.(core.Check); ok {
		return p.check(from, check.Cond)
	}
	if from.Anywhere != nil || len(from.Hops) >= maxHops {
		return nil, false
	}
	switch a := action.(type) {
	case core.Sequence:
		paths, rest := p.extendAll([]path{from}, a.Steps)
		return paths, len(rest) == 0
	case core.Choice:
		if loop, ok := optionalLoop(a); ok && from.heading != core.NoDir {
			return p.extend(from, loop)
		}
		for _, option := range a.Options {
			more, ok := p.extend(from, option)
			paths = append(paths, more...)
			if !ok || len(paths) > maxLegs {
				return nil, false
			}
		}
	case core.Face:
		for _, dir := range a.Dirs.Resolve(p.prog.Board, from.heading) {
			paths = append(paths, path{from.Leg, dir})
		}
	case core.Go:
		for _, dir := range a.Dirs.Resolve(p.prog.Board, from.heading) {
			if len(p.layout.Offsets[dir]) > 0 {
				paths = append(paths, from.with(Hop{Dir: dir, To: a.To}))
			}
		}
	case core.Repeat:
		if !a.Optional && from.heading == core.NoDir {
			from.heading = p.onlyDirection(a.Body)
		}
		hop, ok := p.straightOn(from, a.Body)
		if !a.Optional {
			from = from.with(hop)
		}
		hop.Loop = true
		return []path{from.with(hop)}, ok
	case core.Times:
		return p.extendTimes(from, a)
	case core.Pick:
		from.Anywhere, from.Labels = a.From, a.Labels
		return []path{from}, len(from.Hops) == 0 && from.heading == core.NoDir
	case core.Capture:
		return from.amend(core.Is[core.Cursor](a.Cells), func(h *Hop) { h.Capture, h.Later = true, a.Later })
	default:
		return nil, false
	}
	return paths, true
}

// optionalLoop returns a choice between a loop and nothing as one loop.
func optionalLoop(a core.Choice) (loop core.Repeat, ok bool) {
	if steps := core.Flatten(a.Options...); len(a.Options) == 2 && len(steps) == 1 {
		loop, ok = steps[0].(core.Repeat)
	}
	loop.Optional = true
	return loop, ok
}

// check narrows the cell that a path has just reached.
func (p *planner) check(from path, cond core.Cond) ([]path, bool) {
	cells, isTest := asTestOf[core.Cursor](cond, p.build)
	if !isTest || has(cells, core.ReadsCursor) {
		return nil, false
	}
	if from.Anywhere != nil {
		from.Anywhere = core.Intersect(from.Anywhere, cells)
		return []path{from}, true
	}
	return from.amend(true, func(h *Hop) { h.To = core.Intersect(h.To, cells) })
}

// onlyDirection returns the direction of an action that is a Go in just one.
func (p *planner) onlyDirection(action core.Action) core.Dir {
	if steps := core.Flatten(action); len(steps) == 1 && facesFirst(steps[0]) {
		if paths, ok := p.extend(path{heading: core.NoDir}, steps[0]); ok && len(paths) == 1 {
			return paths[0].heading
		}
	}
	return core.NoDir
}

// asSlide rewrites a leg that ends in a loop so that its last hop is made once,
// which is the form that the kernels know. If the move ends with the leg, staying
// in place is no move, so a loop by itself can be rewritten too.
func (l Leg) asSlide(endsMove bool) Leg {
	if len(l.Hops) == 0 || !l.Hops[len(l.Hops)-1].Loop {
		return l
	}
	loop := l.Hops[len(l.Hops)-1]
	once := Hop{Dir: loop.Dir, To: loop.To}
	switch {
	case len(l.Hops) == 2 && reflect.DeepEqual(l.Hops[0], once):
	case len(l.Hops) != 1 || !endsMove:
		return l
	case loop.Times != nil:
		loop.Times = core.Sum{A: loop.Times, B: core.Literal(1), Minus: true}
	}
	return Leg{Hops: []Hop{loop, once}}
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
