package check

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// Query compiles a condition that is no part of a ruleset, with the names of
// one that has been checked. It is compiled as a goal would be, for each of
// some players, and need only make sense for one of them.
func Query(in Input, e syntax.Expr, players []core.PlayerID, diags *diag.List) core.Query {
	c := newChecker(in, diags)
	// The moves add leaps to the board, which must be numbered as they were before.
	board := c.compile().Board
	c.budget = budget{}
	return core.Query{Conds: c.queryConds(e, players), Board: board}
}

// queryConds compiles a query for those of some players to whom it makes sense.
func (c *checker) queryConds(e syntax.Expr, players []core.PlayerID) (conds []core.Cond) {
	var first diag.List
	for _, player := range players {
		var cond core.Cond
		found := c.tryAs(player, func() { cond = c.goalCondition(e, c.begin(e.Where().Pos)) })
		if len(found) == 0 && !c.exhausted {
			conds = append(conds, cond)
		} else if first == nil {
			first = found
		}
	}
	if conds == nil {
		c.diags.Add(first...)
	}
	c.reportTautologies()
	return conds
}
