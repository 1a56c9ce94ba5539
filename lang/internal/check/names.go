package check

import (
	"fmt"
	"maps"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// word is one meaning of a name in an expression.
type word struct {
	result sort
	// least and most bound the arguments in brackets, and example shows them.
	least, most int
	example     string
	compile     func(use) value
}

// plain returns a word that takes no arguments and always has one value.
func plain(v value) word { return word{result: v.sort, compile: func(use) value { return v }} }

// vocabulary is the names that do not depend on the player.
type vocabulary struct {
	// shared is the ruleset's names, drawn the board's own directions, and
	// standard the built-in words and the prelude's.
	shared, drawn, standard map[string]word
	preludeRules            map[string]*syntax.Rule
	primitives              map[string]primitive
}

func builtInWords() map[string]word {
	all := setWords()
	maps.Copy(all, numberWords())
	maps.Copy(all, conditionWords())
	maps.Copy(all, waysWords())
	return all
}

// BuiltIn lists the words and actions that the prelude is written on.
func BuiltIn() []string {
	return slices.Concat(slices.Sorted(maps.Keys(builtInWords())), slices.Sorted(maps.Keys(primitives())))
}

// use is one use of a name in an expression.
type use struct {
	*checker
	name  *syntax.Name
	args  []syntax.Expr
	scope *scope
	want  sort
}

func (u use) fail(result sort, hint, format string, args ...any) value {
	u.errorf(u.scope, u.name.Pos, format, args...).Hint = hint
	return u.standIn(result)
}

// tables returns where a scope looks for names, the innermost first.
func (c *checker) tables(sc *scope) []map[string]word {
	if sc.prelude {
		return []map[string]word{c.standard}
	}
	return []map[string]word{c.seats[c.player].words, c.shared, c.drawn, c.standard}
}

// named compiles a name. An inner meaning hides an outer one, unless only the
// outer fits the place.
func (c *checker) named(u use) value {
	if slot, ok := u.scope.remembered[u.name.Text]; ok && u.args == nil {
		return setValue(core.Recalled{Slot: slot})
	}
	if arg, ok := u.scope.params[u.name.Text]; ok && u.args == nil {
		c.read(arg)
		c.variables++
		return c.as(u.want, arg.expr, arg.scope)
	}
	if !u.scope.prelude && c.Gaps.Lost(u.name.Text) {
		return c.standIn(anySort)
	}
	var meanings []word
	for _, table := range c.tables(u.scope) {
		if w, ok := table[u.name.Text]; ok {
			if w.takes(u) && w.result.serves(u.want) {
				return w.compile(u)
			}
			meanings = append(meanings, w)
		}
	}
	switch {
	case meanings == nil:
		return c.unknownName(u)
	case meanings[0].takes(u):
		return meanings[0].compile(u)
	case meanings[0].most == 0:
		return u.fail(anySort, "join two sets with `in`, `or` or `except`", "`%s` takes nothing in brackets", u.name.Text)
	}
	return u.fail(anySort, "write it like `"+meanings[0].example+"`", "`%s` takes %s in brackets", u.name.Text, meanings[0].arity())
}

func (w word) takes(u use) bool { return w.least <= len(u.args) && len(u.args) <= w.most }

func (w word) arity() string {
	switch {
	case w.most == 1:
		return "one value"
	case w.least == w.most:
		return fmt.Sprintf("%d values", w.most)
	}
	return fmt.Sprintf("%d to %d values", max(w.least, 1), w.most)
}

func (c *checker) unknownName(u use) value {
	name := u.name.Text
	for _, other := range c.seats {
		if _, ok := other.words[name]; ok {
			return u.fail(anySort, "declare it for every player, or outside their blocks",
				"`%s` belongs to %s, and means nothing for %s", name, other.Name.Text, c.seats[c.player].Name.Text)
		}
	}
	if _, isAction := c.callee(name, u.scope); isAction {
		return u.fail(anySort, "join two actions with `then`", "`%s` is an action, but %s is needed here", name, u.want)
	}
	p := c.errorf(u.scope, u.name.Pos, "nothing is called `%s`", name)
	p.Hint = borrowed[name]
	if p.Hint == "" {
		p.Hint = declaringHint(name, u.want)
		c.suggest(p, name, func() []string { return c.visibleNames(u) })
	}
	return c.standIn(anySort)
}

// visibleNames lists the names that could stand in the place of a use.
func (c *checker) visibleNames(u use) []string {
	names := slices.Concat(slices.Sorted(maps.Keys(u.scope.remembered)), slices.Sorted(maps.Keys(u.scope.params)))
	for _, table := range c.tables(u.scope) {
		for _, name := range slices.Sorted(maps.Keys(table)) {
			if result := table[name].result; result.serves(u.want) || result == numberSort && u.want == condSort {
				names = append(names, name)
			}
		}
	}
	return names
}
