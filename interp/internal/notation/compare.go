package notation

import (
	"cmp"
	"fmt"

	"github.com/roka-games/roka/internal/core"
)

// Differences says, a sentence for each, where a position is not as it should be.
func Differences(prog *core.Program, want, got *core.Position) (differences []string) {
	owner := func(id core.PieceID) string { return prog.Players[prog.Pieces[id].Owner].Name }
	content := func(id core.PieceID, empty, holding string) string {
		if id == core.NoPiece {
			return empty
		}
		return fmt.Sprintf("%s the %s of %s", holding, prog.Pieces[id].Name, owner(id))
	}
	for cell, point := range prog.Board.Points {
		if a, b := want.Cells[cell], got.Cells[cell]; a != b {
			differences = append(differences, fmt.Sprintf("%s should %s, but %s", point.Name, content(a, "be empty", "hold"), content(b, "is empty", "holds")))
		}
	}
	for id, a := range want.Hands {
		if b := got.Hands[id]; a != b {
			differences = append(differences, fmt.Sprintf("%s should have %d %s in hand, but has %d", owner(core.PieceID(id)), a, prog.Pieces[id].Name, b))
		}
	}
	wanted, actual := (&codec{prog: prog, pos: want}).sections(), (&codec{prog: prog, pos: got}).sections()
	for i, s := range wanted {
		if a, b := s.format(), actual[i].format(); a != b && s.field != core.CellsField {
			differences = append(differences, fmt.Sprintf("%q should be %s, but is %s", s.name, cmp.Or(a, "left out"), cmp.Or(b, "left out")))
		}
	}
	return differences
}
