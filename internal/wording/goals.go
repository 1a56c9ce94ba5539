package wording

import (
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
)

// unnamed is the reason of a goal that has no name.
const unnamed = "rule"

// Goal says a way for the game to end, as a sentence.
func (d *Describer) Goal(goal core.Goal) string {
	outcome := map[core.Verdict]string{core.Wins: "the player wins", core.Loses: "the player loses", core.Draws: "the game is drawn"}
	if goal.Sentence != "" {
		return sentence(outcome[goal.Verdict] + " when " + d.captioned(goal.When, goal.Sentence))
	}
	return sentence(phrase(outcome[goal.Verdict], by(goal.Reason), d.when("when", goal.When, goal.Source)))
}

// Ban says what no move may bring about, as a sentence.
func (d *Describer) Ban(ban core.Ban) string {
	if ban.Sentence != "" {
		return sentence("a move is forbidden if, after it, " + d.captioned(ban.When, ban.Sentence))
	}
	return sentence(phrase("a move is forbidden", d.when("if, after it,", ban.When, ban.Source), either(by(ban.Reason) == "", "", "("+humanize(ban.Reason)+")")))
}

// Pass says when the player may pass, as a sentence. It is empty if never.
func (d *Describer) Pass() string {
	player := d.program.Players[d.player]
	switch {
	case player.Pass == nil:
		return ""
	case core.Is[core.Truth](player.Pass):
		return "The player may always pass."
	case same(player.Pass, core.Stuck{Player: d.player}):
		return "The player passes when there is no other move."
	}
	return sentence("the player may pass " + d.when("when", player.Pass, player.Passes...))
}

func by(reason string) string {
	return either(reason == "" || reason == unnamed, "", "by "+humanize(reason))
}

// captioned says a condition. Its author's sentence comes first if the words are long, and
// stands alone if there are none.
func (d *Describer) captioned(cond core.Cond, authored string) string {
	words, ok := d.Exactly(cond)
	if ok && len(words) <= maxCause {
		return words
	}
	sides := strings.NewReplacer("`mine`", "the player", "`enemy`", d.playerName(d.program.After(d.player, 0)))
	return sides.Replace(authored) + either(ok, "; that is, "+words, "")
}

// when says a condition after a conjunction, or else quotes its sources.
func (d *Describer) when(conjunction string, cond core.Cond, sources ...*core.Source) string {
	if words, ok := d.exactly(cond, func() string { return d.Cond(cond) }); ok {
		return conjunction + " " + words
	}
	return phrase("as the rules say:", series(xslices.Map(sources, func(s *core.Source) string { return "`" + s.Text + "`" }), "or"))
}

// Captivity says whose hand a captured piece goes to, as a sentence. It is empty
// if the piece leaves the game.
func (d *Describer) Captivity(id core.PieceID) string {
	piece := d.program.Pieces[id]
	var destinations []string
	for captor, kept := range piece.Captive {
		if kept == core.NoPiece || core.PlayerID(captor) == piece.Owner {
			continue
		}
		destination := either(d.program.Pieces[kept].Owner == piece.Owner, "back to its owner's hand", "to its captor's hand")
		if d.program.Pieces[kept].Name != piece.Name {
			destination += " as " + Indefinite(d.Piece(kept))
		}
		if !slices.Contains(destinations, destination) {
			destinations = append(destinations, destination)
		}
	}
	return either(destinations == nil, "", "When captured, it goes "+series(destinations, "or")+".")
}
