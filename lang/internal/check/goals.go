package check

import (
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
	if !known(pass, false) {
		player.Pass = pass
	}
	for _, goal := range s.Goals {
		c.addGoal(goal, false)
	}
	for _, goal := range s.Blockade.Goals {
		c.addGoal(goal, true)
	}
	if !s.Blockade.Changed {
		c.inherit(variant.Blockade, not(pass))
	}
	for _, goal := range s.Repetition.Goals {
		c.addGoal(goal, true)
	}
	if !s.Repetition.Changed {
		c.inherit(variant.Repetition, core.Truth(true))
	}
}

func isStuck(cond core.Cond) bool {
	_, ok := cond.(core.Stuck)
	return ok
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
		if _, ok := syntax.Answer(s.When); ok {
			pass = or(pass, c.as(condSort, s.When, sc).cond)
		} else {
			pass = or(pass, c.outsideMoves(s.When, sc))
		}
	}
	return pass
}

func (c *checker) addGoal(g *syntax.Goal, late bool) {
	sc, player, reason := c.begin(g.Pos), &c.program.Players[c.player], unnamed
	if g.Name != nil {
		reason = g.Name.Text
	}
	settings := c.settings
	when, source := c.outsideMoves(g.When, sc), c.source(sc, g.Span)
	switch c.noteFate(source, !known(when, false), c.settings != settings); {
	case known(when, false):
	case g.Keyword == "forbid":
		c.checkMoveWords(when, g.When.Where().Pos)
		player.Bans = append(player.Bans, core.Ban{Source: source, Reason: reason, When: when})
	default:
		player.Goals = append(player.Goals, core.Goal{
			Source: source, Verdict: verdicts[g.Keyword], Reason: reason, When: when, Late: late,
		})
	}
}

// inherit adds one of the prelude's goals, to hold only with a further condition.
func (c *checker) inherit(name string, provided core.Cond) {
	sc, player := &scope{prelude: true, blame: c.Outline.Start}, &c.program.Players[c.player]
	for _, statement := range c.Prelude.Statements {
		g, ok := statement.(*syntax.Goal)
		if !ok || g.Name.Text != name {
			continue
		}
		when := c.as(condSort, g.When, sc).cond
		if isStuck(when) && isStuck(not(provided)) || known(provided, false) {
			return // the player passes instead
		}
		player.Goals = append(player.Goals, core.Goal{
			Source: c.source(sc, g.Span), Verdict: verdicts[g.Keyword], Reason: name, When: and(when, provided), Late: true,
		})
	}
}

// outsideMoves compiles a condition that is tested between moves.
func (c *checker) outsideMoves(e syntax.Expr, sc *scope) core.Cond {
	cond := c.condition(e, sc)
	if word := firstWord(cond, movingWord); word != "" {
		c.errorf(sc, e.Where().Pos, "this depends on `%s`, which has a meaning only during a move", word).
			Hintf("name the pieces that you mean, as in `mine` or `king`")
	}
	return cond
}

// checkMoveWords refuses, in what decides the legal moves, the conditions that
// the legal moves decide.
func (c *checker) checkMoveWords(n core.Node, pos syntax.Pos) {
	if word := firstWord(n, finalWord); word != "" {
		c.diags.Errorf(pos, "this depends on `%s`, which only goals and `passes` may use", word).
			Hintf("for a move that is allowed only when another is not, use `else` or `must`")
	}
}

// firstWord returns the first word that a function finds for a node of a tree.
func firstWord(tree core.Node, wordFor func(core.Node) string) string {
	word := ""
	core.Any(tree, func(n core.Node) bool {
		word = wordFor(n)
		return word != ""
	})
	return word
}

func movingWord(n core.Node) string {
	switch n.(type) {
	case core.Here:
		return "here"
	case core.Cursor:
		return "cursor"
	case core.Origin:
		return "origin"
	case core.Visited:
		return "visited"
	case core.Taken:
		return "taken"
	}
	return ""
}

func finalWord(n core.Node) string {
	switch n.(type) {
	case core.Stuck:
		return "stuck"
	case core.EveryoneStuck:
		return "everyone stuck"
	case core.Repeated:
		return "repeated"
	}
	return ""
}
