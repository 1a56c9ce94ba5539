package check

import (
	"fmt"
	"reflect"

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

// disjunction compiles an `or` of conditions.
func (c *checker) disjunction(e *syntax.Binary, sc *scope) core.Cond {
	c.truisms.after[e.Right] = e
	var a, b core.Cond
	size := c.measure(func() { a, b = c.condition(e.Left, sc), c.condition(e.Right, sc) })
	if size <= maxCompared && c.exhaustive(a, b) {
		return core.Truth(true)
	}
	return or(a, b)
}

// maxCompared bounds the size of two conditions that are compared with each other.
const maxCompared = 64

// exhaustive reports whether one of two conditions must plainly hold.
func (c *checker) exhaustive(a, b core.Cond) bool {
	someA, okA := a.(core.Some)
	someB, okB := b.(core.Some)
	if okA && okB {
		all := c.occupied()
		both := []core.Set{someA.Of, someB.Of}
		return reflect.DeepEqual(both, []core.Set{core.Vacant{}, all}) || reflect.DeepEqual(both, []core.Set{all, core.Vacant{}})
	}
	return reflect.DeepEqual(not(a), b)
}

func (c *checker) reportTruisms() {
	var last syntax.Pos
	for _, e := range c.truisms.suspects {
		pos := e.Where().Pos
		if sameLine := pos.Line == last.Line && pos.Filename == last.Filename; !sameLine && !c.truisms.cleared[e] && !c.exhausted {
			c.problems.Addf(pos, "the condition %s is always true", c.cite(e)).Hint = c.truismHint(e)
			last = pos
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
