package check

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// parameter is how an action takes an argument. The first may have no preposition.
type parameter struct {
	preposition string
	// needs says what to give, if the argument cannot be left out.
	needs string
}

// callee is a rule, a built-in action or a group.
type callee struct {
	params []parameter
	body   func(*call, placement) []core.Line
}

// call is a term with its arguments sorted out.
type call struct {
	*checker
	core.At
	callee
	term  *syntax.Term
	scope *scope
	// args are in the order of the callee's parameters, and nil if left out.
	args []*argument
	// modifiers are the arguments that are not the callee's: `if`, a label's `as`,
	// and the `exactly` of `repeat`.
	modifiers map[string]*syntax.Arg
}

// callee finds the action of a name.
func (c *checker) callee(name string, sc *scope) (callee, bool) {
	rule, ok := c.Merged.Rules.Get(name)
	if !ok || sc.prelude {
		rule, ok = c.preludeRules[name]
	}
	if ok {
		return ruleCallee(rule), true
	}
	p, ok := c.primitives[name]
	return callee{p.params, func(k *call, _ placement) []core.Line { return singleLine(p.compile(k)) }}, ok
}

func ruleCallee(rule *syntax.Rule) callee {
	params := make([]parameter, min(len(rule.Params), maxParams))
	for i := range params {
		param := rule.Params[i]
		params[i].preposition = param.Preposition
		if param.Default == nil {
			params[i].needs = "its " + param.Name.Text
		}
	}
	return callee{params, func(k *call, where placement) []core.Line {
		inner := k.inline(&rule.Name, k.scope, k.term.Name.Pos)
		if inner == nil {
			return nil
		}
		k.used[rule] = true
		k.Place.Caption = k.caption(rule)
		inner.rule, inner.call = rule.Name.Text, k.Place
		defer k.checkUnread(k.args)
		return k.ruleLines(rule, inner, k.args, min(where, atHead))
	}}
}

// caption returns a rule's caption, in which a parameter in backquotes gives way to its argument.
func (k *call) caption(rule *syntax.Rule) string {
	if rule.Caption == nil {
		return ""
	}
	var pairs []string
	for i, arg := range k.args {
		if param := rule.Params[i]; arg != nil {
			pairs = append(pairs, "`"+param.Name.Text+"`", k.cite(arg.expr))
		} else if param.Default != nil {
			pairs = append(pairs, "`"+param.Name.Text+"`", k.cite(param.Default))
		}
	}
	return strings.NewReplacer(pairs...).Replace(k.reworded(rule.Caption))
}

func (c *checker) ruleLines(rule *syntax.Rule, sc *scope, args []*argument, where placement) []core.Line {
	sc.bind(rule.Params[:min(len(rule.Params), maxParams)], args)
	var lines []core.Line
	for _, l := range rule.Block.Lines {
		if !c.exhausted {
			lines = append(lines, c.line(l, sc, where)...)
		}
	}
	return lines
}

// resolve finds what a term calls, and matches its arguments to parameters.
func (c *checker) resolve(t *syntax.Term, sc *scope) (*call, bool) {
	k := &call{checker: c, At: c.at(sc, t.Span), term: t, scope: sc}
	if t.Group != nil {
		k.body = func(_ *call, where placement) []core.Line { return c.sequence(t.Group, sc, where) }
	} else if !k.find() {
		c.placeholders++
		return nil, false
	}
	k.args = make([]*argument, len(k.params))
	ok := k.bindFirst()
	for _, arg := range t.Args {
		ok = ok && k.bindArg(arg)
	}
	return k, ok && k.checkRequired()
}

func (k *call) find() bool {
	name := k.term.Name
	if !k.scope.prelude && k.Recovery.Lost(name.Text) {
		return false
	}
	if found, ok := k.checker.callee(name.Text, k.scope); ok {
		k.callee = found
		return true
	}
	d := k.errorf(k.scope, name.Pos, "no rule or action is called `%s`", name.Text)
	if slices.Contains(syntax.ActionWords, name.Text) {
		d.Message, d.Hint = "`"+name.Text+"` is out of place", "a line may start with `must`, `must first` or `must longest`"
		if k.term.First == nil {
			d.Message, d.Hint = "`"+name.Text+"` needs an action after it", "write it like `must first chain jump`"
		}
		return false
	}
	d.Hint = actionSynonyms[name.Text]
	if d.Hint != "" {
		return false
	}
	d.Hintf("the usual moves are step, slide, jump, hop, flank and drop; a `rule` names one of your own")
	k.suggest(d, name.Text, func() []string {
		standard := slices.Concat(slices.Sorted(maps.Keys(k.preludeRules)), slices.Sorted(maps.Keys(k.primitives)))
		return slices.Concat(k.Merged.Rules.Names(), standard, syntax.ActionWords)
	})
	return false
}

// title names the callee in a message.
func (k *call) title() string {
	if k.term.Group != nil {
		return "a group in brackets"
	}
	return "`" + k.term.Name.Text + "`"
}

func (k *call) bindFirst() bool {
	first := k.term.First
	switch {
	case first == nil:
	case len(k.params) > 0 && k.params[0].preposition == "":
		k.args[0] = &argument{expr: first, scope: k.scope}
	default:
		d := k.errorf(k.scope, first.Where().Pos, "%s cannot follow %s", k.cite(first), k.title())
		d.Hint = "join two actions with `then`"
		if len(k.params) > 0 {
			d.Hintf("write `%s %s ...`", k.term.Name.Text, k.params[0].preposition)
		}
		return false
	}
	return true
}

func (k *call) bindArg(arg *syntax.Arg) bool {
	word := arg.Preposition
	i := slices.IndexFunc(k.params, func(p parameter) bool { return p.preposition == word && !isIf(word) })
	switch {
	case i >= 0 && k.args[i] != nil, k.modifiers[word] != nil:
		k.errorf(k.scope, arg.Pos, "`%s` is given twice", word).Hintf("give it once, and join the two with `or`, `in` or `and`")
		return false
	case i >= 0:
		k.args[i] = &argument{expr: arg.Value, scope: k.scope}
	case isIf(word), word == "as", word == "exactly" && slices.Contains(k.term.Prefixes, "repeat"):
		if k.modifiers == nil {
			k.modifiers = make(map[string]*syntax.Arg)
		}
		k.modifiers[word] = arg
	default:
		takes := xslices.Map(k.params, func(p parameter) string { return p.preposition })
		takes = slices.DeleteFunc(takes, func(p string) bool { return p == "" || p == "as" })
		k.errorf(k.scope, arg.Pos, "%s does not take `%s`", k.title(), word).Hintf("it takes: %s", strings.Join(append(takes, "as", "if"), ", "))
		return false
	}
	return true
}

// checkRequired reports whether every argument that is needed was given.
func (k *call) checkRequired() bool {
	for i, param := range k.params {
		if k.args[i] != nil || param.needs == "" {
			continue
		}
		d := k.errorf(k.scope, k.term.Name.Pos, "%s must be followed by %s", k.title(), param.needs).Hintf("write it like `%s`", k.signature())
		if param.preposition != "" {
			d.Message = fmt.Sprintf("%s needs `%s` and %s", k.title(), param.preposition, param.needs)
		}
		return false
	}
	return true
}

// signature shows the call with the arguments that it needs.
func (k *call) signature() string {
	words := []string{k.term.Name.Text}
	for _, param := range k.params {
		if param.needs != "" {
			words = append(words, strings.TrimSpace(param.preposition+" ..."))
		}
	}
	return strings.Join(words, " ")
}
