package cli

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/roka-games/roka/cmd/roka/internal/session"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp"
)

// status says whose turn it is, or how the game ended.
func status(state *interp.State) string { return session.Status(state, "") }

func mover(state *interp.State) string { return state.Game().Players()[state.Turn()] }

// namedMove is a legal move with its spelling.
type namedMove struct {
	move interp.Move
	text string
}

// namedMoves lists the legal moves in alphabetical order.
func namedMoves(state *interp.State) []namedMove {
	moves := xslices.Map(state.Moves(), func(move interp.Move) namedMove { return namedMove{move, state.MoveText(move)} })
	slices.SortFunc(moves, func(a, b namedMove) int { return strings.Compare(a.text, b.text) })
	return moves
}

// spellLine spells a variation, by playing it on a copy of its position. It is never
// nil, which JSON would print as null.
func spellLine(from *interp.State, line []interp.Move) ([]string, error) {
	state, texts := from.Clone(), []string{}
	for _, move := range line {
		texts = append(texts, state.MoveText(move))
		if err := state.Play(move); err != nil {
			return nil, err
		}
	}
	return texts, nil
}

// grouped writes a number with commas between its thousands.
func grouped(n uint64) string { return humanize.Comma(int64(n)) }

func plies(n int) string {
	if n == 1 {
		return "1 ply"
	}
	return fmt.Sprintf("%d plies", n)
}

// indent moves every line that is not blank to the right.
func indent(text, margin string) string {
	return regexp.MustCompile(`(?m)^.`).ReplaceAllString(text, margin+"$0")
}
