package moves

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// emulator lowers a block of any kind, instruction by instruction.
type emulator struct {
	*block
	// chained says that the move is a step of a chain.
	chained bool
	// distinctAdds are the block's adds, less those equivalent to an earlier one.
	distinctAdds []*addMove
}

// lowered is two translations of some instructions.
type lowered struct {
	// fallThrough runs past every `add` to the end, and has at most one way.
	fallThrough core.Action
	// emit has a way for each time that an `add` is reached, which stops there. It
	// is nil if there is no `add`.
	emit core.Action
}

// emulate returns an action whose ways are the moves of a block, which has an `add`.
func (b *block) emulate(chained bool) core.Action {
	if !b.spend(len(b.body)) {
		return core.Skip(b.At)
	}
	e := emulator{b, chained, merge(b.adds, func(a, b *addMove) (*addMove, bool) { return a, a.equivalent(b) })}
	e.reserveSlots()
	steps := []core.Action{guard(b.At, b.within(core.Here{}, b.startFilter()))}
	if b.isDrop() {
		steps[0] = core.Pick{At: b.At, From: b.set(b.start.and(b.startFilter()))}
	}
	for _, kind := range []slotKind{markedCell, dropStart, segmentFrom} {
		if b.uses(kind) {
			steps = append(steps, store(b.At, b.slot(kind), core.Cursor{}))
		}
	}
	steps = append(steps, e.lower(b.body).emit, e.commit())
	b.prog.Slots = max(b.prog.Slots, int(b.firstSlot)+len(b.keys))
	return core.Seq(b.At, steps...)
}

// guard is core.Require for a test that the file makes. One that can never pass, as
// in a zone that only the other player has, is left unfolded, so that its block is
// kept: the test is what explains a refused move.
func guard(at core.At, cond core.Cond) core.Action {
	if cond == core.Truth(false) {
		cond = core.Not{Of: core.Truth(true)}
	}
	return core.Require(at, cond)
}

// startFilter returns the cells from which the block's first steps and tests
// succeed. The kernels find them all at once, and try no other.
func (b *block) startFilter() region {
	const maxPrefix = 12
	prefix := b.body[:min(len(b.body), maxPrefix)]
	if end := slices.IndexFunc(prefix, func(in instruction) bool { return !isStraightLine(in) }); end >= 0 {
		prefix = prefix[:end]
	}
	return b.precondition(prefix)
}

// isStraightLine reports whether an instruction emits no move, and takes the cursor
// at most along one link.
func isStraightLine(in instruction) bool {
	switch in.(type) {
	case primitive, step, mark, verify, capture, setAttribute, changeType, cascade:
		return true
	default:
		return false
	}
}

// precondition returns the cells from which straight-line instructions can make
// their steps, and pass those of their tests that are regions.
func (rs *regions) precondition(body []instruction) region {
	starts := rs.universe
	for _, in := range slices.Backward(body) {
		switch in := in.(type) {
		case step:
			starts = rs.preimage(in.dir, starts)
		case verify:
			if in.test.isRegion() {
				starts = in.test.region.and(starts)
			}
		}
	}
	return starts
}

// lower lowers instructions in sequence. At each that holds an `add`, the block
// either stops inside it or falls through it to a later one.
func (e emulator) lower(body []instruction) lowered {
	fallThroughs, emits := make([]core.Action, len(body)), make([]core.Action, len(body))
	for i, in := range body {
		l := in.lower(e)
		fallThroughs[i], emits[i] = l.fallThrough, l.emit
	}
	// Work backwards. The ways of emit start at the instruction numbered next.
	var emit core.Action
	next := len(body)
	emitFrom := func(first int) core.Action {
		return core.Seq(e.At, append(slices.Clone(fallThroughs[first:next]), emit)...)
	}
	for i, own := range slices.Backward(emits) {
		if own == nil {
			continue
		}
		if emit != nil {
			own = core.OneOf(e.At, own, emitFrom(i))
		}
		emit, next = own, i
	}
	if emit != nil {
		emit = emitFrom(0)
	}
	return lowered{core.Seq(e.At, fallThroughs...), emit}
}

func (in primitive) lower(emulator) lowered { return lowered{fallThrough: in.action} }

func (in cascade) lower(e emulator) lowered {
	return lowered{fallThrough: core.Seq(in.At,
		e.closeSegment(in.At), store(in.At, e.slot(segmentFrom), core.Cursor{}), reset(in.At, e.slot(segmentTo)),
		e.eachSlot(in.At, fromGiven, func(_ int, flag core.Recalled) core.Action { return reset(in.At, flag) }))}
}

func (in branch) lower(e emulator) lowered {
	cond, then, otherwise := e.cond(in.test), e.lower(in.then), e.lower(in.otherwise)
	var emits []core.Action
	if then.emit != nil {
		emits = append(emits, core.Seq(in.At, guard(in.At, cond), then.emit))
	}
	if otherwise.emit != nil {
		emits = append(emits, core.Seq(in.At, guard(in.At, core.Negate(cond)), otherwise.emit))
	}
	l := lowered{fallThrough: core.IfElse(in.At, cond, then.fallThrough, otherwise.fallThrough)}
	if emits != nil {
		l.emit = core.OneOf(in.At, emits...)
	}
	return l
}

func (in loop) lower(e emulator) lowered {
	cond, body := e.cond(in.test), e.lower(in.body)
	l := lowered{fallThrough: core.While{At: in.At, Cond: cond, Body: body.fallThrough}}
	if body.emit != nil {
		enter := guard(in.At, cond)
		l.emit = core.Seq(in.At, core.ZeroOrMore(in.At, core.Seq(in.At, enter, body.fallThrough)), enter, body.emit)
	}
	return l
}

// Falling through an `add` forgets the move in the making. Stopping at one notes
// which it is, if that matters.
func (add *addMove) lower(e emulator) lowered {
	l := lowered{core.Skip(add.At), core.Skip(add.At)}
	if !e.spend(len(e.keys)) {
		return l
	}
	forgotten := segmentFrom
	if e.game.Options.DiscardCascades.IsOn() || e.game.Legacy {
		forgotten = firstFrom
	}
	l.fallThrough = e.resetFrom(add.At, forgotten)
	if e.uses(segmentFrom) {
		// Until `from` says otherwise, a segment starts where the block did.
		var start core.Set = core.Here{}
		if e.isDrop() {
			start = e.slot(dropStart)
		}
		l.fallThrough = core.Seq(add.At, l.fallThrough, store(add.At, e.slot(segmentFrom), start))
	}
	if len(e.distinctAdds) > 1 {
		l.emit = store(add.At, e.slotOf(stoppedAt, slices.IndexFunc(e.distinctAdds, add.equivalent)), e.everywhere())
	}
	return l
}

// dispatch returns the action for whichever `add` the block has stopped at.
func (e emulator) dispatch(action func(*addMove) core.Action) core.Action {
	if len(e.distinctAdds) == 1 {
		return action(e.distinctAdds[0])
	}
	steps := make([]core.Action, len(e.distinctAdds))
	for i, add := range e.distinctAdds {
		steps[i] = core.IfElse(add.At, core.Exists(e.slotOf(stoppedAt, i)), action(add), core.Skip(add.At))
	}
	return core.Seq(e.At, steps...)
}
