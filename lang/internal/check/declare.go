package check

import (
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/internal/geometry"
	"github.com/roka-games/roka/lang/internal/syntax"
	"github.com/roka-games/roka/lang/internal/variant"
)

// maxState bounds the markers, the counters and the clocks, each of which every
// position carries.
const maxState = 32

// positionKeys are the words that start a part of a position's text, as the
// names of players, markers, counters and clocks do.
var positionKeys = []string{"turn", "last", "out"}

func (c *checker) declareNames() {
	c.declareStandard()
	c.drawn = make(map[string]word)
	for d, direction := range c.board.Directions[len(geometry.Compass):] {
		if !strings.ContainsAny(direction.Name, " (") {
			c.drawn[direction.Name] = plain(waysValue(core.Fixed{core.Dir(len(geometry.Compass) + d)}))
		}
	}
	c.declareOccupants()
	for _, v := range c.Outline.Values.All {
		c.declareValue(c.shared, v)
	}
	for _, s := range c.seats {
		for _, v := range s.Values.All {
			c.declareValue(s.words, v)
		}
	}
	for _, rule := range c.Outline.Rules.All {
		c.checkRuleHead(rule)
	}
}

func (c *checker) declareStandard() {
	c.standard, c.preludeRules, c.primitives = builtInWords(), make(map[string]*syntax.Rule), primitives()
	for _, statement := range c.Prelude.Statements {
		switch s := statement.(type) {
		case *syntax.Definition:
			c.standard[s.Name.Text] = defined(s, false)
		case *syntax.Rule:
			c.preludeRules[s.Name.Text] = s
		}
	}
}

// declareOccupants names the players and the pieces. Where a piece shares its
// owner's name, the name means the piece.
func (c *checker) declareOccupants() {
	c.shared = make(map[string]word)
	for _, piece := range c.Outline.Dropped {
		c.shared[piece.Name.Text] = word{result: setSort, compile: func(u use) value {
			u.variables++
			return setValue(core.Nowhere)
		}}
	}
	for id, s := range c.seats {
		c.refusePositionKey(s.Name)
		c.shared[s.Name.Text] = plain(setValue(holding(c.program.PiecesOf(core.PlayerID(id)))))
	}
	for _, piece := range c.pieces {
		name := piece.Name.Text
		c.shared[name] = plain(setValue(holding(c.kind(name))))
		if namesake := slices.Index(c.playerNames(), name); namesake >= 0 && c.pieceOf(core.PlayerID(namesake), name) == core.NoPiece {
			c.problems.Addf(piece.Name.Pos, "`%s` is the name of another player", name).Hintf("a piece may share only its owner's name")
		}
	}
}

func (c *checker) refusePositionKey(name *syntax.Name) {
	if slices.Contains(positionKeys, name.Text) {
		c.problems.Addf(name.Pos, "`%s` has a meaning of its own in a written position", name.Text).Hintf("choose another name")
	}
}

func (c *checker) declareValue(table map[string]word, v *variant.Value) {
	name := v.Name.Text
	if c.isOccupant(name) {
		c.problems.Addf(v.Name.Pos, "`%s` is already the name of a player or a piece", name).Hintf("choose another name")
		return
	}
	switch s := v.Statement.(type) {
	case *syntax.Definition:
		c.checkDefinitionHead(s)
		table[name] = defined(s, v.Replaces)
		return
	case *syntax.Marker:
		table[name] = c.declareMarker(s)
	case *syntax.Counter:
		table[name] = c.declareCounter(s)
	case *syntax.Clock:
		table[name] = c.declareClock(s)
	}
	c.refusePositionKey(v.Name)
	if p := c.program; max(len(p.Markers), len(p.Counters), len(p.Clocks)) > maxState && !c.exhausted {
		c.exhausted = true
		c.problems.Addf(v.Name.Pos, "there are too many markers, counters or clocks: the limit is %d of each", maxState)
	}
}

func (c *checker) declareMarker(s *syntax.Marker) word {
	marker := core.Marker{Name: s.Name.Text}
	if s.UntilMoved {
		marker.Life = core.UntilMoved
	} else if s.OneMove {
		marker.Life = core.OneMove
	}
	c.program.Markers = append(c.program.Markers, marker)
	return plain(setValue(core.Marked{Marker: core.MarkerID(len(c.program.Markers) - 1)}))
}

func (c *checker) declareCounter(s *syntax.Counter) word {
	id := core.CounterID(len(c.program.Counters))
	scope := map[string]core.Scope{"": core.PerGame, "player": core.PerPlayer, "cell": core.PerCell}[s.Per]
	c.program.Counters = append(c.program.Counters, core.Counter{Name: s.Name.Text, Scope: scope})
	switch scope {
	case core.PerPlayer:
		return word{numberSort, 0, 1, s.Name.Text + "(enemy)", func(u use) value {
			tally := core.Tally{Counter: id, Player: u.player}
			if u.args != nil {
				tally.Player = u.playerNamed(u.args[0], u.scope)
			}
			return numberValue(tally)
		}}
	case core.PerCell:
		return word{anySort, 0, 1, s.Name.Text + "(here)", func(u use) value {
			if u.args == nil {
				return setValue(core.Counted{Counter: id})
			}
			return numberValue(core.Tally{Counter: id, Cells: u.setArg(0)})
		}}
	}
	return plain(numberValue(core.Tally{Counter: id}))
}

func (c *checker) declareClock(s *syntax.Clock) word {
	clock := core.Clock{Name: s.Name.Text}
	for _, event := range s.Since {
		if pieces := c.kind(event.Text); pieces != nil {
			clock.Pieces = append(clock.Pieces, pieces...)
			slices.Sort(clock.Pieces)
			clock.Pieces = slices.Compact(clock.Pieces)
		} else if event.Text == "capture" {
			clock.Captures = true
		} else if !c.dropped(event.Text) {
			c.among(mention{event, &scope{}}, append(c.pieceNames(), "capture"), "a piece, or `capture`")
		}
	}
	c.program.Clocks = append(c.program.Clocks, clock)
	return plain(numberValue(core.Elapsed{Clock: core.ClockID(len(c.program.Clocks) - 1)}))
}

var definitionSorts = map[string]sort{"zone": setSort, "condition": condSort, "setting": anySort}

// defined returns the word for a zone, condition or setting, which may replace
// an inherited one.
func defined(d *syntax.Definition, replaces bool) word {
	w := word{result: definitionSorts[d.Keyword], most: len(d.Params)}
	for i, param := range d.Params {
		if param.Default == nil {
			w.least = i + 1
		}
	}
	w.example = d.Name.Text + "(" + strings.Join(namesOf(d.Params, func(p *syntax.Param) string { return p.Name.Text }), ", ") + ")"
	w.compile = func(u use) value { return u.expand(d, replaces) }
	return w
}

// expand substitutes a definition for a use of its name.
func (u use) expand(d *syntax.Definition, replaces bool) value {
	inner := u.inline(&d.Name, u.scope, u.name.Pos)
	if inner == nil || !u.spend(len(d.Params)) {
		return u.standIn(anySort)
	}
	u.used[d] = true
	if replaces || d.Keyword == "setting" {
		u.variables++
	}
	args := make([]*argument, len(u.args))
	for i, e := range u.args {
		args[i] = &argument{expr: e, scope: u.scope}
	}
	inner.bind(d.Params, args)
	defer u.checkUnread(args)
	if d.Keyword != "setting" {
		return u.as(definitionSorts[d.Keyword], d.Value, inner)
	}
	want := u.want
	if want == condSort {
		want = anySort // a setting is not a truism for being true
	}
	v := u.eval(d.Value, inner, want)
	if replaces {
		return u.convert(v, u.want, d.Value, inner) // the new value is to blame, not its use
	}
	return v
}

// maxParams bounds the parameters of a zone or condition. A rule has no more
// than there are prepositions.
const maxParams = 16

func (c *checker) checkDefinitionHead(d *syntax.Definition) {
	switch {
	case d.Keyword == "setting" && d.Params != nil:
		c.problems.Addf(d.Params[0].Pos, "a setting has no parameters")
	case len(d.Params) > maxParams:
		c.problems.Addf(d.Params[maxParams].Pos, "there are too many parameters: the limit is %d", maxParams)
		return
	}
	for i, param := range d.Params {
		if param.Preposition != "" {
			c.problems.Addf(param.Pos, "a %s's parameters go by their order, and have no prepositions", d.Keyword)
		}
		c.checkDistinct(d.Params[:i], param)
	}
}

func (c *checker) checkRuleHead(rule *syntax.Rule) {
	if slices.Contains(syntax.ActionWords, rule.Name.Text) {
		c.problems.Addf(rule.Name.Pos, "`%s` has a meaning of its own in a move, and cannot name a rule", rule.Name.Text)
	}
	for i, param := range rule.Params[:min(len(rule.Params), maxParams)] {
		switch {
		case param.Preposition == "if":
			c.problems.Addf(param.Pos, "every action takes `if` already, so it cannot name a parameter")
		case param.Preposition == "" && i > 0:
			c.problems.Addf(param.Pos, "each parameter after the first needs a preposition").
				Hintf("put one of these before it: %s", strings.Join(slices.DeleteFunc(slices.Clone(syntax.Prepositions), isIf), ", "))
		}
		c.checkDistinct(rule.Params[:i], param)
	}
}

func isIf(preposition string) bool { return preposition == "if" }

func (c *checker) checkDistinct(earlier []*syntax.Param, param *syntax.Param) {
	for _, other := range earlier {
		if other.Name.Text == param.Name.Text {
			c.problems.Addf(param.Name.Pos, "two parameters are called `%s`", param.Name.Text)
		} else if other.Preposition == param.Preposition && param.Preposition != "" {
			c.problems.Addf(param.Pos, "two parameters have the preposition `%s`", param.Preposition)
		}
	}
}
