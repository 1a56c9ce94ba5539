package check

import (
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/internal/geometry"
	"github.com/roka-games/roka/lang/internal/syntax"
	"github.com/roka-games/roka/lang/internal/variant"
)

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
	if c.blind {
		blindfold(c.standard)
	}
}

// declareOccupants names the players and the pieces. Where a piece shares its
// owner's name, the name means the piece.
func (c *checker) declareOccupants() {
	c.shared = make(map[string]word)
	for _, piece := range c.Outline.Dropped {
		c.shared[piece.Name.Text] = word{result: setSort, compile: func(u use) value {
			u.variables++
			u.settings++
			return setValue(core.Nowhere)
		}}
	}
	for id, s := range c.seats {
		c.shared[s.Name.Text] = plain(setValue(core.HoldingAny(c.program.PiecesOf(core.PlayerID(id)))))
	}
	c.declareFormer(c.Outline.PlayerRenames)
	for _, piece := range c.pieces {
		name := piece.Name.Text
		c.shared[name] = plain(setValue(core.HoldingAny(c.kind(name))))
		if namesake := slices.Index(c.playerNames(), name); namesake >= 0 && c.pieceOf(core.PlayerID(namesake), name) == core.NoPiece {
			c.diags.Errorf(piece.Name.Pos, "`%s` is the name of another player", name).Hintf("a piece may share only its owner's name")
		}
	}
	c.declareFormer(c.Outline.PieceRenames)
}

// declareFormer lets the names that a variant has changed keep their meaning.
func (c *checker) declareFormer(renames variant.Renames) {
	for former, present := range renames {
		if w, ok := c.shared[present]; ok {
			c.shared[former] = formerWord(w, present)
		}
	}
}

func (c *checker) declareValue(table map[string]word, v *variant.Value) {
	name := v.Name.Text
	if c.isOccupant(name) {
		c.diags.Errorf(v.Name.Pos, "`%s` is already the name of a player or a piece", name).Hintf(anotherName)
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
	table[name] = table[name].noting(v.Statement)
	if p := c.program; max(len(p.Markers), len(p.Counters), len(p.Clocks)) > maxState && !c.exhausted {
		c.exhausted = true
		c.diags.Errorf(v.Name.Pos, "there are too many markers, counters or clocks: the limit is %d of each", maxState).
			Hintf("one counter `per cell` can do the work of many markers")
	}
}
