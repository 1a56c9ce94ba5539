package review

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/interp/internal/engine/walker"
)

// effect is something that a move can be seen to do.
type effect struct {
	// never completes the sentence "`flank` ...".
	never string
	seen  func(before *core.Position, move *walker.Move) bool
}

// effectOf returns what an action is there to do, if a move can be made without
// its doing so.
func effectOf(action core.Action) (effect, bool) {
	switch action.(type) {
	case core.Capture:
		return effect{"never captured a piece", captures}, true
	case core.Change:
		return effect{"never changed a piece", changes}, true
	case core.Again:
		return effect{"never gave another turn", keepsTurn}, true
	case core.Mark:
		return effect{"never changed a mark", marks}, true
	case core.Adjust:
		return effect{"never changed a counter", counts}, true
	}
	return effect{}, false
}

// soleEffects returns the actions of a line whose effect is all that the words at
// their spot are for. Where one word moves a piece and also clears its landing,
// say, it is no fault that the clearing is never needed.
func soleEffects(line core.Action) (sole []core.Action) {
	const several = "several"
	purposes := make(map[diag.Pos]string)
	core.Each(line, func(action core.Action) {
		e, ok := effectOf(action)
		switch action.(type) {
		case core.Land, core.Put:
			purposes[spotOf(action.Source())] = several
		}
		if !ok {
			return
		}
		at := spotOf(action.Source())
		if known, seen := purposes[at]; seen && known != e.never {
			e.never = several
		}
		purposes[at], sole = e.never, append(sole, action)
	})
	return slices.DeleteFunc(sole, func(action core.Action) bool { return purposes[spotOf(action.Source())] == several })
}

func anyMove(*core.Position, *walker.Move) bool { return true }

func captures(_ *core.Position, move *walker.Move) bool { return move.Route.Captures > 0 }

func keepsTurn(before *core.Position, move *walker.Move) bool { return move.After.Turn == before.Turn }

func marks(before *core.Position, move *walker.Move) bool {
	return !slices.Equal(before.Marks, move.After.Marks)
}

func counts(before *core.Position, move *walker.Move) bool {
	return !slices.EqualFunc(before.Counters, move.After.Counters, slices.Equal)
}

// changes reports whether some kind of piece grew by more than the move placed.
func changes(before *core.Position, move *walker.Move) bool {
	gain := make(map[core.PieceID]int)
	for cell, was := range before.Cells {
		if is := move.After.Cells[cell]; is != was {
			gain[is]++
			gain[was]--
		}
	}
	for _, step := range move.Steps() {
		if step.Kind == walker.Placed {
			gain[step.Piece]--
		}
	}
	for piece, n := range gain {
		if piece != core.NoPiece && n > 0 {
			return true
		}
	}
	return false
}
