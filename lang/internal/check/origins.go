package check

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// The language does not say whether a line starts from a piece on the board or from
// the hand. That is inferred by running the line over a set of abstract states.

// originStates is a set of the states that a line can be in.
type originStates uint8

const (
	// fresh has done nothing that needs a piece or a cursor.
	fresh originStates = 1 << iota
	// picked has a cursor of its own, and has needed no piece.
	picked
	// onBoard has needed a piece on the board.
	onBoard
	// inHand has first put down a piece from the hand.
	inHand

	undecided = fresh | picked
)

// needsPiece is the effects that make sense only with a moving piece on the board. A
// line from the hand can have a cursor of its own, and has visited nothing.
const needsPiece = core.ReadsMover&^(core.ReadsCursor|core.ReadsVisited) | core.WritesHere

// origins reports whether a line is to be run from the pieces on the board, and
// whether from the hand. It may be both.
func origins(line core.Action) (fromBoard, fromHand bool) {
	end := fresh.after(line)
	return end&^inHand != 0, end&inHand != 0
}

// after returns the states that an action can lead to.
func (s originStates) after(action core.Action) originStates {
	if s&undecided == 0 {
		return s
	}
	switch a := action.(type) {
	case core.Sequence:
		for _, step := range a.Steps {
			s = s.after(step)
		}
		return s
	case core.Choice:
		var ends originStates
		for _, option := range a.Options {
			ends |= s.after(option)
		}
		return ends
	case core.Else:
		return s.after(a.First) | s.after(a.Second)
	case core.If:
		s = s.afterEffects(core.EffectsOf(a.Cond))
		return s | s.after(a.Then)
	case core.Repeat:
		if a.Optional {
			return s | s.after(a.Body)
		}
		return s.after(a.Body)
	case core.Times:
		s = s.afterEffects(core.EffectsOf(a.N))
		if _, fixed := a.N.(core.Literal); !fixed {
			return s | s.after(a.Body)
		}
		return s.after(a.Body)
	case core.Chain:
		return s.after(a.Body)
	case core.Put:
		if !a.FromHand {
			return s // A line from either origin may create a piece.
		}
	default: // Its effects tell.
	}
	return s.afterEffects(core.EffectsOf(action))
}

func (s originStates) afterEffects(effects core.Effects) originStates {
	if effects.Has(core.ReadsCursor) {
		s = s.replace(fresh, onBoard)
	}
	switch {
	case effects.Has(core.AddsPieces) && effects.Has(core.WritesHands):
		return s.replace(undecided, inHand)
	case effects.Has(needsPiece):
		return s.replace(undecided, onBoard)
	case effects.Has(core.WritesCursor):
		return s.replace(fresh, picked)
	}
	return s
}

// replace turns whichever of some states are present into another.
func (s originStates) replace(from, to originStates) originStates {
	if s&from == 0 {
		return s
	}
	return s&^from | to
}

// runFromUnplacedHands lets the lines that need no moving piece run from the hand, for a
// kind that is never on the board.
func (c *checker) runFromUnplacedHands() {
	for id := range core.PieceID(len(c.program.Pieces)) {
		piece := &c.program.Pieces[id]
		if c.exhausted || c.program.Start.Hands[id] == 0 || piece.Drops() || c.reachesBoard(id) {
			continue
		}
		for i := range piece.Lines {
			piece.Lines[i].FromHand = fresh.after(piece.Lines[i].Action)&^undecided == 0
		}
	}
}

func (c *checker) reachesBoard(id core.PieceID) bool {
	return slices.Contains(c.program.Start.Cells, id) || slices.ContainsFunc(c.program.AllLines(), func(l core.PieceLine) bool {
		return core.Any(l.Line.Action, func(n core.Node) bool { return core.OwnEffects(n).Has(core.AddsPieces | core.AltersPieces) })
	})
}
