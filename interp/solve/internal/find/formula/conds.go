package formula

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/plan"
	"github.com/roka-games/roka/interp/solve/internal/find/motion"
)

// grounder grounds the trees of a program. Each method is given the answer that
// is wanted of a tree, and returns what follows from its being so.
type grounder struct {
	*builder
	*Formula
	board *core.Board
	work  int
}

func (g *grounder) cond(cond core.Cond, want bool) ref {
	switch e := cond.(type) {
	case core.Truth:
		return truth(bool(e) == want)
	case core.Not:
		return g.cond(e.Of, !want)
	case core.And:
		return g.and(want, g.cond(e.A, want), g.cond(e.B, want))
	case core.Or:
		return g.or(want, g.cond(e.A, want), g.cond(e.B, want))
	case core.NonEmpty:
		return g.some(e.Of, want)
	case core.Compare:
		return g.compare(e, want)
	case core.JustMoved:
		if want {
			return g.leaf(leaf{op: opLastMover, player: e.Player})
		}
		return g.leaf(leaf{op: opNotLastMover, player: e.Player})
	default:
		if want {
			return g.implied(cond)
		}
		return trueRef
	}
}

// implied grounds the conditions whose opposites say nothing simple.
func (g *grounder) implied(cond core.Cond) ref {
	switch e := cond.(type) {
	case core.Connected:
		return g.allOf(g.some(e.Of, true), g.leaf(leaf{op: opCompact, contents: g.analysis.ContentsOf(e.Of) &^ motion.Vacant}))
	case core.Stuck:
		return g.allOf(g.leaf(leaf{op: opTurn, player: e.Player}), g.blocked(e.Player))
	case core.EveryoneStuck:
		if g.analysis.Program.Seats() == 2 { // Of more, some may be out.
			return g.allOf(g.blocked(0), g.blocked(1))
		}
	default: // Nothing follows.
	}
	return trueRef
}

// some grounds that a set is not empty.
func (g *grounder) some(set core.Set, want bool) ref {
	if row, ok := set.(core.Row); ok {
		return g.someRow(row, want)
	}
	if want {
		return g.number(core.Count{Of: set}).atLeast(1)
	}
	return g.number(core.Count{Of: set}).atMost(0)
}

// blocked returns what follows from a player's having no move.
func (g *grounder) blocked(player core.PlayerID) ref {
	prog := g.analysis.Program
	if len(prog.Players[player].Bans) > 0 {
		return trueRef
	}
	var parts []ref
	for _, piece := range prog.PiecesOf(player) {
		immobile := g.unknown()
		for _, line := range g.analysis.Lines {
			switch {
			case line.Piece != piece || !movesOnceBegun(line):
			case line.Line.FromHand:
				parts = append(parts, g.noDrop(line))
			default:
				immobile = g.intersection(immobile, g.noMoveFrom(line), true)
			}
		}
		parts = append(parts, g.allImmobile(piece, immobile))
	}
	return g.allOf(parts...)
}

// movesOnceBegun reports whether every way of making a line's first leg gives a
// move, and the legs are of a fixed form.
func movesOnceBegun(line *plan.Line) bool {
	_, rest := line.AfterLegs()
	counted := func(leg plan.Leg) bool {
		return slices.ContainsFunc(leg.Hops, func(hop plan.Hop) bool { return hop.Times != nil })
	}
	return line.Setwise && plan.Deterministic(core.Sequence{Steps: rest}) && !slices.ContainsFunc(line.Legs, counted)
}

func (g *grounder) noDrop(line *plan.Line) ref {
	emptyHand := func(piece core.PieceID) ref { return g.number(core.HandCount{Pieces: []core.PieceID{piece}}).atMost(0) }
	var legs []ref
	for _, leg := range line.Legs {
		noRoom := g.some(core.Intersect(leg.Anywhere, core.Vacant{}), false)
		if leg.Put.FromHand {
			noRoom = g.anyOf(noRoom, emptyHand(leg.Put.Piece))
		}
		legs = append(legs, noRoom)
	}
	return g.anyOf(emptyHand(line.Piece), g.cond(line.Guard, false), g.allOf(legs...))
}

// noMoveFrom returns, for each cell, what follows from a piece there having no
// move by a line.
func (g *grounder) noMoveFrom(line *plan.Line) membership {
	stepping := *line
	stepping.Sources, stepping.Legs = core.Constant{Cells: g.board.All()}, []plan.Leg{}
	var flights []ref
	for _, leg := range line.Legs {
		if leg.Anywhere != nil {
			flights = append(flights, g.some(leg.Anywhere, false))
		} else {
			stepping.Legs = append(stepping.Legs, leg)
		}
	}
	barred, noFlight := g.cond(line.Guard, false), g.allOf(flights...)
	unable, elsewhere := g.set(stepping.Movers(), core.NoDir, false), g.set(line.Sources, core.NoDir, false)
	return g.eachCell(func(c core.Cell) ref {
		if elsewhere[c] == g.holds(c, ^motion.Holding(line.Piece)) {
			elsewhere[c] = falseRef // The piece is taken to be there.
		}
		return g.anyOf(barred, elsewhere[c], g.allOf(noFlight, unable[c]))
	})
}

// allImmobile says that no piece of a kind can move, given what that takes on each
// cell. Where there must be some, it also says that so many are immobile, which
// adds nothing but informs the heuristic.
func (g *grounder) allImmobile(piece core.PieceID, immobile membership) ref {
	kind := motion.Holding(piece)
	return g.allOf(
		g.allOf(g.union(g.holding(kind, false), immobile, true)...),
		g.anyOf(
			g.counts(motion.CountConstraint{Hand: kind, Interval: motion.Interval{Least: 1, Most: motion.Unbounded}}),
			g.atLeast(g.material.Constraints[piece].Least, g.intersection(g.holding(kind, true), immobile, true)),
		),
	)
}
