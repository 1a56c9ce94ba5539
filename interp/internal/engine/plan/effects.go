package plan

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// rearranges is the effects by which a piece may come to stand on a cell. It includes
// a change of the moving piece, after which a Land may move anybody's.
const rearranges = core.WritesPieces&^core.RemovesPieces | core.WritesHere

// Steers is the effects of an action that only steers the cursor.
const Steers = core.WritesCursor | core.WritesHeading

// OnlySteers reports whether an action writes nothing but the cursor and its heading.
func OnlySteers(action core.Action) bool { return !has(action, core.Writes&^Steers) }

// has reports whether a tree may have any of some effects.
func has(n core.Node, some core.Effects) bool { return core.EffectsOf(n).Has(some) }

// ReadsHeading reports whether an expression's value depends on the heading it
// is evaluated with. For an action it errs towards true.
func ReadsHeading(n core.Node) bool { return has(n, core.ReadsHeading) }

// effectsBesides returns the effects of a tree's nodes, leaving out those that the
// caller knows better.
func effectsBesides(tree core.Node, known ...func(core.Node) bool) (effects core.Effects) {
	core.Each(tree, func(n core.Node) {
		if !slices.ContainsFunc(known, func(is func(core.Node) bool) bool { return is(n) }) {
			effects |= core.OwnEffects(n)
		}
	})
	return effects
}

// hasStep reports whether every way of doing an action does a T.
func hasStep[T core.Action](action core.Action) bool {
	return slices.ContainsFunc(core.Flatten(action), func(a core.Action) bool { return core.Is[T](a) })
}

// branches returns the steps of each action that another is made of.
func branches(action core.Action) (steps [][]core.Action) {
	for _, child := range core.Children(action) {
		if branch, ok := child.(core.Action); ok {
			steps = append(steps, core.Flatten(branch))
		}
	}
	return steps
}
