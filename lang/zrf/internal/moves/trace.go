package moves

import (
	"fmt"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/zrf/internal/model"
)

// Bounds on tracing, past which a block is emulated instead.
const (
	maxTraced       = 256
	maxEdges        = 16
	maxCycleQueries = 1000
)

// path is the symbolic state of a block that only steps, slides, tests and jumps:
// where the cursor has gone, and what it must have found there.
type path struct {
	// origin is where the piece may stand, or where a drop may land.
	origin region
	edges  []edge
	// assignments and promotion are pending for the cell that the path has reached.
	assignments []setAttribute
	promotion   []model.KindID
}

// edge follows a link into a region: once or, if it slides, any number of times.
type edge struct {
	core.At
	dir             core.Dir
	to              region
	slides, capture bool
}

// target returns the region in which the path ends.
func (p path) target() region {
	if len(p.edges) == 0 {
		return p.origin
	}
	return p.edges[len(p.edges)-1].to
}

// withTarget returns a copy of the path with another target.
func (p path) withTarget(target region) path {
	if len(p.edges) == 0 {
		p.origin = target
	} else {
		p.edges = slices.Clone(p.edges)
		p.edges[len(p.edges)-1].to = target
	}
	return p
}

func (p path) altersTarget() bool { return len(p.assignments)+len(p.promotion) > 0 }

func captures(edges []edge) bool {
	return slices.ContainsFunc(edges, func(e edge) bool { return e.capture })
}

// trace is a path that reaches an `add`.
type trace struct {
	*block
	path
	// epilogues partition the cells of the path's target.
	epilogues []epilogue
}

// epilogue is what a move does after it has landed on one of some cells.
type epilogue struct {
	cells       core.CellSet
	add         *addMove
	assignments []setAttribute
}

// tracer executes a block symbolically, forking at each `if`.
type tracer struct {
	*block
	found []trace
	// executed counts the instructions traced. failed says that the block must be
	// emulated.
	executed int
	failed   bool
}

// traces returns a block's traces, if it can be traced.
func (b *block) traces() ([]trace, bool) {
	t := tracer{block: b}
	start := path{origin: b.universe}
	if b.isDrop() {
		start.origin = *b.start
	}
	t.execute(start, b.body)
	return t.found, !t.failed
}

// require gives up unless something is so.
func (t *tracer) require(ok bool) { t.failed = t.failed || !ok }

func (t *tracer) execute(p path, body []instruction) {
	t.executed++
	t.require(t.executed <= maxTraced && len(body) <= maxTraced && len(p.edges) <= maxEdges)
	if t.failed || len(body) == 0 || p.target().isEmpty() {
		return
	}
	switch in := body[0].(type) {
	case step:
		t.require(!p.altersTarget() && !t.isDrop())
		p.edges = append(slices.Clip(p.edges), edge{At: in.At, dir: in.dir, to: t.universe})
	case verify:
		p = t.assume(p, in.At, in.test)
	case capture:
		if len(p.edges) == 0 {
			t.failed = true
			return
		}
		p.edges = slices.Clone(p.edges)
		p.edges[len(p.edges)-1].capture = true
	case setAttribute:
		p.assignments = append(slices.Clip(p.assignments), in)
	case changeType:
		t.require(p.promotion == nil)
		p.promotion = []model.KindID{in.kind}
	case mark:
		p, body = t.lookahead(p, body)
	case *addMove:
		p = t.emit(p, in)
	case branch:
		t.execute(t.assume(p, in.At, in.test), slices.Concat(in.then, body[1:]))
		t.execute(t.assume(p, in.At, t.negate(in.test)), slices.Concat(in.otherwise, body[1:]))
		return
	case loop:
		p = t.slide(p, in)
	default:
		t.failed = true
	}
	t.execute(p, body[1:])
}

// assume returns a path whose last cell passes a test. A traced jump captures at
// once, so no later test may look at other cells than its own.
func (t *tracer) assume(p path, at core.At, test condition) path {
	last := len(p.edges) - 1
	if !test.isRegion() || test.region.residual != nil && captures(p.edges[:max(last, 0)]) {
		t.failed = true
		return p
	}
	isFirstTest := last >= 0 && p.target().equals(t.universe)
	p = p.withTarget(p.target().and(test.region))
	if isFirstTest {
		p.edges[last].At = at
	}
	return p
}

// lookahead traces instructions that begin by looking elsewhere, as in `mark n
// (verify empty?) back`. It returns those that are left, from the `back` on.
func (t *tracer) lookahead(p path, body []instruction) (path, []instruction) {
	for i, in := range body[1:] {
		switch in := in.(type) {
		case step:
		case verify:
			t.require(in.test.isRegion())
		case back:
			return t.assume(p, in.At, condition{region: t.precondition(body[:i+1])}), body[i+1:]
		default:
			t.failed = true
		}
	}
	t.failed = true
	return p, body
}

// emit keeps a path that has reached an `add`, and returns it with nothing pending.
func (t *tracer) emit(p path, add *addMove) path {
	if t.isDrop() {
		t.require(!p.origin.contents.hasPieces())
	} else {
		t.require(len(p.edges) > 0 && !p.edges[len(p.edges)-1].capture && !add.copies && !t.maySelfIntersect(p))
	}
	if p.promotion != nil {
		t.require(len(add.kinds) == 0)
		promoting := *add
		promoting.kinds, promoting.labelled = p.promotion, false
		add = &promoting
	}
	t.found = append(t.found, trace{t.block, p, []epilogue{{p.target().cells, add, p.assignments}}})

	p.edges, p.assignments, p.promotion = slices.Clone(p.edges), nil, nil
	for i := range p.edges {
		p.edges[i].capture = false
	}
	return p
}

// slide traces a loop that repeats the step before it, as in `n (while empty? add
// n)`. It returns the path as it leaves the loop.
func (t *tracer) slide(p path, in loop) path {
	if len(p.edges) == 0 || len(in.body) == 0 || !in.test.isRegion() || p.altersTarget() {
		t.failed = true
		return p
	}
	last, end := p.edges[len(p.edges)-1], len(in.body)-1
	next, isStep := in.body[end].(step)
	if !isStep || next.dir != last.dir || !last.to.equals(t.universe) || last.capture || captures(p.edges) && len(addsIn(in)) > 0 {
		t.failed = true
		return p
	}
	gap := edge{At: in.At, dir: last.dir, to: in.test.region.and(t.fallThroughRegion(in.body[:end])), slides: true}
	t.require(gap.to.residual == nil || !captures(p.edges))
	p.edges = append(slices.Clone(p.edges[:len(p.edges)-1]), gap, last)
	t.execute(t.assume(p, in.At, in.test), in.body)
	return t.assume(p, in.At, t.negate(in.test))
}

// fallThroughRegion returns where the cursor must be to get through some
// instructions, which may only test and emit.
func (t *tracer) fallThroughRegion(body []instruction) region {
	cells := t.universe
	for _, in := range body {
		switch in := in.(type) {
		case *addMove, setAttribute, changeType:
		case verify:
			t.require(in.test.isRegion())
			cells = cells.and(in.test.region)
		case branch:
			t.require(in.test.isRegion())
			then, otherwise := t.fallThroughRegion(in.then), t.fallThroughRegion(in.otherwise)
			if !then.equals(t.universe) || !otherwise.equals(t.universe) {
				cells = cells.and(t.union(in.test.region.and(then), t.complement(in.test.region).and(otherwise)))
			}
		default:
			t.failed = true
		}
	}
	return cells
}

// maySelfIntersect reports whether a path may end or capture where it began, or come
// back to a cell that it captured on.
func (t *tracer) maySelfIntersect(p path) bool {
	for i, e := range p.edges {
		if (e.capture || i == len(p.edges)-1) && e.to.contents.has(t.piece) && t.mayCycle(p.edges[:i+1]) {
			return true
		}
		for end := i + 2; e.capture && end <= len(p.edges); end++ {
			if t.mayCycle(p.edges[i+1 : end]) {
				return true
			}
		}
	}
	return false
}

// mayCycle reports whether the directions of some edges may lead from a cell to
// itself. Past maxCycleQueries different queries it says that they may.
func (t *translator) mayCycle(edges []edge) bool {
	var key []byte
	untested := make([]edge, len(edges))
	for i, e := range edges {
		key, untested[i] = fmt.Appendln(key, e.dir, e.slides), edge{dir: e.dir, to: t.universe, slides: e.slides}
	}
	cycles, known := t.cycles[string(key)]
	if known || len(t.cycles) == maxCycleQueries {
		return cycles || !known
	}
	for cell := range t.All.Cells() {
		cycles = cycles || t.reach(core.SetOf(cell), untested).Has(cell)
	}
	t.cycles[string(key)] = cycles
	return cycles
}

// reach returns where some edges can lead, whatever stands on the board.
func (rs *regions) reach(cells core.CellSet, edges []edge) core.CellSet {
	for _, e := range edges {
		if e.slides {
			cells = cells.Or(rs.board.Flood(cells, e.to.cells, e.dir))
		} else {
			cells = rs.board.Beside(cells, e.dir).And(e.to.cells)
		}
	}
	return cells
}
