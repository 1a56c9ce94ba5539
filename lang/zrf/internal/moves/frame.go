package moves

import "github.com/roka-games/roka/internal/core"

// slotKind says what an emulated block keeps in a slot. Every slot holds a set of cells.
type slotKind int

// The kinds of slot. Those from firstFrom on are pending: they hold a move in the
// making. Every `add` empties those from segmentFrom on, and the cascades before them
// if an option says so.
const (
	// markedCell is the cell of `mark`. A flag is true while its slot is not empty,
	// and a position flag on the cells of its slot.
	markedCell slotKind = iota
	flag
	positionFlag
	// dropStart is the cell on which a drop began.
	dropStart
	// stoppedAt is a flag for each distinct `add`, set if the block has stopped there.
	stoppedAt

	// The ends of the first segment, once it is closed.
	firstFrom
	firstTo
	// The cells that later segments leave and land on, and the landings by what
	// they bring: a bit of the piece's id, or an attribute.
	lifted
	landings
	landingBit
	landingAttribute
	// dropped is the cells on which later segments drop.
	dropped

	// The ends of the present segment and, in a drop, a flag that `from` sets.
	segmentFrom
	segmentTo
	fromGiven

	// The cells of each effect.
	captured
	created
	changedType
	changedOwner
	flipped
	setFalse
	setTrue
)

// slotKey names a slot: its kind, and the flag, piece, kind, bit or marker that it is for.
type slotKey struct {
	kind slotKind
	name string
	id   int
}

// frame allocates a block's slots, as they are first asked for. Different blocks
// use the same ones.
type frame struct {
	// firstSlot leaves room for the slots of a chain.
	firstSlot core.SlotID
	keys      []slotKey
	slots     map[slotKey]core.Recalled
}

// slotFor returns the slot for a key, which it allocates if need be.
func (f *frame) slotFor(key slotKey) core.Recalled {
	slot, ok := f.slots[key]
	if !ok {
		slot = core.Recalled{Slot: f.firstSlot + core.SlotID(len(f.keys))}
		f.keys, f.slots[key] = append(f.keys, key), slot
	}
	return slot
}

func (f *frame) slot(kind slotKind) core.Recalled { return f.slotFor(slotKey{kind: kind}) }

func (f *frame) slotOf(kind slotKind, id int) core.Recalled {
	return f.slotFor(slotKey{kind: kind, id: id})
}

// uses reports whether the one slot of a kind has been allocated.
func (f *frame) uses(kind slotKind) bool {
	_, ok := f.slots[slotKey{kind: kind}]
	return ok
}

// load returns what a slot holds, which is nothing if it was never allocated.
func (f *frame) load(kind slotKind) core.Set {
	if !f.uses(kind) {
		return core.Nowhere
	}
	return f.slot(kind)
}

// eachSlot returns an action for each slot of a kind, in sequence.
func (f *frame) eachSlot(at core.At, kind slotKind, do func(id int, cells core.Recalled) core.Action) core.Action {
	var steps []core.Action
	for _, key := range f.keys {
		if key.kind == kind {
			steps = append(steps, do(key.id, f.slots[key]))
		}
	}
	return core.Seq(at, steps...)
}

// resetFrom empties the slots of a kind and of all later kinds.
func (f *frame) resetFrom(at core.At, kind slotKind) core.Action {
	var steps []core.Action
	for _, key := range f.keys {
		if key.kind >= kind {
			steps = append(steps, reset(at, f.slots[key]))
		}
	}
	return core.Seq(at, steps...)
}

// store, reset, include and exclude change what a slot holds.
func store(at core.At, slot core.Recalled, cells core.Set) core.Action {
	return core.Remember{At: at, Slot: slot.Slot, Cells: cells}
}

func reset(at core.At, slot core.Recalled) core.Action { return store(at, slot, core.Nowhere) }

func include(at core.At, slot core.Recalled, cells core.Set) core.Action {
	return store(at, slot, core.Unite(slot, cells))
}

func exclude(at core.At, slot core.Recalled, cells core.Set) core.Action {
	return store(at, slot, core.Subtract(slot, cells))
}
