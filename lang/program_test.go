package lang_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/core"
)

// foxLines compiles the fox's block in a variant of testdata/small.roka.
func foxLines(t *testing.T, block, rest string) []core.Line {
	t.Helper()
	return load(t, "player fox { piece fox { "+block+" } }\n"+rest+"\nextends \"small\"").Pieces[0].Lines
}

// shape writes the kinds of action in a tree.
func shape(action core.Action) string {
	name := strings.TrimPrefix(fmt.Sprintf("%T", action), "core.")
	var parts []core.Action
	switch a := action.(type) {
	case core.Sequence:
		name, parts = "", a.Steps
	case core.Choice:
		parts = a.Options
	case core.Else:
		parts = []core.Action{a.First, a.Second}
	case core.If:
		parts = []core.Action{a.Then}
	case core.Repeat:
		parts = []core.Action{a.Body}
	case core.Times:
		parts = []core.Action{a.Body}
	case core.Chain:
		parts = []core.Action{a.Body}
	default:
		return name
	}
	var shapes []string
	for _, part := range parts {
		shapes = append(shapes, shape(part))
	}
	return name + "(" + strings.Join(shapes, " ") + ")"
}

func TestShapesOfLines(t *testing.T) {
	for line, want := range map[string]string{
		"step then (step then (again))":               "(Go Land Go Land Again)",
		"slide":                                       "(Face Repeat(Go) Go Land)",
		"slide exactly 1":                             "(Face Go Land)",
		"slide exactly 3":                             "(Face Times(Go) Go Land)",
		"repeat step exactly 2":                       "Times((Go Land))",
		"chain jump if hand > 0":                      "(Check Chain((Go Capture Go Land)))",
		"step then again if hand > 0":                 "(Go Land If(Again))",
		"step then again if fewest > 0":               "(Go Land Again)",
		"step if fewest > 0 then again if fewest > 5": "(Go Land)",
		"step then again if hand > 0 else leave":      "(Go Land Else((Check Again) Capture))",
		"step then maybe again as twice":              "(Go Land Choice((Again Label) ()))",
		"step to nowhere else leave":                  "Capture",
	} {
		lines := foxLines(t, line, "")
		require.Len(t, lines, 1, line)
		assert.Equal(t, want, shape(lines[0].Action), line)
	}
}

func TestLinesThatCannotBeDoneAreRemoved(t *testing.T) {
	assert.Empty(t, foxLines(t, "must step if fast; slide exactly 0; step north except all; fly to a1 in b2", "setting fast = no"))
}

func TestChainsThatMustEndAreAccepted(t *testing.T) {
	for _, line := range []string{
		"chain jump", "chain step forward or forward_diagonal", "chain step to enemy", "chain hop north or east",
		"chain step to empty except visited", "face orthogonal then chain step ahead", "chain step within a2 c4",
		"chain (step north then step southeast)", "chain (step to empty except spent then mark as spent)", "repeat step",
	} {
		assert.Len(t, foxLines(t, line, "marker spent"), 1, line)
	}
}

func TestLinesFromTheHand(t *testing.T) {
	for line, want := range map[string][]bool{
		"step":                         {false},
		"drop":                         {true},
		"drop then step":               {true},
		"remove then drop":             {true},
		"step then drop":               {false},
		"drop on beside(here)":         {false},
		"go north then put":            {false},
		"remove":                       {false},
		"drop else step":               {false, true},
		"maybe step then drop":         {false, true},
		"drop if hand > 1 else remove": {false, true},
	} {
		var got []bool
		for _, compiled := range foxLines(t, line, "") {
			got = append(got, compiled.FromHand)
		}
		assert.Equal(t, want, got, line)
	}
}

func TestRulesKeepTheirPriorities(t *testing.T) {
	lines := foxLines(t, "hunt then again; must hunt", "rule hunt {\n step\n must first longest jump\n}")
	var got []string
	for _, line := range lines {
		got = append(got, fmt.Sprint(line.Source.Line, line.Priority, line.Longest, " ", shape(line.Action)))
	}
	assert.Equal(t, []string{
		"3 0 false (Go Land Again)", "4 2 true (Go Capture Go Land Again)",
		"3 1 false (Go Land)", "4 2 true (Go Capture Go Land)",
	}, got)
}

func TestActionsKnowTheirCalls(t *testing.T) {
	line := foxLines(t, "march", "rule march {\n  step  north # far\n    to empty\n}")[0]
	var calls []string
	for source := line.Action.(core.Sequence).Steps[1].Source(); source != nil; source = source.Caller {
		calls = append(calls, fmt.Sprintf("%s in %q of %s", source.Text, source.Rule, source.File))
	}
	assert.Equal(t, []string{`land in "step" of prelude.roka`, `step north to empty in "march" of test.roka`, `march in "" of test.roka`}, calls)
	assert.Equal(t, "test.roka:1:26", line.Source.String())
}

func TestConstantsAreFolded(t *testing.T) {
	p := load(t, "extends \"small\"\nwins when count(geese) < count(beside(a1) or run(a1, board, north)) - 1 and geese fill a4")
	geese := core.Holding{Pieces: []core.PieceID{1}}
	assert.Equal(t, core.And{
		A: core.Compare{A: core.Count{Of: geese}, B: core.Literal(4), Relation: core.Less},
		B: core.Not{Of: core.NonEmpty{Of: core.Difference{A: core.Constant{Cells: core.SetOf(12)}, B: geese}}},
	}, p.Players[1].Goals[0].When)
}

func TestConditionsThatAreTrueOnlySometimes(t *testing.T) {
	for _, text := range []string{
		"wins when fewest > 1",
		"setting goal = a1 or b1\nwins when fox in c3 or goal",
		"wins when no mine in goose",
		"wins when a1 in rank(1)",
		"passes when yes",
		"rule reach(n) { step if n > 1 }\nplayer fox { piece fox { reach 2 } }",
	} {
		assert.NotNil(t, load(t, "extends \"small\"\n"+text), text)
	}
}

func TestEmptyPartsReachTheInterpreterSafely(t *testing.T) {
	runTests(t, "test.roka", `
board { grid 3x3 only dark }
counter score per player
player one { piece man at a1 {
  step then capture beside(here, north) or along(north, run(here, empty, ahead)) or row(2, mine, east) or group(enemy, mine, east)
  add lowest_rank(nowhere) to score(rocks) then again
  flank north except north then flip opposite(north) then again if connected(empty, north)
} }
player two
neutral rocks
forbid when mine in attacked
test "only the step is left" { legal "a1-b2" }`)
}

func TestDescription(t *testing.T) {
	p := load(t, "extends \"small\"\nrule march {\n step\n jump # over\n}\nzone den = a1\nzone near = beside(fox)\npasses when stuck")
	var texts []string
	for _, source := range append(p.Definitions, p.Players[0].Passes...) {
		texts = append(texts, source.Text)
	}
	assert.Equal(t, []string{"rule march { step; jump }", "zone near = beside(fox)", "passes when stuck"}, texts)
	assert.Equal(t, []core.Zone{{Name: "den", Owner: core.NoPlayer, Cells: core.SetOf(0)}}, p.Zones)
}

func TestMadeUpSymbolsDiffer(t *testing.T) {
	p := load(t, "board { grid 1x1 }\nplayer white\nplayer black\n"+numbered(125, "piece man_%d\n"))
	symbols := make(map[string]bool)
	for _, piece := range p.Pieces {
		symbols[piece.Symbol] = true
	}
	assert.Len(t, symbols, core.MaxPieces)
}

func TestADieMayHaveANegativeFace(t *testing.T) {
	p := load(t, "extends \"small\"\ndie luck = -1, 0, 1\nmoves { roll luck }")
	assert.Equal(t, -1, p.Dice[0].Faces[2].Pips)
}
