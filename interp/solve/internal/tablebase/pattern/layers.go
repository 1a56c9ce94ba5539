package pattern

import (
	"cmp"
	"slices"
)

const materialCycle = "its numbers of pieces can change and change back"

// sortLayers is a topological sort: it lists a layer after all those that it leads to.
// It numbers the phases in a way that does not depend on where the game began.
func (c *compiler) sortLayers(layer *Layer, seen map[*Layer]bool) {
	if seen[layer] {
		if layer.Index < 0 {
			c.refuse(materialCycle)
		}
		return
	}
	seen[layer] = true
	slices.SortFunc(layer.Phases, func(a, b *Phase) int { return int(cmp.Or(a.Turn-b.Turn, a.Last-b.Last)) })
	followed := map[*Segment]bool{}
	for i, phase := range layer.Phases {
		phase.Index = i
		for _, step := range phase.Steps {
			if step.To == nil || step.To.Layer != layer {
				step.eachEndLayer(followed, func(next *Layer) { c.sortLayers(next, seen) })
			}
		}
	}
	layer.Index, c.Layers = len(c.Layers), append(c.Layers, layer)
}

// eachEndLayer calls visit for the layers where a move that begins with the step may
// end, passing over the segments that were followed before.
func (s Step) eachEndLayer(followed map[*Segment]bool, visit func(*Layer)) {
	if s.To != nil {
		visit(s.To.Layer)
	} else if !followed[s.Then] {
		followed[s.Then] = true
		for _, next := range s.Then.Steps {
			next.eachEndLayer(followed, visit)
		}
	}
}
