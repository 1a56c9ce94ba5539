package notation

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/roka-games/roka/internal/core"
)

// Differences says, a sentence for each, where a position is not as it should be.
func Differences(prog *core.Program, want, got *core.Position) (differences []string) {
	owner := func(id core.PieceID) string { return prog.Players[prog.Pieces[id].Owner].Name }
	content := func(pos *core.Position, cell int, empty, holding string) string {
		switch stack := pos.Stack(core.Cell(cell)); len(stack) {
		case 0:
			return empty
		case 1:
			return fmt.Sprintf("%s the %s of %s", holding, prog.Pieces[stack[0]].Name, owner(stack[0]))
		}
		return fmt.Sprintf("%s the stack %q", holding, (&codec{prog: prog, pos: pos}).formatStack(core.Cell(cell)))
	}
	for cell, point := range prog.Board.Points {
		if a, b := content(want, cell, "be empty", "hold"), content(got, cell, "be empty", "hold"); a != b {
			differences = append(differences, fmt.Sprintf("%s should %s, but %s", point.Name, a, content(got, cell, "is empty", "holds")))
		}
	}
	for id, a := range want.Hands {
		if b := got.Hands[id]; a != b {
			differences = append(differences, fmt.Sprintf("%s should have %d %s in hand, but has %d", owner(core.PieceID(id)), a, prog.Pieces[id].Name, b))
		}
	}
	offBoard := func(pos *core.Position) []section {
		return slices.DeleteFunc((&codec{prog: prog, pos: pos}).sections(), func(s section) bool { return s.field == core.CellsField || s.field == core.StacksField })
	}
	wanted, actual := offBoard(want), offBoard(got)
	for i, s := range wanted {
		switch a, b := s.format(), actual[i].format(); a {
		case b:
		case "":
			differences = append(differences, fmt.Sprintf("%q is %s, which the test does not give", s.name, b))
		default:
			differences = append(differences, fmt.Sprintf("%q should be %s, but is %s", s.name, a, cmp.Or(b, "left out")))
		}
	}
	return differences
}
