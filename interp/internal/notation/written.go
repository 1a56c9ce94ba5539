package notation

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/roka-games/roka/internal/core"
)

// Written is a move as a game's players write it. It is a Name, a File, or some cells.
type Written struct {
	Name *core.MoveName
	// File is where a piece is dropped, or zero.
	File int
	// Pattern has the cells. One alone is where the piece goes.
	Pattern
	// Pieces are those that the move may be of, or nil for any.
	Pieces []core.PieceID
	// Lettered says that a letter names the Pieces.
	Lettered bool
	// fromFile and fromRank say where the piece starts, if they are not zero.
	fromFile, fromRank int
}

var labelEnding = regexp.MustCompile(`^(?:[=/(]?([\pL_]+))?\)?$`)

// ReadWritten parses a Compact move of a player. It reports false if the text has
// no such shape, or names what the game does not have.
func ReadWritten(prog *core.Program, mover core.PlayerID, text string) (Written, bool) {
	if len(text) > maxPatternLength {
		return Written{}, false
	}
	n, bare := &prog.Notation, Unmarked(prog, text)
	for i, name := range n.Names {
		if slices.ContainsFunc(name.Texts, func(t string) bool { return strings.EqualFold(t, text) || strings.EqualFold(t, bare) }) {
			return Written{Name: &n.Names[i]}, true
		}
	}
	first, size := utf8.DecodeRuneInString(bare)
	switch rest := bare[size:]; {
	case n.Numbering == core.NumberedFiles && (isNumber(bare) || rest == ""):
		file, _ := strconv.Atoi(bare)
		file = cmp.Or(file, fileOf(first))
		return Written{File: file}, file > 0
	case n.Format == core.SGF && len(rest) == 1 && SGFCell(prog, bare) != core.NoCell:
		bare = prog.Board.Points[SGFCell(prog, bare)].Name
	}

	// In a short move, a capital is a piece's letter if it can be. Any other letter is one only if it must be.
	lettered, plain := Written{Pieces: piecesLettered(prog, mover, string(first)), Lettered: true}, Written{}
	for other := 0; lettered.Pieces == nil && other < len(prog.Players); other++ {
		lettered.Pieces = piecesLettered(prog, core.PlayerID(other), string(first))
	}
	isLettered, isPlain := lettered.Pieces != nil && lettered.scan(prog, bare[size:]), plain.scan(prog, bare)
	if isLettered && n.Style == core.ShortStyle && !unicode.IsLower(first) || !isPlain {
		return lettered, isLettered
	}
	if len(plain.Cells) > 1 || plain.Signs[0] == "@" {
		return plain, true
	}
	if n.Style != core.ShortStyle {
		return plain, plain.Signs[0] == "" && slices.ContainsFunc(prog.Pieces, core.Piece.Drops)
	}
	plain.Pieces = slices.DeleteFunc(prog.PiecesOf(mover), func(id core.PieceID) bool { return !slices.Contains(n.Unlettered, prog.Pieces[id].Name) })
	if plain.fromFile == 0 && plain.Signs[0] != "x" {
		plain.fromFile = prog.Board.Points[plain.Cells[0]].File
	}
	return plain, len(plain.Pieces) > 0
}

// fileOf returns the number of the file that a letter names, or zero.
func fileOf(letter rune) int {
	letter = unicode.ToLower(letter)
	if letter < 'a' || letter > 'z' {
		return 0
	}
	return int(letter-'a') + 1
}

// piecesLettered returns a player's pieces that have a letter or, failing that, such a symbol.
func piecesLettered(prog *core.Program, player core.PlayerID, letter string) (pieces []core.PieceID) {
	for _, letterOf := range []func(core.PieceID) string{prog.Letter, func(id core.PieceID) string { return prog.Pieces[id].Symbol }} {
		for id := range core.PieceID(len(prog.Pieces)) {
			if prog.Pieces[id].Owner == player && strings.EqualFold(letterOf(id), letter) {
				pieces = append(pieces, id)
			}
		}
		if pieces != nil {
			break
		}
	}
	return pieces
}

// scan reads what follows any letter, and reports whether that is the whole text.
func (w *Written) scan(prog *core.Program, text string) bool {
	if sign, _, _ := cutCell(prog, text); sign == noSign {
		text = w.scanStart(prog, text)
	}
	for {
		sign, cell, rest := cutCell(prog, text)
		if sign == noSign && len(w.Cells) > 1 && len(text) > 2 && strings.ContainsAny(text[:1], "x/") && fileOf(rune(text[1])) > 0 {
			sign, cell, rest = cutCell(prog, text[:1]+text[2:]) // OpenTafl gives a captured piece its letter.
		}
		if sign == noSign {
			break
		}
		w.Cells, w.Signs, text = append(w.Cells, cell), append(w.Signs, sign), rest
	}
	ending := labelEnding.FindStringSubmatch(text)
	if ending == nil || w.Cells == nil || ending[1] == "x" {
		return false
	}
	w.Label = ending[1]
	return len(w.Cells) == 1 || w.fromFile == 0 && w.fromRank == 0 && w.Signs[0] == ""
}

// scanStart reads the file or the rank that a piece starts from, and returns the rest.
func (w *Written) scanStart(prog *core.Program, text string) string {
	short, rest := prog.Notation.Style == core.ShortStyle, strings.TrimLeft(text, digits)
	switch {
	case short && rest != text && text[0] != '0':
		w.fromRank, _ = strconv.Atoi(text[:len(text)-len(rest)])
		return rest
	case (short || w.Lettered) && text != "" && fileOf(rune(text[0])) > 0 && hasFile(prog.Board, fileOf(rune(text[0]))):
		w.fromFile = fileOf(rune(text[0]))
		return text[1:]
	}
	return text
}

// noSign is the sign that cutCell returns if no cell comes next.
const noSign = "?"

var writtenSigns = slices.Concat(typedSigns[:], [][2]string{{"X", "x"}, {"/", "/"}, {"(", "/"}})

// cutCell cuts a cell's name or number, and any sign before it, off the start of a text.
func cutCell(prog *core.Program, text string) (sign string, cell core.Cell, rest string) {
	for _, sign := range writtenSigns {
		name, ok := strings.CutPrefix(text, sign[0])
		if !ok {
			continue
		}
		if longer := longerCell.FindString(name); longer != "" && strings.HasPrefix(name, longer) && findCell(prog.Board, longer) != core.NoCell {
			return sign[1], findCell(prog.Board, longer), name[len(longer):]
		}
		_, size := utf8.DecodeRuneInString(name)
		rest = strings.TrimLeft(name[size:], digits)
		name = name[:len(name)-len(rest)]
		if cell := cellCalled(prog, name); cell != core.NoCell {
			return sign[1], cell, rest
		}
	}
	return noSign, core.NoCell, text
}

// cellCalled returns the cell with a name or a number, or core.NoCell.
func cellCalled(prog *core.Program, name string) core.Cell {
	if !readsCellNumbers(prog) || !isNumber(name) {
		return findCell(prog.Board, name)
	}
	if n, err := strconv.Atoi(name); err == nil && n >= 1 && n <= len(prog.Board.Points) {
		return inReadingOrder(prog.Board)[n-1]
	}
	return core.NoCell
}

// readsCellNumbers allows for PDN, in which the cells have numbers even if moves name them.
func readsCellNumbers(prog *core.Program) bool {
	return prog.Notation.Numbering == core.NumberedCells || prog.Notation.Format == core.PDN
}

// cellText returns a cell's number if the cells have them, and otherwise its name.
func cellText(prog *core.Program, cell core.Cell) string {
	if prog.Notation.Numbering == core.NumberedCells {
		return strconv.Itoa(slices.Index(inReadingOrder(prog.Board), cell) + 1)
	}
	return prog.Board.Points[cell].Name
}

// inReadingOrder returns the cells from the top rank down, and each rank from the left.
func inReadingOrder(board *core.Board) []core.Cell {
	return slices.SortedFunc(board.All().Cells(), func(a, b core.Cell) int {
		return cmp.Or(board.Points[b].Rank-board.Points[a].Rank, board.Points[a].File-board.Points[b].File)
	})
}
