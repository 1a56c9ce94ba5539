package moves

import (
	"math/bits"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/zrf/internal/model"
)

// A move's first segment is made with Land or Put, so that it has a route and a
// text. There may be any number of later ones, and all are lifted before any
// lands. They are kept as sets: what lands on a cell is spelled in binary, with a
// slot for each digit of the piece's id and for each attribute.

// reserveSlots gives out the slots that no instruction names, so that every `add`
// knows all that it must apply and forget.
func (r runner) reserveSlots() {
	cascades := r.uses(firstTo)
	if cascades {
		r.slot(segmentFrom)
		r.slot(firstFrom)
	}
	if r.isDrop() && r.uses(segmentFrom) {
		r.slot(dropStart)
	}
	if cascades || r.uses(segmentFrom) {
		r.slot(segmentTo)
	}
	if cascades || slices.ContainsFunc(r.adds, r.leavesCopy) {
		r.slot(lifted)
		r.slot(landings)
		for digit := range bits.Len(uint(len(r.prog.Pieces) - 1)) {
			r.slotOf(bringsDigit, digit)
		}
		for _, a := range r.attributes {
			r.slotOf(bringsAttribute, int(a.marker))
		}
	}
}

func (r runner) leavesCopy(add *addition) bool { return add.copies && !r.isDrop() }

func (r runner) cascade(at core.At) core.Action {
	return sequence(at, r.closeSegment(at), store(at, r.slot(segmentFrom), core.Cursor{}), empty(at, r.slot(segmentTo)))
}

// settleTo ends the segment at the cursor, unless `to` has said where.
func (r runner) settleTo(at core.At) core.Action {
	to := r.slot(segmentTo)
	return when(at, core.Negate(core.Exists(to)), store(at, to, core.Cursor{}))
}

func (r runner) closeSegment(at core.At) core.Action {
	from, to := r.slot(segmentFrom), r.slot(segmentTo)
	first := sequence(at, store(at, r.slot(firstFrom), from), store(at, r.slot(firstTo), to))
	return sequence(at, r.settleTo(at), either(at, core.Exists(r.slot(firstTo)), r.send(at, from, to), first))
}

// send notes that the piece on one cell, if there is one, will land on another.
func (r runner) send(at core.At, from, to core.Set) core.Action {
	bring := func(slot core.Recalled, those core.Set) core.Action {
		return either(at, core.Exists(core.Intersect(from, those)), include(at, slot, to), exclude(at, slot, to))
	}
	return when(at, core.Exists(occupied(from)), slices.Concat(
		[]core.Action{include(at, r.slot(lifted), from), include(at, r.slot(landings), to)},
		r.each(bringsDigit, func(digit int, slot core.Recalled) core.Action {
			return bring(slot, holding(r.piecesThat(func(p core.PieceID) bool { return p>>digit&1 != 0 })...))
		}),
		r.each(bringsAttribute, func(marker int, slot core.Recalled) core.Action {
			return bring(slot, core.Marked{Marker: core.MarkerID(marker)})
		}),
	)...)
}

// deliver lands the later segments. The first has landed on to.
func (r runner) deliver(at core.At, to core.Set) core.Action {
	if !r.uses(landings) {
		return nothing(at)
	}
	cells := r.slot(landings)
	return when(at, core.Exists(cells), slices.Concat(
		[]core.Action{core.Capture{At: at, Cells: core.Subtract(cells, to)}, core.Fill{At: at, Cells: cells, Piece: 0, Restores: true}},
		r.each(bringsDigit, func(digit int, cells core.Recalled) core.Action {
			change := r.replace(at, cells, func(p core.PieceID) core.PieceID {
				return min(p|1<<digit, core.PieceID(len(r.prog.Pieces)-1))
			})
			change.Restores = true
			return change
		}),
		r.each(bringsAttribute, func(marker int, cells core.Recalled) core.Action {
			return core.Mark{At: at, Marker: core.MarkerID(marker), Cells: cells}
		}),
	)...)
}

// makeMove applies all that is pending when the run has stopped at an `add`. It
// leaves the cursor where the first segment ends.
func (r runner) makeMove() core.Action {
	at := r.forms[0].At
	steps, from := r.ends(at)
	var to core.Set = core.Cursor{}
	steps = append(steps, r.byForm(func(add *addition) core.Action {
		if !r.leavesCopy(add) {
			return nothing(at)
		}
		return r.send(at, from, from)
	}))
	steps = append(steps, r.recordEnd(at, r.lastFrom, from, r.chained), r.recordEnd(at, r.lastTo, to, r.chained))
	if r.uses(lifted) {
		steps = append(steps, core.Fill{At: at, Cells: core.Subtract(r.slot(lifted), from), Piece: core.NoPiece})
	}

	// A capture is addressed to the board as the segments leave it.
	filled := core.Unite(to, r.recall(landings))
	steps = append(steps,
		r.capture(at, core.Subtract(r.recall(captured), core.Unite(from, filled)), r.takesOnWay),
		r.land(at, from), r.deliver(at, to),
		r.byForm(func(add *addition) core.Action { return r.promote(add, to) }),
		r.capture(at, core.Intersect(r.recall(captured), filled), false),
		r.effects(at),
	)
	if r.chained {
		steps = append(steps, r.byForm(r.goOn), empty(at, r.slotsFrom(markRole)...))
	}
	return sequence(at, steps...)
}

// ends closes the last segment, takes hold of the first one's piece and puts the
// cursor where that lands. It returns the cell that it comes from.
func (r runner) ends(at core.At) (steps []core.Action, from core.Set) {
	from = core.Here{}
	var to core.Set
	switch {
	case r.uses(firstTo):
		steps, from, to = append(steps, r.closeSegment(at)), r.slot(firstFrom), r.slot(firstTo)
	case r.uses(segmentFrom):
		steps, from, to = append(steps, r.settleTo(at)), r.slot(segmentFrom), r.slot(segmentTo)
	case r.uses(segmentTo):
		steps, to = append(steps, r.settleTo(at)), r.slot(segmentTo)
	}
	if r.isDrop() {
		from = core.Nowhere
	} else if r.uses(segmentFrom) {
		steps = append(steps, when(at, core.Exists(occupied(from)), core.Pick{At: at, From: from}, core.Grab{At: at}))
	}
	if to != nil {
		steps = append(steps, core.Pick{At: at, From: to})
	}
	return steps, from
}

func (r runner) capture(at core.At, cells core.Set, jumps bool) core.Action {
	if core.IsNowhere(cells) {
		return nothing(at)
	}
	return core.Capture{At: at, Cells: cells, Jumps: jumps}
}

// land makes the first segment, unless it has no piece or goes nowhere.
func (r runner) land(at core.At, from core.Set) core.Action {
	if r.isDrop() {
		return sequence(at, core.Capture{At: at, Cells: core.Cursor{}}, r.put(at))
	}
	return when(at, core.Exists(core.Subtract(occupied(from), core.Cursor{})), core.Land{At: at})
}

// put drops the block's piece on the cursor's cell, which is empty.
func (b *block) put(at core.At) core.Action {
	return sequence(at, core.Put{At: at, Piece: b.piece, FromHand: true}, b.endow(at, core.Here{}, b.kindOf(b.piece)))
}

// effects applies what is pending, but for the segments and the captures.
func (r runner) effects(at core.At) core.Action {
	assign := func(off bool) func(int, core.Recalled) core.Action {
		return func(marker int, cells core.Recalled) core.Action {
			return core.Mark{At: at, Marker: core.MarkerID(marker), Cells: occupied(cells), Off: off}
		}
	}
	return sequence(at, slices.Concat(
		r.each(created, func(piece int, cells core.Recalled) core.Action { return r.create(at, cells, core.PieceID(piece)) }),
		r.each(retyped, func(kind int, cells core.Recalled) core.Action {
			return when(at, core.Exists(cells), r.retype(at, cells, model.KindID(kind), r.woundedBy(r.piece)...))
		}),
		r.each(converted, func(_ int, cells core.Recalled) core.Action { return r.give(at, cells, r.ownerOf(r.piece)) }),
		r.each(flipped, func(_ int, cells core.Recalled) core.Action { return r.flip(at, cells) }),
		r.each(setFalse, assign(true)),
		r.each(setTrue, assign(false)),
	)...)
}

// create places new pieces. They capture what stands there, but only replace the
// moving piece.
func (r runner) create(at core.At, cells core.Set, piece core.PieceID) core.Action {
	return when(at, core.Exists(cells),
		core.Capture{At: at, Cells: core.Subtract(cells, core.Here{})},
		core.Fill{At: at, Cells: cells, Piece: piece},
		r.endow(at, cells, r.kindOf(piece)),
	)
}
