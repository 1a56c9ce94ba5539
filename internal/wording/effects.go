package wording

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// effect says an action that changes the position without moving a piece.
func (v *Describer) effect(action core.Action) (string, bool) {
	switch a := action.(type) {
	case core.Capture:
		return v.capture(a.Cells) + whenItEnds(a), true
	case core.Change:
		return v.change(a), true
	case core.Mark:
		return v.mark(a), true
	case core.Adjust:
		return v.adjust(a), true
	case core.Again:
		return "the player moves again", true
	}
	return "", false
}

func whenItEnds(c core.Capture) string { return either(c.Later, " when the move ends", "") }

func (v *Describer) capture(cells core.Set) string {
	if t, ok := asFlank(cells); ok {
		return phrase(v.it(), "captures", v.noun(t.prey).every(), v.nextTo(t.ways), v.it(), "that has", v.Cell(t.anvil), "straight beyond")
	}
	if is[core.Here](cells) {
		return v.it() + " leaves the board"
	}
	return v.it() + " captures " + v.occupants(cells)
}

// occupants says all the pieces that stand on some cells.
func (v *Describer) occupants(cells core.Set) string {
	if is[core.Cursor](cells) {
		return "the piece on that cell"
	}
	if t, ok := asSandwich(cells); ok {
		return phrase("every unbroken run of", v.Cells(t.prey), "that lies", v.straight(t.ways), "between", v.object(t.start), "and", v.Cell(t.anvil))
	}
	if rest, ok := cells.(core.Difference); ok && is[core.Along](rest.A) {
		return v.occupants(rest.A) + ", but not " + v.Cell(rest.B)
	}
	traits := v.traits(cells)
	if !slices.ContainsFunc(traits, func(t trait) bool { return !t.denied && (is[core.Holding](t.set) || is[core.Here](t.set)) }) {
		return common("piece", "pieces").with(v.predicates(traits)).every()
	}
	n := v.nounOf(traits)
	if n.definite() && n.after != "" {
		n.after = "if that is " + n.after
	}
	return n.every()
}

// promotes reports whether a change turns the moving piece into another of the player's.
func (v *Describer) promotes(c core.Change) bool {
	return is[core.Here](c.Cells) && v.piece != core.NoPiece && c.Into[v.piece] != core.NoPiece &&
		v.program.Pieces[c.Into[v.piece]].Owner == v.player
}

func (v *Describer) change(c core.Change) string {
	if v.promotes(c) {
		return v.it() + " becomes " + Indefinite(v.Piece(c.Into[v.piece]))
	}
	var owners []core.PlayerID
	var kinds []string
	for from, to := range c.Into {
		if to != core.NoPiece && int(to) != from {
			owners, kinds = append(owners, v.program.Pieces[to].Owner), append(kinds, v.Piece(to))
			if v.program.Pieces[from].Owner == v.program.Pieces[to].Owner {
				owners = append(owners, core.NoPlayer)
			}
		}
	}
	switch {
	case len(slices.Compact(owners)) == 1:
		return v.who(owners[0]) + " takes over " + v.occupants(c.Cells)
	case len(slices.Compact(kinds)) == 1:
		return v.occupants(c.Cells) + " becomes " + Indefinite(kinds[0])
	}
	return v.unsaid("some pieces change")
}

func (v *Describer) mark(m core.Mark) string {
	name := `"` + v.program.Markers[m.Marker].Name + `"`
	cells := either(is[core.Here](m.Cells), "the cell under "+v.it(), v.noun(m.Cells).every())
	if beside, ok := m.Cells.(core.Beside); ok && is[core.Here](beside.Of) {
		if dirs, _ := beside.Dirs.(core.Fixed); len(dirs) == 1 {
			cells = "the cell " + v.quality(beside)
		}
	}
	return either(m.Off, "the mark "+name+" is cleared from "+cells, cells+" is marked "+name)
}

func (v *Describer) adjust(a core.Adjust) string {
	counter := v.counter(a.Counter)
	switch n, fixed := a.Amount.(core.Literal); {
	case a.Replace:
		return counter + " is set to " + v.Number(a.Amount)
	case fixed && n < 0:
		return counter + " goes down by " + v.Number(-n)
	}
	return counter + " goes up by " + v.Number(a.Amount)
}
