// Package zsg reads the saved games of Zillions of Games.
//
// A move is saved as what it does to the board, in no fixed order, and a chain
// of jumps as a line for each. So the text is never compared with roka's: it is
// applied to a copy of the board, and the legal move that gives the same pieces
// is played.
package zsg

import (
	"errors"
	"fmt"
	"strings"

	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/interp/internal/notation"
)

// Signature starts every Zillions saved game.
const Signature = "Zillions Save Game File"

// Save is a saved game whose moves have not yet been parsed.
type Save struct {
	// RulesFile is a path on the computer that made the save.
	RulesFile, Variant string
	// Lines are the edits of the board and the moves.
	Lines []Line
}

// Line is a line of the file that is neither blank nor a comment, trimmed.
type Line struct {
	// Number counts from one.
	Number int
	Text   string
}

// Error is the line at which a save stops making sense.
type Error struct {
	Line int
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

// Parse splits a text into its header and its other lines. It reports whether the
// text starts as a Zillions saved game does.
func Parse(text string) (*Save, bool) {
	save, signed, number := new(Save), false, 0
	for line := range strings.Lines(text) {
		number++
		line = strings.TrimSpace(line)
		key, value, _ := strings.Cut(line, "=")
		switch key := strings.TrimSpace(key); {
		case line == "" || line[0] == ';':
		case !signed && !strings.EqualFold(line[:min(len(line), len(Signature))], Signature):
			return nil, false
		case !signed:
			signed = true
		case save.Lines == nil && strings.EqualFold(key, "RulesFile"):
			save.RulesFile = strings.TrimSpace(value)
		case save.Lines == nil && strings.EqualFold(key, "VariantName"):
			save.Variant = strings.Join(strings.Fields(value), " ")
		default:
			save.Lines = append(save.Lines, Line{number, plaintext.NormalizeName(line)})
		}
	}
	return save, signed
}

// editWords returns the words of a line in parentheses, which changes the board
// outside the rules.
func (l Line) editWords() (words []string, ok bool) {
	inside, opened := strings.CutPrefix(l.Text, "(")
	inside, closed := strings.CutSuffix(inside, ")")
	return strings.Fields(inside), opened && closed
}

// moveWords returns the words of a move, after its number and before any comment.
func (l Line) moveWords() ([]string, error) {
	if _, isEdit := l.editWords(); isEdit {
		return nil, errors.New("the board was edited during the game, which roka cannot follow")
	}
	text, _, _ := strings.Cut(l.Text, ";")
	rest := strings.TrimLeft(text, "0123456789")
	words := strings.Fields(strings.TrimPrefix(rest, "."))
	if rest == text || !strings.HasPrefix(rest, ".") || len(words) == 0 {
		return nil, fmt.Errorf("a number, a full stop and a move should be here, not %s", notation.Quote(l.Text))
	}
	return words, nil
}
