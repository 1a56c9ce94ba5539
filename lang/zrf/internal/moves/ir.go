package moves

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/zrf/internal/model"
)

// block is a block of `moves` or `drops`, parsed for one player's piece.
type block struct {
	*translator
	core.At
	frame
	piece core.PieceID
	// start is where a drop may begin. It is nil for a move.
	start *region
	body  []instruction
	// adds are all the adds in the body, however deep.
	adds []*addMove
	// capturesAtCursor says that the block has a bare `capture`, as a jump does.
	capturesAtCursor bool
}

func (b *block) isDrop() bool { return b.start != nil }

// dropsSeveral reports whether a later segment drops a piece too, unless it has a `from`.
func (b *block) dropsSeveral() bool { return b.isDrop() && !b.game.Legacy }

// isPartial reports whether the piece may have to move again after the block.
func (b *block) isPartial() bool {
	return slices.ContainsFunc(b.adds, func(add *addMove) bool { return add.partial })
}

// instruction is a statement of a block. Each must say how it is emulated. The
// tracer knows only some, and gives up at any other.
type instruction interface{ lower(e emulator) lowered }

// primitive is an instruction without control flow, and the action that emulates it.
// One that is of none of the types below only writes to slots.
type primitive struct {
	core.At
	action core.Action
}

type (
	// step follows a link.
	step struct {
		primitive
		dir core.Dir
	}
	// seek moves the cursor other than along a link.
	seek struct{ primitive }
	// mark saves the cursor's cell, and back returns to it.
	mark struct{ primitive }
	back struct{ primitive }
	// verify ends the block unless a test holds.
	verify struct {
		primitive
		test condition
	}
	// capture takes the piece under the cursor.
	capture struct{ primitive }
	// setAttribute gives an attribute of the piece under the cursor a constant value.
	setAttribute struct {
		primitive
		marker core.MarkerID
		value  bool
	}
	// changeType changes the kind of the piece under the cursor.
	changeType struct {
		primitive
		kind model.KindID
	}

	// cascade ends a segment of the move, and begins another.
	cascade struct{ core.At }
	// branch is `if`.
	branch struct {
		core.At
		test            condition
		then, otherwise []instruction
	}
	// loop is `while`.
	loop struct {
		core.At
		test condition
		body []instruction
	}
)

// addMove is `add`, in any of its forms.
type addMove struct {
	core.At
	// kinds are the promotions to choose from, which are labelled if the move
	// could otherwise be written like another.
	kinds    []model.KindID
	labelled bool
	copies   bool
	// partial says that the piece goes on, with a move of the type next.
	partial bool
	next    string
}

// equivalent reports whether two adds differ only in where they are written.
func (a *addMove) equivalent(b *addMove) bool {
	return slices.Equal(a.kinds, b.kinds) && (a.labelled == b.labelled || len(a.kinds) == 0) &&
		a.copies == b.copies && a.partial == b.partial && a.next == b.next
}

// addsIn returns the adds in some instructions, however deep.
func addsIn(body ...instruction) (adds []*addMove) {
	for _, in := range body {
		switch in := in.(type) {
		case *addMove:
			adds = append(adds, in)
		case branch:
			adds = slices.Concat(adds, addsIn(in.then...), addsIn(in.otherwise...))
		case loop:
			adds = append(adds, addsIn(in.body...)...)
		}
	}
	return adds
}

// labelAmbiguousAdds labels the promotions of adds that follow one another on one
// cell, as where promoting is optional.
func labelAmbiguousAdds(body []instruction) {
	var first []*addMove
	ambiguous := false
	for _, in := range body {
		switch in.(type) {
		case step, seek, back, loop:
			first, ambiguous = nil, false
			continue
		}
		adds := addsIn(in)
		if len(first) == 0 || len(adds) == 0 {
			first = append(first, adds...)
			continue
		}
		if !ambiguous {
			adds, ambiguous = append(adds, first...), true
		}
		for _, add := range adds {
			add.labelled = true
		}
	}
}
