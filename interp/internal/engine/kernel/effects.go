package kernel

import (
	"fmt"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// effect is a compiled action that has at most one way. It reports whether it
// could be done. Either way the caller must undo it.
type effect[R rest] func(*game[R]) bool

// isEffect reports whether an action is compiled to an effect.
func isEffect(action core.Action) bool {
	switch action.(type) {
	case core.Land, core.Put, core.Grab, core.Adjust, core.Fill, core.Supply, core.While:
		return true
	}
	return plan.Deterministic(action)
}

// headed compiles an expression for every heading if it depends on it, and
// otherwise once. The result is indexed by the heading plus one.
func headed[R rest, T any](c *compiler[R], reads bool, compile func(heading core.Dir) T) []T {
	versions := make([]T, len(c.prog.Board.Directions)+1)
	for i := range versions {
		if i == 0 || reads {
			versions[i] = compile(core.Dir(i - 1))
		} else {
			versions[i] = versions[0]
		}
	}
	return versions
}

// effects compiles actions into one effect.
func (c *compiler[R]) effects(actions ...core.Action) effect[R] {
	var all []effect[R]
	for _, action := range actions {
		if _, loops := action.(core.While); loops || !plan.ReadsHeading(action) {
			all = append(all, c.effect(action, core.NoDir))
			continue
		}
		versions := headed(c, true, func(heading core.Dir) effect[R] { return c.effect(action, heading) })
		all = append(all, func(g *game[R]) bool { return versions[g.heading+1](g) })
	}
	return inOrder(all)
}

func inOrder[R rest](effects []effect[R]) effect[R] {
	if len(effects) == 1 {
		return effects[0]
	}
	return func(g *game[R]) bool {
		for _, do := range effects {
			if !do(g) {
				return false
			}
		}
		return true
	}
}

func (c *compiler[R]) effect(action core.Action, heading core.Dir) effect[R] {
	switch a := action.(type) {
	case core.Sequence:
		var steps []effect[R]
		for _, step := range a.Steps {
			steps = append(steps, c.effect(step, heading))
		}
		return inOrder(steps)
	case core.If:
		holds, then := c.cond(a.Cond, heading), c.effect(a.Then, heading)
		return func(g *game[R]) bool { return !holds(g) || then(g) }
	case core.Land:
		return (*game[R]).land
	case core.Put:
		return func(g *game[R]) bool { return g.put(&a) }
	case core.Grab:
		return (*game[R]).grab
	case core.Capture:
		return c.captureEffect(a, heading)
	case core.Change:
		return c.change(a, heading)
	case core.Fill:
		of := c.set(a.Cells, heading)
		return func(g *game[R]) bool { g.overwrite(of(g), a.Piece); return true }
	case core.Supply:
		per := c.set(a.Per, heading)
		return func(g *game[R]) bool { g.supply(a.Piece, per(g).Count()); return true }
	case core.While:
		return c.while(a)
	case core.Mark:
		return c.mark(a, heading)
	case core.Adjust:
		return c.adjust(a, heading)
	case core.Remember:
		of, reg := c.set(a.Cells, heading), c.slots+int(a.Slot)
		return func(g *game[R]) bool { g.regs[reg] = of(g); return true }
	case core.Again:
		return func(g *game[R]) bool { g.again = true; return true }
	case core.Label:
		return func(g *game[R]) bool { g.route.Label(a.Name); return true }
	}
	panic(fmt.Sprintf("kernel: unknown effect %T", action))
}

func (g *game[R]) land() bool {
	from, to := g.here, g.cursor
	if from == absent || to == absent {
		return false
	}
	if from != to {
		g.capture(one[R](to))
		g.toggle(g.pieces[g.pieceOn(from)], one[R](from).Or(one[R](to)))
	}
	g.landed(from, to)
	return true
}

// landed does the bookkeeping for a piece that has been moved.
func (g *game[R]) landed(from, to int) {
	if from != to {
		for _, reg := range g.carried {
			if g.regs[reg].Has(from) {
				g.regs[reg] = g.regs[reg].Or(one[R](to))
			}
		}
		g.disturb(one[R](from))
	}
	if g.visited != absent {
		g.regs[g.visited] = g.regs[g.visited].Or(one[R](to))
	}
	g.route.Land(g.layout.Cell[from], g.layout.Cell[to], g.jumped)
	g.here, g.cursor, g.jumped = to, to, false
}

func (g *game[R]) put(a *core.Put) bool {
	if g.cursor == absent || !g.regs[vacant].Has(g.cursor) || a.FromHand && g.nums[a.Piece] == 0 {
		return false
	}
	if a.FromHand {
		g.spend(a.Piece)
	}
	g.toggle(g.pieces[a.Piece], one[R](g.cursor))
	g.route.Put(g.layout.Cell[g.cursor])
	g.here = g.cursor
	return true
}

func (g *game[R]) grab() bool {
	g.here = g.cursor
	return g.cursor != absent && !g.regs[vacant].Has(g.cursor)
}

// overwrite makes some cells hold a piece, or none, and captures nothing.
func (g *game[R]) overwrite(cells set[R], with core.PieceID) {
	if cells.Empty() {
		return
	}
	for _, piece := range g.pieces {
		g.toggle(piece, g.regs[piece.own].And(cells))
	}
	g.disturb(cells)
	if with != core.NoPiece {
		g.toggle(g.pieces[with], cells)
	} else if g.here != absent && cells.Has(g.here) {
		g.here = absent
	}
}

func (c *compiler[R]) captureEffect(a core.Capture, heading core.Dir) effect[R] {
	of := c.set(a.Cells, heading)
	if !a.Later {
		return func(g *game[R]) bool { g.capture(of(g)); return true }
	}
	return func(g *game[R]) bool {
		more := of(g).Except(g.regs[vacant]).Except(g.regs[g.taken])
		g.regs[g.taken] = g.regs[g.taken].Or(more)
		g.jumped = g.jumped || !more.Empty()
		return true
	}
}

func (c *compiler[R]) change(a core.Change, heading core.Dir) effect[R] {
	type swap struct{ from, into pieceRegisters }
	var swaps []swap
	for id, into := range a.Into {
		if int(into) != id {
			swaps = append(swaps, swap{c.pieces[id], c.pieces[into]})
		}
	}
	of := c.set(a.Cells, heading)
	return func(g *game[R]) bool {
		left := of(g)
		for _, s := range swaps {
			hit := left.And(g.regs[s.from.own])
			g.toggle(s.from, hit)
			g.toggle(s.into, hit)
			left = left.Except(hit)
			if a.CountsAsCapture {
				g.route.Demotions += int32(hit.Count())
			}
		}
		return true
	}
}

func (c *compiler[R]) mark(a core.Mark, heading core.Dir) effect[R] {
	regs := []int{c.markers + int(a.Marker)}
	for _, marker := range c.fleeting {
		if marker.marks == regs[0] {
			regs = append(regs, marker.fresh)
		}
	}
	of := c.set(a.Cells, heading)
	return func(g *game[R]) bool {
		s := of(g)
		for _, reg := range regs {
			if a.Off {
				g.regs[reg] = g.regs[reg].Except(s)
			} else {
				g.regs[reg] = g.regs[reg].Or(s)
			}
		}
		return true
	}
}

func (c *compiler[R]) adjust(a core.Adjust, heading core.Dir) effect[R] {
	first, places := c.places(a.Counter, heading)
	amount := c.number(a.Amount, heading)
	return func(g *game[R]) bool {
		n, ok := amount(g)
		for left := places(g); !left.Empty(); left = left.Others() {
			value := &g.nums[first+left.First()]
			if a.Replace {
				*value = 0
			}
			*value = int32(core.Clamp(int(*value) + n))
		}
		return ok
	}
}
