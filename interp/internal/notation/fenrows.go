package notation

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/roka-games/roka/internal/core"
)

var (
	// rowItem is a run of empty cells, or one cell. A ~ after a piece says that it was promoted.
	rowItem = regexp.MustCompile(`(\d+)|(.)~?`)
	// epdCounter is an operation of EPD that does the work of a field.
	epdCounter = regexp.MustCompile(`(?:^|;)\s*(hmvc|fmvn)\s+([^\s;]+)`)
)

// rows returns the board from the top, with core.NoCell where it has a hole.
func (f *fen) rows() [][]core.Cell {
	var files, ranks int
	for _, p := range f.prog.Board.Points {
		files, ranks = max(files, p.File), max(ranks, p.Rank)
	}
	rows := slices.Collect(slices.Chunk(slices.Repeat([]core.Cell{core.NoCell}, files*ranks), files))
	for cell, p := range f.prog.Board.Points {
		if p.File > 0 && p.Rank > 0 {
			rows[ranks-p.Rank][p.File-1] = core.Cell(cell)
		}
	}
	return rows
}

// blocked returns the sign for a hole or a neutral piece.
func (f *fen) blocked() string {
	if f.prog.Notation.Letters == nil {
		return "-"
	}
	return "*"
}

// symbol returns how a piece is written in a row. Where no letters are declared, a side's
// only kind goes by the side's letter.
func (f *fen) symbol(id core.PieceID) string {
	owner := f.prog.Pieces[id].Owner
	switch side := f.side(owner); {
	case side < 0:
		return f.blocked()
	case f.prog.Notation.Letters == nil && len(f.prog.PiecesOf(owner)) == 1:
		return f.sides[side].Letter
	case side == 1:
		return strings.ToLower(f.prog.Letter(id))
	}
	return f.prog.Letter(id)
}

// piece returns the piece that is written with a symbol or, failing that, is drawn with it.
func (f *fen) piece(symbol string) (core.PieceID, error) {
	if symbol == "-" || symbol == "*" {
		symbol = f.blocked()
	}
	for id := range core.PieceID(len(f.prog.Pieces)) {
		if f.symbol(id) == symbol {
			return id, nil
		}
	}
	if id := slices.IndexFunc(f.prog.Pieces, func(p core.Piece) bool { return p.Symbol == symbol }); id >= 0 {
		return core.PieceID(id), nil
	}
	if symbol == f.blocked() {
		return 0, fmt.Errorf("%s blocks a cell, which needs a hole there or a neutral piece in the ruleset", Quote(symbol))
	}
	return 0, fmt.Errorf("no piece is written %s", Quote(symbol))
}

func (f *fen) formatRows() string {
	var rows []string
	for _, cells := range f.rows() {
		var row strings.Builder
		empty := 0
		for i, cell := range cells {
			switch {
			case cell == core.NoCell:
				row.WriteString(f.blocked())
			case f.pos.Cells[cell] != core.NoPiece:
				row.WriteString(f.symbol(f.pos.Cells[cell]))
			case i+1 < len(cells) && cells[i+1] != core.NoCell && f.pos.Cells[cells[i+1]] == core.NoPiece:
				empty++
			default:
				row.WriteString(strconv.Itoa(empty + 1))
				empty = 0
			}
		}
		rows = append(rows, row.String())
	}
	fields := []string{strings.Join(rows, "/") + f.formatHands(), f.sides[f.side(f.pos.Turn)].Letter}
	for _, field := range f.prog.Notation.Fields {
		if field.Role != core.ClockRole {
			fields = append(fields, cmp.Or(f.formatMarks(field.Role), "-"))
		}
	}
	return fmt.Sprintf("%s %d %d", strings.Join(fields, " "), *f.clock(), f.number)
}

func (f *fen) formatHands() string {
	var held strings.Builder
	for id, n := range f.pos.Hands {
		if n != core.Unlimited {
			held.WriteString(strings.Repeat(f.symbol(core.PieceID(id)), min(n, core.MaxCells)))
		}
	}
	if held.Len() == 0 {
		return ""
	}
	return "[" + held.String() + "]"
}

func (f *fen) formatMarks(role core.Role) string {
	switch marks := f.marks(role); {
	case marks == nil:
		return ""
	case role == core.RightsRole:
		return f.formatRights(*marks)
	default:
		return (&codec{prog: f.prog}).formatCells(marks.Has)
	}
}

// parseRows reads FEN or EPD. Fields may be left off the end.
func (f *fen) parseRows(text string) (err error) {
	fields := strings.Fields(text)
	next := func() (field string) {
		if len(fields) > 0 {
			field, fields = strings.TrimSuffix(fields[0], ";"), fields[1:]
		}
		return field
	}
	if err := f.parseBoard(next()); err != nil || len(fields) == 0 {
		return err
	}
	if f.pos.Turn, err = f.sideLettered(next()); err != nil {
		return err
	}
	for _, field := range f.prog.Notation.Fields {
		if field.Role == core.ClockRole {
			continue
		}
		if err := f.parseMarks(field.Role, next()); err != nil {
			return err
		}
	}
	for len(fields) > 0 && fields[0] == "-" { // Some programs write the fields of chess for every game.
		next()
	}
	counters := map[string]*int{"hmvc": f.clock(), "fmvn": &f.number}
	for _, name := range []string{"hmvc", "fmvn"} {
		if len(fields) == 0 || fileOf(rune(fields[0][0])) > 0 {
			break
		}
		if *counters[name], err = number(next(), 0); err != nil {
			return err
		}
	}
	operations := strings.Join(fields, " ")
	if operations != "" && (!strings.Contains(operations, ";") || fileOf(rune(operations[0])) == 0) {
		return fmt.Errorf("%s does not belong here", Quote(operations))
	}
	for _, operation := range epdCounter.FindAllStringSubmatch(operations, -1) {
		if *counters[operation[1]], err = number(operation[2], 0); err != nil {
			return err
		}
	}
	return nil
}

func (f *fen) parseBoard(text string) error {
	text, held, _ := strings.Cut(strings.TrimSuffix(text, "]"), "[")
	rows, texts := f.rows(), strings.Split(text, "/")
	if len(texts) != len(rows) {
		return fmt.Errorf("the board has %d ranks, not %d", len(rows), len(texts))
	}
	for i, cells := range rows {
		if err := f.parseRow(cells, texts[i]); err != nil {
			return fmt.Errorf("rank %d, %s: %w", len(rows)-i, Quote(texts[i]), err)
		}
	}
	for _, symbol := range strings.TrimPrefix(held, "-") {
		piece, err := f.piece(string(symbol))
		if err != nil {
			return err
		}
		f.pos.Hands[piece] = min(f.pos.Hands[piece]+1, core.Unlimited)
	}
	return nil
}

func (f *fen) parseRow(cells []core.Cell, text string) (err error) {
	file := 0
	for _, item := range rowItem.FindAllStringSubmatch(text, -1) {
		width := 1
		switch symbol := item[2]; {
		case symbol == "":
			width, err = number(item[1], 1)
		case file >= len(cells):
		case cells[file] != core.NoCell:
			f.pos.Cells[cells[file]], err = f.piece(symbol)
		case symbol != "-" && symbol != "*":
			err = fmt.Errorf("%s stands where the board has no cell", Quote(symbol))
		}
		if err != nil {
			return err
		}
		file += width
	}
	if file != len(cells) {
		return fmt.Errorf("the board has %d files, not %d", len(cells), file)
	}
	return nil
}

func (f *fen) parseMarks(role core.Role, text string) error {
	marks := f.marks(role)
	if marks == nil || text == "" || text == "-" {
		return nil
	}
	if role == core.RightsRole {
		return f.parseRights(marks, text)
	}
	cell := findCell(f.prog.Board, text)
	if cell == core.NoCell || f.pos.Cells[cell] != core.NoPiece {
		return fmt.Errorf("%s is not an empty cell, or -", Quote(text))
	}
	marks.Add(cell)
	return nil
}
