package moves

import (
	"maps"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/zrf/internal/model"
)

// A chain of partial moves is one line. Each of the dueTypes has a slot, which a
// step fills to say that a move of that type is due next.

func (t *translator) due(moveType string) core.Recalled {
	return core.Recalled{Slot: core.SlotID(slices.Index(t.dueTypes, moveType))}
}

// goOn notes what may follow a step that ends with an addition.
func (t *translator) goOn(add *addition) core.Action {
	if !add.partial {
		return nothing(add.At)
	}
	return store(add.At, t.due(add.next), t.everywhere())
}

// chain returns the whole moves that begin with some partial ones.
func (a *army) chain(rep *repertoire, first []manner) core.Action {
	if action, ok := a.jumpChain(rep); ok {
		return action
	}
	at := first[0].At
	a.prog.Slots = max(a.prog.Slots, len(a.dueTypes))
	var rounds []core.Action
	var finished core.Cond = core.Truth(true)
	sequels := a.sequels(rep)
	for _, moveType := range slices.Sorted(maps.Keys(sequels)) {
		due := a.due(moveType)
		next := core.Else{At: at, First: a.nextStep(at, moveType, sequels[moveType]), Second: nothing(at)}
		rounds = append(rounds, sequence(at, check(at, core.Exists(due)), empty(at, due), next))
		if !a.game.Options.PassPartial.IsOn() {
			finished = core.AllOf(finished, core.Negate(core.Exists(due)))
		}
	}
	return sequence(at, chainedSteps(at, first), core.Repeat{At: at, Body: choice(at, rounds...), Optional: true}, check(at, finished))
}

func chainedSteps(at core.At, manners []manner) core.Action {
	options := make([]core.Action, len(manners))
	for i, m := range manners {
		options[i] = m.action(true)
	}
	return choice(at, options...)
}

// nextStep returns the moves of a type that the piece which has just landed can
// make, if it is of one of some kinds.
func (a *army) nextStep(at core.At, moveType string, kinds []model.KindID) core.Action {
	var options []core.Action
	for _, kind := range slices.Sorted(slices.Values(kinds)) {
		levels := map[core.Priority][]manner{}
		for _, rep := range a.continuations(kind, moveType) {
			priority := a.priority(rep.moveType)
			levels[priority] = append(levels[priority], rep.manners()...)
		}
		var steps core.Action
		for _, priority := range slices.Sorted(maps.Keys(levels)) {
			if higher := chainedSteps(at, levels[priority]); steps == nil {
				steps = higher
			} else {
				steps = core.Else{At: at, First: higher, Second: steps}
			}
		}
		if steps != nil {
			landed := core.Intersect(core.Intersect(core.Here{}, core.Cursor{}), holding(a.game.Piece(a.owner, kind)))
			options = append(options, sequence(at, check(at, core.Exists(landed)), steps))
		}
	}
	return choice(at, options...)
}

// continuations returns the repertoires with which a kind of piece can go on.
func (a *army) continuations(kind model.KindID, moveType string) []*repertoire {
	return slices.DeleteFunc(slices.Clone(a.repertoires[kind]), func(rep *repertoire) bool {
		return rep.drops || moveType != anyType && rep.moveType != moveType
	})
}

// sequels returns the move types that can be due in a chain that begins with a
// repertoire, each with the kinds that the piece can then be of.
func (a *army) sequels(first *repertoire) map[string][]model.KindID {
	sequels := map[string][]model.KindID{}
	var visit func(*repertoire)
	reach := func(moveType string, kind model.KindID) {
		if !slices.Contains(sequels[moveType], kind) {
			sequels[moveType] = append(sequels[moveType], kind)
			for _, rep := range a.continuations(kind, moveType) {
				visit(rep)
			}
		}
	}
	visit = func(rep *repertoire) {
		for _, b := range rep.blocks {
			for _, add := range b.adds {
				for _, kind := range b.kindsAfter(add) {
					reach(add.next, kind)
				}
			}
		}
	}
	visit(first)
	return sequels
}

// kindsAfter returns the kinds that the piece which goes on after an addition can
// be of.
func (b *block) kindsAfter(add *addition) (kinds []model.KindID) {
	if !add.partial {
		return nil
	}
	for kind := range model.KindID(len(b.game.Kinds)) {
		_, retypes := b.slots[purpose{role: retyped, id: int(kind)}]
		creates := slices.ContainsFunc(b.purposes, func(p purpose) bool {
			return p.role == created && b.kindOf(core.PieceID(p.id)) == kind
		})
		stays := len(add.kinds) == 0 && kind == b.kindOf(b.piece)
		if stays || slices.Contains(add.kinds, kind) || retypes || creates || b.uses(segmentFrom) || b.uses(firstTo) {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

// jumpChain returns a chain as a plain loop, if it only repeats one gait of jumps.
// A jump may end the move and promote, where no other could follow it anyway.
func (a *army) jumpChain(rep *repertoire) (core.Action, bool) {
	if len(rep.gaits) != 1 || len(rep.run) > 0 || a.lastFrom != nil || a.lastTo != nil {
		return nil, false
	}
	g := rep.gaits[0]
	l := g[0]
	takes := slices.ContainsFunc(l.hops, func(h hop) bool { return h.capture && !h.to.contents.has(core.NoPiece) })
	if !takes || !l.origin.equals(a.whole) || slices.ContainsFunc(l.endings, func(e ending) bool { return !a.loopsOrStops(rep, e) }) {
		return nil, false
	}
	round := sequence(l.At, g.walk(), core.Land{At: l.At})
	if a.game.Options.PassPartial.IsOn() {
		return sequence(l.At, core.Repeat{At: l.At, Body: round}, g.tail(false)), true
	}
	return sequence(l.At, core.Chain{At: l.At, Body: round}, g.tail(false)), true
}

// loopsOrStops reports whether an ending only leads back to a repertoire's one
// gait, or else ends the move on cells from which that gait goes nowhere.
func (a *army) loopsOrStops(rep *repertoire, e ending) bool {
	if e.add.partial {
		again := slices.Equal(a.continuations(a.kindOf(rep.piece), e.add.next), []*repertoire{rep})
		return again && len(e.add.kinds) == 0 && len(e.settings) == 0
	}
	return !slices.ContainsFunc(rep.gaits[0], func(l leg) bool { return !a.reach(e.cells, l.hops).Empty() })
}
