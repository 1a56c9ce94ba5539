package check

import (
	"fmt"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// truisms finds the conditions that are true whatever the position and the
// settings, for every player and at every use.
type truisms struct {
	suspects []syntax.Expr
	// cleared holds every condition seen, and says whether it could be false.
	cleared map[syntax.Expr]bool
	// after holds, for a condition that follows `or`, the whole `or`.
	after map[syntax.Expr]*syntax.Binary
}

// condition compiles a condition that has a point only if it can be false.
func (c *checker) condition(e syntax.Expr, sc *scope) core.Cond {
	variables, unknowns := c.variables, c.unknowns
	cond := c.as(condSort, e, sc).cond
	truism := known(cond, true) && !sc.prelude && c.variables == variables && c.unknowns == unknowns
	t := &c.truisms
	cleared, seen := t.cleared[e]
	if !seen && truism {
		t.suspects = append(t.suspects, e)
	}
	if t.cleared[e] = cleared || !truism; truism {
		c.variables++ // the conditions round this one are not to blame as well
	}
	return cond
}

// alternative compiles the condition after an `or`.
func (c *checker) alternative(e *syntax.Binary, sc *scope) core.Cond {
	c.truisms.after[e.Right] = e
	return c.condition(e.Right, sc)
}

func (c *checker) reportTruisms() {
	for _, e := range c.truisms.suspects {
		if !c.truisms.cleared[e] && !c.exhausted {
			c.problems.Addf(e.Where().Pos, "the condition %s is always true", c.cite(e)).Hint = c.truismHint(e)
		}
	}
}

func (c *checker) truismHint(e syntax.Expr) string {
	either, ok := c.truisms.after[e]
	if !ok {
		return "a condition should ask about the position, as `fox in c7 e7` does"
	}
	left, ok := either.Left.(*syntax.Binary)
	if !ok || left.Operator != "in" {
		return "`or` separates whole conditions: `fox in c7 or e7` should be `fox in c7 e7`"
	}
	format := "`or` separates whole conditions: write `%s in (%s or %s)`"
	_, cellsBefore := left.Right.(*syntax.Cells)
	if _, cellsAfter := e.(*syntax.Cells); cellsBefore && cellsAfter {
		format = "`or` separates whole conditions: write `%s in %s %s`"
	}
	return fmt.Sprintf(format, c.quote(left.Left.Where()), c.quote(left.Right.Where()), c.quote(e.Where()))
}
