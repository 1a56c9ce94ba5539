package check

import "github.com/roka-games/roka/internal/core"

// progress is a set of the states that a line can be in, as far as its origin goes.
type progress uint8

const (
	// fresh has done nothing that needs a piece or a cursor.
	fresh progress = 1 << iota
	// picked has a cursor of its own, and has needed no piece.
	picked
	// onBoard has needed a piece on the board.
	onBoard
	// inHand has first put down a piece from the hand.
	inHand

	undecided = fresh | picked
)

// origins reports whether a line is to be run from the pieces on the board, and
// whether from the hand. It may be both.
func origins(line core.Action) (fromBoard, fromHand bool) {
	end := fresh.after(line)
	return end&^inHand != 0, end&inHand != 0
}

// turn moves whichever of some states are present into another.
func (p progress) turn(from, to progress) progress {
	if p&from == 0 {
		return p
	}
	return p&^from | to
}

// after returns the states that an action can lead to.
func (p progress) after(action core.Action) progress {
	switch a := action.(type) {
	case core.Sequence:
		for _, step := range a.Steps {
			p = p.after(step)
		}
		return p
	case core.Choice:
		var ends progress
		for _, option := range a.Options {
			ends |= p.after(option)
		}
		return ends
	case core.Else:
		return p.after(a.First) | p.after(a.Second)
	case core.If:
		p = p.reading(a.Cond)
		return p | p.after(a.Then)
	case core.Repeat:
		if a.Optional {
			return p | p.after(a.Body)
		}
		return p.after(a.Body)
	case core.Times:
		p = p.reading(a.N)
		if _, fixed := a.N.(core.Literal); !fixed {
			return p | p.after(a.Body)
		}
		return p.after(a.Body)
	case core.Chain:
		return p.after(a.Body)
	}
	return p.reading(action).afterSimple(action)
}

func (p progress) afterSimple(action core.Action) progress {
	switch a := action.(type) {
	case core.Pick:
		return p.turn(fresh, picked)
	case core.Go:
		return p.turn(fresh, onBoard)
	case core.Land, core.Grab:
		return p.turn(undecided, onBoard)
	case core.Put:
		if a.FromHand {
			return p.turn(fresh, onBoard).turn(picked, inHand)
		}
	}
	return p
}

// reading accounts for the sets that a node looks at.
func (p progress) reading(n core.Node) progress {
	switch {
	case p&undecided == 0:
	case core.Contains[core.Here](n), core.Contains[core.Origin](n):
		return p.turn(undecided, onBoard)
	case core.Contains[core.Cursor](n):
		return p.turn(fresh, onBoard)
	}
	return p
}
