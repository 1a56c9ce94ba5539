package moves

import (
	"maps"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang/zrf/internal/model"
)

// A chain of partial moves is one line: a first step, and then a loop over the
// continuations. Each of the continuationTypes has a slot, which a step fills to
// request that a move of that type come next.

func (t *translator) requestSlot(moveType string) core.Recalled {
	return core.Recalled{Slot: core.SlotID(slices.Index(t.continuationTypes, moveType))}
}

// requestContinuation notes what may follow a step that ends with an `add`.
func (t *translator) requestContinuation(add *addMove) core.Action {
	if !add.partial {
		return core.Skip(add.At)
	}
	return store(add.At, t.requestSlot(add.next), t.everywhere())
}

// chain returns the whole moves that begin with a group's partial ones.
func (lb *lineBuilder) chain(group *blockGroup, first []alternative) core.Action {
	if action, ok := lb.jumpChain(group); ok {
		return action
	}
	at := first[0].At
	lb.prog.Slots = max(lb.prog.Slots, len(lb.continuationTypes))
	var rounds []core.Action
	var finished core.Cond = core.Truth(true)
	reachable := lb.reachableContinuations(group)
	for _, moveType := range slices.Sorted(maps.Keys(reachable)) {
		requested := lb.requestSlot(moveType)
		next := lb.nextStep(at, moveType, reachable[moveType])
		if lb.prog.LongestChains {
			next = core.Seq(at, next, core.Lengthen{At: at, Per: core.Cursor{}})
		}
		next = core.OrElse(at, next, core.Skip(at))
		rounds = append(rounds, core.Seq(at, core.Require(at, core.Exists(requested)), reset(at, requested), next))
		if !lb.game.Options.PassPartial.IsOn() {
			finished = core.AllOf(finished, core.Negate(core.Exists(requested)))
		}
	}
	return core.Seq(at, chainStep(at, first), core.ZeroOrMore(at, core.OneOf(at, rounds...)), core.Require(at, finished))
}

func chainStep(at core.At, alternatives []alternative) core.Action {
	return core.OneOf(at, xslices.Map(alternatives, func(alt alternative) core.Action { return alt.lower(true) })...)
}

// nextStep returns the moves of a type that the piece which has just landed can
// make, if it is of one of some kinds. Higher priorities exclude lower ones.
func (lb *lineBuilder) nextStep(at core.At, moveType string, kinds []model.KindID) core.Action {
	var options []core.Action
	for _, kind := range slices.Sorted(slices.Values(kinds)) {
		levels := map[core.Priority][]alternative{}
		for _, group := range lb.continuations(kind, moveType) {
			priority := lb.priority(group.moveType)
			levels[priority] = append(levels[priority], group.alternatives()...)
		}
		steps := core.Fail(at)
		for _, priority := range slices.Sorted(maps.Keys(levels)) {
			steps = core.OrElse(at, chainStep(at, levels[priority]), steps)
		}
		landed := core.Intersect(core.Intersect(core.Here{}, core.Cursor{}), core.HoldingAny([]core.PieceID{lb.game.Piece(lb.owner, kind)}))
		options = append(options, core.Seq(at, core.Require(at, core.Exists(landed)), steps))
	}
	return core.OneOf(at, options...)
}

// continuations returns the groups with which a kind of piece can go on.
func (lb *lineBuilder) continuations(kind model.KindID, moveType string) []*blockGroup {
	return slices.DeleteFunc(slices.Clone(lb.groups[kind]), func(group *blockGroup) bool {
		return group.drops || moveType != anyType && group.moveType != moveType
	})
}

// reachableContinuations returns the move types that can be requested in a chain
// that begins with a group, each with the kinds that the piece can then be of.
func (lb *lineBuilder) reachableContinuations(first *blockGroup) map[string][]model.KindID {
	reached := map[string][]model.KindID{}
	for worklist := []*blockGroup{first}; len(worklist) > 0; worklist = worklist[1:] {
		for _, b := range worklist[0].blocks {
			for _, add := range b.adds {
				for _, kind := range b.kindsAfter(add) {
					if !slices.Contains(reached[add.next], kind) {
						reached[add.next] = append(reached[add.next], kind)
						worklist = append(worklist, lb.continuations(kind, add.next)...)
					}
				}
			}
		}
	}
	return reached
}

// kindsAfter returns the kinds that the piece which goes on after an `add` can be of.
func (b *block) kindsAfter(add *addMove) (kinds []model.KindID) {
	if !add.partial {
		return nil
	}
	movesOthers := b.uses(segmentFrom) || b.uses(firstTo)
	for kind := range model.KindID(len(b.game.Kinds)) {
		makes := slices.ContainsFunc(b.keys, func(key slotKey) bool {
			return key.kind == changedType && key.id == int(kind) || key.kind == created && b.game.KindOf(core.PieceID(key.id)) == kind
		})
		stays := len(add.kinds) == 0 && kind == b.game.KindOf(b.piece)
		if stays || makes || movesOthers || slices.Contains(add.kinds, kind) {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

// jumpChain returns a chain as a plain loop, if it only repeats one bundle of jumps.
// A jump may end the move and promote, where no other could follow it anyway.
func (lb *lineBuilder) jumpChain(group *blockGroup) (core.Action, bool) {
	if len(group.bundles) != 1 || len(group.emulated) > 0 || len(lb.lastMove) > 0 || lb.prog.LongestChains {
		return nil, false
	}
	b := group.bundles[0]
	t := b[0]
	alwaysCaptures := slices.ContainsFunc(t.edges, func(e edge) bool { return e.capture && !e.to.contents.has(core.NoPiece) })
	if !alwaysCaptures || !t.origin.equals(lb.universe) || slices.ContainsFunc(t.epilogues, func(e epilogue) bool { return !lb.loopsOrStops(group, e) }) {
		return nil, false
	}
	round := core.Seq(t.At, b.walk(), core.Land{At: t.At})
	if lb.game.Options.PassPartial.IsOn() {
		return core.Seq(t.At, core.Repeat{At: t.At, Body: round}, t.afterLanding(false)), true
	}
	return core.Seq(t.At, core.Chain{At: t.At, Body: round}, t.afterLanding(false)), true
}

// loopsOrStops reports whether an epilogue only leads back to a group's one bundle,
// or else ends the move on cells from which that bundle goes nowhere.
func (lb *lineBuilder) loopsOrStops(group *blockGroup, e epilogue) bool {
	if e.add.partial {
		loops := slices.Equal(lb.continuations(lb.game.KindOf(group.piece), e.add.next), []*blockGroup{group})
		return loops && len(e.add.kinds) == 0 && len(e.assignments) == 0
	}
	return !slices.ContainsFunc(group.bundles[0], func(t trace) bool { return !lb.reach(e.cells, t.edges).Empty() })
}
