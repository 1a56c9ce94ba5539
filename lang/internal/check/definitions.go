package check

import (
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang/internal/syntax"
)

var definitionTypes = map[string]valueType{"zone": setType, "condition": condType, "setting": anyType}

// definitionSymbol returns the symbol for a zone, condition or setting, which may replace
// an inherited one.
func definitionSymbol(d *syntax.Definition, replaces bool) symbol {
	sym := symbol{result: definitionTypes[d.Keyword], maxArgs: len(d.Params)}
	for i, param := range d.Params {
		if param.Default == nil {
			sym.minArgs = i + 1
		}
	}
	sym.example = d.Name.Text + "(" + strings.Join(xslices.Map(d.Params, func(p *syntax.Param) string { return p.Name.Text }), ", ") + ")"
	sym.compile = func(u use) value { return u.expand(d, replaces) }
	return sym
}

// expand substitutes a definition for a use of its name.
func (u use) expand(d *syntax.Definition, replaces bool) value {
	inner := u.inline(&d.Name, u.scope, u.name.Pos)
	if inner == nil || !u.spend(len(d.Params)) {
		return u.placeholder(anyType)
	}
	u.used[d] = true
	if inParent := u.Sources.At(u.name.Pos).Start().Offset > d.Pos.Offset; replaces && inParent || d.Keyword == "setting" {
		u.variableUses++
		u.settingUses++
	}
	args := xslices.Map(u.args, func(e syntax.Expr) *argument { return &argument{expr: e, scope: u.scope} })
	inner.bind(d.Params, args)
	defer u.checkUnread(args)
	if d.Keyword != "setting" {
		return u.as(definitionTypes[d.Keyword], d.Value, inner)
	}
	want := u.want
	if want == condType {
		want = anyType // a setting is not a tautology for being true
	}
	v := u.eval(d.Value, inner, want)
	if replaces {
		return u.convert(v, u.want, d.Value, inner) // the new value is to blame, not its use
	}
	return v
}

// checkRanges refuses a setting that lies outside the range which it states.
func (c *checker) checkRanges() {
	for _, v := range c.Merged.AllValues {
		d, ok := v.Statement.(*syntax.Definition)
		if !ok || d.Least == nil {
			continue
		}
		if !v.IsSetting() {
			c.diags.Errorf(d.Least.Where().Pos, "only a setting has a range").Hintf("write it like `setting size = 5 from 3 to 6`")
			continue
		}
		number := func(e syntax.Expr) int { return c.fixedNumber(e, c.begin(d.Pos), -core.MaxNumber) }
		placeholders := c.placeholders
		if n, least, most := number(d.Value), number(d.Least), number(d.Most); c.placeholders == placeholders && (n < least || n > most) {
			c.diags.Errorf(d.Value.Where().Pos, "`%s` cannot be %d", d.Name.Text, n).Hintf("the rules allow it from %d to %d", least, most)
		}
	}
}
