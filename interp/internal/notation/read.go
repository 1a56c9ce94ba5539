package notation

import (
	"regexp"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/internal/xslices"
)

var (
	moveNumber = regexp.MustCompile(`^\d{1,9}(?:\.+|\)|:$)`)
	// cellWithPoint starts a move on a board whose cells have names such as 1.2.
	cellWithPoint = regexp.MustCompile(`^\d+\.\d`)
	// An x separates when a cell follows it. Before a digit it is a file.
	separator = regexp.MustCompile(`([^@=])(?:[-–—×:,]|x(\pL))`)
	// numberLabels are chosen numbers, with what comes after them.
	numberLabels = regexp.MustCompile(`(?:=-?\d+)+($|[^\pL\d_]|x\pL)`)
)

// numberCharacters make up a word that only numbers the moves.
const numberCharacters = "0123456789.…"

// Split splits a list of moves at white space, and drops move numbers and the
// commas and semicolons between moves.
func Split(text string) []string {
	var moves []string
	for word := range strings.FieldsSeq(text) {
		if !cellWithPoint.MatchString(word) {
			word = moveNumber.ReplaceAllString(word, "")
		}
		word = strings.Trim(word, ",;")
		if strings.Trim(word, numberCharacters) != "" {
			moves = append(moves, word)
		}
	}
	return moves
}

// Match returns the indexes of the legal moves that a typed move may mean. It
// tries ever looser readings, and stops at the first that fits any.
func Match(typed string, legal []string) []int {
	joined := strings.Join(Split(typed), "")
	for _, text := range []string{typed, joined, moveNumber.ReplaceAllString(joined, "")} {
		if matches := xslices.Indices[int](legal, func(move string) bool { return move == text }); len(matches) > 0 {
			return matches
		}
	}
	if joined == "" {
		return nil
	}
	folded, bare := plaintext.Fold(joined), bareForm(joined)
	readings := []func(move string) bool{
		func(move string) bool { return plaintext.Fold(move) == folded },
		func(move string) bool { return bareForm(move) == bare },
		func(move string) bool { return bareForm(move) == "@"+bare },
		func(move string) bool {
			short := bareForm(numberLabels.ReplaceAllString(move, "$1"))
			return abbreviates(bare, short) || abbreviates("@"+bare, short)
		},
	}
	for _, fits := range readings {
		if matches := xslices.Indices[int](legal, fits); len(matches) > 0 {
			return matches
		}
	}
	return nil
}

// MayName returns a test of whether a typed move may Match one that starts or ends on a
// cell, so that the others need not be spelt.
func MayName(prog *core.Program, typed string) func(core.Cell) bool {
	bare := bareForm(strings.Join(Split(typed), ""))
	return func(cell core.Cell) bool {
		return cell == core.NoCell || strings.HasPrefix(bare, "x") || strings.Contains(bare, prog.Board.Points[cell].Name)
	}
}

// abbreviates reports whether a typed move is a legal one, perhaps with its label or
// number left out or cut short.
func abbreviates(typed, move string) bool {
	end := strings.IndexAny(move, "=/")
	if end < 0 {
		return typed == move
	}
	rest, ok := strings.CutPrefix(typed, move[:end])
	label := strings.TrimPrefix(move[end:], "=")
	return ok && strings.HasPrefix(label, strings.TrimPrefix(rest, "="))
}

// bareForm returns a move without letter case and separators.
func bareForm(move string) string {
	return separator.ReplaceAllString(plaintext.Fold(move), "$1$2")
}

// Plain returns moves or a position as they were meant, wherever they were copied
// from: decoded, with plain dashes, spaces and newlines, and without the quotation
// marks that a shell leaves in place when they are curly.
func Plain(text string) string {
	return strings.ReplaceAll(plaintext.Normalize(plaintext.Decode([]byte(text))), `"`, "")
}
