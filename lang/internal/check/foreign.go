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

// portable lists the built-in words that ask nothing of how a board lies or how
// moves are written.
var portable = []string{
	"nowhere", "empty", "occupied", "mine", "enemy", "board", "beside", "run", "group", "row", "along",
	"all", "ahead", "behind", "opposite", "count", "hand",
	"yes", "stuck", "everyone stuck", "just moved", "connected", "repeated",
}

// ForeignQuery is [Question] for a program that was translated from another
// language. The condition may name its players, pieces, cells, zones, markers and
// directions, each as [syntax.Spellings.Respell] has it.
func ForeignQuery(program *core.Program, text string, players []core.PlayerID) (query core.Query, diags diag.List) {
	var sources syntax.Sources
	words := syntax.Spellings{}
	if e := syntax.ParseQuery(text, &sources, words, &diags); e != nil {
		c := newChecker(Input{Outline: &variant.Outline{}, Prelude: &syntax.File{}, Sources: sources}, &diags)
		c.borrowOccupants(program, words)
		c.borrowBoard(program.Board, words)
		c.borrowRegions(program, words)
		query = core.Query{Conds: c.readings(e, players), Board: program.Board}
	}
	sources.AddExcerpts(diags, syntax.QueryFile)
	return query, diags
}

func (c *checker) borrowOccupants(program *core.Program, words syntax.Spellings) {
	for _, player := range program.Players {
		name := &syntax.Name{Text: words.Respell(player.Name)}
		c.program.Players = append(c.program.Players, core.Player{Name: name.Text, Neutral: player.Neutral})
		c.seats = append(c.seats, seat{Player: &variant.Player{Name: name, Neutral: player.Neutral}, words: make(map[string]word)})
	}
	for _, piece := range program.Pieces {
		name := &syntax.Name{Text: words.Respell(piece.Name)}
		c.program.Pieces = append(c.program.Pieces, core.Piece{Name: name.Text, Owner: piece.Owner})
		c.pieces = append(c.pieces, &variant.Piece{Name: name})
	}
	c.declareOccupants()
}

// borrowBoard names the cells and the directions, and leaves the hidden cells out
// of `board` and `empty`.
func (c *checker) borrowBoard(board *core.Board, words syntax.Spellings) {
	c.standOn(geometry.Borrow(board))
	c.standard, c.drawn = portableWords(), make(map[string]word)
	for cell, point := range board.Points {
		if point.Hidden {
			c.All.Remove(core.Cell(cell))
			continue
		}
		c.drawn[words.Respell(point.Name)] = plain(cellsValue(core.SetOf(core.Cell(cell))))
	}
	if c.All != board.All() {
		c.standard["empty"] = plain(setValue(core.Intersect(core.Vacant{}, core.Constant{Cells: c.All})))
	}
	for d, direction := range board.Directions {
		if !strings.Contains(direction.Name, " ") {
			c.drawn[words.Respell(direction.Name)] = plain(waysValue(core.Fixed{core.Dir(d)}))
		}
	}
}

// borrowRegions names the markers and the zones, except where a player or a piece
// has the name.
func (c *checker) borrowRegions(program *core.Program, words syntax.Spellings) {
	declare := func(table map[string]word, name string, v value) {
		name = words.Respell(name)
		if !c.isOccupant(name) {
			table[name] = plain(v)
		}
	}
	for id, marker := range program.Markers {
		declare(c.shared, marker.Name, setValue(core.Marked{Marker: core.MarkerID(id)}))
	}
	for _, zone := range program.Zones {
		table := c.shared
		if zone.Owner != core.NoPlayer {
			table = c.seats[zone.Owner].words
		}
		declare(table, zone.Name, cellsValue(zone.Cells))
	}
}

// portableWords returns the built-in words, of which those that are not portable
// only say so.
func portableWords() map[string]word {
	words := builtInWords()
	for name, w := range words {
		if slices.Contains(portable, name) {
			continue
		}
		w.compile = func(u use) value {
			return u.fail(w.result, "use the game's own cells, zones and directions", "`%s` has a meaning only in a roka ruleset", name)
		}
		words[name] = w
	}
	return words
}
