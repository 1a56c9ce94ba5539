package check

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/diag"
)

func TestLinesAreLowered(t *testing.T) {
	empty, anyEnemy := core.Vacant{}, core.NonEmpty{Of: blacks}
	onward := core.Go{Dirs: core.Ahead{}, To: empty}
	goNorth := core.Go{Dirs: north, To: empty}
	for block, want := range map[string]core.Action{
		"step forward":               stepTo(north, empty),
		"step north within a1:a3":    stepTo(north, core.Intersection{A: empty, B: cells(0, 3, 6)}),
		"jump north":                 seq(core.Go{Dirs: north, To: blacks}, core.Capture{Cells: core.Cursor{}}, onward, core.Land{}),
		"slide north":                seq(core.Face{Dirs: north}, core.Repeat{Body: onward, Optional: true}, onward, core.Land{}),
		"slide north exactly 1":      seq(core.Face{Dirs: north}, onward, core.Land{}),
		"slide north exactly 3":      seq(core.Face{Dirs: north}, core.Times{Body: onward, N: core.Literal(2)}, onward, core.Land{}),
		"go north":                   core.Go{Dirs: north, To: everywhere},
		"step north else step south": core.Else{First: stepTo(north, empty), Second: stepTo(south, empty)},
		"fly to nowhere else again":  core.Again{},
		"maybe again as twice":       core.Choice{Options: []core.Action{seq(core.Again{}, core.Label{Name: "twice"}), seq()}},
		"become king":                core.Change{Cells: core.Here{}, Into: []core.PieceID{whiteKing, whiteKing, blackKing, blackKing}},
		"convert b2":                 core.Change{Cells: cells(4), Into: []core.PieceID{whiteMan, whiteKing, whiteMan, whiteKing}},

		"remember here as start then take start": seq(core.Remember{Cells: core.Here{}}, core.Capture{Cells: core.Recalled{}, Later: true}),

		// An `if` cancels a line at its head, and skips an action in its tail.
		"step north if enemy":            seq(core.Check{Cond: anyEnemy}, goNorth, core.Land{}),
		"step north then again if enemy": seq(goNorth, core.Land{}, core.If{Cond: anyEnemy, Then: core.Again{}}),
		// One that asks about the heading is tested once there is one.
		"step north if beside(enemy, behind)": seq(
			core.Face{Dirs: north},
			core.Check{Cond: core.NonEmpty{Of: core.Beside{Of: blacks, Dirs: core.Reversed{Of: core.Ahead{}}}}},
			onward, core.Land{}),
	} {
		assert.Equal(t, []core.Line{{Action: want, AnyPath: strings.Contains(block, "take")}}, linesOf(t, block, ""), block)
	}
}

func TestEachOwnerGetsLinesOfItsOwn(t *testing.T) {
	pieces := withoutSources(compile(t, "piece man { step forward to enemy }").Pieces)
	assert.Equal(t, []core.Line{{Action: stepTo(north, blacks)}}, pieces[whiteMan].Lines)
	assert.Equal(t, []core.Line{{Action: stepTo(south, whites)}}, pieces[blackMan].Lines)
}

func TestThePreludeDoesNotSeeTheRulesetsNames(t *testing.T) {
	assert.Equal(t,
		[]core.Line{{Action: stepTo(north, core.Vacant{})}, {Action: stepTo(north, cells(4))}},
		linesOf(t, "step north; step north to empty", "zone empty = b2"))
}

func TestARuleKeepsItsLinesApartOnlyAtTopLevel(t *testing.T) {
	up, down := stepTo(north, core.Vacant{}), stepTo(south, core.Vacant{})
	const rules = "rule urgent { must step north; step south }\nrule either { step north; step south }"
	for block, want := range map[string][]core.Line{
		"urgent":              {{Action: up, Priority: core.Must}, {Action: down}},
		"must first urgent":   {{Action: up, Priority: core.MustFirst}, {Action: down, Priority: core.MustFirst}},
		"must longest either": {{Action: up, Priority: core.Must, Longest: true, AnyPath: true}, {Action: down, Priority: core.Must, Longest: true, AnyPath: true}},
		"again then either":   {{Action: seq(core.Again{}, core.Choice{Options: []core.Action{up, down}})}},
	} {
		assert.Equal(t, want, linesOf(t, block, rules), block)
	}
}

func TestAnActionKeepsTheCallsThatLedToIt(t *testing.T) {
	line := compile(t, "rule march { step north }\npiece man { march }").Pieces[whiteMan].Lines[0]
	land := core.Flatten(line.Action)[1].Source()
	assert.Equal(t, core.PreludeFile, land.File)
	assert.Equal(t, []diag.Call{
		{Name: "step", Pos: diag.Pos{Filename: "test.roka", Line: 4, Column: 14}},
		{Name: "march", Pos: diag.Pos{Filename: "test.roka", Line: 5, Column: 13}},
	}, land.Calls())
}

func TestALineThatFoldsToFailureIsDropped(t *testing.T) {
	const more = "setting leaping = no\npiece man {\nhop if leaping\nstep to nowhere\nstep }"
	man := compile(t, more).Pieces[whiteMan]
	require.Len(t, man.Lines, 1)
	require.Len(t, man.Disabled, 1)
	assert.Equal(t, "hop if leaping", man.Disabled[0].Text)

	warnings, dead := Lint(input(t, more))
	assert.Contains(t, messages(warnings), "this line can never apply")
	assert.Equal(t, man.Disabled, dead)
}

func TestWhereALineStartsIsInferred(t *testing.T) {
	for block, want := range map[string][]bool{
		"step":                          {false},
		"fly":                           {false},
		"drop":                          {true},
		"drop then step":                {true},
		"drop if hand > 0":              {true},
		"drop on beside(here)":          {false},
		"pick mine then grab then drop": {false},
		"pick empty then create king":   {false},
		"drop else step":                {false, true},
	} {
		var fromHand []bool
		for _, line := range linesOf(t, block, "") {
			fromHand = append(fromHand, line.FromHand)
		}
		assert.Equal(t, want, fromHand, block)
	}
}

// These have the effects of the nodes that they embed, and types that no switch names.
type (
	otherLand  struct{ core.Land }
	otherPick  struct{ core.Pick }
	otherPut   struct{ core.Put }
	otherFace  struct{ core.Face }
	otherHere  struct{ core.Here }
	otherStuck struct{ core.Stuck }
)

func TestUnknownNodesAreJudgedByTheirEffects(t *testing.T) {
	pick, put := otherPick{core.Pick{From: core.Vacant{}}}, otherPut{core.Put{FromHand: true}}
	fromBoard, fromHand := origins(seq(pick, put))
	assert.Equal(t, []bool{false, true}, []bool{fromBoard, fromHand})
	fromBoard, fromHand = origins(seq(pick, otherLand{}, put))
	assert.Equal(t, []bool{true, false}, []bool{fromBoard, fromHand})

	assert.Equal(t, "other here", firstWord(core.NonEmpty{Of: otherHere{}}, needsMove))
	assert.Equal(t, "other stuck", firstWord(core.Not{Of: otherStuck{}}, readsPlay(core.ReadsMoves)))
	assert.Empty(t, firstWord(core.NonEmpty{Of: core.Attacked{}}, readsPlay(core.ReadsMoves)))

	var diags diag.List
	newChecker(input(t, ""), &diags).guardAfterFacing(otherFace{core.Face{Dirs: north}}, core.Check{Cond: core.NonEmpty{Of: blacks}})
	assert.Equal(t, []string{"an `if` that asks about the direction cannot be used with the operation otherFace"}, messages(diags))
}
