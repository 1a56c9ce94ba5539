// Package wording puts the parts of a program into the words of a rulebook.
//
// It reads the core, not the source. So it says what is in force once variants
// and settings are applied, serves every front end, and words a user's own
// cursor code as it does the standard move with the same meaning. What it has
// no words for, it quotes as it was written.
package wording

import (
	"reflect"

	"github.com/roka-games/roka/internal/core"
)

const (
	// maxNodes bounds the trees that are put into words. Nobody could follow a
	// sentence made from a larger one.
	maxNodes = 200
	// maxSpeltOut is the most nodes of a zone or condition that is explained where
	// it is used. A larger one goes by its name.
	maxSpeltOut = 6
	// maxTerms bounds the names that each node is compared with.
	maxTerms = 50
)

// Describer speaks from the side of one player, whom it calls "the player". It is
// not safe for concurrent use.
type Describer struct {
	program *core.Program
	player  core.PlayerID
	// piece is the one whose move is being told, and is then called "it".
	piece core.PieceID
	// terms are the player's names to say in place of their meanings, and said
	// those that have been.
	terms, said []core.Term
	// lone marks the pieces of which there is never more than one.
	lone []bool
	// lines is the directions in which the board has lines.
	lines []core.Dir
	// levels is the player's lines by priority.
	levels []core.Level

	// faced says that some words were from the way that the player faces.
	faced bool
	// vague says that the words since it was cleared leave something out, and
	// literal that they follow the cursor step by step.
	vague, literal bool
}

// NewDescriber returns the describer of a player.
func NewDescriber(program *core.Program, player core.PlayerID) *Describer {
	v := &Describer{program: program, player: player, piece: core.NoPiece, lone: lonePieces(program), lines: linesOf(program.Board)}
	v.levels = program.Levels(player)
	for _, term := range program.Terms {
		if term.Player == player && len(v.terms) < maxTerms && larger(term.Meaning, maxSpeltOut) {
			v.terms = append(v.terms, term)
		}
	}
	return v
}

// maxSentence is the most bytes of words that still help more than the source does.
const maxSentence = 700

// Exactly says a set as Cell does, a condition or a number, and reports whether
// there are words for all of it.
func (v *Describer) Exactly(tree core.Node) (string, bool) {
	return v.exactly(tree, func() string {
		switch n := tree.(type) {
		case core.Set:
			return v.Cell(n)
		case core.Cond:
			return v.Cond(n)
		case core.Number:
			return v.Number(n)
		}
		return v.unsaid("")
	})
}

// exactly returns the words for a tree, if there are words for all of it.
func (v *Describer) exactly(tree core.Node, words func() string) (string, bool) {
	if v.vague, v.literal = false, false; larger(tree, maxNodes) {
		return "", false
	}
	said := len(v.said)
	if text := words(); !v.vague && len(text) <= maxSentence {
		return text, true
	}
	v.said = v.said[:said]
	return "", false
}

// unsaid returns a stand-in for something that has no words.
func (v *Describer) unsaid(standIn string) string {
	v.vague = true
	return standIn
}

// larger reports whether a tree has more than some number of nodes.
func larger(tree core.Node, nodes int) bool {
	return core.Any(tree, func(core.Node) bool {
		nodes--
		return nodes < 0
	})
}

func same(a, b core.Node) bool { return reflect.DeepEqual(a, b) }

func is[T any](value any) bool {
	_, ok := value.(T)
	return ok
}
