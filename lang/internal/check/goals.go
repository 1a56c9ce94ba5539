package check

import (
	"regexp"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/internal/syntax"
	"github.com/roka-games/roka/lang/internal/variant"
)

// unnamed is the reason of a goal that has no name: "white wins by rule".
const unnamed = "rule"

var verdicts = map[string]core.Verdict{"wins": core.Wins, "loses": core.Loses, "draws": core.Draws}

func (c *checker) compileGoals(id core.PlayerID) {
	c.player, c.piece = id, core.NoPiece
	player, s := &c.program.Players[id], c.seats[id]
	pass := c.passes(player, s.Passes)
	if pass != core.Truth(false) {
		player.Pass = pass
	}
	for _, goal := range s.Goals {
		c.addGoal(goal, false)
	}
	for _, goal := range s.Blockade.Goals {
		c.addGoal(goal, true)
	}
	if !s.Blockade.Overridden {
		c.inherit(variant.Blockade, core.Negate(pass))
	}
	for _, goal := range s.Repetition.Goals {
		c.addGoal(goal, true)
	}
	if !s.Repetition.Overridden && c.program.Dice == nil {
		c.inherit(variant.Repetition, core.Truth(true))
	}
}

// passes returns when the player may pass. Unlike other conditions, it may be
// a plain `yes`.
func (c *checker) passes(player *core.Player, statements []*syntax.Passes) core.Cond {
	var pass core.Cond = core.Truth(false)
	defer c.leave(len(statements))
	c.enter(len(statements))
	for _, s := range statements {
		sc := c.begin(s.Pos)
		player.Passes = append(player.Passes, c.source(sc, s.Span))
		if _, ok := syntax.BoolLiteral(s.When); ok {
			pass = core.AnyOf(pass, c.as(condType, s.When, sc).cond)
		} else {
			pass = core.AnyOf(pass, c.goalCondition(s.When, sc))
		}
	}
	return pass
}

func (c *checker) addGoal(g *syntax.Goal, late bool) {
	sc, player, reason := c.begin(g.Pos), &c.program.Players[c.player], unnamed
	if g.Name != nil {
		reason = g.Name.Text
	}
	settingUses := c.settingUses
	if g.Keyword == "forbid" {
		c.context = inBan
	}
	when, source := c.goalCondition(g.When, sc), c.source(sc, g.Span)
	c.context = inGoal
	c.noteLiveness(source, when != core.Truth(false), c.settingUses != settingUses)
	switch {
	case when == core.Truth(false):
	case g.Keyword == "forbid":
		c.checkNoCircularity(when, core.ReadsMoves, g.When.Where().Pos)
		player.Bans = append(player.Bans, core.Ban{Source: source, Reason: reason, Sentence: c.sentence(g.Sentence), When: when})
	default:
		player.Goals = append(player.Goals, core.Goal{
			Source: source, Verdict: verdicts[g.Keyword], Reason: reason, Sentence: c.sentence(g.Sentence), When: when, Late: late,
		})
	}
}

// inherit adds one of the prelude's goals, to hold only with a further condition.
func (c *checker) inherit(name string, provided core.Cond) {
	sc, player := &scope{prelude: true, callSite: c.Merged.Start}, &c.program.Players[c.player]
	for _, statement := range c.Prelude.Statements {
		g, ok := statement.(*syntax.Goal)
		if !ok || g.Name.Text != name {
			continue
		}
		when := c.as(condType, g.When, sc).cond
		if core.Is[core.Stuck](when) && core.Is[core.Stuck](core.Negate(provided)) || provided == core.Truth(false) {
			return // the player passes instead
		}
		player.Goals = append(player.Goals, core.Goal{
			Source: c.source(sc, g.Span), Verdict: verdicts[g.Keyword], Reason: name, When: core.AllOf(when, provided), Late: true,
		})
	}
}

// goalCondition compiles a condition that is tested between moves.
func (c *checker) goalCondition(e syntax.Expr, sc *scope) core.Cond {
	cond := c.condition(e, sc)
	if word := firstWord(cond, needsMove); word != "" {
		c.errorf(sc, e.Where().Pos, "this depends on `%s`, which has a meaning only during a move", word).
			Hintf("name the pieces that you mean, as in `mine` or `king`")
	}
	return cond
}

// checkNoCircularity refuses, in what decides the legal moves, the conditions that
// read the legal moves or, as the caller says, those that were played.
func (c *checker) checkNoCircularity(n core.Node, refused core.Effects, pos syntax.Pos) {
	word := firstWord(n, readsPlay(refused))
	switch word {
	case "":
	case "repeated":
		c.diags.Errorf(pos, "this depends on `repeated`, which only goals, `forbid` and `passes` may use").
			Hintf("to bar a move that brings back a position, write `forbid when repeated(2)`")
	default:
		c.diags.Errorf(pos, "this depends on `%s`, which only goals and `passes` may use", word).
			Hintf("for a move that is allowed only when another is not, use `else` or `must`")
	}
}

// needsMove reports whether a node reads the move being made. The heading is let
// off, since `along` gives it a value anywhere.
func needsMove(n core.Node) bool {
	return core.OwnEffects(n).Has(core.ReadsMoveState &^ core.ReadsHeading)
}

// readsPlay returns a test for a node with some effects. Attacked and CannotMove do not recur:
// to the lines that they try, they are empty and false.
func readsPlay(effects core.Effects) func(core.Node) bool {
	return func(n core.Node) bool {
		return !core.Is[core.Attacked](n) && !core.Is[core.CannotMove](n) && core.OwnEffects(n).Has(effects)
	}
}

var innerCapital = regexp.MustCompile(`\B[A-Z]`)

// firstWord returns the word for the first node of a tree that matches, or "". The
// nodes are named for their words: EveryoneStuck is `everyone stuck`.
func firstWord(tree core.Node, match func(core.Node) bool) string {
	var last core.Node
	found := core.Any(tree, func(n core.Node) bool {
		last = n
		return match(n)
	})
	if !found {
		return ""
	}
	return strings.ToLower(innerCapital.ReplaceAllString(core.NameOf(last), " $0"))
}
