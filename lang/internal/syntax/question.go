package syntax

import (
	"strings"

	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/internal/plaintext"
)

const (
	// QueryFile is where the mistakes in a question are placed.
	QueryFile = "<condition>"
	// maxQuerySize bounds a question's bytes, far above what anyone would type.
	maxQuerySize = 1 << 16
)

// ParseQuery adds to some sources a condition that is no part of a ruleset, and
// parses it. It returns nil after a mistake.
func ParseQuery(text string, sources *Sources, words Spellings, diags *diag.List) Expr {
	text = strings.TrimSpace(text)
	if len(text) > maxQuerySize {
		diags.Errorf(Pos{}, "the condition is too long: the limit is %d bytes", maxQuerySize)
		return nil
	}
	e := ParseExpr(sources.Add(QueryFile, text), words, diags)
	if e == nil {
		for _, p := range *diags {
			addQueryHint(p, text)
		}
	}
	return e
}

// addQueryHint gives a hint to a question that could not be parsed.
func addQueryHint(p *diag.Diagnostic, text string) {
	switch {
	case p.Hint != "":
	case strings.Contains(plaintext.Fold(text), "stuck"):
		p.Hintf("`stuck` stands alone; to say who, write `stuck and NAME in mine`")
	default:
		p.Hintf("a condition is what follows `when` in a goal, such as `count(mine) < 5 and no enemy in edge`")
	}
}
