package check

import (
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/lang/internal/geometry"
	"github.com/roka-games/roka/lang/internal/syntax"
	"github.com/roka-games/roka/lang/internal/variant"
)

// portable lists the built-in symbols that ask nothing of how a board lies or how
// moves are written.
var portable = []string{
	"nowhere", "empty", "occupied", "mine", "enemy", "board", "beside", "run", "group", "row", "along",
	"all", "ahead", "behind", "opposite", "count", "hand",
	"yes", "stuck", "everyone stuck", "just moved", "connected", "repeated",
}

// ForeignQuery is [Query] for a program that was translated from another
// language. The condition may name its players, pieces, cells, zones, markers and
// directions, each as [syntax.Spellings.Respell] has it.
func ForeignQuery(program *core.Program, text string, players []core.PlayerID) (query core.Query, diags diag.List) {
	var sources syntax.Sources
	spellings := syntax.Spellings{}
	if e := syntax.ParseQuery(text, &sources, spellings, &diags); e != nil {
		c := newChecker(Input{Merged: &variant.Merged{}, Prelude: &syntax.File{}, Sources: sources}, &diags)
		c.importPlayersAndPieces(program, spellings)
		c.importBoard(program.Board, spellings)
		c.importRegions(program, spellings)
		query = core.Query{Conds: c.queryConds(e, players), Board: program.Board}
	}
	sources.AddExcerpts(diags, syntax.QueryFile)
	return query, diags
}

func (c *checker) importPlayersAndPieces(program *core.Program, spellings syntax.Spellings) {
	for _, player := range program.Players {
		name := &syntax.Name{Text: spellings.Respell(player.Name)}
		c.program.Players = append(c.program.Players, core.Player{Name: name.Text, Neutral: player.Neutral})
		c.seats = append(c.seats, seat{Player: &variant.Player{Name: name, Neutral: player.Neutral}, symbols: make(map[string]symbol)})
	}
	for _, piece := range program.Pieces {
		name := &syntax.Name{Text: spellings.Respell(piece.Name)}
		c.program.Pieces = append(c.program.Pieces, core.Piece{Name: name.Text, Owner: piece.Owner})
		c.pieces = append(c.pieces, &variant.Piece{Name: name})
	}
	c.declarePlayersAndPieces()
}

// importBoard names the cells and the directions, and leaves the hidden cells out
// of `board` and `empty`.
func (c *checker) importBoard(board *core.Board, spellings syntax.Spellings) {
	c.setBoard(geometry.FromCore(board))
	c.universe, c.boardNames = portableBuiltins(), make(map[string]symbol)
	for cell, point := range board.Points {
		if point.Hidden {
			c.All.Remove(core.Cell(cell))
			continue
		}
		c.boardNames[spellings.Respell(point.Name)] = constSymbol(cellsValue(core.SetOf(core.Cell(cell))))
	}
	if c.All != board.All() {
		c.universe["empty"] = constSymbol(setValue(core.Intersect(core.Vacant{}, core.Constant{Cells: c.All})))
	}
	for d, direction := range board.Directions {
		if !strings.Contains(direction.Name, " ") {
			c.boardNames[spellings.Respell(direction.Name)] = constSymbol(dirsValue(core.Fixed{core.Dir(d)}))
		}
	}
}

// importRegions names the markers and the zones, except where a player or a piece
// has the name.
func (c *checker) importRegions(program *core.Program, spellings syntax.Spellings) {
	declare := func(table map[string]symbol, name string, v value) {
		name = spellings.Respell(name)
		if !c.isPlayerOrPiece(name) {
			table[name] = constSymbol(v)
		}
	}
	for id, marker := range program.Markers {
		declare(c.globals, marker.Name, setValue(core.Marked{Marker: core.MarkerID(id)}))
	}
	for _, zone := range program.Zones {
		table := c.globals
		if zone.Owner != core.NoPlayer {
			table = c.seats[zone.Owner].symbols
		}
		declare(table, zone.Name, cellsValue(zone.Cells))
	}
}

// portableBuiltins returns the built-in symbols, of which those that are not portable
// only say so.
func portableBuiltins() map[string]symbol {
	symbols := builtins()
	for name, sym := range symbols {
		if slices.Contains(portable, name) {
			continue
		}
		sym.compile = func(u use) value {
			return u.fail(sym.result, "use the game's own cells, zones and directions", "`%s` has a meaning only in a roka ruleset", name)
		}
		symbols[name] = sym
	}
	return symbols
}
