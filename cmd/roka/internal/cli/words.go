package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/roka-games/roka/interp"
)

// pageWidth is where prose is wrapped, to fit the smallest usual terminal.
const pageWidth = 79

// status says whose turn it is, or how the game ended.
func status(state *interp.State) string {
	result, over := state.Result()
	if !over {
		return "To move: " + mover(state)
	}
	reason := ""
	if result.Reason != "" {
		reason = " by " + result.Reason
	}
	switch {
	case result.Winner != "":
		return "Game over: " + result.Winner + " won" + reason
	case lost(state.Game(), result):
		return "Game over: " + strings.Join(result.Losers, " and ") + " lost" + reason
	case len(result.Losers) > 0:
		return "Game over: drawn" + reason + ", after " + strings.Join(result.Losers, " and ") + " lost"
	}
	return "Game over: drawn" + reason
}

// lost reports whether every player has lost, as in a failed solitaire.
func lost(game *interp.Game, result interp.Result) bool {
	return len(result.Losers) == len(game.Players())
}

func mover(state *interp.State) string { return state.Game().Players()[state.Turn()] }

// namedMove is a legal move with its spelling.
type namedMove struct {
	move interp.Move
	text string
}

// namedMoves lists the legal moves in alphabetical order.
func namedMoves(state *interp.State) []namedMove {
	var moves []namedMove
	for _, move := range state.Moves() {
		moves = append(moves, namedMove{move, state.MoveText(move)})
	}
	slices.SortFunc(moves, func(a, b namedMove) int { return strings.Compare(a.text, b.text) })
	return moves
}

// moveTexts spells the legal moves. It is never nil, which JSON would print as null.
func moveTexts(state *interp.State) []string {
	texts := []string{}
	for _, move := range namedMoves(state) {
		texts = append(texts, move.text)
	}
	return texts
}

// counted writes a number with a noun that has a regular plural.
func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// wrap breaks a line of text at spaces to fit the page. The first line starts
// with one indent, and the others with another.
func wrap(text, first, rest string) string {
	var page strings.Builder
	page.WriteString(first)
	column := len(first)
	for i, word := range strings.Fields(text) {
		width := uniseg.StringWidth(word)
		switch {
		case i == 0:
		case column+1+width > pageWidth:
			page.WriteString("\n" + rest)
			column = len(rest)
		default:
			page.WriteByte(' ')
			column++
		}
		page.WriteString(word)
		column += width
	}
	return page.String() + "\n"
}

// indent moves every line that is not blank to the right.
func indent(text, margin string) string {
	var page strings.Builder
	for line := range strings.Lines(text) {
		if line != "\n" {
			page.WriteString(margin)
		}
		page.WriteString(line)
	}
	return page.String()
}
