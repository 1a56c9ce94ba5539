package pattern

import (
	"cmp"
	"slices"
)

const materialReturns = "its numbers of pieces can change and change back"

// order lists a layer after all those that it leads to, and numbers its phases
// in a way that does not depend on where the game began.
func (c *compiler) order(layer *Layer, met map[*Layer]bool) {
	if met[layer] {
		if layer.Index < 0 {
			c.refuse(materialReturns)
		}
		return
	}
	met[layer] = true
	slices.SortFunc(layer.Phases, func(a, b *Phase) int { return int(cmp.Or(a.Turn-b.Turn, a.Last-b.Last)) })
	followed := map[*Stage]bool{}
	for i, phase := range layer.Phases {
		phase.Index = i
		for _, step := range phase.Steps {
			if step.To == nil || step.To.Layer != layer {
				step.ends(followed, func(exit *Layer) { c.order(exit, met) })
			}
		}
	}
	layer.Index, c.Layers = len(c.Layers), append(c.Layers, layer)
}

// ends calls visit for the layers where a move that begins with the step may
// end, passing over the stages that were followed before.
func (s Step) ends(followed map[*Stage]bool, visit func(*Layer)) {
	if s.To != nil {
		visit(s.To.Layer)
	} else if !followed[s.Then] {
		followed[s.Then] = true
		for _, next := range s.Then.Steps {
			next.ends(followed, visit)
		}
	}
}
