package plan

import (
	"reflect"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// Every goal was false before a move, or the game would have ended. So after
// the move only those need testing that it may have made true.

// trend says which ways a value may go in one move: a set may gain and lose
// cells, a number may rise and fall, a condition may become true and false.
type trend struct{ up, down bool }

var anyTrend = trend{up: true, down: true}

func (t trend) or(u trend) trend { return trend{t.up || u.up, t.down || u.down} }
func (t trend) reversed() trend  { return trend{t.down, t.up} }
func (t trend) eitherWay() trend { return t.or(t.reversed()) }

// goalFilter returns Side.GoalFilter. Of goals with one condition it keeps the first.
func (p *planner) goalFilter(mover core.PlayerID, sides []Side) (reachable []int) {
	lines := sides[mover].Lines()
	for _, side := range sides { // Whoever rolls, the last mover stays.
		lines = append(lines, xslices.Filter(side.Lines(), func(l *Line) bool { return l.Line.IsRoll() })...)
	}
	pieces := p.pieceTrends(lines)
	var conds []core.Cond
	for _, goal := range p.prog.GoalsAfter(mover, 0) {
		cond := goal.When
		known := slices.ContainsFunc(reachable[:min(len(reachable), maxCompared)], func(i int) bool { return reflect.DeepEqual(conds[i], cond) })
		if !known && !NeedsStuck(cond) && !needs[core.Repeated](cond) && !needsOtherMover(cond, mover) && trendOf(cond, pieces).up {
			reachable = append(reachable, len(conds))
		}
		conds = append(conds, cond)
	}
	return reachable
}

// NeedsStuck reports whether a condition is false while the player to move has
// a move.
func NeedsStuck(cond core.Cond) bool {
	return needs[core.Stuck](cond) || needs[core.EveryoneStuck](cond)
}

func needs[T core.Cond](cond core.Cond) bool {
	return slices.ContainsFunc(core.Conjuncts(cond), func(c core.Cond) bool { return core.Is[T](c) })
}

func needsOtherMover(cond core.Cond, mover core.PlayerID) bool {
	return slices.ContainsFunc(core.Conjuncts(cond), func(c core.Cond) bool {
		if not, ok := c.(core.Not); ok {
			return not.Of == core.JustMoved{Player: mover}
		}
		moved, ok := c.(core.JustMoved)
		return ok && moved.Player != mover
	})
}

// pieceTrends returns how the moves of some lines may change the cells of each piece.
func (p *planner) pieceTrends(lines []*Line) []trend {
	trends := make([]trend, len(p.prog.Pieces))
	for _, line := range lines {
		action := line.Line.Action
		if effectsBesides(action, core.Is[core.Land], core.Is[core.Put]).Has(rearranges) || line.effects.Has(core.WritesStacks) {
			return slices.Repeat([]trend{anyTrend}, len(trends))
		}
		lands := line.effects.Has(core.MovesPieces)
		if lands && line.Piece != core.NoPiece {
			trends[line.Piece] = anyTrend
		}
		core.Each(action, func(put core.Put) { trends[put.Piece] = trends[put.Piece].or(trend{up: true, down: lands}) })
		if p.removes(line) {
			for i := range trends {
				trends[i].down = true
			}
		}
	}
	return trends
}

// removes reports whether a line may take a piece off the board.
func (p *planner) removes(line *Line) bool {
	removal := core.RemovesPieces
	if line.Setwise && p.neverCaptures(line) {
		removal &^= core.Displaces // All of its landings are those of its legs.
	}
	return line.effects.Has(removal)
}

// trendOf returns the trend of an expression, given that of each piece's cells.
func trendOf(n core.Node, pieces []trend) (t trend) {
	of := func(n core.Node) trend { return trendOf(n, pieces) }
	switch e := n.(type) {
	case core.Constant, core.Literal, core.Truth:
	case core.Holding:
		for _, piece := range e.Pieces {
			t = t.or(pieces[piece])
		}
	case core.Vacant:
		for _, piece := range pieces {
			t = t.or(piece.reversed())
		}
	case core.Intersection, core.Union, core.Beside, core.Run, core.Group, core.Row, core.Along,
		core.Count, core.NonEmpty, core.And, core.Or: // These are monotone.
		for _, child := range core.Children(n) {
			t = t.or(of(child))
		}
	case core.Difference:
		t = of(e.A).or(of(e.B).reversed())
	case core.Not:
		t = of(e.Of).reversed()
	case core.Connected:
		t = of(e.Of).eitherWay()
	case core.Compare:
		t = of(e.A).or(of(e.B).reversed())
		switch e.Relation {
		case core.Greater, core.AtLeast:
		case core.Less, core.AtMost:
			t = t.reversed()
		default:
			t = t.eitherWay()
		}
	default:
		t = anyTrend
	}
	return t
}

// LastOnlyOrdersGoals reports whether, in a game with dice, who moved last matters only while
// a goal holds that is not just its player's being stuck. It must not be read, and since a roll
// keeps it, no roll may make such a goal true.
func LastOnlyOrdersGoals(prog *core.Program) bool {
	var rolls, goals core.Effects
	for _, line := range prog.AllLines() {
		if line.Line.IsRoll() {
			rolls |= core.EffectsOf(line.Line.Action)
		}
	}
	for owner, goal := range prog.GoalsAfter(0, 0) {
		if stuck, ok := goal.When.(core.Stuck); !ok || stuck.Player != owner {
			goals |= core.EffectsOf(goal.When)
		}
	}
	return rolls != 0 && !rolls.Has(core.WritesPosition&^core.WritesCounters) &&
		!goals.Has(core.ReadsCounters|core.ReadsMoves|core.ReadsHistory) && !prog.Effects().Has(core.ReadsLastMover)
}
