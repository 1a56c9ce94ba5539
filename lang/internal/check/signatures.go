package check

import (
	"slices"
	"strings"

	"github.com/roka-games/roka/lang/internal/syntax"
)

// maxParams bounds the parameters of a zone or condition. A rule has no more
// than there are prepositions.
const maxParams = 16

const anotherName = "choose another name"

func (c *checker) checkDefinitionSignature(d *syntax.Definition) {
	switch {
	case d.Keyword == "setting" && d.Params != nil:
		c.diags.Errorf(d.Params[0].Pos, "a setting has no parameters").Hintf("a `zone`, a `condition` or a `rule` may have them")
	case len(d.Params) > maxParams:
		c.diags.Errorf(d.Params[maxParams].Pos, "there are too many parameters: the limit is %d", maxParams).Hintf("split it in two")
		return
	}
	for i, param := range d.Params {
		if param.Preposition != "" {
			c.diags.Errorf(param.Pos, "a %s's parameters go by their order, and have no prepositions", d.Keyword).Hintf("leave out `%s`", param.Preposition)
		}
		c.checkDistinct(d.Params[:i], param)
	}
}

func (c *checker) checkRuleSignature(rule *syntax.Rule) {
	switch name := rule.Name.Text; {
	case name == "must" || name == "chain":
		c.diags.Errorf(rule.Name.Pos, "`%s` has a meaning of its own in a move, and cannot name a rule", name).Hintf(anotherName)
	case slices.Contains(syntax.ActionWords, name) && rule.Params != nil && rule.Params[0].Preposition == "":
		c.diags.Errorf(rule.Name.Pos, "`%s` before a value has a meaning of its own in a move", name).
			Hintf("choose another name, or give the first parameter a preposition")
	}
	for i, param := range rule.Params[:min(len(rule.Params), maxParams)] {
		switch {
		case param.Preposition == "if":
			c.diags.Errorf(param.Pos, "every action takes `if` already, so it cannot name a parameter").Hintf("choose another preposition")
		case param.Preposition == "" && i > 0:
			c.diags.Errorf(param.Pos, "each parameter after the first needs a preposition").
				Hintf("put one of these before it: %s", strings.Join(slices.DeleteFunc(slices.Clone(syntax.Prepositions), isIf), ", "))
		}
		c.checkDistinct(rule.Params[:i], param)
	}
}

func isIf(preposition string) bool { return preposition == "if" }

func (c *checker) checkDistinct(earlier []*syntax.Param, param *syntax.Param) {
	for _, other := range earlier {
		if other.Name.Text == param.Name.Text {
			c.diags.Errorf(param.Name.Pos, "two parameters are called `%s`", param.Name.Text).Hintf(anotherName)
		} else if other.Preposition == param.Preposition && param.Preposition != "" {
			c.diags.Errorf(param.Pos, "two parameters have the preposition `%s`", param.Preposition).Hintf("choose another preposition")
		}
	}
}
