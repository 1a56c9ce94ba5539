package moves

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// runner translates a block of any kind, instruction by instruction.
type runner struct {
	*block
	// chained says that the move is a step of a chain.
	chained bool
	// forms are the block's additions, less those that do the same as another.
	forms []*addition
}

// course is two translations of some instructions. Through goes past every `add`,
// and has at most one way. Each way of emit stops at one; it is nil if there is
// no `add`.
type course struct{ through, emit core.Action }

// run returns an action whose ways are the moves of a block, which has an `add`.
func (b *block) run(chained bool) core.Action {
	if !b.spend(len(b.body)) {
		return nothing(b.At)
	}
	r := runner{b, chained, merge(b.adds, func(a, b *addition) (*addition, bool) { return a, a.doesSame(b) })}
	r.reserveSlots()
	steps := []core.Action{check(b.At, b.within(core.Here{}, b.prospects()))}
	if b.isDrop() {
		steps[0] = core.Pick{At: b.At, From: b.set(b.start.and(b.prospects()))}
	}
	for _, role := range []role{markRole, dropStart, segmentFrom} {
		if b.uses(role) {
			steps = append(steps, store(b.At, b.slot(role), core.Cursor{}))
		}
	}
	steps = append(steps, r.course(b.body).emit, r.makeMove())
	b.prog.Slots = max(b.prog.Slots, int(b.firstSlot)+len(b.purposes))
	return sequence(b.At, steps...)
}

// prospects returns the starts from which the block's first steps and tests
// succeed. The kernels find them all at once, and try no other.
func (b *block) prospects() region {
	const farthest = 12
	first := b.body[:min(len(b.body), farthest)]
	if end := slices.IndexFunc(first, changesCourse); end >= 0 {
		first = first[:end]
	}
	return b.lookAhead(first)
}

// lookAhead returns the cells from which the steps among some instructions can be
// made, and pass those of their tests that are regions.
func (sp *space) lookAhead(body []instruction) region {
	starts := sp.whole
	for _, in := range slices.Backward(body) {
		switch in := in.(type) {
		case step:
			starts = sp.before(in.dir, starts)
		case verify:
			if in.test.isRegion() {
				starts = in.test.region.and(starts)
			}
		}
	}
	return starts
}

// changesCourse reports whether an instruction may emit a move, or take the
// cursor elsewhere than along one link.
func changesCourse(in instruction) bool {
	switch in.(type) {
	case branch, loop, jump, back, *addition:
		return true
	}
	return false
}

func (r runner) course(body []instruction) course {
	throughs, emits := make([]core.Action, len(body)), make([]core.Action, len(body))
	for i, in := range body {
		c := r.instruction(in)
		throughs[i], emits[i] = c.through, c.emit
	}
	// Work backwards. The ways of emit start at the instruction numbered next.
	var emit core.Action
	next := len(body)
	from := func(first int) core.Action {
		return sequence(r.At, append(slices.Clone(throughs[first:next]), emit)...)
	}
	for i, own := range slices.Backward(emits) {
		if own == nil {
			continue
		}
		if emit != nil {
			own = choice(r.At, own, from(i))
		}
		emit, next = own, i
	}
	if emit != nil {
		emit = from(0)
	}
	return course{sequence(r.At, throughs...), emit}
}

func (r runner) instruction(in instruction) course {
	switch in := in.(type) {
	case step:
		return course{through: core.Go{At: in.At, Dirs: core.Fixed{in.dir}, To: r.everywhere()}}
	case verify:
		return course{through: check(in.At, r.cond(in.test))}
	case capture:
		return course{through: include(in.At, r.slot(captured), core.Cursor{})}
	case setting:
		return course{through: r.noteSetting(in, core.Cursor{})}
	case retyping:
		return course{through: include(in.At, r.slotOf(retyped, int(in.kind)), core.Cursor{})}
	case mark:
		return course{through: store(in.At, r.slot(markRole), core.Cursor{})}
	case back:
		return course{through: core.Pick{At: in.At, From: r.slot(markRole)}}
	case cascade:
		return course{through: r.cascade(in.At)}
	case jump:
		return course{through: in.Action}
	case note:
		return course{through: in.Action}
	case branch:
		return r.branch(in)
	case loop:
		return r.loop(in)
	}
	add := in.(*addition)
	if !r.spend(len(r.purposes)) {
		return course{nothing(add.At), nothing(add.At)}
	}
	return course{through: r.forget(add.At), emit: r.choose(add)}
}

// choose notes at which addition the run stops, if that matters.
func (r runner) choose(add *addition) core.Action {
	if len(r.forms) == 1 {
		return nothing(add.At)
	}
	return store(add.At, r.slotOf(chosen, slices.IndexFunc(r.forms, add.doesSame)), r.everywhere())
}

// byForm returns the action for the addition at which the run has stopped.
func (r runner) byForm(action func(*addition) core.Action) core.Action {
	if len(r.forms) == 1 {
		return action(r.forms[0])
	}
	steps := make([]core.Action, len(r.forms))
	for i, add := range r.forms {
		steps[i] = when(add.At, core.Exists(r.slotOf(chosen, i)), action(add))
	}
	return sequence(r.At, steps...)
}

func (r runner) branch(in branch) course {
	cond, then, otherwise := r.cond(in.test), r.course(in.then), r.course(in.otherwise)
	var emits []core.Action
	if then.emit != nil {
		emits = append(emits, sequence(in.At, check(in.At, cond), then.emit))
	}
	if otherwise.emit != nil {
		emits = append(emits, sequence(in.At, check(in.At, core.Negate(cond)), otherwise.emit))
	}
	c := course{through: either(in.At, cond, then.through, otherwise.through)}
	if emits != nil {
		c.emit = choice(in.At, emits...)
	}
	return c
}

func (r runner) loop(in loop) course {
	cond, body := r.cond(in.test), r.course(in.body)
	c := course{through: core.While{At: in.At, Cond: cond, Body: body.through}}
	if body.emit != nil {
		rounds := core.Repeat{At: in.At, Body: sequence(in.At, check(in.At, cond), body.through), Optional: true}
		c.emit = sequence(in.At, rounds, check(in.At, cond), body.emit)
	}
	return c
}

// forget drops the move in the making, as the run goes on after an `add`.
func (r runner) forget(at core.At) core.Action {
	forget := empty(at, r.slotsFrom(segmentFrom)...)
	if !r.uses(segmentFrom) {
		return forget
	}
	return sequence(at, forget, store(at, r.slot(segmentFrom), r.home()))
}

// home returns the cell that a segment starts from until `from` says otherwise.
// A drop has none, and goes back to its start.
func (r runner) home() core.Set {
	if r.isDrop() {
		return r.slot(dropStart)
	}
	return core.Here{}
}
