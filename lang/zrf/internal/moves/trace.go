package moves

import (
	"fmt"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/zrf/internal/model"
)

// Bounds on tracing, past which a block is run instead.
const (
	maxTraced  = 256
	maxHops    = 16
	maxReturns = 1000
)

// route is one way through a block that only steps, slides, tests and jumps.
type route struct {
	// origin is where the piece may stand, or where a drop may land.
	origin region
	hops   []hop
	// settings and becomes are for the cell that the route has reached.
	settings []setting
	becomes  []model.KindID
}

// hop follows a link into a region: once or, if it slides, any number of times.
type hop struct {
	core.At
	dir             core.Dir
	to              region
	slides, capture bool
}

// target returns the region in which the route ends.
func (r *route) target() region {
	if len(r.hops) == 0 {
		return r.origin
	}
	return r.hops[len(r.hops)-1].to
}

// endingIn returns the route with another target.
func (r route) endingIn(target region) route {
	if len(r.hops) == 0 {
		r.origin = target
	} else {
		r.hops = slices.Clone(r.hops)
		r.hops[len(r.hops)-1].to = target
	}
	return r
}

func (r *route) altersTarget() bool { return len(r.settings)+len(r.becomes) > 0 }

func (r *route) jumps() bool {
	return slices.ContainsFunc(r.hops, func(h hop) bool { return h.capture })
}

// tracer follows every way through a block.
type tracer struct {
	*block
	legs []leg
	// effort counts the instructions traced. failed says that the block is not
	// one that can be.
	effort int
	failed bool
}

// trace returns a block's legs, if it can be traced.
func (b *block) trace() ([]leg, bool) {
	t := tracer{block: b}
	start := route{origin: b.whole}
	if b.isDrop() {
		start.origin = *b.start
	}
	t.follow(start, b.body)
	return t.legs, !t.failed
}

func (t *tracer) follow(r route, body []instruction) {
	if t.effort++; t.effort > maxTraced || len(body) > maxTraced || len(r.hops) > maxHops {
		t.failed = true
	}
	if t.failed || len(body) == 0 || r.target().isEmpty() {
		return
	}
	switch in := body[0].(type) {
	case step:
		t.require(!r.altersTarget() && !t.isDrop())
		r.hops = append(slices.Clip(r.hops), hop{At: in.At, dir: in.dir, to: t.whole})
	case verify:
		r = t.narrow(r, in.At, in.test)
	case capture:
		if r = r.endingIn(r.target()); t.require(len(r.hops) > 0) {
			r.hops[len(r.hops)-1].capture = true
		}
	case setting:
		r.settings = append(slices.Clip(r.settings), in)
	case retyping:
		t.require(r.becomes == nil)
		r.becomes = []model.KindID{in.kind}
	case mark:
		r, body = t.glance(r, body)
	case *addition:
		r = t.emit(r, in)
	case branch:
		t.follow(t.narrow(r, in.At, in.test), slices.Concat(in.then, body[1:]))
		t.follow(t.narrow(r, in.At, t.negation(in.test)), slices.Concat(in.otherwise, body[1:]))
		return
	case loop:
		r = t.slide(r, in)
	default:
		t.failed = true
	}
	t.follow(r, body[1:])
}

// require gives up unless something is so.
func (t *tracer) require(ok bool) bool {
	t.failed = t.failed || !ok
	return ok
}

// narrow returns a route whose last cell passes a test. A traced jump captures at
// once, so no later test may look at other cells than its own.
func (t *tracer) narrow(r route, at core.At, x test) route {
	earlier := route{hops: r.hops[:max(len(r.hops)-1, 0)]}
	if !t.require(x.isRegion() && (x.region.rest == nil || !earlier.jumps())) {
		return r
	}
	first := len(r.hops) > 0 && r.target().equals(t.whole)
	if r = r.endingIn(r.target().and(x.region)); first {
		r.hops[len(r.hops)-1].At = at
	}
	return r
}

// glance traces instructions that begin by looking elsewhere, as in `mark n (verify
// empty?) back`. It returns those that are left, from the `back` on.
func (t *tracer) glance(r route, body []instruction) (route, []instruction) {
	for i, in := range body[1:] {
		switch in := in.(type) {
		case step:
		case verify:
			t.require(in.test.isRegion())
		case back:
			return t.narrow(r, in.At, test{region: t.lookAhead(body[:i+1])}), body[i+1:]
		default:
			t.failed = true
		}
	}
	t.failed = true
	return r, body
}

// emit keeps a route that has reached an `add`, and returns it as it goes on.
func (t *tracer) emit(r route, add *addition) route {
	if t.isDrop() {
		t.require(!r.origin.contents.hasPieces())
	} else {
		t.require(len(r.hops) > 0 && !r.hops[len(r.hops)-1].capture && !add.copies && !t.mayCross(r))
	}
	if r.becomes != nil {
		t.require(len(add.kinds) == 0)
		promotion := *add
		promotion.kinds, promotion.labelled = r.becomes, false
		add = &promotion
	}
	t.legs = append(t.legs, leg{block: t.block, route: r, endings: []ending{{r.target().cells, add, r.settings}}})

	r.hops, r.settings, r.becomes = slices.Clone(r.hops), nil, nil
	for i := range r.hops {
		r.hops[i].capture = false
	}
	return r
}

// slide traces a loop that repeats the step before it, as in `n (while empty? add
// n)`. It returns the route as it leaves the loop.
func (t *tracer) slide(r route, in loop) route {
	if !t.require(len(r.hops) > 0 && len(in.body) > 0 && in.test.isRegion() && !r.altersTarget()) {
		return r
	}
	last, end := r.hops[len(r.hops)-1], len(in.body)-1
	next, ok := in.body[end].(step)
	if !t.require(ok && next.dir == last.dir && last.to.equals(t.whole) && (!r.jumps() || len(additions(in)) == 0) && !last.capture) {
		return r
	}
	gap := hop{At: in.At, dir: last.dir, to: in.test.region.and(t.passing(in.body[:end])), slides: true}
	t.require(gap.to.rest == nil || !r.jumps())
	r.hops = append(slices.Clone(r.hops[:len(r.hops)-1]), gap, last)
	t.follow(t.narrow(r, in.At, in.test), in.body)
	return t.narrow(r, in.At, t.negation(in.test))
}

// passing returns the region in which a run gets through some instructions, which
// must only test and emit.
func (t *tracer) passing(body []instruction) region {
	cells := t.whole
	for _, in := range body {
		switch in := in.(type) {
		case *addition, setting, retyping:
		case verify:
			if t.require(in.test.isRegion()) {
				cells = cells.and(in.test.region)
			}
		case branch:
			then, otherwise := t.passing(in.then), t.passing(in.otherwise)
			if t.require(in.test.isRegion()) && (!then.equals(t.whole) || !otherwise.equals(t.whole)) {
				cells = cells.and(t.union(in.test.region.and(then), t.outside(in.test.region).and(otherwise)))
			}
		default:
			t.failed = true
		}
	}
	return cells
}

// mayCross reports whether a route may end or capture where it began, or come
// back to a cell that it captured on.
func (t *tracer) mayCross(r route) bool {
	for i, h := range r.hops {
		if (h.capture || i == len(r.hops)-1) && h.to.contents.has(t.piece) && t.mayReturn(r.hops[:i+1]) {
			return true
		}
		for end := i + 2; h.capture && end <= len(r.hops); end++ {
			if t.mayReturn(r.hops[i+1 : end]) {
				return true
			}
		}
	}
	return false
}

// mayReturn reports whether the directions of some hops may lead from a cell to
// itself. Past maxReturns different questions it says that they may.
func (t *translator) mayReturn(hops []hop) bool {
	var key []byte
	bare := make([]hop, len(hops))
	for i, h := range hops {
		key, bare[i] = fmt.Appendln(key, h.dir, h.slides), hop{dir: h.dir, to: t.whole, slides: h.slides}
	}
	returns, known := t.returns[string(key)]
	if known || len(t.returns) == maxReturns {
		return returns || !known
	}
	for cell := range t.whole.cells.Cells() {
		returns = returns || t.reach(core.SetOf(cell), bare).Has(cell)
	}
	t.returns[string(key)] = returns
	return returns
}

// reach returns where some hops can lead, whatever stands on the board.
func (sp *space) reach(cells core.CellSet, hops []hop) core.CellSet {
	for _, h := range hops {
		if h.slides {
			cells = cells.Or(sp.board.Flood(cells, h.to.cells, h.dir))
		} else {
			cells = sp.board.Beside(cells, h.dir).And(h.to.cells)
		}
	}
	return cells
}
