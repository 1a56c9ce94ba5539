package check

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/diag"
)

func TestGoalsEndWithThoseOfThePrelude(t *testing.T) {
	blockade := core.Goal{Verdict: core.Loses, Reason: "blockade", When: core.Stuck{Player: 1}, Late: true}
	repetition := core.Goal{Verdict: core.Draws, Reason: "repetition", When: core.Repeated{Times: 3}, Late: true}
	anyWhite := core.NonEmpty{Of: whites}
	unlessPassing := blockade
	unlessPassing.When = core.And{A: blockade.When, B: core.Not{Of: anyWhite}}
	for more, want := range map[string][]core.Goal{
		"":                            {blockade, repetition},
		"wins when no enemy":          {{Verdict: core.Wins, Reason: "rule", When: core.Not{Of: anyWhite}}, blockade, repetition},
		"wins when nowhere":           {blockade, repetition},
		"without goal repetition":     {blockade},
		"wins by blockade when stuck": {{Verdict: core.Wins, Reason: "blockade", When: blockade.When, Late: true}, repetition},
		"passes when stuck":           {repetition},
		"passes when yes":             {repetition},
		"passes when enemy":           {unlessPassing, repetition},
	} {
		assert.Equal(t, want, withoutSources(compile(t, more).Players[1].Goals), more)
	}
}

func TestAForbiddenConditionIsABan(t *testing.T) {
	black := withoutSources(compile(t, "forbid by check when mine in king in attacked").Players[1])
	inCheck := core.NonEmpty{Of: core.Intersection{A: holding(blackKing), B: core.Attacked{As: blackMan}}}
	assert.Equal(t, []core.Ban{{Reason: "check", When: inCheck}}, black.Bans)
}

func TestTheStartPosition(t *testing.T) {
	start := compile(t, `
		piece king at rank(1) in side(right) 2 in hand
		marker holy at centre
		counter score per player = lowest_rank(last_rank)`).Start
	const none = core.NoPiece
	assert.Equal(t, []core.PieceID{whiteMan, none, whiteKing, none, none, none, blackKing, none, blackMan}, start.Cells)
	assert.Equal(t, []int{0, 2, 0, 2}, start.Hands)
	assert.Equal(t, []core.CellSet{core.SetOf(4)}, start.Marks)
	assert.Equal(t, [][]int{{3, 1}}, start.Counters)
}

func TestAnErrorIsReportedOnceAndAtTheAuthorsLine(t *testing.T) {
	var diags diag.List
	Check(input(t, "piece man {\nslide to nowher if count(nowher) > 99\nstep 3 }"), &diags)
	var lines []int
	for _, d := range diags {
		assert.Equal(t, "test.roka", d.Pos.Filename)
		lines = append(lines, d.Pos.Line)
	}
	assert.Equal(t, []int{5, 5, 6}, lines)
}

func TestTautologiesAreFoundBySplittingCases(t *testing.T) {
	for cond, want := range map[string]bool{
		"count(mine) < 3 or count(mine) >= 3":            true,
		"count(mine) < 3 or 2 < count(mine)":             true,
		"count(mine) < 3 or count(mine) > 3":             false,
		"no mine or count(mine) > 0":                     true,
		"count(mine) < 9 or count(mine) = 9":             true,
		"count(mine) < 3 or count(enemy) >= 3":           false,
		"lowest_rank(mine) < 2 or 1 < lowest_rank(mine)": false, // An empty set has no rank.
	} {
		errors, _ := Errors(input(t, "wins when "+cond))
		assert.Equal(t, want, len(errors) > 0, cond)
	}
}

// chainOfZones returns zones from z_0 to z_n, each made of the one before.
func chainOfZones(n int, body string) string {
	zones := "zone z_0 = empty\n"
	for i := range n {
		zones += fmt.Sprintf("zone z_%d = %s\n", i+1, strings.ReplaceAll(body, "z", fmt.Sprint("z_", i)))
	}
	return zones + fmt.Sprint("wins when z_", n)
}

func TestInliningIsChargedToTheBudget(t *testing.T) {
	// Each level is a name and an `or` of two of the level below, so n levels make 2^(n+2) - 2 nodes.
	errors, work := Errors(input(t, chainOfZones(8, "z or z")))
	assert.Empty(t, errors)
	assert.Greater(t, work, 1022)
	assert.Less(t, work, 10*1022)

	errors, work = Errors(input(t, chainOfZones(40, "z or z")))
	assert.Equal(t, []string{"the ruleset is too large once its rules and zones are written out: the limit is 250000 parts"}, messages(errors))
	assert.Less(t, work, 2*maxSize)
}

func TestNestingIsLimited(t *testing.T) {
	// A name is one level, and the goal's use and `empty` are two more.
	errors, _ := Errors(input(t, chainOfZones(maxDepth-2, "z")))
	assert.Empty(t, errors)
	errors, _ = Errors(input(t, chainOfZones(maxDepth-1, "z")))
	assert.Equal(t, []string{"this is nested too deeply once its rules and zones are written out: the limit is 400 levels"}, messages(errors))
}
