package plan

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// A drop is set-wise only as a Pick and then a Put. These rewritings bring others to that
// form, such as those of a choice of kinds, or of a piece of several cells.

// separateDrops returns a line that chooses among drops as a line for each, and any other
// as it is.
func separateDrops(source core.PieceLine) []core.PieceLine {
	steps := core.Flatten(source.Line.Action)
	i := slices.IndexFunc(steps, func(a core.Action) bool { return has(a, core.WritesPosition) })
	if i < 0 || !source.OffBoard() || source.Line.Weight > 0 {
		return []core.PieceLine{source}
	}
	choice, ok := steps[i].(core.Choice)
	if !ok || len(choice.Options) > maxDrops || !all(choice.Options, hasStep[core.Put]) {
		return []core.PieceLine{source}
	}
	var lines []core.PieceLine
	for _, option := range choice.Options {
		lines = append(lines, withSteps(source, steps[:i], core.Flatten(option), steps[i+1:]))
	}
	return lines
}

// maxDrops is enough for the orientations of a shape on hexagons.
const maxDrops = 12

// pickThenPut rewrites steps that begin a drop so that its Pick and its Put come first.
func pickThenPut(steps []core.Action) []core.Action {
	i := slices.IndexFunc(steps, func(a core.Action) bool { return core.Is[core.Put](a) })
	if i < 2 {
		return steps
	}
	if pick, ok := steps[1].(core.Pick); ok && core.Is[core.Remember](steps[0]) {
		kept := steps[0].(core.Remember)
		pick.From = inline(pick.From, kept)
		rest := slices.Concat([]core.Action{pick}, steps[2:])
		if !core.Any(core.Sequence{Steps: rest}, func(n core.Node) bool { e, ok := n.(core.Recalled); return ok && e.Slot == kept.Slot }) {
			return pickThenPut(rest)
		}
	}
	commutes := core.ReadsCursor | core.ReadsSlots | core.WritesSlots | core.MayFail
	if !steps[i].(core.Put).FromHand {
		commutes |= core.ReadsHands | core.WritesHands
	}
	// A check of the cursor stays, to narrow the Pick.
	if !core.Is[core.Pick](steps[0]) || core.Is[core.Check](steps[1]) || !core.EffectsOf(core.Sequence{Steps: steps[1:i]}).Within(commutes) {
		return steps
	}
	return slices.Concat(steps[:1], steps[i:i+1], steps[1:i], steps[i+1:])
}

// inline replaces a slot by what it was given, in the parts of a set where it can.
func inline(set core.Set, kept core.Remember) core.Set {
	switch e := set.(type) {
	case core.Recalled:
		if e.Slot == kept.Slot && ByContent(kept.Cells) {
			return kept.Cells
		}
	case core.Intersection:
		return core.Intersection{A: inline(e.A, kept), B: inline(e.B, kept)}
	case core.Beside:
		return core.Beside{Of: inline(e.Of, kept), Dirs: e.Dirs}
	default: // Any slot in it is still read.
	}
	return set
}
