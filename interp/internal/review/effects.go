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

// visibleEffects holds what to look for in an action that writes one thing to the
// position. A move can be made without any of these changing it.
var visibleEffects = map[core.Effects]effect{
	core.Captures:       {"never captured a piece", captures},
	core.AltersPieces:   {"never changed a piece", changes},
	core.WritesTurn:     {"never gave another turn", keepsTurn},
	core.WritesMarks:    {"never changed a mark", marks},
	core.WritesCounters: {"never changed a counter", counts},
}

func writesOf(action core.Action) core.Effects { return core.OwnEffects(action) & core.WritesPosition }

// soleEffects returns the actions of a line whose effect is all that the author's
// word there is for. Where one word moves a piece and also clears its landing, say,
// it is no fault that the clearing is never needed.
func soleEffects(line core.Action) (sole []core.Action) {
	writes := make(map[diag.Pos]core.Effects)
	core.Each(line, func(action core.Action) {
		own := core.OwnEffects(action)
		_, visible := visibleEffects[writesOf(action)]
		if visible {
			sole = append(sole, action)
		}
		if movesOrDrops := own.Has(core.MovesPieces) || own.Has(core.AddsPieces) && own.Has(core.WritesHere); visible || movesOrDrops {
			writes[authoredPos(action.Source())] |= writesOf(action)
		}
	})
	return slices.DeleteFunc(sole, func(action core.Action) bool { return writes[authoredPos(action.Source())] != writesOf(action) })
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
