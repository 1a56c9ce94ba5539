package syntax

import (
	"cmp"
	"strings"

	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/internal/plaintext"
)

const (
	// QueryFile is where the errors in a query are placed.
	QueryFile = "<condition>"
	// maxQuerySize bounds a query's bytes, far above what anyone would type.
	maxQuerySize = 1 << 16
)

// ParseQuery adds to some sources a condition that is no part of a ruleset, and
// parses it. It returns nil after an error.
func ParseQuery(text string, sources *Sources, spellings Spellings, diags *diag.List) Expr {
	text = strings.TrimSpace(text)
	if len(text) > maxQuerySize {
		diags.Errorf(Pos{}, "the condition is too long: the limit is %d bytes", maxQuerySize)
		return nil
	}
	e := ParseExpr(sources.Add(QueryFile, text), spellings, diags)
	if e != nil {
		return e
	}
	hint := "a condition is what follows `when` in a goal, such as `count(mine) < 5 and no enemy in edge`"
	if strings.Contains(plaintext.Fold(text), "stuck") {
		hint = "`stuck` stands alone; to say who, write `stuck and NAME in mine`"
	}
	for _, d := range *diags {
		d.Hint = cmp.Or(d.Hint, hint)
	}
	return nil
}
