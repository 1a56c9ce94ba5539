package moves

import (
	"slices"

	"github.com/roka-games/roka/internal/xslices"
)

// mergeWindow bounds the earlier items with which merge compares a new one.
const mergeWindow = 128

// bundleTraces merges the traces of one piece and one move type into as few bundles
// as it can.
func bundleTraces(traces []trace) []bundle {
	singles := xslices.Map(merge(merge(traces, mergeTargets), mergeEpilogues), func(t trace) bundle { return bundle{t} })
	return merge(singles, mergeDirections)
}

// merge combines each item with the first earlier one that it can be.
func merge[T any](items []T, combine func(a, b T) (T, bool)) (merged []T) {
next:
	for _, item := range items {
		for i := max(len(merged)-mergeWindow, 0); i < len(merged); i++ {
			if both, ok := combine(merged[i], item); ok {
				merged[i] = both
				continue next
			}
		}
		merged = append(merged, item)
	}
	return merged
}

// mergeTargets combines two traces that differ only in their targets.
func mergeTargets(a, b trace) (trace, bool) {
	if !a.sameButForTarget(b.path) || !a.epilogues[0].equivalent(b.epilogues[0]) {
		return a, false
	}
	target, ok := exactUnion(a.target(), b.target())
	a.path, a.epilogues = a.withTarget(target), []epilogue{{target.cells, a.epilogues[0].add, a.epilogues[0].assignments}}
	return a, ok
}

// mergeEpilogues combines two traces that end differently on different cells, as
// where a piece promotes in a zone.
func mergeEpilogues(a, b trace) (trace, bool) {
	if !a.sameButForTarget(b.path) || !a.target().sameButForCells(b.target()) || !a.target().cells.And(b.target().cells).Empty() {
		return a, false
	}
	target, _ := exactUnion(a.target(), b.target())
	a.path, a.epilogues = a.withTarget(target), slices.Concat(a.epilogues, b.epilogues)
	return a, true
}

// mergeDirections combines two bundles that differ only in their directions.
func mergeDirections(a, b bundle) (bundle, bool) {
	same := func(e, f epilogue) bool { return e.cells == f.cells && e.equivalent(f) }
	if !a[0].sameButForDirections(b[0].path) || !slices.EqualFunc(a[0].epilogues, b[0].epilogues, same) {
		return a, false
	}
	return append(a, b...), true
}

// equivalent reports whether two epilogues differ at most in their cells.
func (e epilogue) equivalent(f epilogue) bool {
	return e.add.equivalent(f.add) &&
		slices.EqualFunc(e.assignments, f.assignments, func(s, t setAttribute) bool { return s.marker == t.marker && s.value == t.value })
}

func (p path) sameButForTarget(q path) bool {
	return slices.EqualFunc(p.edges, q.edges, func(a, b edge) bool { return a.dir == b.dir }) && p.sameButForDirections(q.withTarget(p.target()))
}

func (p path) sameButForDirections(q path) bool {
	return p.origin.equals(q.origin) && slices.EqualFunc(p.edges, q.edges, func(a, b edge) bool {
		return a.slides == b.slides && a.capture == b.capture && a.to.equals(b.to)
	})
}
