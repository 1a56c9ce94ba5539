package wording

import (
	"fmt"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// maxCause is the most bytes of a cause that is put together from a condition.
const maxCause = 80

// Ending is how a game has ended.
type Ending struct {
	Winner core.PlayerID
	Losers []core.PlayerID
	// Goal, which is Player's, ended it. If none did, it has only a Reason.
	Player core.PlayerID
	Goal   core.Goal
}

// Text says the outcome, and then the goal's sentence, or else its condition if that has short
// and plain words, or else its name. holds tests a condition in the last position.
func (e Ending) Text(program *core.Program, holds func(core.Cond) bool) string {
	outcome := "drawn"
	switch {
	case e.Winner != core.NoPlayer:
		outcome = Wins(program, e.Winner)
	case len(e.Losers) == program.Seats():
		outcome = series(xslices.Map(e.Losers, func(p core.PlayerID) string { return Side(program, p) }), "and") + " lost"
	case len(e.Losers) > 0 && e.Goal.When == nil:
		outcome = "ended"
	}
	cause := e.Goal.Sentence
	if cause == "" && e.Goal.When != nil {
		cause = causeOf(program, e.Player, decisive(e.Goal.When, holds))
	}
	if cause == "" {
		return capitalized(phrase(outcome, by(e.Goal.Reason)))
	}
	return capitalized(outcome) + ": " + Sentence(program, e.Player, cause)
}

// decisive returns a condition that holds, without the alternatives that do not, and
// without saying who has just moved.
func decisive(cond core.Cond, holds func(core.Cond) bool) core.Cond {
	switch c := cond.(type) {
	case core.Or:
		if holds(c.A) {
			return decisive(c.A, holds)
		}
		return decisive(c.B, holds)
	case core.And:
		return core.AllOf(decisive(c.A, holds), decisive(c.B, holds))
	case core.JustMoved:
		return core.Truth(true)
	default:
		return cond
	}
}

// causeOf makes up a goal's sentence. It is empty if the words are long or
// hard to follow, or quote a name.
func causeOf(program *core.Program, player core.PlayerID, cond core.Cond) string {
	d := NewDescriber(program, player)
	d.terms, d.impartial = nil, true
	owns := func(set core.Set) bool {
		held, ok := set.(core.Holding)
		return ok && !slices.ContainsFunc(held.Pieces, func(id core.PieceID) bool { return program.Pieces[id].Owner != player })
	}
	some, _ := cond.(core.NonEmpty)
	if row, ok := some.Of.(core.Row); ok && owns(row.Of) {
		return fmt.Sprintf("`mine` has %d in a row", row.Length)
	}
	words, ok := d.Exactly(cond)
	negatedTwice := strings.HasPrefix(words, "no ") && strings.Contains(words, " not ")
	plain := ok && !negatedTwice && !core.Is[core.Truth](cond) && len(words) <= maxCause && !strings.ContainsAny(words, "\"`()_")
	return either(plain, words, "")
}

// Sentence returns the sentence of a player's goal or ban, with the sides named.
func Sentence(program *core.Program, player core.PlayerID, text string) string {
	for word, side := range map[string]core.PlayerID{"`mine`": player, "`enemy`": program.After(player, 0)} {
		name, many := sideName(program, side)
		if many {
			text = strings.NewReplacer(word+" has ", word+" have ", word+" is ", word+" are ", word+" was ", word+" were ").Replace(text)
		}
		possessive := either(name == "you", "your", name+either(many && strings.HasSuffix(name, "s"), "'", "'s"))
		text = strings.NewReplacer(word+"'s", possessive, word, name).Replace(text)
	}
	return text
}

// Side returns a player's name as a sentence has it: "White", "the fox", "the geese".
func Side(program *core.Program, player core.PlayerID) string {
	name, _ := sideName(program, player)
	return name
}

// Wins says that a player wins: "White wins", "The geese win".
func Wins(program *core.Program, player core.PlayerID) string {
	name, many := sideName(program, player)
	return capitalized(name) + either(many, " win", " wins")
}

// sideName also reports whether the name is a plural. One that is neither that nor the
// name of a piece is taken for a proper name.
func sideName(program *core.Program, player core.PlayerID) (name string, many bool) {
	name = humanize(program.Players[player].Name)
	lower := strings.ToLower(name)
	namesake := slices.IndexFunc(program.Pieces, func(p core.Piece) bool { return p.Owner == player && strings.EqualFold(humanize(p.Name), name) })
	switch plural, singular := grammar().IsPlural(lower), grammar().IsSingular(lower); {
	case program.Seats() == 1 && player == 0:
		return "you", true
	case slices.Contains([]string{"one", "two", "three", "four", "five", "six"}, lower):
		return "player " + name, false
	case slices.Contains(ordinals, lower):
		return "the " + name + " player", false
	case len(name) <= 2 || core.ColourNamed(lower) != 0:
	case plural && !singular:
		return "the " + name, true
	case namesake >= 0:
		return "the " + name, plural && !uniquePieces(program)[namesake]
	}
	return capitalized(name), false
}
