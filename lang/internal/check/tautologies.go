package check

import (
	"fmt"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// tautologies finds, to report as errors, the conditions that are true whatever the
// position and the settings, for every player and at every use.
type tautologies struct {
	candidates []candidate
	// falsifiable holds every condition seen, and says whether it could be false.
	falsifiable map[syntax.Expr]bool
	// enclosingOr holds, for a condition that follows `or`, the whole `or`.
	enclosingOr map[syntax.Expr]*syntax.Binary
}

// candidate is a condition that was true at its first use.
type candidate struct {
	expr syntax.Expr
	// isSet says that it only names some cells.
	isSet bool
}

// condition compiles a condition that has a point only if it can be false.
func (c *checker) condition(e syntax.Expr, sc *scope) core.Cond {
	variableUses, placeholders := c.variableUses, c.placeholders
	var cond core.Cond
	var written value
	size := c.measure(func() {
		written = c.eval(e, sc, condType)
		cond = c.convert(written, condType, e, sc).cond
	})
	settled := !sc.prelude && c.placeholders == placeholders && (c.variableUses == variableUses || c.isExcludedMiddle(e))
	tautology := settled && (cond == core.Truth(true) || size <= maxTriedSize && c.isTautology(cond))
	t := &c.tautologies
	falsifiable, seen := t.falsifiable[e]
	if !seen && tautology {
		t.candidates = append(t.candidates, candidate{e, written.typ == setType})
	}
	t.falsifiable[e] = falsifiable || !tautology
	if tautology {
		c.variableUses++ // the conditions round this one are not to blame as well
	}
	return cond
}

// isExcludedMiddle reports whether an `or` asks the same thing on both sides, so
// that no setting or argument can change whether it covers every case.
func (c *checker) isExcludedMiddle(e syntax.Expr) bool {
	either, ok := e.(*syntax.Binary)
	if !ok || either.Operator != "or" {
		return false
	}
	same := func(a, b syntax.Expr) bool { return c.quote(a.Where()) == c.quote(b.Where()) }
	if negation, ok := either.Right.(*syntax.Not); ok {
		return same(either.Left, negation.Of)
	}
	a, aOK := either.Left.(*syntax.Binary)
	b, bOK := either.Right.(*syntax.Binary)
	return aOK && bOK && same(a.Left, b.Left) && same(a.Right, b.Right) &&
		relations[a.Operator]|relations[b.Operator] == core.Equal|core.Unequal
}

func (c *checker) reportTautologies() {
	var last syntax.Pos
	for _, found := range c.tautologies.candidates {
		e := found.expr
		pos := e.Where().Pos
		if sameLine := pos.Line == last.Line && pos.Filename == last.Filename; !sameLine && !c.tautologies.falsifiable[e] && !c.exhausted {
			c.diags.Errorf(pos, "the condition %s is always true", c.cite(e)).Hint = c.tautologyHint(found)
			last = pos
		}
	}
}

func (c *checker) tautologyHint(found candidate) string {
	e := found.expr
	either, ok := c.tautologies.enclosingOr[e]
	if _, compound := e.(*syntax.Binary); !ok && found.isSet && !compound {
		return fmt.Sprintf("say what must be there, as in `mine in %[1]s`, or `here in %[1]s` for the moving piece", strings.Trim(c.cite(e), "`"))
	}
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
