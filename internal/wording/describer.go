package wording

import (
	"reflect"
	"slices"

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
	// maxSentence is the most bytes of words that still help more than the source does.
	maxSentence = 700
)

// Describer describes rules from the side of one player, whom it calls "the player".
// It is not safe for concurrent use.
type Describer struct {
	program *core.Program
	player  core.PlayerID
	// piece is the one whose move is being described, and is then called "it".
	piece core.PieceID
	// terms are the player's names to say in place of their meanings, and usedTerms
	// those that have been.
	terms, usedTerms []core.Term
	// unique marks the pieces of which there is never more than one.
	unique []bool
	// lineDirs are the directions in which the board has lines.
	lineDirs []core.Dir
	// levels is the player's lines by priority.
	levels []core.Level
	// slotNames and numberNames are those that the line being described gives, in quotes.
	slotNames   map[core.SlotID]string
	numberNames map[core.CounterID]string

	// impartial calls each side by its name, and none "the player" or "enemy".
	impartial bool

	// usedFacing says that some words were relative to the way that the player faces.
	usedFacing bool
	// incomplete says that the description in progress leaves something out, and
	// stepwise that it follows the cursor step by step.
	incomplete, stepwise bool
}

// NewDescriber returns the describer of a player.
func NewDescriber(program *core.Program, player core.PlayerID) *Describer {
	d := &Describer{program: program, player: player, piece: core.NoPiece, unique: uniquePieces(program)}
	d.lineDirs = slices.DeleteFunc(program.Board.Lines(), func(dir core.Dir) bool { return !program.Board.HasLinks(dir) })
	d.levels = slices.DeleteFunc(program.Levels(player), func(l core.Level) bool { return l[0].Line.IsRoll() })
	for _, term := range program.Terms {
		if term.Player == player && len(d.terms) < maxTerms && largerThan(term.Meaning, maxSpeltOut) {
			d.terms = append(d.terms, term)
		}
	}
	return d
}

// Exactly says a set as Cell does, a condition or a number, and reports whether
// there are words for all of it.
func (d *Describer) Exactly(tree core.Node) (string, bool) {
	return d.exactly(tree, func() string {
		switch n := tree.(type) {
		case core.Set:
			return d.Cell(n)
		case core.Cond:
			return d.Cond(n)
		case core.Number:
			return d.Number(n)
		default:
			return d.placeholder("")
		}
	})
}

// exactly returns the words for a tree, if there are words for all of it.
func (d *Describer) exactly(tree core.Node, words func() string) (string, bool) {
	d.incomplete, d.stepwise = false, false
	if d.tooLarge(tree) {
		return "", false
	}
	usedTerms := len(d.usedTerms)
	if text := words(); !d.incomplete && len(text) <= maxSentence {
		return text, true
	}
	d.usedTerms = d.usedTerms[:usedTerms]
	return "", false
}

// placeholder returns a stand-in for something that has no words, and marks the
// description as incomplete.
func (d *Describer) placeholder(standIn string) string {
	d.incomplete = true
	return standIn
}

// largerThan reports whether a tree has more than some number of nodes.
func largerThan(tree core.Node, nodes int) bool {
	return core.Any(tree, func(core.Node) bool {
		nodes--
		return nodes < 0
	})
}

func same(a, b core.Node) bool { return reflect.DeepEqual(a, b) }
