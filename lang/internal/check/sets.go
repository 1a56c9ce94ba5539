package check

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang/internal/geometry"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// setBuiltins returns the built-in symbols for sets of cells.
func setBuiltins() map[string]symbol {
	set := func(compile func(use) core.Set) symbol {
		return symbol{result: setType, compile: func(u use) value { return setValue(compile(u)) }}
	}
	region := func(find func(use) core.CellSet) symbol {
		return set(func(u use) core.Set { return core.Constant{Cells: find(u)} })
	}
	return map[string]symbol{
		"nowhere": constSymbol(setValue(core.Nowhere)),
		"empty":   constSymbol(setValue(core.Vacant{})),
		"here":    constSymbol(setValue(core.Here{})),
		"cursor":  constSymbol(setValue(core.Cursor{})),
		"origin":  constSymbol(setValue(core.Origin{})),
		"visited": constSymbol(setValue(core.Visited{})),
		"taken":   constSymbol(setValue(core.Taken{})),

		"occupied": set(use.occupied),
		"mine":     set(use.mine),
		"enemy":    set(use.enemy),
		"attacked": set(use.attacked),

		"board":     region(func(u use) core.CellSet { return u.tiles() }),
		"dark":      region(use.dark),
		"light":     region(func(u use) core.CellSet { return u.tiles().Except(u.dark()) }),
		"edge":      region(func(u use) core.CellSet { return u.edge() }),
		"corners":   region(func(u use) core.CellSet { return u.landmark(u.board.Corners()) }),
		"centre":    region(func(u use) core.CellSet { return u.landmark(u.board.Centre()) }),
		"last_rank": region(use.lastRank),

		"edges":       region(func(u use) core.CellSet { return u.sites(core.Edge) }),
		"joints":      region(func(u use) core.CellSet { return u.sites(core.Joint) }),
		"inner_edges": region(func(u use) core.CellSet { return u.sites(core.Edge).Except(u.board.Border()) }),

		"sides":          {setType, 1, 2, "sides(here, north)", func(u use) value { return u.touching(core.Edge) }},
		"tiles_beside":   {setType, 1, 2, "tiles_beside(wall)", func(u use) value { return u.touching(core.Tile) }},
		"whole":          {setType, 1, 1, "whole(here)", func(u use) value { return setValue(u.wholePieces(u.setArg(0))) }},
		"layer":          {setType, 1, 1, "layer(2)", use.layer},
		"block":          {setType, 1, 1, "block(here)", func(u use) value { return u.linkedTo(u.board.SameBlock) }},
		"matching_block": {setType, 1, 1, "matching_block(here)", func(u use) value { return u.linkedTo(u.board.MatchingBlock) }},

		"cell":      {setType, 2, 2, "cell(size, 1)", use.numberedCells},
		"rectangle": {setType, 4, 4, "rectangle(1, 1, size, 2)", use.numberedCells},

		"first":  {setType, 2, 2, "first(5, a1:h1)", use.first},
		"rank":   {setType, 1, 1, "rank(2)", use.rank},
		"side":   {setType, 1, 1, "side(north)", use.side},
		"beside": {setType, 1, 2, "beside(king, orthogonal)", use.beside},
		"run":    {setType, 2, 3, "run(here, enemy, north)", use.run},
		"group":  {setType, 2, 3, "group(king, mine, orthogonal)", use.group},
		"grown":  {setType, 2, 2, "grown(king, spread)", use.grown},
		"row":    {setType, 1, 3, "row(3, mine, orthogonal)", use.row},
		"along":  {setType, 2, 2, "along(diagonal, beside(here, ahead))", use.along},
	}
}

// passesPerRegion is about how many passes over the board it costs to find a
// side, the corners or the centre.
const passesPerRegion = 32

func (u use) setArg(i int) core.Set { return u.set(u.args[i], u.scope) }

// dirsArg compiles an argument that may be left out for `all`. It drops the directions
// that lead nowhere on this board.
func (u use) dirsArg(i int) core.Directions {
	if i >= len(u.args) {
		return u.keepLinked(u.board.Lines())
	}
	directions := u.as(dirsType, u.args[i], u.scope).directions
	if fixed, ok := directions.(core.Fixed); ok {
		return u.keepLinked(fixed)
	}
	return directions
}

func (c *checker) ownedBy(owns func(core.PlayerID) bool) core.Set {
	pieces := xslices.Indices[core.PieceID](c.program.Pieces, func(piece core.Piece) bool { return owns(piece.Owner) })
	return core.HoldingAny(pieces)
}

func (c *checker) occupied() core.Set { return c.ownedBy(func(core.PlayerID) bool { return true }) }

func (u use) mine() core.Set { return core.HoldingAny(u.program.PiecesOf(u.player)) }

func (u use) enemy() core.Set {
	return u.ownedBy(func(p core.PlayerID) bool { return p != u.player && !u.seats[p].Neutral })
}

// attacked imagines the piece that moves or, outside moves, the player's first.
func (u use) attacked() core.Set {
	if u.piece != core.NoPiece {
		return core.Attacked{As: u.piece}
	}
	if pieces := u.program.PiecesOf(u.player); pieces != nil {
		return core.Attacked{As: pieces[0]}
	}
	return core.Nowhere
}

func (c *checker) tiles() core.CellSet {
	if c.board.Halves == nil {
		return c.All
	}
	c.spendOnCells(1)
	return c.board.Tiles()
}

// numberedCells compiles a cell or a rectangle whose files and ranks are numbers, rounded down.
func (u use) numberedCells() value {
	placeholders := u.placeholders
	n := xslices.Map(u.args, func(e syntax.Expr) int {
		v := u.as(numberType, e, u.scope)
		if known, ok := v.number.(core.Literal); ok && v.denominator > 1 && int(known) > v.denominator {
			return int(known) / v.denominator
		}
		return u.fixedNumber(e, u.scope, 1)
	})
	if u.placeholders != placeholders {
		return u.placeholder(setType)
	}
	var corners []*syntax.Cell
	for pair := range slices.Chunk(n, 2) {
		if pair[0] > geometry.MaxFiles {
			return u.fail(setType, "files count from 1 for a, to 26 for z", "no board has a file %d", pair[0])
		}
		corners = append(corners, &syntax.Cell{Span: u.name.Span, Text: geometry.Square{File: pair[0], Rank: pair[1]}.String()})
	}
	r := &syntax.Range{Span: u.name.Span, From: *corners[0]}
	if len(corners) > 1 {
		r.To = corners[1]
	}
	return u.cells(&syntax.Cells{Span: r.Span, Ranges: []*syntax.Range{r}}, u.scope)
}

func (u use) layer() value {
	n := u.fixedNumber(u.args[0], u.scope, 1)
	u.spendOnCells(1)
	cells := u.board.Layer(n)
	if cells.Empty() {
		return u.fail(setType, "layers count from 1, on a board such as `grid 4x4x4`", "the board has no layer %d", n)
	}
	return cellsValue(cells)
}

// linkedTo returns the cells that a leap leads to from the argument.
func (u use) linkedTo(leap func() (core.Dir, error)) value {
	of := u.setArg(0)
	d, err := leap()
	u.spendOnCells(u.board.Block.Files * u.board.Block.Ranks)
	return u.unlessError(setValue(u.neighbours(of, core.Fixed{d})), err)
}

func (u use) dark() core.CellSet {
	u.spendOnCells(1)
	return u.board.Dark()
}

func (u use) landmark(cells core.CellSet, found bool) core.CellSet {
	u.spendOnCells(8 * passesPerRegion)
	if !found {
		u.fail(setType, "name the cells that you mean, as in `zone "+u.name.Text+" = d4 e5`", "this board has no clear %s", u.name.Text)
	}
	return cells
}

// ranks returns the rows of the board from the player's own side.
func (u use) ranks() []core.CellSet {
	u.spendOnCells(passesPerRegion)
	return u.board.Rows(u.facing())
}

func (u use) lastRank() core.CellSet {
	ranks := u.ranks()
	return ranks[len(ranks)-1]
}

func (u use) rank() value {
	n, ranks := u.fixedNumber(u.args[0], u.scope, 1), u.ranks()
	if n > len(ranks) {
		return u.fail(setType, "ranks count from 1, from the player's own side", "there is no rank %d: the board has %d", n, len(ranks))
	}
	return cellsValue(ranks[n-1])
}

func (u use) side() value {
	var cells core.CellSet
	for _, d := range u.compassArg(0) {
		u.spendOnCells(passesPerRegion)
		cells = cells.Or(u.board.Side(d))
	}
	return cellsValue(cells)
}

// compassArg compiles directions that must be of the compass, whether or not
// the board has lines that way.
func (u use) compassArg(i int) core.Fixed {
	dirs, ok := u.needCompass(u.as(dirsType, u.args[i], u.scope).directions).(core.Fixed)
	if !ok {
		u.refuseDirs()
	}
	return dirs
}

// constants returns the cells of some sets and the directions, if all are known
// before play, and counts the work of folding them.
func (u use) constants(directions core.Directions, sets ...core.Set) ([]core.CellSet, core.Fixed, bool) {
	dirs, ok := directions.(core.Fixed)
	var cells []core.CellSet
	for _, s := range sets {
		constant, isConstant := s.(core.Constant)
		cells, ok = append(cells, constant.Cells), ok && isConstant
	}
	if ok {
		u.spendOnCells(2 * len(sets) * len(dirs))
	}
	return cells, dirs, ok
}

func (u use) beside() value {
	of, directions := u.setArg(0), u.dirsArg(1)
	if u.board.Halves != nil {
		return unlessNowhere(u.besidePastWalls(of, directions), of)
	}
	return setValue(u.neighbours(of, directions))
}

// neighbours returns the cells one link from a set, whatever stands between.
func (u use) neighbours(of core.Set, directions core.Directions) core.Set {
	if cells, dirs, ok := u.constants(directions, of); ok {
		return core.Constant{Cells: u.board.Beside(cells[0], dirs...)}
	}
	return unlessNowhere(core.Beside{Of: of, Dirs: directions}, of).set
}

func (u use) run() value {
	from, through, directions := u.setArg(0), u.setArg(1), u.dirsArg(2)
	if u.board.Halves != nil {
		return unlessNowhere(u.runPastWalls(from, through, directions), from, through)
	}
	cells, dirs, ok := u.constants(directions, from, through)
	if !ok {
		return unlessNowhere(core.Run{From: from, Through: through, Dirs: directions}, from, through)
	}
	var run core.CellSet
	for _, d := range dirs {
		run = run.Or(u.board.Flood(cells[0], cells[1], d))
	}
	return cellsValue(run)
}

func (u use) group() value {
	from, through, directions := u.setArg(0), u.setArg(1), u.dirsArg(2)
	if u.board.Halves != nil {
		return unlessNowhere(u.groupPastWalls(from, through, directions), from, through)
	}
	if cells, dirs, ok := u.constants(directions, from, through); ok {
		seed := cells[0].And(cells[1])
		return cellsValue(seed.Or(u.board.Flood(seed, cells[1], dirs...)))
	}
	return unlessNowhere(core.Group{From: from, Through: through, Dirs: directions}, from, through)
}

func (u use) row() value {
	length, of := u.fixedNumber(u.args[0], u.scope, 1), u.mine()
	if len(u.args) > 1 {
		of = u.setArg(1)
	}
	directions := u.dirsArg(2)
	if length > len(u.board.Points) {
		of = core.Nowhere
	}
	if u.board.Halves != nil {
		return unlessNowhere(u.rowPastWalls(of, length, directions), of)
	}
	return unlessNowhere(core.Row{Of: of, Length: length, Dirs: directions}, of)
}

func (u use) along() value {
	directions := u.dirsArg(0)
	headingUses := u.headingUses
	of := u.setArg(1)
	u.headingUses = headingUses
	return unlessNowhere(core.Along{Dirs: directions, Of: of}, of)
}

// unlessNowhere folds a set that is empty if any of its parts is.
func unlessNowhere(s core.Set, parts ...core.Set) value {
	if slices.ContainsFunc(parts, core.IsNowhere) {
		return setValue(core.Nowhere)
	}
	return setValue(s)
}

// roundsPerCopy is how many rounds of growing count as one more copy of a zone.
// There may be a round for each cell.
const roundsPerCopy = 16

// fixpointVar is the argument that `grown` gives to its zone.
type fixpointVar struct{ syntax.Span }

// grown compiles `grown(START, ZONE)`, which applies a zone of one parameter to a set
// again and again, until it adds no cells.
func (u use) grown() value {
	from := u.setArg(0)
	zone, ok := u.nameRef(u.args[1], u.scope, "a zone")
	if !ok {
		return u.placeholder(setType)
	}
	var step core.Set
	size := u.measure(func() {
		step = u.set(&syntax.Call{Span: zone.Span, Name: zone.Name, Args: []syntax.Expr{&fixpointVar{zone.Span}}}, zone.scope)
	})
	if !u.spend(size * len(u.board.Points) / roundsPerCopy) {
		return u.placeholder(setType)
	}
	if core.Contains[core.Fixpoint](step) || core.EffectsOf(step).Has(core.ReadsMoves) {
		return u.fail(setType, "write its step with `beside` and the other plain sets", "`%s` is worked out again and again, so it cannot use `grown` or `attacked`", zone.Text)
	}
	return setValue(core.Fixpoint{From: from, Step: step})
}
