package check

import (
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// scope is the inside of one use of a rule, zone, condition or setting. Its
// zero is the top level of the ruleset.
type scope struct {
	params map[string]*argument
	// remembered holds the sets and numbers that the line has named so far.
	remembered map[string]value

	// name is what is being inlined, and outer the scope of that use.
	name  *syntax.Name
	outer *scope
	// prelude scopes see none of the ruleset's names.
	prelude bool
	// callSite is the nearest use that the ruleset's author wrote.
	callSite syntax.Pos

	// rule and call are for the sources of actions.
	rule string
	call *core.Source
}

// argument is an expression with the scope it was written in. One with no
// expression stands for whatever a caller might give.
type argument struct {
	expr  syntax.Expr
	scope *scope
	// param is the parameter that it is bound to, and used says that this was read.
	param *syntax.Param
	used  bool
}

// inline returns the scope for a use, at pos, of what is declared under a name.
// It returns nil if that would never end.
func (c *checker) inline(name *syntax.Name, outer *scope, pos syntax.Pos) *scope {
	for sc := outer; sc.name != nil; sc = sc.outer {
		if sc.name == name {
			c.refuseCycle(name, outer, pos)
			return nil
		}
	}
	if outer.prelude {
		pos = outer.callSite
	}
	return &scope{name: name, outer: outer, prelude: c.Sources.At(name.Pos) == c.Prelude.Source, callSite: pos}
}

func (c *checker) refuseCycle(name *syntax.Name, sc *scope, pos syntax.Pos) {
	how := ""
	if sc.name != name {
		how = ", through `" + sc.name.Text + "`"
	}
	c.errorf(sc, pos, "`%s` uses itself%s", name.Text, how).
		Hintf("to do something again, use `chain` or `repeat`; to build on an inherited or standard name, choose a new one")
}

// bind gives each parameter its argument, which are in the parameters' order,
// or else its default. Defaults do not see the other parameters.
func (sc *scope) bind(params []*syntax.Param, args []*argument) {
	bare := *sc
	sc.params = make(map[string]*argument, len(params))
	for i, param := range params {
		if i < len(args) && args[i] != nil {
			sc.params[param.Name.Text] = args[i]
		} else {
			sc.params[param.Name.Text] = &argument{expr: param.Default, scope: &bare}
		}
		sc.params[param.Name.Text].param = param
	}
}

// checkUnread checks the arguments that a body never looked at.
func (c *checker) checkUnread(args []*argument) {
	for _, arg := range args {
		if arg != nil && !arg.used {
			c.eval(arg.expr, arg.scope, anyType)
		}
	}
}

// nameRef is a name with the scope it was written in.
type nameRef struct {
	*syntax.Name
	scope *scope
}

// nameRefs returns the names in an expression such as `queen or rook`, which
// says what kind of thing they should name. It follows parameters and settings.
func (c *checker) nameRefs(e syntax.Expr, sc *scope, what string) []nameRef {
	defer c.leave(1)
	if !c.enter(1) || e == nil {
		return nil
	}
	switch e := e.(type) {
	case *syntax.Group:
		return c.nameRefs(e.Of, sc, what)
	case *syntax.Binary:
		if e.Operator == "or" {
			return append(c.nameRefs(e.Left, sc, what), c.nameRefs(e.Right, sc, what)...)
		}
	case *syntax.Name:
		return c.follow(e, sc, what)
	}
	c.errorf(sc, e.Where().Pos, "the name of %s should come here, not %s", what, c.cite(e)).Hintf("write it as it was declared, with nothing round it")
	return nil
}

func (c *checker) follow(name *syntax.Name, sc *scope, what string) []nameRef {
	if arg, ok := sc.params[name.Text]; ok {
		c.read(arg)
		return c.nameRefs(arg.expr, arg.scope, what)
	}
	value, ok := c.Merged.Values.Get(name.Text)
	switch {
	case sc.prelude:
	case c.Recovery.Lost(name.Text):
		return nil
	case ok && value.IsSetting() && what != aLabel:
		c.used[value.Statement] = true
		inner := c.inline(value.Name, sc, name.Pos)
		if inner == nil {
			return nil
		}
		return c.nameRefs(value.Statement.(*syntax.Definition).Value, inner, what)
	}
	c.referenced[name.Text] = c.referenced[name.Text] || what != aLabel
	return []nameRef{{name, sc}}
}

// What a name may have to name.
const (
	aPiece   = "a piece"
	aPlayer  = "a player"
	aMarker  = "a marker"
	aCounter = "a counter"
	someDice = "a die"
	aTrait   = "a trait"
	aLabel   = "a label"
)

// nameRef is nameRefs where there must be exactly one.
func (c *checker) nameRef(e syntax.Expr, sc *scope, what string) (nameRef, bool) {
	all := c.nameRefs(e, sc, what)
	if len(all) > 1 {
		c.errorf(all[1].scope, all[1].Pos, "only the name of %s should come here, not several", what).Hintf("write a line for each")
	}
	if len(all) != 1 {
		c.placeholders++
		return nameRef{}, false
	}
	return all[0], true
}

// indexOf returns the index of a name in a list of things, or reports that it is
// not there.
func (c *checker) indexOf(ref nameRef, names []string, what string) (int, bool) {
	i := slices.Index(names, ref.Text)
	if i < 0 && c.Recovery.Lost(ref.Text) {
		c.placeholders++
	} else if i < 0 {
		d := c.errorf(ref.scope, ref.Pos, "`%s` is not %s", ref.Text, what).Hintf("declare it, as in `%s %s`", strings.TrimPrefix(what, "a "), ref.Text)
		if len(names) > 0 {
			c.spend(len(names) / piecesPerNode)
			d.Hintf("choose from: %s", strings.Join(slices.Compact(slices.Sorted(slices.Values(names))), ", "))
			c.suggest(d, ref.Text, func() []string { return names })
		}
	}
	return i, i >= 0
}
