package eval

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// goals adds the terms that a player's goals give.
func (d *deriver[R]) goals(player core.PlayerID) {
	stuckSeen := false
	for _, goal := range d.prog.Players[player].Goals {
		w := weight{player, 100}
		switch goal.Verdict {
		case core.Draws:
			continue
		case core.Loses:
			w.percent = -w.percent
		case core.Wins:
		}
		if !needsStuck(goal.When) {
			d.condition(w, goal.When, true)
		} else if !stuckSeen {
			// The first such goal is tested first, so it says what being stuck means.
			stuckSeen = true
			d.stuck(w, goal.When)
		}
	}
}

func needsStuck(cond core.Cond) bool {
	switch e := cond.(type) {
	case core.And:
		return needsStuck(e.A) || needsStuck(e.B)
	case core.Stuck:
		return true
	default:
		return false
	}
}

// condition adds terms that rise as a condition nears the wanted value.
func (d *deriver[R]) condition(w weight, cond core.Cond, wanted bool) {
	if len(d.terms) >= maxTerms {
		return
	}
	switch e := cond.(type) {
	case core.Not:
		d.condition(w, e.Of, !wanted)
	case core.And:
		d.parts(w, e.A, e.B, wanted, wanted)
	case core.Or:
		d.parts(w, e.A, e.B, wanted, !wanted)
	case core.Compare:
		d.compare(w, e, wanted)
	case core.Connected:
		if !wanted {
			w = w.scaled(-100)
		}
		d.concentration(w, e)
	case core.NonEmpty:
		if wanted {
			d.nonEmpty(w, e.Of)
		} else {
			d.empty(w, e.Of)
		}
	case core.Stuck:
		if wanted {
			d.stuck(w, e)
		}
	default: // No term.
	}
}

// parts adds the terms of two conditions. Where both are needed and both are
// about the board, each counts for less.
func (d *deriver[R]) parts(w weight, one, other core.Cond, wanted, needsBoth bool) {
	if needsBoth && readsCells(one) && readsCells(other) {
		w = w.scaled(60)
	}
	d.condition(w, one, wanted)
	d.condition(w, other, wanted)
}

func readsCells(cond core.Cond) bool {
	return core.Any(cond, func(n core.Node) bool { _, ok := n.(core.Set); return ok })
}

// nonEmpty adds terms that rise as a set comes nearer to having a cell.
func (d *deriver[R]) nonEmpty(w weight, cells core.Set) {
	if u, ok := cells.(core.Union); ok {
		d.nonEmpty(w, u.A)
		d.nonEmpty(w, u.B)
		return
	}
	parts := d.factors(cells)
	if marked, _, ok := extract[core.Marked](parts); ok {
		d.climb(w, marked.Marker)
	}
	if row, _, ok := extract[core.Row](parts); ok {
		d.rows(w, row)
	} else if group, others, ok := extract[core.Group](parts); ok {
		d.connection(w, group, d.product(others))
	} else if runners, others, ok := extract[core.Holding](parts); ok && len(others) > 0 {
		d.race(w, runners.Pieces, d.product(others))
	}
}

// empty adds terms that rise as a set comes nearer to being empty.
func (d *deriver[R]) empty(w weight, cells core.Set) {
	d.fewer(w, cells)
	if pieces, ok := cells.(core.Holding); ok {
		d.mopUp(w, pieces.Pieces, false)
		return
	}
	if gaps, ok := cells.(core.Difference); ok {
		if _, pieces := gaps.A.(core.Holding); !pieces {
			d.fill(w, gaps.A, gaps.B)
			return
		}
	}
	if pieces, others, ok := extract[core.Holding](d.factors(cells)); ok {
		if zone, ok := d.product(others).(core.Constant); ok {
			d.zoneDistance(w, pieces.Pieces, d.board.Except(d.bits(zone.Cells)))
		}
	}
}

// factors returns sets whose intersection is the given one.
func (d *deriver[R]) factors(cells core.Set) []core.Set {
	switch e := cells.(type) {
	case core.Intersection:
		return append(d.factors(e.A), d.factors(e.B)...)
	case core.Difference:
		return append(d.factors(e.A), core.Subtract(d.everywhere(), e.B))
	default:
		return []core.Set{cells}
	}
}

// product returns the intersection of some sets.
func (d *deriver[R]) product(parts []core.Set) core.Set {
	if len(parts) == 0 {
		return d.everywhere()
	}
	all := parts[0]
	for _, part := range parts[1:] {
		all = core.Intersect(all, part)
	}
	return all
}

// extract returns the first of some sets that is a T, and the others.
func extract[T core.Set](parts []core.Set) (found T, others []core.Set, ok bool) {
	for i, part := range parts {
		if match, ok := part.(T); ok {
			return match, slices.Concat(parts[:i], parts[i+1:]), true
		}
	}
	return found, nil, false
}

// piecesIn returns the pieces that a tree names.
func piecesIn(tree core.Node) (pieces []core.PieceID) {
	core.Each(tree, func(h core.Holding) { pieces = append(pieces, h.Pieces...) })
	return distinct(pieces)
}

// favoured returns those of some pieces whose owners a weight favours.
func (d *deriver[R]) favoured(w weight, pieces []core.PieceID) []core.PieceID {
	return slices.DeleteFunc(slices.Clone(pieces), func(piece core.PieceID) bool {
		owner := d.prog.Pieces[piece].Owner
		return d.prog.Players[owner].Neutral || !w.favours(owner)
	})
}

func (d *deriver[R]) allPieces() []core.PieceID {
	return xslices.Iota[core.PieceID](len(d.prog.Pieces))
}
