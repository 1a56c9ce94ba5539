package notation

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/internal/suggest"
	"github.com/roka-games/roka/internal/xslices"
)

var cellRange = regexp.MustCompile(`^([a-z])(\d{1,4}):([a-z])(\d{1,4})$`)

// parsePieces reads "king e1, pawn a2:h2, 2 pawn in hand". A kind holds until the
// next, and a player with one kind need not name it.
func (c *codec) parsePieces(player core.PlayerID, value string) error {
	ids := c.prog.PiecesOf(player)
	kinds := xslices.Map(ids, func(id core.PieceID) string { return c.prog.Pieces[id].Name })
	piece := core.NoPiece
	if len(ids) == 1 {
		piece = ids[0]
	}
	for _, words := range c.items(value) {
		inHand := len(words) >= 2 && sameName(strings.Join(words[len(words)-2:], " "), "in hand")
		if inHand {
			words = words[:len(words)-2]
		}
		var count string
		for i, word := range words {
			// Where a kind has the name of a cell or a number, its place tells which is meant.
			kind, kindIsDue := findName(kinds, word), len(ids) > 1 && i == 0 || inHand && count != ""
			switch {
			case inHand && count == "" && strings.ContainsAny(word[:1], "-0123456789") && (kind < 0 || i == 0):
				count = word
			case kind >= 0 && (kindIsDue && kinds[kind] == word || !c.cellNames[word]):
				piece = ids[kind]
			case !strings.ContainsAny(word, digits) && findCell(c.prog.Board, word) == core.NoCell:
				return unknown("piece of "+c.prog.Players[player].Name, word, kinds)
			default:
				if err := c.place(piece, word, kinds); err != nil {
					return err
				}
			}
		}
		if inHand {
			if err := c.hold(piece, count, kinds); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *codec) place(piece core.PieceID, word string, kinds []string) error {
	if piece != core.NoPiece && c.prog.Pieces[piece].Shaped {
		return c.placeShape(piece, word)
	}
	cells, err := c.parseCells(word)
	switch {
	case err != nil && (piece != core.NoPiece || !strings.Contains(word, "+")):
		return err
	case piece == core.NoPiece:
		return whichKind("stands on "+word, kinds)
	}
	return c.fill(cells, []core.PieceID{piece})
}

// fill puts a stack on each of some cells.
func (c *codec) fill(cells core.CellSet, stack []core.PieceID) error {
	for cell := range cells.Cells() {
		switch name := c.prog.Board.Points[cell].Name; {
		case c.pos.Cells[cell] == core.NoPiece:
			c.pos.SetStack(cell, stack)
		case c.prog.Stacks:
			return fmt.Errorf("two pieces stand on %s; write a stack once, from the bottom up, like %q", name, name+": 2 "+c.formatPiece(stack[0]))
		default:
			return fmt.Errorf("two pieces stand on %s", name)
		}
	}
	return nil
}

func (c *codec) hold(piece core.PieceID, count string, kinds []string) (err error) {
	switch {
	case piece == core.NoPiece:
		return whichKind("is in hand", kinds)
	case c.pos.Hands[piece] == core.Unlimited:
		return errors.New("this hand is unlimited, so leave it out")
	case c.pos.Hands[piece] != 0:
		return errors.New("the hand is given twice")
	case count == "":
		return errors.New(`say how many, as in "2 in hand"`)
	}
	c.pos.Hands[piece], err = number(count, 0)
	return err
}

func whichKind(where string, kinds []string) error {
	if len(kinds) == 0 {
		return errors.New("this player has no pieces")
	}
	return fmt.Errorf("say which kind of piece %s: %s", where, List(kinds, "or"))
}

func (c *codec) parseCellList(value string) (all core.CellSet, _ error) {
	for _, word := range c.words(value) {
		cells, err := c.parseCells(word)
		if err != nil {
			return all, err
		}
		all = all.Or(cells)
	}
	return all, nil
}

// parseCounter reads "3", "white 3, black 1" or "a1 4, b1:f1 2".
func (c *codec) parseCounter(scope core.Scope, values []int, value string) (err error) {
	if scope == core.PerGame {
		values[0], err = number(value, -core.MaxNumber)
		return err
	}
	for pair := range slices.Chunk(c.words(value), 2) {
		if len(pair) < 2 {
			return fmt.Errorf("%s needs a name before it or a number after it", Quote(pair[0]))
		}
		n, err := number(pair[1], -core.MaxNumber)
		if err != nil {
			return err
		}
		if scope == core.PerPlayer {
			player, err := c.player(pair[0], c.prog.Players)
			if err != nil {
				return err
			}
			values[player] = n
			continue
		}
		cells, err := c.parseCells(pair[0])
		if err != nil {
			return err
		}
		for cell := range cells.Cells() {
			values[cell] = n
		}
	}
	return nil
}

func (c *codec) parseOut(value string) error {
	for _, name := range c.words(value) {
		player, err := c.seat(name)
		if err != nil {
			return err
		}
		c.pos.Out = c.pos.Out.With(player)
	}
	return nil
}

func (c *codec) parseSeatInto(player *core.PlayerID) func(string) error {
	return func(value string) (err error) {
		*player, err = c.seat(value)
		return err
	}
}

// seat finds a player who takes turns.
func (c *codec) seat(name string) (core.PlayerID, error) {
	return c.player(name, c.prog.Players[:c.prog.Seats()])
}

func (c *codec) player(name string, among []core.Player) (core.PlayerID, error) {
	names := xslices.Map(among, func(player core.Player) string { return player.Name })
	if id := findName(names, name); id >= 0 {
		return core.PlayerID(id), nil
	}
	return 0, unknown("player", name, names)
}

// parseCells reads a cell, or a rectangle less what is off the board.
func (c *codec) parseCells(word string) (cells core.CellSet, _ error) {
	if cell := findCell(c.prog.Board, WithEdgeNames(c.prog.Board, word)); cell != core.NoCell {
		return core.SetOf(cell), nil
	}
	if corners := cellRange.FindStringSubmatch(plaintext.Fold(word)); corners != nil {
		file1, file2 := int(corners[1][0]-'a')+1, int(corners[3][0]-'a')+1
		rank1, _ := strconv.Atoi(corners[2])
		rank2, _ := strconv.Atoi(corners[4])
		for cell, point := range c.prog.Board.Points {
			if file, rank := fileAndRank(point); between(file, file1, file2) && between(rank, rank1, rank2) {
				cells.Add(core.Cell(cell))
			}
		}
	}
	if cells.Empty() {
		return cells, noSuchCell(c.prog.Board, Quote(word))
	}
	return cells, nil
}

// fileAndRank goes by a cell's name where it can, since a Zillions board may
// letter its files in any order.
func fileAndRank(point core.Point) (file, rank int) {
	name := strings.ToLower(point.Name)
	if rank, err := strconv.Atoi(name[1:]); err == nil && 'a' <= name[0] && name[0] <= 'z' {
		return int(name[0]-'a') + 1, rank
	}
	return 0, 0
}

func between(n, a, b int) bool { return min(a, b) <= n && n <= max(a, b) }

// items splits a value at its commas, and each item into words. A comma within
// the name of a cell or a piece, as Zillions allows, is left alone.
func (c *codec) items(value string) [][]string {
	isName := func(word string) bool {
		return c.cellNames[word] || slices.ContainsFunc(c.prog.Pieces, func(piece core.Piece) bool { return piece.Name == word })
	}
	items := [][]string{nil}
	for word := range strings.FieldsSeq(value) {
		parts := strings.Split(word, ",")
		if name := strings.TrimSuffix(word, ","); len(parts) > 1 && isName(word) {
			parts = []string{word}
		} else if len(parts) > 2 && isName(name) {
			parts = []string{name, ""}
		}
		for i, part := range parts {
			if i > 0 {
				items = append(items, nil)
			}
			if part != "" {
				items[len(items)-1] = append(items[len(items)-1], part)
			}
		}
	}
	return items
}

func (c *codec) words(value string) []string { return slices.Concat(c.items(value)...) }

// findName returns the index of a name or else of one that differs from it only
// in letter case, or -1.
func findName(names []string, name string) int {
	if i := slices.Index(names, name); i >= 0 {
		return i
	}
	return slices.IndexFunc(names, func(other string) bool { return sameName(other, name) })
}

func number(word string, least int) (int, error) {
	n, err := strconv.Atoi(word)
	if err != nil || n < least || n > core.MaxNumber {
		return 0, fmt.Errorf("%s is not a whole number from %d to %d", Quote(word), least, core.MaxNumber)
	}
	return n, nil
}

func sameName(a, b string) bool { return a == b || plaintext.Fold(a) == plaintext.Fold(b) }

func unknown(what, name string, known []string) error {
	if nearest, ok := suggest.Nearest(plaintext.Fold(Clip(name, maxQuoted)), known); ok {
		return fmt.Errorf("no %s is called %s; did you mean %s?", what, Quote(name), nearest)
	}
	return fmt.Errorf("no %s is called %s; write %s", what, Quote(name), List(known, "or"))
}
