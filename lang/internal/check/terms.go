package check

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/lang/internal/syntax"
	"github.com/roka-games/roka/lang/internal/variant"
)

// addTerms fills the program's Terms, by which a tree can be shown under its name: what
// each zone and condition means to each player, and then the ExtraZones.
func (c *checker) addTerms() {
	// Terms only describe, so they must not push a ruleset past its limits.
	spent, reported, slots := c.budget, c.diags, c.program.Slots
	c.budget, c.diags = budget{}, new(diag.List)
	for _, player := range c.playersInTurn() {
		own := &c.seats[player].Values
		for _, v := range own.All {
			c.addDefinitionTerm(v, player)
		}
		for name, v := range c.Merged.Values.All {
			if _, hidden := own.Get(name); !hidden {
				c.addDefinitionTerm(v, player)
			}
		}
	}
	c.budget, c.diags, c.program.Slots = spent, reported, slots
	for _, e := range c.ExtraZones {
		c.addExtraZone(e)
	}
}

func (c *checker) addDefinitionTerm(v *variant.Value, player core.PlayerID) {
	d, ok := v.Statement.(*syntax.Definition)
	if !ok || v.IsSetting() || d.Params != nil {
		return
	}
	c.addTerm(d.Name.Text, player, func() core.Node {
		if d.Keyword == "zone" {
			return c.evalStandalone(d).set
		}
		return c.evalStandalone(d).cond
	})
}

// addExtraZone adds a set for each player to whom it makes sense. If it does to
// none, the first player's diagnostics are reported.
func (c *checker) addExtraZone(e syntax.Expr) {
	set := func() core.Node { return c.set(e, c.begin(e.Where().Pos)) }
	c.tryAsAny(c.playersInTurn(), func() { set() })
	for _, player := range c.playersInTurn() {
		c.addTerm(c.Sources.At(e.Where().Pos).Text, player, set)
	}
}

func (c *checker) addTerm(name string, player core.PlayerID, compile func() core.Node) {
	var meaning core.Node
	if found := c.tryAs(player, func() { meaning = compile() }); len(found) == 0 && meaning != nil {
		c.program.Terms = append(c.program.Terms, core.Term{Name: name, Player: player, Meaning: meaning})
	}
}
