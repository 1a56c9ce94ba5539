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

// drawing is a drawing with the pieces that it shows.
type drawing struct {
	node       *syntax.Drawing
	generation variant.Generation
	pieces     []geometry.DrawnPiece
}

// text returns the drawing with its first row moved to where it is in the file.
func (d drawing) text() string {
	return strings.Repeat(" ", d.node.Pos.Column-1+len(`"""`)) + d.node.Text
}

// pos returns where a character of the drawing is in the file.
func (d drawing) pos(at geometry.CharPos) syntax.Pos {
	pos := d.node.Pos
	if at != (geometry.CharPos{}) {
		pos.Line, pos.Column = pos.Line+at.Row, at.Column+1
	}
	return pos
}

func (c *checker) reportDrawingErrors(severity diag.Severity, drawn drawing, errs []geometry.DrawingError) {
	for _, e := range errs {
		e.Pos, e.Severity = drawn.pos(e.CharPos), severity
		c.diags.Add(e.Diagnostic)
	}
}

func (c *checker) buildStart(drawn drawing) {
	turn := max(0, slices.Index(c.Merged.Players, c.Merged.Starter))
	c.program.Stacks = slices.ContainsFunc(c.pieces, func(p *variant.Piece) bool { return p.Stacked != nil })
	start := c.program.NewPosition(core.PlayerID(turn))
	c.program.Start = start
	placed := make(map[core.Cell]placing)
	for _, p := range c.placings(drawn) {
		c.annotations.placed[placingKey{c.pieces[p.piece], p.pos.Offset}] = true
		if other, taken := placed[p.cell]; taken && other.piece != p.piece && !c.Recovery.LostPieces {
			c.reportClash(other, p)
		}
		start.SetStack(p.cell, slices.Repeat([]core.PieceID{p.piece}, max(1, p.height)))
		placed[p.cell] = p
	}
	for id, piece := range c.pieces {
		c.setPiece(core.PieceID(id))
		start.Hands[id] = c.handSize(piece.Hand)
	}
	c.startMarksAndCounters()
	c.joinShapes()
}

// finishStart gives the start position the fields that the moves have turned out to need.
func (c *checker) finishStart() {
	start, blank := c.program.Start, c.program.NewPosition(0)
	start.Counters = append(start.Counters, blank.Counters[len(start.Counters):]...)
	if start.Under == nil {
		start.Under = blank.Under
	}
}

// reportClash blames the later of two placings on one cell.
func (c *checker) reportClash(first, second placing) {
	if first.generation == second.generation && first.pos.Line > second.pos.Line {
		first, second = second, first
	}
	d := c.diags.Errorf(second.pos, "two pieces start on %s: %s and %s", c.board.Points[first.cell].Name, c.pieceTitle(first.piece), c.pieceTitle(second.piece))
	switch {
	case first.pos == second.pos:
		d.Hintf("a piece outside a player's block is every player's: put its `at` in each player's block")
	case first.generation != second.generation:
		d.Hintf("the other is inherited, from %s:%d; move one of them", first.pos.Filename, first.pos.Line)
	default:
		d.Hintf("the other is placed on line %d; move one of them", first.pos.Line)
	}
}

// placing is a piece on a cell, with where that was stated.
type placing struct {
	piece      core.PieceID
	cell       core.Cell
	pos        syntax.Pos
	generation variant.Generation
	// height is how many are stacked there, or zero for one.
	height int
}

// placings returns where the pieces start, the inherited ones first. Of a
// drawing and an `at` that place the same piece, the one in the later file holds.
func (c *checker) placings(drawn drawing) []placing {
	var all []placing
	shown := make(map[core.PieceID]variant.Generation)
	for _, p := range c.drawings(drawn) {
		for _, piece := range p.pieces {
			if id, _ := c.drawnPiece(piece.Symbol); id != core.NoPiece && c.pieces[id].At.Generation <= p.generation {
				shown[id] = p.generation
				all = append(all, placing{id, piece.Cell, p.pos(piece.CharPos), p.generation, 0})
			}
		}
	}
	for i, piece := range c.pieces {
		if id := core.PieceID(i); shown[id] <= piece.At.Generation {
			all = append(all, c.listedPlacings(id)...)
		}
	}
	slices.SortStableFunc(all, func(a, b placing) int { return int(a.generation - b.generation) })
	return all
}

// listedPlacings returns where a piece's `at` and `stacked` put it.
func (c *checker) listedPlacings(id core.PieceID) (all []placing) {
	c.setPiece(id)
	piece := c.pieces[id]
	add := func(at syntax.Expr, height int) {
		for _, cell := range c.shareOf(id, at) {
			all = append(all, placing{id, cell, at.Where().Pos, piece.At.Generation, height})
		}
	}
	if piece.At.Value != nil {
		add(piece.At.Value, 0)
	}
	for _, part := range piece.Stacked {
		height := c.fixedNumber(part.Stacked, c.begin(part.Pos), 1)
		if height > core.MaxStack {
			c.diags.Errorf(part.Stacked.Where().Pos, "this stack is too high: the limit is %d pieces", core.MaxStack).Hintf("keep the rest `in hand`, or count them with a counter `per cell`")
		}
		add(part.StackedAt, min(height, core.MaxStack))
	}
	return all
}

// drawings returns the drawings whose pieces are in force: of two in
// different files, the later.
func (c *checker) drawings(board drawing) []drawing {
	stated := c.Merged.Setup
	unreliable := c.noBoard || c.Recovery.LostPieces && stated.Generation < c.Merged.Last
	overridden := board.pieces != nil && board.generation > stated.Generation
	if stated.Value == nil || unreliable || overridden || c.outdated(stated) {
		return []drawing{board}
	}
	setup := drawing{node: &stated.Value.Drawing, generation: stated.Generation}
	var errs []geometry.DrawingError
	setup.pieces, errs = c.board.ParseSetup(setup.text(), c.isSymbol)
	c.reportDrawingErrors(diag.Error, setup, errs)
	if board.generation < setup.generation {
		return []drawing{setup}
	}
	return []drawing{board, setup}
}

// outdated reports whether a setup was drawn for an earlier board, and later
// files have placed or dropped all its pieces.
func (c *checker) outdated(setup variant.Decl[*syntax.Setup]) bool {
	symbols := []rune(setup.Value.Drawing.Text)
	slices.Sort(symbols)
	return setup.Generation < c.Merged.Board.Generation && !slices.ContainsFunc(slices.Compact(symbols), func(r rune) bool {
		id, _ := c.drawnPiece(string(r))
		return id != core.NoPiece && c.pieces[id].At.Generation <= setup.Generation
	})
}

func (c *checker) handSize(e syntax.Expr) int {
	if e == nil {
		return 0
	}
	if name, ok := e.(*syntax.Name); ok && name.Text == "unlimited" {
		if _, hidden := c.Merged.Values.Get(name.Text); !hidden {
			return core.Unlimited
		}
	}
	return c.fixedNumber(e, c.begin(e.Where().Pos), 0)
}

func (c *checker) startMarksAndCounters() {
	c.piece = core.NoPiece
	start := c.program.Start
	for _, v := range c.Merged.Values.All {
		if c.isPlayerOrPiece(v.Name.Text) {
			continue // refused, and so never declared
		}
		switch s := v.Statement.(type) {
		case *syntax.Marker:
			start.Marks[slices.IndexFunc(c.program.Markers, func(m core.Marker) bool { return m.Name == s.Name.Text })] = c.forAnyPlayer(s.At)
		case *syntax.Counter:
			c.startCounter(s, start.Counters[c.counterCalled(s.Name.Text)])
		}
	}
}

// forAnyPlayer returns the cells that are in a fixed set for some player.
func (c *checker) forAnyPlayer(e syntax.Expr) core.CellSet {
	var cells core.CellSet
	for id := 0; e != nil && id < c.program.Seats(); id++ {
		c.player = core.PlayerID(id)
		cells = cells.Or(c.fixedCells(e, c.begin(e.Where().Pos)))
	}
	return cells
}

func (c *checker) startCounter(s *syntax.Counter, values []int) {
	if s.Start == nil {
		return
	}
	cells := c.board.Tiles()
	if s.At != nil {
		cells = c.forAnyPlayer(s.At)
		if s.Per != "cell" {
			c.diags.Errorf(s.At.Where().Pos, "only a counter `per cell` starts at some cells").Hintf("write `per cell` after its name")
		}
	}
	number := func(player int) int {
		c.player = core.PlayerID(player)
		return c.fixedNumber(s.Start, c.begin(s.Pos), -core.MaxNumber)
	}
	switch n := number(0); s.Per {
	case "cell":
		for cell := range cells.Cells() {
			values[cell] = n
		}
	case "player":
		for player := range c.program.Seats() {
			values[player] = number(player)
		}
	default:
		values[0] = n
	}
}
