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
func soleEffects(prog *core.Program, line core.Action) (sole []core.Action) {
	writes := make(map[diag.Pos]core.Effects)
	core.Each(line, func(action core.Action) {
		own := core.OwnEffects(action)
		_, visible := visibleEffects[writesOf(action)]
		if visible && !isInternal(prog, action) {
			sole = append(sole, action)
		}
		if movesOrDrops := own.Has(core.MovesPieces) || own.Has(core.AddsPieces) && own.Has(core.WritesHere); visible || movesOrDrops {
			writes[authoredPos(action.Source())] |= writesOf(action)
		}
	})
	return slices.DeleteFunc(sole, func(action core.Action) bool { return writes[authoredPos(action.Source())] != writesOf(action) })
}

// isInternal reports whether an action writes a counter or a marker that the author did not declare.
func isInternal(prog *core.Program, action core.Action) bool {
	switch a := action.(type) {
	case core.Adjust:
		return prog.Counters[a.Counter.Counter].Display == core.Internal
	case core.Mark:
		return prog.Markers[a.Marker].Display == core.Internal
	default:
		return false
	}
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
	gain := move.After.PieceCounts()
	for piece, n := range before.PieceCounts() {
		gain[piece] -= n
	}
	for _, step := range move.Steps() {
		if step.Kind == walker.Placed {
			gain[step.Piece]--
		}
	}
	return slices.ContainsFunc(gain, func(n int) bool { return n > 0 })
}
