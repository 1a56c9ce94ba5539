package moves

import (
	"math/bits"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/zrf/internal/model"
)

// This file applies the pending effects of an emulated block.
//
// A move has segments, each of which takes a piece from one cell to another. The
// first is made with Land or Put, so that the move has a route and a text. There may
// be any number of later ones, and all are lifted before any lands. Slots hold only
// sets, so what lands on a cell is kept in bit planes: a slot for each bit of the
// piece's id, and one for each attribute.

// reserveSlots allocates the slots that no instruction names, so that every `add`
// knows all that it must apply and forget.
func (e emulator) reserveSlots() {
	if e.uses(firstTo) {
		e.slot(segmentFrom)
		e.slot(firstFrom)
		if e.dropsSeveral() {
			e.slot(dropped)
		}
	}
	if e.uses(segmentFrom) {
		if e.isDrop() {
			e.slot(dropStart)
		}
		e.slot(segmentTo)
	}
	if e.uses(firstTo) || slices.ContainsFunc(e.adds, e.leavesCopy) {
		e.slot(lifted)
		e.slot(landings)
		for bit := range bits.Len(uint(len(e.prog.Pieces) - 1)) {
			e.slotOf(landingBit, bit)
		}
		for _, marker := range e.attributes {
			e.slotOf(landingAttribute, int(marker))
		}
	}
}

func (e emulator) leavesCopy(add *addMove) bool { return add.copies && !e.isDrop() }

func occupied(cells core.Set) core.Set { return core.Subtract(cells, core.Vacant{}) }

// defaultTo ends the segment at the cursor, unless `to` has said where.
func (e emulator) defaultTo(at core.At) core.Action {
	to := e.slot(segmentTo)
	return core.When(at, core.Negate(core.Exists(to)), store(at, to, core.Cursor{}))
}

// closeSegment keeps the present segment: as the first, or else as a later one.
func (e emulator) closeSegment(at core.At) core.Action {
	from, to := e.slot(segmentFrom), e.slot(segmentTo)
	first := core.Seq(at, store(at, e.slot(firstFrom), from), store(at, e.slot(firstTo), to))
	later := e.deferSegment(at, from, to)
	if e.uses(dropped) {
		later = core.IfElse(at, core.Exists(e.load(fromGiven)), later, include(at, e.slot(dropped), to))
	}
	return core.Seq(at, e.defaultTo(at), core.IfElse(at, core.Exists(e.slot(firstTo)), later, first))
}

// deferSegment notes that the piece on one cell, if there is one, will land on another.
func (e emulator) deferSegment(at core.At, from, to core.Set) core.Action {
	copyBit := func(plane core.Recalled, ones core.Set) core.Action {
		return core.IfElse(at, core.Exists(core.Intersect(from, ones)), include(at, plane, to), exclude(at, plane, to))
	}
	return core.When(at, core.Exists(occupied(from)), core.Seq(at,
		include(at, e.slot(lifted), from), include(at, e.slot(landings), to),
		e.eachSlot(at, landingBit, func(bit int, plane core.Recalled) core.Action {
			return copyBit(plane, core.HoldingAny(e.game.PiecesWhere(func(p core.PieceID) bool { return p>>bit&1 != 0 })))
		}),
		e.eachSlot(at, landingAttribute, func(marker int, plane core.Recalled) core.Action {
			return copyBit(plane, core.Marked{Marker: core.MarkerID(marker)})
		}),
	))
}

// landDeferred lands the later segments. The first has landed under the cursor.
func (e emulator) landDeferred(at core.At) core.Action {
	cells := e.load(landings)
	return core.When(at, core.Exists(cells), core.Seq(at,
		core.Capture{At: at, Cells: core.Subtract(cells, core.Cursor{})},
		core.Fill{At: at, Cells: cells, Piece: 0, Restores: true},
		e.eachSlot(at, landingBit, func(bit int, plane core.Recalled) core.Action {
			change := e.replace(at, plane, func(p core.PieceID) core.PieceID { return min(p|1<<bit, core.PieceID(len(e.prog.Pieces)-1)) })
			change.Restores = true
			return change
		}),
		e.eachSlot(at, landingAttribute, func(marker int, plane core.Recalled) core.Action {
			return core.Mark{At: at, Marker: core.MarkerID(marker), Cells: plane}
		}),
	))
}

// dropDeferred makes the later segments of a drop. The first has landed under the cursor.
func (e emulator) dropDeferred(at core.At) core.Action {
	if !e.uses(dropped) {
		return core.Skip(at)
	}
	cells := core.Subtract(e.slot(dropped), core.Cursor{})
	return core.Seq(at, core.Withdraw{At: at, Piece: e.piece, Per: cells}, e.create(at, cells, e.piece))
}

// commit applies all that is pending when the block has stopped at an `add`. It
// leaves the cursor where the first segment ends.
func (e emulator) commit() core.Action {
	at, to := e.distinctAdds[0].At, core.Cursor{}
	steps, from := e.beginFirstSegment(at)
	steps = append(steps,
		e.dispatch(func(add *addMove) core.Action {
			if !e.leavesCopy(add) {
				return core.Skip(at)
			}
			return e.deferSegment(at, from, from)
		}),
		e.markLastMove(at, lastFrom, from, e.chained), e.markLastMove(at, lastTo, to, e.chained),
	)
	if e.uses(lifted) {
		steps = append(steps, core.Fill{At: at, Cells: core.Subtract(e.slot(lifted), from), Piece: core.NoPiece})
	}

	// Captures come last. Those that nothing else bears on are made first, so that the
	// move is written as a jump.
	touched := core.Unite(core.Unite(to, e.load(landings)), e.load(dropped))
	for _, key := range e.keys {
		if created <= key.kind && key.kind <= flipped && !e.game.Legacy {
			touched = core.Unite(touched, e.slots[key])
		}
	}
	last := []core.Action{e.otherEffects(at), captureOn(at, core.Intersect(e.load(captured), touched), false)}
	if e.game.Legacy {
		slices.Reverse(last)
	}
	steps = append(steps,
		captureOn(at, core.Subtract(e.load(captured), core.Unite(from, touched)), e.capturesAtCursor),
		e.landFirst(at, from), e.landDeferred(at), e.dropDeferred(at),
		e.dispatch(func(add *addMove) core.Action { return e.promote(add, to) }),
		core.Seq(at, last...),
	)
	if e.chained {
		steps = append(steps, e.dispatch(e.requestContinuation), e.resetFrom(at, markedCell))
	}
	return core.Seq(at, steps...)
}

// beginFirstSegment closes the last segment, takes hold of the first one's piece and
// puts the cursor where that lands. It returns the cell that the piece comes from.
func (e emulator) beginFirstSegment(at core.At) (steps []core.Action, from core.Set) {
	from = core.Here{}
	var to core.Set
	switch {
	case e.uses(firstTo):
		steps, from, to = append(steps, e.closeSegment(at)), e.slot(firstFrom), e.slot(firstTo)
	case e.uses(segmentFrom):
		steps, from, to = append(steps, e.defaultTo(at)), e.slot(segmentFrom), e.slot(segmentTo)
	case e.uses(segmentTo):
		steps, to = append(steps, e.defaultTo(at)), e.slot(segmentTo)
	}
	if e.isDrop() {
		from = core.Nowhere
	} else if e.uses(segmentFrom) {
		// There is no move from an empty position.
		grab := core.Seq(at, core.Pick{At: at, From: from}, core.Grab{At: at})
		if e.game.Legacy {
			grab = core.When(at, core.Exists(occupied(from)), grab)
		}
		steps = append(steps, grab)
	}
	if to != nil {
		steps = append(steps, core.Pick{At: at, From: to})
	}
	return steps, from
}

func captureOn(at core.At, cells core.Set, jumps bool) core.Action {
	if core.IsNowhere(cells) {
		return core.Skip(at)
	}
	return core.Capture{At: at, Cells: cells, Jumps: jumps}
}

// landFirst makes the first segment, unless it has no piece or goes nowhere.
func (e emulator) landFirst(at core.At, from core.Set) core.Action {
	if e.isDrop() {
		return core.Seq(at, core.Capture{At: at, Cells: core.Cursor{}}, e.drop(at))
	}
	return core.When(at, core.Exists(core.Subtract(occupied(from), core.Cursor{})), core.Land{At: at})
}

// otherEffects applies what is pending, but for the segments and the captures.
func (e emulator) otherEffects(at core.At) core.Action {
	assign := func(value bool) func(int, core.Recalled) core.Action {
		return func(marker int, cells core.Recalled) core.Action {
			return core.Mark{At: at, Marker: core.MarkerID(marker), Cells: occupied(cells), Off: !value}
		}
	}
	return core.Seq(at,
		e.eachSlot(at, created, func(piece int, cells core.Recalled) core.Action { return e.create(at, cells, core.PieceID(piece)) }),
		e.eachSlot(at, changedType, func(kind int, cells core.Recalled) core.Action {
			return core.When(at, core.Exists(cells), core.Seq(at, e.legacyDemotions(at, cells, model.KindID(kind)), e.changeType(at, cells, model.KindID(kind))))
		}),
		e.eachSlot(at, changedOwner, func(_ int, cells core.Recalled) core.Action { return e.changeOwner(at, cells, e.game.OwnerOf(e.piece)) }),
		e.eachSlot(at, flipped, func(_ int, cells core.Recalled) core.Action { return e.flip(at, cells) }),
		e.eachSlot(at, setFalse, assign(false)),
		e.eachSlot(at, setTrue, assign(true)),
	)
}
