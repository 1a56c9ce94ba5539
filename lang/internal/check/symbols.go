package check

import (
	"fmt"
	"maps"
	"slices"

	"github.com/roka-games/roka/lang/internal/syntax"
)

// symbol is one meaning of a name in an expression, with the function that lowers a use.
type symbol struct {
	result valueType
	// minArgs and maxArgs bound the arguments in brackets, and example shows them.
	minArgs, maxArgs int
	example          string
	compile          func(use) value
}

// constSymbol returns a symbol that takes no arguments and always has one value.
func constSymbol(v value) symbol { return symbol{result: v.typ, compile: func(use) value { return v }} }

// onUse returns the symbol with a function that is called before each use is lowered.
func (sym symbol) onUse(note func(use)) symbol {
	compile := sym.compile
	sym.compile = func(u use) value {
		note(u)
		return compile(u)
	}
	return sym
}

// symbolTables holds the names that do not depend on the player.
type symbolTables struct {
	// globals is the ruleset's names, boardNames the board's own directions,
	// and universe the built-in symbols and the prelude's.
	globals, boardNames, universe map[string]symbol
	preludeRules                  map[string]*syntax.Rule
	primitives                    map[string]primitive
}

func builtins() map[string]symbol {
	all := setBuiltins()
	maps.Copy(all, pieceBuiltins())
	maps.Copy(all, numberBuiltins())
	maps.Copy(all, conditionBuiltins())
	maps.Copy(all, directionBuiltins())
	return all
}

// BuiltIn lists the symbols and actions that the prelude is written on.
func BuiltIn() []string {
	return slices.Concat(slices.Sorted(maps.Keys(builtins())), slices.Sorted(maps.Keys(primitives())))
}

// use is one use of a name in an expression.
type use struct {
	*checker
	name  *syntax.Name
	args  []syntax.Expr
	scope *scope
	want  valueType
}

func (u use) fail(result valueType, hint, format string, args ...any) value {
	u.errorf(u.scope, u.name.Pos, format, args...).Hint = hint
	return u.placeholder(result)
}

// tables returns where a scope looks for names, the innermost first.
func (c *checker) tables(sc *scope) []map[string]symbol {
	if sc.prelude {
		return []map[string]symbol{c.universe}
	}
	return []map[string]symbol{c.seats[c.player].symbols, c.globals, c.boardNames, c.universe}
}

// lookup compiles a name. An inner meaning hides an outer one, unless only the
// outer fits the place.
func (c *checker) lookup(u use) value {
	if v, ok := u.scope.remembered[u.name.Text]; ok && u.args == nil {
		return v
	}
	if arg, ok := u.scope.params[u.name.Text]; ok && u.args == nil {
		c.read(arg)
		c.variableUses++
		v := c.as(u.want, arg.expr, arg.scope)
		if u.scope.prelude && v.denominator > 1 {
			return numberValue(c.whole(v, arg.expr, arg.scope)) // The prelude has no use for a fraction.
		}
		return v
	}
	if !u.scope.prelude && c.Recovery.Lost(u.name.Text) {
		return c.placeholder(anyType)
	}
	var candidates []symbol
	for _, table := range c.tables(u.scope) {
		if sym, ok := table[u.name.Text]; ok {
			if sym.accepts(u) && sym.result.assignableTo(u.want) {
				return sym.compile(u)
			}
			candidates = append(candidates, sym)
		}
	}
	switch {
	case candidates == nil && u.scope.params[u.name.Text] != nil && len(u.args) == 1:
		return u.counterParam()
	case candidates == nil:
		return c.unknownName(u)
	case candidates[0].accepts(u):
		return candidates[0].compile(u)
	case candidates[0].maxArgs == 0:
		return u.fail(anyType, "join two sets with `in`, `or` or `except`", "`%s` takes nothing in brackets", u.name.Text)
	}
	return u.fail(anyType, "write it like `"+candidates[0].example+"`", "`%s` takes %s in brackets", u.name.Text, candidates[0].arity())
}

func (sym symbol) accepts(u use) bool {
	return sym.minArgs <= len(u.args) && len(u.args) <= sym.maxArgs
}

func (sym symbol) arity() string {
	switch {
	case sym.maxArgs == 1:
		return "one value"
	case sym.minArgs == sym.maxArgs:
		return fmt.Sprintf("%d values", sym.maxArgs)
	}
	return fmt.Sprintf("%d to %d values", max(sym.minArgs, 1), sym.maxArgs)
}

func (c *checker) unknownName(u use) value {
	if c.looksLikeCell(u) {
		return c.cells(&syntax.Cells{Span: u.name.Span, Ranges: []*syntax.Range{{Span: u.name.Span, From: syntax.Cell(*u.name)}}}, u.scope)
	}
	name := u.name.Text
	for _, other := range c.seats {
		if _, ok := other.symbols[name]; ok {
			return u.fail(anyType, "declare it for every player, or outside their blocks",
				"`%s` belongs to %s, and means nothing for %s", name, other.Name.Text, c.seats[c.player].Name.Text)
		}
	}
	if _, isAction := c.callee(name, u.scope); isAction {
		return u.fail(anyType, "join two actions with `then`", "`%s` is an action, but %s is needed here", name, u.want)
	}
	d := c.errorf(u.scope, u.name.Pos, "nothing is called `%s`", name)
	d.Hint = synonyms[name]
	if d.Hint == "" {
		d.Hint = declaringHint(name, u.want)
		c.suggest(d, name, func() []string { return c.visibleNames(u) })
	}
	return c.placeholder(anyType)
}

// visibleNames lists the names that could stand in the place of a use.
func (c *checker) visibleNames(u use) []string {
	names := slices.Concat(slices.Sorted(maps.Keys(u.scope.remembered)), slices.Sorted(maps.Keys(u.scope.params)))
	for _, table := range c.tables(u.scope) {
		for _, name := range slices.Sorted(maps.Keys(table)) {
			if result := table[name].result; result.assignableTo(u.want) || result == numberType && u.want == condType {
				names = append(names, name)
			}
		}
	}
	return names
}

// declares reports whether the ruleset gives a name a meaning for any player.
func (c *checker) declares(name string) bool {
	_, ok := c.globals[name]
	for _, s := range c.seats {
		_, own := s.symbols[name]
		ok = ok || own
	}
	return ok
}
