package find

import (
	"fmt"
	"strings"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/interp/internal/engine"
	"github.com/roka-games/roka/interp/internal/engine/kernel"
	"github.com/roka-games/roka/interp/internal/engine/walker"
	"github.com/roka-games/roka/interp/internal/memory"
	"github.com/roka-games/roka/interp/internal/notation"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/rulesets"
)

// puzzle is a ruleset and a condition.
type puzzle struct {
	Question
	// referee knows the condition only as a goal in a ruleset's text, and runs on the walker.
	referee engine.Machine
}

func load(text string) (*core.Unit, error) {
	ruleset, err := lang.Load("test.roka", []byte(text), lang.WithResolver(rulesets.Resolve))
	return opaque.Unwrap(ruleset), err
}

func question(text, condition string) (Question, error) {
	unit, err := load(text)
	if err != nil {
		return Question{}, err
	}
	prog := unit.Program
	var players []core.PlayerID
	for player := range core.PlayerID(prog.Seats()) {
		players = append(players, player)
	}
	asked, err := unit.SourceInfo.CompileQuery(condition, players)
	if err != nil {
		return Question{}, err
	}
	from, _ := kernel.New(prog)
	return NewQuestion(prog, from, asked), from.Load(prog.Start)
}

func testOptions(threads, firstRound int) Options {
	return Options{Threads: threads, Budget: memory.NewBudget(1 << 30), firstRound: firstRound}
}

func (p puzzle) meets(t require.TestingT, pos *core.Position) bool {
	require.NoError(t, p.referee.Load(pos))
	return p.referee.Result().Reason == "sought"
}

func (p puzzle) text(pos *core.Position) string { return notation.Format(p.Program, pos) }

// node is a position that the plain search has come to.
type node struct {
	pos   *core.Position
	plies int
	next  []*node
}

// explore is the plain search: breadth first, on the walker, by the positions' text.
func (p puzzle) explore(t require.TestingT) []*node {
	m := walker.New(p.Program)
	nodes := []*node{{pos: p.Program.Start}}
	known := map[string]*node{p.text(p.Program.Start): nodes[0]}
	for i := 0; i < len(nodes); i++ {
		ruling, err := walker.Analyse(p.Program, nodes[i].pos, nil)
		require.NoError(t, err)
		for _, move := range ruling.Moves {
			require.NoError(t, m.Load(move.After))
			text := p.text(m.Position())
			if known[text] == nil {
				known[text] = &node{pos: m.Position(), plies: nodes[i].plies + 1}
				nodes = append(nodes, known[text])
			}
			nodes[i].next = append(nodes[i].next, known[text])
		}
	}
	return nodes
}

func oneOf(t *rapid.T, label string, options ...string) string {
	return rapid.SampledFrom(options).Draw(t, label)
}

// madeUp draws a small game and a condition on it.
func madeUp(t *rapid.T) puzzle {
	rules := oneOf(t, "board", "board { grid 3x3 }", "board { grid 4x3 without a2 d2 c3 }", "board { grid 3x3 without b2 }") + "\n" +
		madeUpPlayer(t, "red", "man", "at a1", "at a1 c1", "at b1 1 in hand") +
		madeUpPlayer(t, "blue", "dog", "at b3", "at a3 b3", "2 in hand") +
		oneOf(t, "passing", "", "", "passes when stuck\n")
	goal := oneOf(t, "goal", "", "", "wins when mine in last_rank\n", "loses when count(mine) + hand = 0\n")
	condition := madeUpCondition(t, 2)

	q, err := question(rules+goal, condition)
	if err != nil {
		t.Skip(err) // Such as a condition that is always true.
	}
	referee, err := load(rules + "draws by sought when " + condition)
	require.NoError(t, err)
	return puzzle{q, walker.New(referee.Program)}
}

func madeUpPlayer(t *rapid.T, name, piece string, starts ...string) string {
	start := oneOf(t, "start", starts...)
	lines := []string{oneOf(t, "quiet move",
		"step orthogonal", "step forward or left", "step forward_diagonal", "slide orthogonal", "step orthogonal within edge",
		"fly to empty in dark", "step orthogonal if count(enemy) > 1", "slide exactly 2", "repeat hop",
	), oneOf(t, "other move",
		"", "", "must chain jump orthogonal", "jump", "step diagonal to enemy", "chain vault orthogonal", "step forward then flank",
		"hop then again", "step diagonal then convert beside(here, north) in enemy", "chain step diagonal to enemy",
	)}
	if strings.Contains(start, "hand") {
		lines = append(lines, oneOf(t, "drop", "drop", "must drop on rank(1)", "must first drop on edge then again if hand > 0"))
	}
	return fmt.Sprintf("player %s {\npiece %s %s {\n%s\n}\n}\n", name, piece, start, strings.Join(lines, "\n"))
}

func madeUpCondition(t *rapid.T, depth int) string {
	if depth > 0 && rapid.Bool().Draw(t, "joined") {
		return "(" + madeUpCondition(t, depth-1) + oneOf(t, "joint", " and ", " and ", " or ") + madeUpCondition(t, depth-1) + ")"
	}
	who := func() string { return oneOf(t, "who", "red", "blue", "mine", "enemy", "occupied") }
	where := func() string {
		return oneOf(t, "where", "c1", "a3 b3", "a1 b1", "rank(1)", "beside("+who()+", orthogonal)", "run("+who()+", empty, east)")
	}
	number := func() string {
		return oneOf(t, "number", "1", "2", "hand", "count("+who()+")", "count(empty) - 4", "count("+who()+" in "+where()+")",
			"lowest_rank("+who()+")", "highest_file("+who()+") + 1")
	}
	not := oneOf(t, "not", "", "", "not ")
	switch oneOf(t, "form", "stuck", "in", "fill", "compare", "other") {
	case "stuck":
		return oneOf(t, "stuck", "stuck", "(stuck and red in mine)", "(stuck and blue in mine)", "everyone stuck")
	case "in":
		return not + who() + oneOf(t, "operator", " in ", " except ") + where()
	case "fill":
		return not + who() + " fill " + where()
	case "compare":
		return not + number() + oneOf(t, "relation", " < ", " <= ", " = ", " != ", " > ", " >= ") + number()
	}
	return not + oneOf(t, "other", "row(2, "+who()+", orthogonal)", "row(3, "+who()+")", who()+" in row(2, occupied, north)", "connected("+who()+")",
		"(just moved and red in mine)")
}
