package eval

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// goals adds the terms that a player's goals give.
func (d *deriver[R]) goals(player core.PlayerID) {
	stuckSeen := false
	for _, goal := range d.prog.Players[player].Goals {
		a := aim{player, 100}
		switch goal.Verdict {
		case core.Draws:
			continue
		case core.Loses:
			a.percent = -a.percent
		case core.Wins:
		}
		if !needsStuck(goal.When) {
			d.condition(a, goal.When, true)
		} else if !stuckSeen {
			// The first such goal is tested first, so it says what being stuck means.
			stuckSeen = true
			d.stuck(a, goal.When)
		}
	}
}

func needsStuck(cond core.Cond) bool {
	switch e := cond.(type) {
	case core.And:
		return needsStuck(e.A) || needsStuck(e.B)
	case core.Stuck:
		return true
	}
	return false
}

// condition adds terms that rise as a condition nears the wanted value.
func (d *deriver[R]) condition(a aim, cond core.Cond, wanted bool) {
	if len(d.terms) >= maxTerms {
		return
	}
	switch e := cond.(type) {
	case core.Not:
		d.condition(a, e.Of, !wanted)
	case core.And:
		d.parts(a, e.A, e.B, wanted, wanted)
	case core.Or:
		d.parts(a, e.A, e.B, wanted, !wanted)
	case core.Compare:
		d.compare(a, e, wanted)
	case core.Connected:
		if !wanted {
			a = a.scaled(-100)
		}
		d.spread(a, e)
	case core.NonEmpty:
		if wanted {
			d.some(a, e.Of)
		} else {
			d.none(a, e.Of)
		}
	case core.Stuck:
		if wanted {
			d.stuck(a, e)
		}
	}
}

// parts adds the terms of two conditions. Where both are needed and both are
// about the board, each counts for less.
func (d *deriver[R]) parts(a aim, one, other core.Cond, wanted, needsBoth bool) {
	if needsBoth && readsCells(one) && readsCells(other) {
		a = a.scaled(60)
	}
	d.condition(a, one, wanted)
	d.condition(a, other, wanted)
}

func readsCells(cond core.Cond) bool {
	return core.Any(cond, func(n core.Node) bool { _, ok := n.(core.Set); return ok })
}

// some adds terms that rise as a set comes nearer to having a cell.
func (d *deriver[R]) some(a aim, cells core.Set) {
	if u, ok := cells.(core.Union); ok {
		d.some(a, u.A)
		d.some(a, u.B)
		return
	}
	parts := d.factors(cells)
	if row, _, ok := extract[core.Row](parts); ok {
		d.rows(a, row)
	} else if group, others, ok := extract[core.Group](parts); ok {
		d.connection(a, group, d.product(others))
	} else if runners, others, ok := extract[core.Holding](parts); ok && len(others) > 0 {
		d.race(a, runners.Pieces, d.product(others))
	}
}

// none adds terms that rise as a set comes nearer to being empty.
func (d *deriver[R]) none(a aim, cells core.Set) {
	d.fewer(a, cells)
	switch e := cells.(type) {
	case core.Holding:
		d.hunt(a, e.Pieces, false)
		return
	case core.Difference:
		if _, pieces := e.A.(core.Holding); !pieces {
			d.fill(a, e.A, e.B)
			return
		}
	}
	if pieces, others, ok := extract[core.Holding](d.factors(cells)); ok {
		if zone, ok := d.product(others).(core.Constant); ok {
			d.gather(a, pieces.Pieces, d.board.Except(d.bits(zone.Cells)))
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
	}
	return []core.Set{cells}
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
		if found, ok = part.(T); ok {
			return found, slices.Concat(parts[:i], parts[i+1:]), true
		}
	}
	return found, nil, false
}

// mentioned returns the pieces that a tree names.
func mentioned(tree core.Node) (pieces []core.PieceID) {
	core.Each(tree, func(h core.Holding) { pieces = append(pieces, h.Pieces...) })
	return distinct(pieces)
}

// serving returns those of some pieces whose owners want an aim's terms to rise.
func (d *deriver[R]) serving(a aim, pieces []core.PieceID) []core.PieceID {
	return slices.DeleteFunc(slices.Clone(pieces), func(piece core.PieceID) bool {
		owner := d.prog.Pieces[piece].Owner
		return d.prog.Players[owner].Neutral || !a.suits(owner)
	})
}

func (d *deriver[R]) allPieces() (pieces []core.PieceID) {
	for id := range d.prog.Pieces {
		pieces = append(pieces, core.PieceID(id))
	}
	return pieces
}
