package plan

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// Tail is what a set-wise line does after its first leg. Its ways are all
// different moves.
type Tail struct {
	Steps []core.Action
	// Active is the landings after which the tail may do anything.
	Active core.CellSet
	// Forks says that there may be no way, or several, after the landings that pass
	// the Filter. Otherwise there is exactly one.
	Forks  bool
	Filter ForkFilter
	// Quiet, if not nil, is all that the tail does after the landings that do not pass.
	Quiet *Tail
	// Uniform says that there are as many ways after one landing as after any other.
	Uniform bool
	// PutsSucceed says that every Put in the steps can be done when it is reached.
	PutsSucceed bool
	// MaxWays bounds the number of ways. It is zero if there is no small bound.
	MaxWays int
	// Reach, if not nil, bounds it more closely: the ways after landing on a cell
	// are some of the empty cells of its Reach.
	Reach []core.CellSet
}

// ForkFilter says, before a leg is made, on which landings its tail may fork.
type ForkFilter struct {
	When  core.Cond
	Cells core.CellSet
	// Row, if not nil, is one that the landing must complete.
	Row *core.Row
	// Chains says that the landing must be followed by one of its leg's Onward legs.
	Chains bool
}

// Deterministic reports whether an action can always be done, in exactly one way.
// It errs towards false.
func Deterministic(action core.Action) bool {
	switch a := action.(type) {
	case core.If:
		return Deterministic(a.Then)
	case core.Sequence:
		return all(a.Steps, Deterministic)
	default:
		return branches(a) == nil && !has(a, core.MayFail|core.MayFork)
	}
}

// AfterLegs splits the tail of a set-wise line. It reports whether the line goes on
// with more of its own legs, as a chain of jumps does, and returns the steps that
// follow those.
func (l *Line) AfterLegs() (chains bool, rest []core.Action) {
	steps := l.Tail.Steps
	if l.loop != nil && len(steps) > 0 && has(steps[0], core.MovesPieces) {
		return true, steps[1:]
	}
	return false, steps
}

// tail plans the steps after a line's legs, and reports whether the line is set-wise.
func (p *planner) tail(line *Line) (Tail, bool) {
	tail, ok := p.tailByCells(line)
	if !ok {
		tail, ok = p.tailByLabels(line)
	}
	if !ok {
		return Tail{}, false
	}
	steps := tail.Steps
	tail.Forks, tail.Filter = !all(steps, Deterministic), ForkFilter{When: core.Truth(true), Cells: p.build.All}
	if len(steps) == 0 {
		return tail, true
	}
	const legWrites = core.ReadsPieces | core.ReadsMarks | core.ReadsMoves | core.ReadsMoveState
	tail.Active = p.active(line, steps)
	tail.Uniform = p.neverCaptures(line) && !slices.ContainsFunc(line.Legs, Leg.Loops) && !has(core.Sequence{Steps: steps}, legWrites)
	if !tail.Forks || !all(steps[1:], Deterministic) || line.Legs[0].OnlyChooses() {
		return tail, true
	}
	first, conditional := steps[0].(core.If)
	if conditional {
		p.narrow(&tail.Filter, first.Cond)
	} else if p.isJumpChain(line) {
		tail.Filter.Chains = p.findOnward(line)
	}
	if conditional || tail.Filter.Chains {
		tail.Quiet = &Tail{Steps: steps[1:], Active: p.active(line, steps[1:])}
	}
	return tail, true
}

// active returns the landings after which some steps may do anything.
func (p *planner) active(line *Line, steps []core.Action) (cells core.CellSet) {
	if len(steps) == 0 {
		return cells
	}
	filter := ForkFilter{When: core.Truth(true), Cells: p.build.All}
	if only, ok := steps[0].(core.If); ok && len(steps) == 1 && !line.Legs[0].OnlyChooses() {
		p.narrow(&filter, only.Cond)
	}
	return filter.Cells
}

// tailByCells accepts a tail whose ways differ in their captures, or in a cell they fill.
func (p *planner) tailByCells(line *Line) (Tail, bool) {
	f := forkProof{planner: p, maxWays: 1}
	rest := line.rest
	var chain []core.Action
	if p.isJumpChain(line) {
		chain, rest, f.forked, f.maxWays = rest[:1], rest[1:], true, p.mostRounds(line)
	}
	steps, ok := f.sequence(rest)
	steps = slices.Concat(chain, steps)
	if whole := (core.Sequence{Steps: steps}); !ok || f.picked && ReadsHeading(whole) || p.mayUndo(line, whole) {
		return Tail{}, false
	}
	tail := Tail{Steps: steps, MaxWays: f.maxWays, PutsSucceed: true}
	if len(steps) > 1 && core.Is[core.Pick](steps[0]) && core.Is[core.Put](steps[1]) {
		tail.Reach = f.ends
	}
	return tail, true
}

// fewWays is the most that is worth knowing as a loose bound.
const fewWays = 64

// tailByLabels accepts a tail whose ways differ in their labels. It must leave the ends of
// the route to the leg, unless that starts off the board and has a label. A move with no label must not undo
// its leg.
func (p *planner) tailByLabels(line *Line) (Tail, bool) {
	whole, landing := core.Sequence{Steps: line.rest}, core.MovesPieces
	if line.OffBoard() && all(line.Legs, func(leg Leg) bool { return leg.Labels }) {
		landing = core.Displaces
	}
	// To undo a leg is to fill any cell that it left, and to empty its last if that was empty.
	fills := line.OffBoard() || has(whole, core.AddsPieces)
	empties := !p.neverCaptures(line) || effectsBesides(whole, fillsWithPiece).Has(core.RemovesPieces)
	if has(whole, landing) || fills && empties && !alwaysLabels(line.Line.Action) {
		return Tail{}, false
	}
	ways := labelledWays(p.prog, whole, true)
	return Tail{Steps: line.rest, MaxWays: ways * oneIf(ways <= fewWays)}, ways > 0
}

func fillsWithPiece(n core.Node) bool {
	fill, ok := n.(core.Fill)
	return ok && fill.Piece != core.NoPiece
}

// narrow takes out of a filter the landings after which a condition cannot hold.
func (p *planner) narrow(filter *ForkFilter, cond core.Cond) {
	for _, cond := range core.Conjuncts(cond) {
		cells, isTest := asTestOf[core.Here](cond, p.build)
		if !isTest {
			if p.legInvariant(cond) {
				filter.When = core.AllOf(filter.When, cond)
			}
			continue
		}
		filter.Cells = filter.Cells.And(p.bound(cells).Anywhere())
		// A leg adds no cell to a set of pieces but the one it lands on.
		if row, ok := cells.(core.Row); ok && !ReadsHeading(row) && ByContent(row.Of) && !p.bound(row.Of).May(core.NoPiece) {
			filter.Row = &row
		}
	}
}

// legInvariant reports whether no first leg can change a condition.
func (p *planner) legInvariant(cond core.Cond) bool {
	return !core.Any(cond, func(n core.Node) bool {
		switch n := n.(type) {
		case core.CounterValue:
			return p.prog.Counters[n.Counter].Victims != nil
		case core.HandCount:
			return slices.ContainsFunc(n.Pieces, p.legChangesHand)
		case core.Set:
			return true
		default: // Clocks and the last mover change only when the move ends.
			return !core.OwnEffects(n).Within(core.ReadsClocks | core.ReadsLastMover | core.MayFail)
		}
	})
}

// legChangesHand reports whether a first leg may change how many of a piece
// are in hand.
func (p *planner) legChangesHand(id core.PieceID) bool {
	return p.prog.OwnLines != nil || slices.ContainsFunc(p.prog.Pieces, func(piece core.Piece) bool {
		return slices.Contains(piece.Captive, id) || piece.Drops()
	})
}

// mayUndo reports whether a tail may restore the position that its leg left,
// which would not be a move.
func (p *planner) mayUndo(line *Line, tail core.Sequence) bool {
	removes := has(tail, core.RemovesPieces)
	if alwaysLabels(line.Line.Action) {
		return false
	}
	if line.OffBoard() {
		removesPlaced := func(leg Leg) bool { return p.mayRemove(tail.Steps, leg.Put.Piece) }
		return removes && (has(tail, core.AltersPieces) || slices.ContainsFunc(line.Legs, removesPlaced))
	}
	// If the cell left may be filled again, the cell landed on must stay changed.
	return has(tail, core.AddsPieces) && (removes || altersUnplaced(tail.Steps, false))
}

// mayRemove reports whether some steps of a tail may remove a kind of piece.
func (p *planner) mayRemove(steps []core.Action, piece core.PieceID) bool {
	for i, step := range steps {
		removes := core.OwnEffects(step).Has(core.RemovesPieces)
		if capture, ok := step.(core.Capture); ok {
			if pick, ok := steps[max(i-1, 0)].(core.Pick); ok && core.Is[core.Cursor](capture.Cells) {
				capture.Cells = pick.From
			}
			removes = p.bound(capture.Cells).May(piece)
		}
		if removes || slices.ContainsFunc(branches(step), func(b []core.Action) bool { return p.mayRemove(b, piece) }) {
			return true
		}
	}
	return false
}

// altersUnplaced reports whether some steps may alter a piece other than one that
// they have just placed.
func altersUnplaced(steps []core.Action, placed bool) bool {
	for _, step := range steps {
		placed = placed || core.Is[core.Put](step)
		alters := core.OwnEffects(step).Has(core.AltersPieces)
		if change, ok := step.(core.Change); ok && placed {
			alters = !core.Is[core.Cursor](change.Cells) && !core.Is[core.Here](change.Cells)
		}
		if alters || slices.ContainsFunc(branches(step), func(b []core.Action) bool { return altersUnplaced(b, placed) }) {
			return true
		}
	}
	return false
}
