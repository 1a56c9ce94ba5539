package notation

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/roka-games/roka/internal/core"
)

// formatLists writes the FEN of PDN, which has no clock and no move number.
func (f *fen) formatLists() string {
	fields := []string{strings.ToUpper(f.sides[f.side(f.pos.Turn)].Letter)}
	cells := slices.Collect(f.prog.Board.All().Cells())
	if f.prog.Notation.Numbering == core.NumberedCells {
		cells = inReadingOrder(f.prog.Board)
	}
	for _, side := range f.sides {
		var items []string
		for _, cell := range cells {
			if piece := f.pos.Cells[cell]; piece != core.NoPiece && f.prog.Pieces[piece].Owner == side.Player {
				items = append(items, f.prog.Notation.Letters[f.prog.Pieces[piece].Name]+cellText(f.prog, cell))
			}
		}
		fields = append(fields, strings.ToUpper(side.Letter)+strings.Join(items, ","))
	}
	return strings.Join(fields, ":")
}

// parseLists reads W:WK4,31-50:B1-20, and the H and F that some programs add for
// the halfmove clock and the move number.
func (f *fen) parseLists(text string) (err error) {
	fields := strings.Split(strings.TrimSuffix(strings.Join(strings.Fields(text), ""), "."), ":")
	if fields[0] != "?" {
		if f.pos.Turn, err = f.sideLettered(fields[0]); err != nil {
			return err
		}
	}
	seen := map[rune]bool{}
	for _, field := range fields[1:] {
		head, size := utf8.DecodeRuneInString(field)
		head = unicode.ToUpper(head)
		switch player, notSide := f.sideLettered(field[:size]); {
		case seen[head]:
			err = fmt.Errorf("%c is given twice", head)
		case notSide == nil:
			err = f.parseList(player, field[size:])
		case head == 'H':
			*f.clock(), err = number(field[size:], 0)
		case head == 'F':
			f.number, err = number(field[size:], 0)
		default:
			err = notSide
		}
		if err != nil {
			return err
		}
		seen[head] = true
	}
	for _, side := range f.sides {
		if letter := []rune(strings.ToUpper(side.Letter))[0]; !seen[letter] {
			return fmt.Errorf("the pieces of %c are missing; for none, write :%[1]c", letter)
		}
	}
	return nil
}

func (f *fen) parseList(player core.PlayerID, text string) error {
	for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' }) {
		piece, cells := f.listItem(player, item)
		if piece == core.NoPiece || cells == nil {
			return fmt.Errorf("%s is not a cell of this board, with or without a piece's letter", Quote(item))
		}
		for _, cell := range cells {
			if f.pos.Cells[cell] != core.NoPiece {
				return fmt.Errorf("two pieces stand on %s", cellText(f.prog, cell))
			}
			f.pos.Cells[cell] = piece
		}
	}
	return nil
}

// listItem reads K4 or 31-50. With no letter, it is of the first kind that has none.
func (f *fen) listItem(player core.PlayerID, item string) (core.PieceID, []core.Cell) {
	for _, piece := range f.prog.PiecesOf(player) {
		letter := f.prog.Notation.Letters[f.prog.Pieces[piece].Name]
		if len(item) < len(letter) || !strings.EqualFold(item[:len(letter)], letter) {
			continue
		}
		if cells := f.cellRange(item[len(letter):]); cells != nil {
			return piece, cells
		}
	}
	return core.NoPiece, nil
}

func (f *fen) cellRange(text string) []core.Cell {
	first, last, isRange := strings.Cut(text, "-")
	if cell := cellCalled(f.prog, text); !isRange && cell != core.NoCell {
		return []core.Cell{cell}
	}
	from, _ := strconv.Atoi(first)
	to, _ := strconv.Atoi(last)
	if !readsCellNumbers(f.prog) || from < 1 || from > to || to > len(f.prog.Board.Points) {
		return nil
	}
	return inReadingOrder(f.prog.Board)[from-1 : to]
}
