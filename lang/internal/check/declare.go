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
	c.declareUniverse()
	c.boardNames = make(map[string]symbol)
	for d, direction := range c.board.Directions[len(geometry.Compass):] {
		if !strings.ContainsAny(direction.Name, " (") {
			c.boardNames[direction.Name] = constSymbol(dirsValue(core.Fixed{core.Dir(len(geometry.Compass) + d)}))
		}
	}
	c.declarePlayersAndPieces()
	c.declareTraitValues()
	for _, v := range c.Merged.Values.All {
		c.declareValue(c.globals, v)
	}
	for _, s := range c.seats {
		for _, v := range s.Values.All {
			c.declareValue(s.symbols, v)
		}
	}
	c.fillDice()
	for _, rule := range c.Merged.Rules.All {
		c.checkRuleSignature(rule)
	}
}

func (c *checker) declareUniverse() {
	c.universe, c.preludeRules, c.primitives = builtins(), make(map[string]*syntax.Rule), primitives()
	for _, statement := range c.Prelude.Statements {
		switch s := statement.(type) {
		case *syntax.Definition:
			c.universe[s.Name.Text] = definitionSymbol(s, false)
		case *syntax.Rule:
			c.preludeRules[s.Name.Text] = s
		}
	}
	if c.noBoard {
		stubBoardSymbols(c.universe)
	} else if len(c.board.Points) == 0 {
		c.refuseBoardSymbols()
	}
	c.universe["row"] = forEachSame(c.universe["row"])
	c.adaptToBoard()
}

const addBoard = "this game has no board: add one, such as `board { grid 8x8 }`"

// refuseBoardSymbols makes an error of each built-in set, in a game with no board.
func (c *checker) refuseBoardSymbols() {
	for name, sym := range setBuiltins() {
		sym.compile = func(u use) value { return u.fail(setType, addBoard, "`%s` is a set of cells", name) }
		c.universe[name] = sym
	}
}

// declarePlayersAndPieces names the players and the pieces. Where a piece shares its
// owner's name, the name means the piece.
func (c *checker) declarePlayersAndPieces() {
	c.globals = make(map[string]symbol)
	for _, piece := range c.Merged.Dropped {
		c.globals[piece.Name.Text] = symbol{result: setType, compile: func(u use) value {
			u.variableUses++
			u.settingUses++
			return setValue(core.Nowhere)
		}}
	}
	for id, s := range c.seats {
		c.globals[s.Name.Text] = constSymbol(setValue(core.HoldingAny(c.program.PiecesOf(core.PlayerID(id)))))
	}
	c.declareOldNames(c.Merged.PlayerRenames)
	for _, piece := range c.pieces {
		name := piece.Name.Text
		c.globals[name] = constSymbol(setValue(core.HoldingAny(c.kind(name))))
		if namesake := slices.Index(c.playerNames(), name); namesake >= 0 && c.pieceOf(core.PlayerID(namesake), name) == core.NoPiece {
			c.diags.Errorf(piece.Name.Pos, "`%s` is the name of another player", name).Hintf("a piece may share only its owner's name")
		}
	}
	c.declareOldNames(c.Merged.PieceRenames)
}

// declareOldNames lets the names that a variant has changed keep their meaning.
func (c *checker) declareOldNames(renames variant.Renames) {
	for old, current := range renames {
		if sym, ok := c.globals[current]; ok {
			c.globals[old] = sym.onUse(func(u use) { u.noteRenamed(u.name, current) })
		}
	}
}

func (c *checker) declareValue(table map[string]symbol, v *variant.Value) {
	name := v.Name.Text
	if c.isPlayerOrPiece(name) {
		c.diags.Errorf(v.Name.Pos, "`%s` is already the name of a player or a piece", name).Hintf(anotherName)
		return
	}
	switch s := v.Statement.(type) {
	case *syntax.Definition:
		c.checkDefinitionSignature(s)
		table[name] = definitionSymbol(s, v.Replaces)
		return
	case *syntax.Marker:
		table[name] = c.declareMarker(s)
	case *syntax.Counter:
		table[name] = c.declareCounter(s)
	case *syntax.Clock:
		table[name] = c.declareClock(s)
	case *syntax.Dice:
		table[name] = c.declareDice(s)
	case *syntax.Trait:
		table[name] = traitSymbol
	case *syntax.Direction:
		c.declareTrack(table, s)
		c.used[s] = true
		return
	}
	table[name] = table[name].onUse(func(u use) { u.used[v.Statement] = true })
	if p := c.program; max(len(p.Markers), len(c.counterNames()), len(p.Clocks), len(p.Dice)) > maxState && !c.exhausted {
		c.exhausted = true
		c.diags.Errorf(v.Name.Pos, "there are too many markers, counters, clocks or dice: the limit is %d of each", maxState).
			Hintf("one counter `per cell` can do the work of many markers")
	}
}
