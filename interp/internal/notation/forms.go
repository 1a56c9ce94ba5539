package notation

import (
	"slices"
	"strconv"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/interp/internal/engine/walker"
)

// Forms returns the texts that players may write for a move, the shortest first. Any
// of them may also fit another move.
func Forms(prog *core.Program, move *walker.Move) []string {
	n := &prog.Notation
	for _, name := range n.Names {
		if isNamed(move, &name) {
			return name.Texts[:1]
		}
	}
	o, ok := outlineOf(prog, move)
	if !ok || n.Style == "" && n.Numbering == "" {
		return nil
	}
	end, letter := cellText(prog, o.end), prog.Letter(o.piece)
	if o.path[0].act == view.Drop {
		forms := []string{end, letter + "@" + end}
		if n.Numbering == core.NumberedFiles {
			return append([]string{strconv.Itoa(prog.Board.Points[o.end].File)}, forms...)
		}
		return forms
	}
	var promotion string
	if o.becomes != core.NoPiece {
		promotion = "=" + prog.Letter(o.becomes)
	}
	switch n.Style {
	case core.ShortStyle:
		return shortForms(prog, o, promotion)
	case core.LongStyle:
		return []string{n.Letters[prog.Pieces[o.piece].Name] + pathText(prog, o.path, o.others) + promotion + flankedText(prog, move, o)}
	default:
		ends := []part{o.path[0], {sign: "-", cell: o.end}}
		if o.captured != nil {
			ends[1].sign = "x"
		}
		whole := pathText(prog, o.path, o.others)
		return []string{pathText(prog, ends, o.others), whole, whole + promotion}
	}
}

// shortForms tell ever more of where the piece starts: nothing, the file, the rank, both.
func shortForms(prog *core.Program, o outline, promotion string) (forms []string) {
	from := prog.Board.Points[o.path[0].cell]
	file := strings.TrimRight(from.Name, digits)
	letter, starts, sign := prog.Letter(o.piece), []string{"", file, from.Name[len(file):], from.Name}, ""
	if o.captured != nil {
		sign = prog.Notation.CaptureSign
	}
	if slices.Contains(prog.Notation.Unlettered, prog.Pieces[o.piece].Name) {
		letter, starts = "", []string{"", file, from.Name}
		if o.captured != nil {
			starts = starts[1:]
		}
	}
	for _, start := range starts {
		forms = append(forms, letter+start+sign+prog.Board.Points[o.end].Name+promotion)
	}
	return forms
}

// pathText writes a path, and then the cells that the player chose besides.
func pathText(prog *core.Program, path, others []part) string {
	signs := map[string]string{"-": "-", "x": "x", ",": "/", "@": "/", ":": "/"}
	if n := &prog.Notation; n.Style != "" {
		signs["-"], signs["x"] = n.MoveSign, n.CaptureSign
	}
	var text strings.Builder
	for _, p := range slices.Concat(path, others) {
		text.WriteString(signs[p.sign] + cellText(prog, p.cell))
	}
	return text.String()
}

// flankedText lists the pieces that a move captures off its path: xe9/Kf8.
func flankedText(prog *core.Program, move *walker.Move, o outline) string {
	var text strings.Builder
	sign := "x"
	for _, cell := range o.flanked {
		text.WriteString(sign)
		if piece := move.Before.Cells[cell]; piece != core.NoPiece {
			text.WriteString(prog.Notation.Letters[prog.Pieces[piece].Name])
		}
		text.WriteString(cellText(prog, cell))
		sign = "/"
	}
	return text.String()
}
