package notation

import (
	"fmt"

	"github.com/dustin/go-humanize/english"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/walker"
)

const (
	// maxListed is how many moves a message names.
	maxListed = 8
	// maxQuoted is how many characters of the user's text a message repeats.
	maxQuoted = 40
)

// Options is the legal moves of a position, with their texts.
type Options struct {
	Program  *core.Program
	Position *core.Position
	History  engine.History
	Moves    []walker.Move
	Spellings
}

// List joins some texts as a sentence would, leaving out all but the first few.
func List(texts []string, conjunction string) string {
	if others := len(texts) - maxListed; others > 1 {
		texts = append(texts[:maxListed:maxListed], fmt.Sprint(others, " others"))
	}
	return english.WordSeries(texts, conjunction)
}

// Quote makes the user's text safe and short enough for a message.
func Quote(text string) string { return fmt.Sprintf("%q", Clip(text, maxQuoted)) }

// Clip cuts a text short if it has more than some characters.
func Clip(text string, most int) string {
	if chars := []rune(text); len(chars) > most {
		return string(chars[:most]) + "…"
	}
	return text
}
