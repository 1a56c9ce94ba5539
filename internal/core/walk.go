package core

import (
	"iter"
	"slices"
)

// Any reports whether match holds for a node or for anything inside it.
func Any(n Node, match func(Node) bool) bool {
	if n == nil {
		return false
	}
	if match(n) {
		return true
	}
	_, parts := n.describe()
	return Any(parts.first, match) || Any(parts.second, match) || slices.ContainsFunc(parts.actions, func(a Action) bool { return Any(a, match) })
}

// Is reports whether a node is of type T.
func Is[T Node](n Node) bool {
	_, ok := n.(T)
	return ok
}

// Contains reports whether a node is, or holds, a node of type T.
func Contains[T Node](n Node) bool { return Any(n, Is[T]) }

// Each calls visit for every node of type T in a tree.
func Each[T Node](n Node, visit func(T)) {
	Any(n, func(n Node) bool {
		if t, ok := n.(T); ok {
			visit(t)
		}
		return false
	})
}

// Trees yields the root of every tree in a program, with its source.
func (p *Program) Trees() iter.Seq2[*Source, Node] {
	return func(yield func(*Source, Node) bool) {
		for _, l := range p.AllLines() {
			if !yield(l.Line.Source, l.Line.Action) {
				return
			}
		}
		for _, player := range p.Players {
			for _, ban := range player.Bans {
				if !yield(ban.Source, ban.When) {
					return
				}
			}
			for _, goal := range player.Goals {
				if !yield(goal.Source, goal.When) {
					return
				}
			}
			if player.Pass != nil && !yield(player.passSource(), player.Pass) {
				return
			}
		}
	}
}

func (p Player) passSource() *Source {
	if len(p.Passes) == 0 {
		return &Source{Text: "passes"}
	}
	return p.Passes[0]
}
