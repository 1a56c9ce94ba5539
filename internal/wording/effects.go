package wording

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// The words for actions that change the position without moving a piece.

func whenItEnds(c core.Capture) string { return either(c.Later, " when the move ends", "") }

func (d *Describer) capture(cells core.Set) string {
	if flank, ok := asFlank(cells); ok {
		return phrase(d.it(), "captures", d.noun(flank.victims).every(), d.nextTo(flank.dirs), d.it(), "that has", d.Cell(flank.end), "straight beyond")
	}
	if core.Is[core.Here](cells) {
		return d.it() + " leaves the board"
	}
	return d.agent() + " captures " + d.occupants(cells)
}

func (d *Describer) fill(f core.Fill) string {
	switch {
	case f.Restores:
		return d.placeholder("some pieces are put back")
	case f.Piece != core.NoPiece:
		return Indefinite(d.Piece(f.Piece)) + " is placed on " + d.noun(f.Cells).every()
	}
	return d.occupants(f.Cells) + " leaves the game"
}

// perCell says that something happens once for each cell of a set.
func (d *Describer) perCell(cells core.Set, clause string) string {
	if fixed, ok := cells.(core.Constant); ok && fixed.Cells.Count() == 1 {
		return clause
	}
	return clause + " for " + d.noun(cells).every()
}

func (d *Describer) shift(s core.Shift, dirs core.Directions) string {
	return phrase(d.occupants(s.Cells), "shifts one step", d.Directions(dirs)+", all at once")
}

// occupants says all the pieces that stand on some cells.
func (d *Describer) occupants(cells core.Set) string {
	if core.Is[core.Cursor](cells) {
		return "the piece on that cell"
	}
	if run, ok := asSandwich(cells); ok {
		return "every " + d.sandwiched(run)
	}
	if rest, ok := cells.(core.Difference); ok && core.Is[core.Along](rest.A) {
		return d.occupants(rest.A) + ", but not " + d.Cell(rest.B)
	}
	constraints := d.constraints(cells)
	if !slices.ContainsFunc(constraints, func(c constraint) bool {
		return !c.negated && (core.Is[core.Holding](c.set) || core.Is[core.Here](c.set))
	}) {
		return common("piece", "pieces").with(d.predicates(constraints)).every()
	}
	if i := slices.IndexFunc(constraints, func(c constraint) bool { return !c.negated && core.Is[core.Cursor](c.set) }); i >= 0 {
		return d.nounOf(slices.Delete(constraints, i, i+1)).with("on that cell").quantified("any")
	}
	n := d.nounOf(constraints)
	if n.definite() && n.after != "" {
		n.after = "if that is " + n.after
	}
	return n.every()
}

// promotes reports whether a change turns the moving piece into another of the player's.
func (d *Describer) promotes(c core.Change) bool {
	return core.Is[core.Here](c.Cells) && d.piece != core.NoPiece && c.Into[d.piece] != core.NoPiece &&
		d.program.Pieces[c.Into[d.piece]].Owner == d.player
}

func (d *Describer) change(c core.Change) string {
	if d.promotes(c) {
		return d.it() + " becomes " + Indefinite(d.Piece(c.Into[d.piece]))
	}
	var owners []core.PlayerID
	var kinds []string
	for from, to := range c.Into {
		if to != core.NoPiece && int(to) != from {
			owners, kinds = append(owners, d.program.Pieces[to].Owner), append(kinds, d.Piece(to))
			if d.program.Pieces[from].Owner == d.program.Pieces[to].Owner {
				owners = append(owners, core.NoPlayer)
			}
		}
	}
	switch {
	case len(slices.Compact(owners)) == 1:
		return d.playerName(owners[0]) + " takes over " + d.occupants(c.Cells)
	case len(slices.Compact(kinds)) == 1:
		return d.occupants(c.Cells) + " becomes " + Indefinite(kinds[0])
	}
	return d.placeholder("some pieces change")
}

func (d *Describer) mark(m core.Mark) string {
	name := `"` + d.program.Markers[m.Marker].Name + `"`
	cells := either(core.Is[core.Here](m.Cells), "the cell under "+d.it(), d.noun(m.Cells).every())
	if beside, ok := m.Cells.(core.Beside); ok && core.Is[core.Here](beside.Of) {
		if dirs, _ := beside.Dirs.(core.Fixed); len(dirs) == 1 {
			cells = "the cell " + d.primitive(beside)
		}
	}
	return either(m.Off, "the mark "+name+" is cleared from "+cells, cells+" is marked "+name)
}

func (d *Describer) adjust(a core.Adjust) string {
	counter := d.counter(a.Counter)
	switch n, fixed := a.Amount.(core.Literal); {
	case a.Replace:
		return counter + " is set to " + d.Number(a.Amount)
	case fixed && n < 0:
		return counter + " goes down by " + d.Number(-n)
	}
	return counter + " goes up by " + d.Number(a.Amount)
}
