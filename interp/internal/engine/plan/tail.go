package plan

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// Tail is what a direct line does after its first leg. Its ways are all
// different moves.
type Tail struct {
	Steps []core.Action
	// Active is the landings after which the tail may do anything.
	Active core.CellSet
	// Forks says that there may be no way, or several, at the Gate. Otherwise
	// there is exactly one.
	Forks  bool
	Filter ForkFilter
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
}

// Deterministic reports whether an action can always be done, in exactly one way.
func Deterministic(action core.Action) bool {
	switch a := action.(type) {
	case core.Capture, core.Change, core.Mark, core.Remember, core.Again, core.Label:
		return true
	case core.Adjust:
		return !core.Contains[core.Extreme](a)
	case core.If:
		return Deterministic(a.Then)
	case core.Sequence:
		return !slices.ContainsFunc(a.Steps, uncertain)
	}
	return false
}

func uncertain(action core.Action) bool { return !Deterministic(action) }

// tail plans the steps after a line's legs, and reports whether the line is
// direct.
func (p *planner) tail(line *Line) (Tail, bool) {
	f := forks{planner: p, mostWays: 1}
	rest := line.rest
	var chain []core.Action
	if p.isJumpChain(line) {
		chain, rest, f.forked, f.mostWays = rest[:1], rest[1:], true, 0
	}
	steps, ok := f.sequence(rest)
	steps = slices.Concat(chain, steps)
	if !ok || f.picked && slices.ContainsFunc(steps, func(a core.Action) bool { return ReadsHeading(a) }) {
		return Tail{}, false
	}
	if p.mayUndo(line, core.Sequence{Steps: steps}) {
		return Tail{}, false
	}
	tail := Tail{Steps: steps, MaxWays: f.mostWays, Filter: ForkFilter{When: core.Truth(true), Cells: p.board}}
	tail.Forks = slices.ContainsFunc(steps, uncertain)
	if len(steps) == 0 {
		return tail, true
	}
	tail.Active = p.board
	if _, picksFirst := steps[0].(core.Pick); picksFirst && core.Contains[core.Put](steps[1]) {
		tail.Reach = f.ends
	}
	if first, ok := steps[0].(core.If); ok && !slices.ContainsFunc(steps[1:], uncertain) {
		if p.narrow(&tail.Filter, first.Cond); len(steps) == 1 {
			tail.Active = tail.Filter.Cells
		}
	}
	return tail, true
}

// isJumpChain reports whether a line is a loop of nothing but its own legs, all
// of which capture. A move's route has every capturing landing, so if the legs
// differ, so do all the ways through the loop.
func (p *planner) isJumpChain(line *Line) bool {
	return line.loop != nil && NeverRevisits(p.prog, p.layout, line.loop) && p.alwaysCaptures(line)
}

// narrow closes a gate on the landings where a condition cannot hold.
func (p *planner) narrow(gate *ForkFilter, cond core.Cond) {
	for _, cond := range conjuncts(cond) {
		cells, isTest := asTestOf[core.Here](cond, core.Constant{Cells: p.board})
		if !isTest {
			if p.outlastsLeg(cond) {
				gate.When = and(gate.When, cond)
			}
			continue
		}
		gate.Cells = gate.Cells.And(p.shape(cells).Anywhere())
		// A leg adds no cell to a set of pieces but the one it lands on.
		if row, ok := cells.(core.Row); ok && !ReadsHeading(row) {
			if ByContent(row.Of) && !p.shape(row.Of).May(core.NoPiece) {
				gate.Row = &row
			}
		}
	}
}

// outlastsLeg reports whether no first leg can change a condition.
func (p *planner) outlastsLeg(cond core.Cond) bool {
	return !core.Any(cond, func(n core.Node) bool {
		switch n := n.(type) {
		case core.CounterValue:
			return p.prog.Counters[n.Counter].Victims != nil
		case core.HandCount:
			return slices.ContainsFunc(n.Pieces, p.legChangesHand)
		case core.Set:
			return true
		}
		return false
	})
}

// legChangesHand reports whether a first leg may change how many of a piece
// are in hand.
func (p *planner) legChangesHand(id core.PieceID) bool {
	return slices.ContainsFunc(p.prog.Pieces, func(piece core.Piece) bool {
		return slices.Contains(piece.Captive, id) || slices.ContainsFunc(piece.Lines, func(l core.Line) bool { return l.FromHand })
	})
}

// mayUndo reports whether a tail may restore the position that its leg left,
// which would not be a move.
func (p *planner) mayUndo(line *Line, tail core.Sequence) bool {
	captures, changes := core.Contains[core.Capture](tail), core.Contains[core.Change](tail)
	if line.Line.FromHand {
		takesOwn := false
		for _, leg := range line.Legs {
			takesOwn = takesOwn || p.mayCapture(tail.Steps, leg.Put.Piece)
		}
		return captures && (changes || takesOwn)
	}
	if !core.Contains[core.Put](tail) {
		return false
	}
	// The cell left may be filled again, so the cell landed on must stay changed.
	return captures || changesBeyondPut(tail.Steps, false)
}

// mayCapture reports whether some steps of a tail may capture a kind of piece.
func (p *planner) mayCapture(steps []core.Action, piece core.PieceID) bool {
	for i, step := range steps {
		if capture, ok := step.(core.Capture); ok {
			cells := capture.Cells
			if _, underCursor := cells.(core.Cursor); underCursor && i > 0 {
				if pick, ok := steps[i-1].(core.Pick); ok {
					cells = pick.From
				}
			}
			if p.shape(cells).May(piece) {
				return true
			}
		}
		for _, branch := range branches(step) {
			if p.mayCapture(branch, piece) {
				return true
			}
		}
	}
	return false
}

// changesBeyondPut reports whether some steps may change a piece other than one
// that they have just placed.
func changesBeyondPut(steps []core.Action, placed bool) bool {
	for _, step := range steps {
		switch a := step.(type) {
		case core.Put:
			placed = true
		case core.Change:
			_, underCursor := a.Cells.(core.Cursor)
			_, moving := a.Cells.(core.Here)
			if !placed || !underCursor && !moving {
				return true
			}
		}
		if slices.ContainsFunc(branches(step), func(b []core.Action) bool { return changesBeyondPut(b, placed) }) {
			return true
		}
	}
	return false
}

// branches returns the steps of each action that another is made of.
func branches(action core.Action) (all [][]core.Action) {
	for _, child := range core.Children(action) {
		if branch, ok := child.(core.Action); ok {
			all = append(all, flatten(branch))
		}
	}
	return all
}
