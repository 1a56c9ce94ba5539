package record

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/notation"
	"github.com/roka-games/roka/interp/record/internal/syntax"
)

// taflman is OpenTafl's letter for an ordinary piece.
const taflman = 't'

// otgItem is a run of empty cells or a piece, in a row of a position.
var otgItem = regexp.MustCompile(`\d{1,3}|.`)

// readOTGTags reads OpenTafl's tags. Of its rules, only the size, the start and the
// side that starts can be compared with a ruleset.
func (r *replayer) readOTGTags(tags []syntax.Tag) error {
	attackers := r.game().Notation().White
	defenders := (attackers + 1) % len(r.Players)
	results := map[string]string{"1": winFor(attackers).String(), "-1": winFor(defenders).String(), "0": drawn.String()}
	var rows []string
	turn, rowsLine := r.End.Turn(), r.line
	err := r.eachTag(tags, func(name, value string) error {
		switch name {
		case "result":
			value = cmp.Or(results[normalize(value)], "*")
		case "variant":
			r.checkOTGName(value)
			return nil
		case "position":
			rows, rowsLine = otgRows(value), r.line
			return nil
		case "rules":
			rules := map[string]string{}
			for entry := range strings.FieldsSeq(value) {
				key, setting, _ := strings.Cut(entry, ":")
				rules[key] = setting
			}
			turn = attackers
			if rules["atkf"] == "n" {
				turn = defenders
			}
			if rows == nil {
				rows, rowsLine = otgRows(rules["starti"]), r.line
				slices.Reverse(rows)
				rows = append(rows, otgRows(rules["start"])...)
			}
			r.checkOTGName(rules["name"])
			if size := rules["dim"]; size != "" {
				return r.checkSize(size, size)
			}
			return nil
		}
		r.setTag(strings.ToUpper(name[:1])+name[1:], value)
		return nil
	})
	if err != nil || len(rows) == 0 {
		return err
	}
	last := r.line
	r.line = rowsLine
	cells, err := r.otgCells(rows, attackers, defenders)
	if err == nil {
		err = r.setUp(cells, turn)
	}
	if err == nil {
		r.line = last
	}
	return err
}

func otgRows(position string) []string {
	return strings.FieldsFunc(position, func(r rune) bool { return r == '/' })
}

// checkOTGName warns if no word of a variant's name is in the game's title. The names
// are free text, so that is no proof of other rules.
func (r *replayer) checkOTGName(name string) {
	isOwn := func(word string) bool { return len(word) > 2 && r.isVariant(word) }
	if name != "" && !slices.ContainsFunc(notInName.Split(name, -1), isOwn) {
		r.warnf("the record's rules are called %s, and may not be those of %s", notation.Quote(name), r.game().Ruleset().Title())
	}
}

// otgCells reads rows such as 3tK2, from the first rank up. Capitals are the defenders'.
func (r *replayer) otgCells(rows []string, attackers, defenders int) ([]core.PieceID, error) {
	prog := programOf(r.game())
	cells := slices.Repeat([]core.PieceID{core.NoPiece}, len(prog.Board.Points))
	for rank, row := range rows {
		files := 0
		for _, item := range otgItem.FindAllString(row, -1) {
			if empty, err := strconv.Atoi(item); err == nil {
				files += empty
				continue
			}
			files++
			letter, owner := []rune(item)[0], attackers
			if unicode.IsUpper(letter) {
				owner = defenders
			}
			piece := otgPiece(prog, core.PlayerID(owner), unicode.ToLower(letter))
			if piece == core.NoPiece {
				return nil, fmt.Errorf("the position has a piece %q, which %s does not", item, prog.Title)
			}
			if cell, ok := cellAt(prog.Board, files, rank+1); ok {
				cells[cell] = piece
			}
		}
		if err := r.checkSize(strconv.Itoa(files), strconv.Itoa(len(rows))); err != nil {
			return nil, err
		}
	}
	return cells, nil
}

// otgPiece returns a side's most numerous piece for a taflman, and otherwise another
// whose name starts with the letter.
func otgPiece(prog *core.Program, owner core.PlayerID, letter rune) core.PieceID {
	pieces, counts := prog.PiecesOf(owner), prog.Start.PieceCounts()
	slices.SortStableFunc(pieces, func(a, b core.PieceID) int { return counts[b] - counts[a] })
	for i, piece := range pieces {
		if i == 0 && letter == taflman || i > 0 && strings.HasPrefix(strings.ToLower(prog.Pieces[piece].Name), string(letter)) {
			return piece
		}
	}
	return core.NoPiece
}
