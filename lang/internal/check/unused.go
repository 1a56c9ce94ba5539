package check

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// checkUnused checks what no move or goal has used, and the defaults of all
// parameters, with placeholders for the arguments.
func (c *checker) checkUnused() {
	slots, counters := c.program.Slots, c.program.Counters
	everyone := c.playersInTurn()
	for _, rule := range c.Merged.Rules.All {
		c.tryDefaults(&rule.Name, rule.Params, everyone)
		if !c.used[rule] {
			c.tryAsAny(everyone, func() {
				sc := c.standaloneScope(&rule.Name)
				sc.rule, c.context = rule.Name.Text, inMove
				c.ruleLines(rule, sc, nil, atTopLevel)
				c.context = inGoal
			})
		}
	}
	for owner, v := range c.Merged.AllValues {
		if d, ok := v.Statement.(*syntax.Definition); ok {
			c.tryDefaults(&d.Name, d.Params, c.playersOf(owner))
			if !c.used[d] {
				c.tryAsAny(c.playersOf(owner), func() { c.evalStandalone(d) })
			}
		}
	}
	c.program.Slots, c.program.Counters = slots, counters
}

func (c *checker) playersInTurn() []core.PlayerID {
	return xslices.Iota[core.PlayerID](c.program.Seats())
}

// playersOf returns the players for whom a value of some owner, or of none, holds.
func (c *checker) playersOf(owner core.PlayerID) []core.PlayerID {
	if owner == core.NoPlayer {
		return c.playersInTurn()
	}
	return []core.PlayerID{owner}
}

// standaloneScope returns the scope of something that nothing has called.
func (c *checker) standaloneScope(name *syntax.Name) *scope {
	return c.inline(name, c.begin(name.Pos), name.Pos)
}

func (c *checker) evalStandalone(d *syntax.Definition) value {
	sc := c.standaloneScope(&d.Name)
	sc.bind(d.Params, nil)
	return c.as(definitionTypes[d.Keyword], d.Value, sc)
}

func (c *checker) tryDefaults(name *syntax.Name, params []*syntax.Param, players []core.PlayerID) {
	for _, param := range params {
		if param.Default != nil {
			c.tryAsAny(players, func() { c.eval(param.Default, c.standaloneScope(name), anyType) })
		}
	}
}

// tryAsAny compiles something that need only make sense for one of some players.
// If it does for none, the first player's diagnostics are reported.
func (c *checker) tryAsAny(players []core.PlayerID, compile func()) {
	var first diag.List
	for i, player := range players {
		found := c.tryAs(player, compile)
		if len(found) == 0 {
			return
		}
		if i == 0 {
			first = found
		}
	}
	c.diags.Add(first...)
}

// tryAs compiles something for a player, and returns its diagnostics in place of
// reporting them. A limit that it passes is still reported.
func (c *checker) tryAs(player core.PlayerID, compile func()) diag.List {
	if c.exhausted || c.diags.Full() {
		return nil
	}
	c.player, c.piece = player, core.NoPiece
	reported, found := c.diags, diag.List{}
	c.diags = &found
	compile()
	c.diags = reported
	if c.exhausted {
		c.diags.Add(found...)
	}
	return found
}
