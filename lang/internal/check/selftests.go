package check

import (
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// verb is how a line of a test is written.
type verb struct {
	name                 string
	verb                 core.TestVerb
	text, player, reason bool
	example              string
}

var verbs = []verb{
	{name: "position", verb: core.TestPosition, text: true, example: `"fox: d4; geese: d5; turn: fox"`},
	{name: "play", verb: core.TestPlay, text: true, example: `"d4-d3 c5-c4"`},
	{name: "legal", verb: core.TestLegal, text: true, example: `"d4-d3 d4-c4"`},
	{name: "allows", verb: core.TestAllows, text: true, example: `"d4-d3"`},
	{name: "refuses", verb: core.TestRefuses, text: true, example: `"d4-d5"`},
	{name: "reaches", verb: core.TestReaches, text: true, example: `"fox: d4; geese: d5; turn: fox"`},
	{name: "winner", verb: core.TestWinner, player: true, reason: true, example: "fox by feast"},
	{name: "loser", verb: core.TestLoser, player: true, reason: true, example: "fox by blockade"},
	{name: "drawn", verb: core.TestDrawn, reason: true, example: "by repetition"},
	{name: "ongoing", verb: core.TestOngoing},
}

func (c *checker) compileTests() {
	for _, t := range c.Merged.Tests {
		source := c.source(&scope{}, syntax.Span{Pos: t.Pos, EndPos: t.Name.EndPos})
		c.program.Tests = append(c.program.Tests, core.Test{Source: source, Name: t.Name.Text, Steps: xslices.Map(t.Steps, c.testStep)})
	}
}

func (c *checker) testStep(s *syntax.TestStep) core.TestStep {
	sc := &scope{}
	i, ok := c.indexOf(nameRef{&s.Verb, sc}, xslices.Map(verbs, func(v verb) string { return v.name }), "something that a test can do")
	if !ok {
		return core.TestStep{}
	}
	v := verbs[i]
	if v.text != (s.Texts != nil) || v.player != (s.Player != nil) || !v.reason && s.Reason != nil {
		c.diags.Errorf(s.Pos, "this is not how `%s` is written", v.name).Hintf("write it like `%s`", strings.TrimSpace(v.name+" "+v.example))
		return core.TestStep{}
	}
	step := core.TestStep{Source: c.source(sc, s.Span), Verb: v.verb}
	step.Text = strings.Join(xslices.Map(s.Texts, func(t *syntax.String) string { return plaintext.Normalize(t.Text) }), " ")
	if s.Player != nil {
		step.Text = s.Player.Text
		c.indexOf(nameRef{s.Player, sc}, c.playerNames(), aPlayer)
	}
	if s.Reason != nil {
		step.Reason = s.Reason.Text
	}
	return step
}
