package notation

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

const digits = "0123456789"

var (
	// enPassant is a remark after a move, or a word of its own.
	enPassant = regexp.MustCompile(`(?i)(^|\d)[+#]?(?:e\.?p\.?|\(e\.?p\.?\))$`)
	// cellsInARow is drops with nothing between them: f5d6c3.
	cellsInARow = regexp.MustCompile(`^\pL\d+\pL[\pL\d-]*\d$`)
)

// Words splits a list of a game's moves at white space. It drops move numbers and the
// commas and semicolons between moves, and nothing else.
func Words(prog *core.Program, text string) (words []string) {
	byFile := prog.Notation.Numbering == core.NumberedFiles
	numbered, fields := false, strings.Fields(text)
	for i, word := range fields {
		if byFile && !numbered && i == len(fields)-1 && text != "1." {
			word = strings.TrimSuffix(word, ".") // The full stop ends a sentence.
		}
		if _, rest, ok := CutMoveNumber(prog, word); ok {
			word, numbered = rest, true
		}
		word = strings.Trim(word, ",;")
		if isNumber(word) || !isFiller(word) {
			words = append(words, word)
		}
	}
	if !slices.ContainsFunc(words, isNumber) || rollsOrChoosesNumbers(prog) {
		return words
	}
	if bareNumbersCount(words, byFile) {
		return slices.DeleteFunc(words, isNumber)
	}
	return xslices.FlatMap(words, func(word string) []string {
		if file, _ := strconv.Atoi(word); byFile && isNumber(word) && !hasFile(prog.Board, file) {
			return Apart(prog, word, false)
		}
		return []string{word}
	})
}

// CutMoveNumber parts a word into a move number with its punctuation, and the rest. A number
// that stands alone is left to the caller: see NumbersAreMoves.
func CutMoveNumber(prog *core.Program, word string) (number int, rest string, ok bool) {
	prefix := moveNumber.FindString(word)
	startsWord := func(p core.Point) bool { return strings.Contains(p.Name, ".") && strings.HasPrefix(word, p.Name) }
	if prefix == "" || slices.ContainsFunc(prog.Board.Points, startsWord) {
		return 0, word, false
	}
	number, _ = strconv.Atoi(strings.TrimRight(prefix, ".):"))
	return number, word[len(prefix):], true
}

// NumbersAreMoves reports whether a number alone may be a move.
func NumbersAreMoves(prog *core.Program) bool {
	return prog.Notation.Numbering == core.NumberedFiles || rollsOrChoosesNumbers(prog)
}

func rollsOrChoosesNumbers(prog *core.Program) bool {
	isNumber := func(n core.Node) bool {
		label, ok := n.(core.Label)
		return ok && label.Number != nil
	}
	return prog.Dice != nil || slices.ContainsFunc(prog.OwnLines, func(l core.Line) bool { return core.Any(l.Action, isNumber) })
}

// isFiller reports whether a word is only dots, a number with those or a colon, or e.p.
func isFiller(word string) bool {
	return strings.Trim(strings.TrimLeft(word, digits), ".…:") == "" || strings.ContainsAny(word, "pP") && unmarked(word) == ""
}

func hasFile(board *core.Board, file int) bool {
	return slices.ContainsFunc(board.Points, func(p core.Point) bool { return p.File == file })
}

func isNumber(word string) bool { return word != "" && strings.Trim(word, digits) == "" }

// bareNumbersCount reports whether the numbers among some words count the moves: they
// rise, and a move follows each. Where a number can be a move, they must be 1, 2, 3.
func bareNumbersCount(words []string, byFile bool) bool {
	const mostDigits = 4
	last := 0
	for i, word := range words {
		if !isNumber(word) {
			continue
		}
		n, _ := strconv.Atoi(word)
		if n <= last || len(word) > mostDigits || byFile && n != last+1 || i+1 == len(words) || isNumber(words[i+1]) {
			return false
		}
		last = n
	}
	return true
}

// Apart splits a word that is no move into the moves that it may hold: those between
// its commas, its digits if they are files or, if drops may run together, its cells.
func Apart(prog *core.Program, word string, drops bool) []string {
	switch {
	case strings.ContainsAny(word, ",;"):
		return strings.FieldsFunc(word, func(r rune) bool { return r == ',' || r == ';' })
	case prog.Notation.Numbering == core.NumberedFiles && isNumber(word):
		return strings.Split(word, "")
	case drops && cellsInARow.MatchString(word):
		return strings.Fields(usualCell.ReplaceAllString(word, " $0 "))
	}
	return nil
}

// Compact returns one typed move without its number and blanks.
func Compact(prog *core.Program, typed string) string { return strings.Join(Words(prog, typed), "") }

// Unmarked returns a move without the marks after it, which say nothing that the
// position does not: praise, check, en passant, and OpenTafl's dashes for an escape.
func Unmarked(prog *core.Program, move string) string {
	move = unmarked(move)
	if bare := strings.TrimRight(move, "-"); prog.Notation.Style != core.ShortStyle && len(usualCell.FindAllString(bare, 2)) > 1 {
		return bare
	}
	return move
}

func unmarked(move string) string {
	move = strings.TrimRight(move, "!?+#*")
	if strings.ContainsAny(move, "pP") {
		return enPassant.ReplaceAllString(move, "$1")
	}
	return move
}
