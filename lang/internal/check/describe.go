package check

import (
	"cmp"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// addDescriptions fills the parts of the program that do not affect play: the settings,
// the zones that never change, and the text of the other definitions.
func (c *checker) addDescriptions() {
	var quoted []syntax.Statement
	for owner, v := range c.Merged.AllValues {
		players := slices.DeleteFunc(c.playersOf(owner), func(p core.PlayerID) bool {
			_, own := c.seats[p].symbols[v.Name.Text]
			return own && p != owner
		})
		switch d, ok := v.Statement.(*syntax.Definition); {
		case !ok:
		case v.IsSetting():
			c.program.Settings = append(c.program.Settings, core.Setting{Name: d.Name.Text, Value: c.Sources.Quote(d.Value.Where())})
		default:
			zones := c.fixedZones(d, players)
			c.program.Zones = append(c.program.Zones, zones...)
			if zones == nil {
				quoted = append(quoted, d)
			}
		}
	}
	for _, rule := range c.Merged.Rules.All {
		quoted = append(quoted, rule)
	}
	slices.SortFunc(quoted, c.inheritedFirst)
	for _, statement := range quoted {
		c.program.Definitions = append(c.program.Definitions, c.definition(statement))
	}
}

// inheritedFirst orders statements as written. A parent is read after its variant.
func (c *checker) inheritedFirst(a, b syntax.Statement) int {
	p, q := a.Where().Pos, b.Where().Pos
	return cmp.Or(c.Sources.At(q).Start().Offset-c.Sources.At(p).Start().Offset, p.Offset-q.Offset)
}

// definition returns a statement's source, with a rule's lines set apart.
func (c *checker) definition(statement syntax.Statement) *core.Source {
	source := c.source(&scope{}, statement.Where())
	if rule, ok := statement.(*syntax.Rule); ok {
		lines := xslices.Map(rule.Block.Lines, func(l *syntax.Line) string { return c.quote(l.Span) })
		source.Text = c.quote(syntax.Span{Pos: rule.Pos, EndPos: rule.Block.Pos}) + " { " + strings.Join(lines, "; ") + " }"
	}
	return source
}

// fixedZones returns a definition for those of some players for whom it is a zone
// that never changes.
func (c *checker) fixedZones(d *syntax.Definition, players []core.PlayerID) (zones []core.Zone) {
	if d.Keyword != "zone" || d.Params != nil {
		return nil
	}
	for _, player := range players {
		c.tryAs(player, func() {
			placeholders := c.placeholders
			if constant, ok := c.evalStandalone(d).set.(core.Constant); ok && c.placeholders == placeholders {
				zones = append(zones, core.Zone{Name: d.Name.Text, Owner: player, Cells: constant.Cells})
			}
		})
	}
	if len(zones) == c.program.Seats() && !slices.ContainsFunc(zones, func(z core.Zone) bool { return z.Cells != zones[0].Cells }) {
		zones = []core.Zone{{Name: d.Name.Text, Owner: core.NoPlayer, Cells: zones[0].Cells}}
	}
	return zones
}
