package plan_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// spell writes legs by their hops: * marks a loop, and x a capture.
func spell(prog *core.Program, legs []plan.Leg) (all []string) {
	for _, leg := range legs {
		var words []string
		for _, hop := range leg.Hops {
			word := prog.Board.Directions[hop.Dir].Name
			if hop.Loop {
				word += "*"
			}
			if hop.Capture {
				word += " x"
			}
			words = append(words, word)
		}
		if leg.Anywhere != nil {
			words = append(words, "anywhere")
		}
		if leg.Put != nil {
			words = append(words, "put")
		}
		all = append(all, strings.Join(words, " "))
	}
	return all
}

func TestLinesAreUnrolledIntoLegs(t *testing.T) {
	for _, c := range []struct {
		rule    string
		legs    []string
		setwise bool
	}{
		{"step orthogonal", []string{"north", "east", "south", "west"}, true},
		{"slide north or east", []string{"north* north", "east* east"}, true},
		{"slide north exactly 3", []string{"north north north"}, true},
		{"jump west", []string{"west x west"}, true},
		{"chain jump west", []string{"west x west"}, true},
		{"fly", []string{"anywhere"}, true},
		{"drop", []string{"anywhere put"}, true},
		{"step north then step east", []string{"north"}, false},
		{"long_jump north", []string{"north* north x north* north"}, false},
		{"must longest jump west", []string{"west x west"}, false},
		// Both orders of the two hops end on one cell.
		{"go (north or east) then go (north or east) to empty then land", []string{"north north", "north east", "east north", "east east"}, false},
		{"go north to occupied then grab then step", nil, false},
		{"step north to beside(here, north)", nil, false},
	} {
		t.Run(c.rule, func(t *testing.T) {
			prog := game(t, c.rule, "step", "")
			line := firstLine(prog)
			assert.ElementsMatch(t, c.legs, spell(prog, line.Legs))
			assert.Equal(t, c.setwise, line.Setwise)
		})
	}
}

func TestLeadingChecksBecomeGuardAndSources(t *testing.T) {
	prog := game(t, "step north if here in rank(2) and count(enemy) > 1", "step", "")
	line := firstLine(prog)
	assert.True(t, line.Setwise)
	assert.IsType(t, core.Compare{}, line.Guard)
	sources := plan.BoundOf(prog, prog.Board.All(), line.Sources)
	assert.Equal(t, []string{"a2", "b2", "c2", "d2", "e2"}, names(prog, sources.Where(aMan)))
	assert.False(t, sources.May(aKing))
}

func TestTailsAreCountedWhereTheirWaysDiffer(t *testing.T) {
	for _, c := range []struct {
		rule           string
		setwise, forks bool
		maxWays        int
	}{
		{"step then become king", true, false, 1},
		{"step then become king or man", true, true, 2},
		{"step then shoot king by north", true, true, 4},
		{"step then remove enemy", true, true, 25},
		{"chain jump", true, true, 0},
		{"step then maybe become king as crowned", true, true, 2},
		{"step then choose a1 b1 then choose a2 b2 c2", true, true, 6},
		// Either round may be the one that is left out.
		{rule: "step then maybe nothing as more then maybe nothing as more"},
		// A piece that is shifted may end where another step would have taken it.
		{rule: "step then shift here by north"},
		// Two choices, made in either order, remove the same two pieces.
		{rule: "step then remove enemy then remove enemy"},
		// These may put the position back as it was.
		{rule: "drop then capture here"},
		{rule: "step then capture here then pick origin then create man"},
	} {
		t.Run(c.rule, func(t *testing.T) {
			line := firstLine(game(t, c.rule, "step", ""))
			assert.Equal(t, c.setwise, line.Setwise)
			assert.Equal(t, c.forks, line.Tail.Forks)
			assert.Equal(t, c.maxWays, line.Tail.MaxWays)
		})
	}
}

func TestAPromotionForksOnlyOnTheLastRank(t *testing.T) {
	prog := game(t, "step north then (become king or man) if here in rank(5)", "step", "")
	tail, lastRank := firstLine(prog).Tail, []string{"a5", "b5", "c5", "d5", "e5"}
	assert.Equal(t, lastRank, names(prog, tail.Filter.Cells))
	assert.Equal(t, lastRank, names(prog, tail.Active))
}

func TestOnlyQuietLoopsThatLeaveNoTraceFlood(t *testing.T) {
	assert.True(t, firstLine(game(t, "repeat hop", "step", "")).Floods)
	assert.False(t, firstLine(game(t, "repeat jump", "step", "")).Floods)
	assert.False(t, firstLine(game(t, "repeat hop", "step", "marker fresh until moved")).Floods)
}

func TestLinesOverlapIfTheyMayGiveOneMove(t *testing.T) {
	for rules, overlaps := range map[string]int{
		"step north; slide north":                   1,
		"step north; step east":                     0,
		"slide north; jump north":                   0,
		"step north; drop":                          0,
		"drop on edge; drop on rank(2)":             1,
		"step north; step east then step north":     1,
		"step north; jump east then step north":     0,
		"step if here in a1; step if here in b2":    0,
		"drop on a2; drop on b2 then become king":   0,
		"drop; stack":                               0,
		"drop; pick occupied then pile":             1,
		"step north; pick mine then grab then step": 1,
		"step north as walk; slide north as run":    0,
	} {
		assert.Len(t, firstLine(game(t, rules, "step", "")).Overlaps, overlaps, rules)
	}
}

// After a's move, a's goal is number 0 and b's number 1.
func TestTheGoalFilterKeepsWhatAMoveCanMakeTrue(t *testing.T) {
	for _, c := range []struct {
		rule, goal string
		want       []int
	}{
		{"drop", "wins when row(3)", []int{0}},
		{"drop", "loses when no mine", nil},
		{"drop", "loses when count(mine) > 5", []int{0}},
		{"step", "loses when count(mine) < 2", []int{0}},
		{"step to empty or enemy", "loses when count(mine) < 2", []int{0, 1}},
		{"drop then convert enemy in beside(here)", "wins when row(3)", []int{0, 1}},
		{"step to empty or enemy", "wins when just moved and no enemy", []int{0}},
		{"drop", "draws when no empty", []int{0}},
		{"step", "loses when stuck", nil},
		{"step", "draws when repeated(3)", nil},
	} {
		assert.Equal(t, c.want, plan.New(game(t, c.rule, "step", c.goal)).Sides[0].GoalFilter, "%+v", c)
	}
}

func TestAnyRollMayReachAGoalOfTheLastMover(t *testing.T) {
	prog := game(t, "drop", "drop", "die pips = 1 to 2; moves { roll pips then capture enemy in edge }; loses when no mine")
	assert.Equal(t, []int{0, 1}, plan.New(prog).Sides[0].GoalFilter)
}

func TestTheLastMoverMattersIfARollMayReachAGoal(t *testing.T) {
	for rules, onlyOrders := range map[string]bool{
		"moves { roll pips }; wins when no enemy":                   true,
		"moves { roll pips }; wins when pips > count(enemy)":        false,
		"moves { roll pips then capture edge }; wins when no enemy": false,
		"moves { roll pips }; wins when just moved and no enemy":    false,
		"moves { roll pips }; draws when everyone stuck":            false,
	} {
		assert.Equal(t, onlyOrders, plan.LastOnlyOrdersGoals(game(t, "step", "step", "die pips = 1 to 2; "+rules)), rules)
	}
}

func TestOwnLinesWithOneMoveOfTheirOwnAreFixed(t *testing.T) {
	for rules, fixed := range map[string]bool{
		"moves { roll pips }; forbid when pips > 1":   true,
		"moves { again as one; again as two }":        true,
		"moves { again as one; add 1 to pot as one }": false,
		"moves { again as one }; forbid when pot > 1": false,
		"moves { add 1 to pot }":                      false,
	} {
		prog := load(t, "player a; player b; die pips = 1 to 2; counter pot; "+rules)
		assert.Equal(t, fixed, firstLine(prog).Fixed != nil, rules)
	}
}

const checkIsBanned = "forbid when king in mine in attacked"

func TestAttacksAreBounded(t *testing.T) {
	prog := game(t, "slide north to enemy", "step", checkIsBanned)
	attacks, c4 := firstLine(prog).Attacks, cell(prog, "c4")
	assert.Equal(t, []bool{bMan: true, bKing: true}, attacks.Victims)
	assert.True(t, attacks.ByLanding)
	assert.Equal(t, []string{"c1", "c2", "c3"}, names(prog, attacks.Origins[c4]))
	assert.Equal(t, []plan.Path{{From: attacks.Origins[c4], Across: attacks.Origins[c4]}}, attacks.Paths[c4])

	attacks = firstLine(game(t, "jump over king in enemy", "step", checkIsBanned)).Attacks
	assert.Equal(t, []bool{bKing: true}, attacks.Victims)
	assert.False(t, attacks.ByLanding)

	assert.False(t, firstLine(game(t, "step then step", "step", checkIsBanned)).Attacks.Captures())
}

func TestPiecesAreRoyalIfOnlyPathsDecideAttacksOnThem(t *testing.T) {
	for _, c := range []struct {
		attacker, bans string
		want           []core.PieceID
	}{
		{"slide to empty or enemy", checkIsBanned, []core.PieceID{bKing}},
		{"jump", checkIsBanned, nil},
		{"slide to enemy if count(mine) > 1", checkIsBanned, nil},
		{"slide to enemy", checkIsBanned + "; forbid when row(3)", []core.PieceID{bKing}},
		{"go all to occupied then slide ahead to enemy", checkIsBanned, []core.PieceID{bKing}},
		{"slide exactly count(mine) to enemy", checkIsBanned, nil},
		{"slide to enemy", "forbid when no king in mine in attacked", nil},
	} {
		assert.Equal(t, c.want, plan.New(game(t, c.attacker, "step", c.bans)).Sides[1].Royals, "%+v", c)
	}
}

func TestLoopsThatCaptureEachRoundNeverRevisit(t *testing.T) {
	for body, want := range map[string]bool{
		"jump": true, "vault": true, "hop": false, "step": false, "jump then pick origin then create man": false,
	} {
		prog := game(t, body, "step", "")
		assert.Equal(t, want, plan.NeverRevisits(prog, plan.NewLayout(prog.Board), prog.Pieces[aMan].Lines[0].Action), body)
	}
}

func TestSetsAreBoundedByContent(t *testing.T) {
	prog := game(t, "step", "step", "")
	corner := core.Constant{Cells: core.SetOf(0)}
	set := core.Difference{A: core.Union{A: core.Vacant{}, B: corner}, B: core.Holding{Pieces: []core.PieceID{aMan}}}
	bound := plan.BoundOf(prog, prog.Board.All(), set)
	assert.True(t, plan.ByContent(set))
	assert.Equal(t, 25, bound.Where(core.NoPiece).Count())
	assert.Equal(t, []string{"a1"}, names(prog, bound.Where(bMan)))
	assert.False(t, bound.May(aMan))

	// Nothing can be taken away for a set that is only bounded.
	set = core.Difference{A: corner, B: core.Here{}}
	assert.False(t, plan.ByContent(set))
	assert.Equal(t, []string{"a1"}, names(prog, plan.BoundOf(prog, prog.Board.All(), set).Anywhere()))
}

func TestLayoutsAreNarrowAndStraight(t *testing.T) {
	for board, words := range map[string]int{
		"grid 8x8": 1, "grid 10x10 only dark": 1, "grid 7x7 without a1:b2": 1, "grid 9x9": 2, "grid 19x19": 6,
	} {
		prog := load(t, "board { "+board+" }; player a; piece man { step }")
		layout := plan.NewLayout(prog.Board)
		assert.Equal(t, words, layout.Words, board)
		for dir, offsets := range layout.Offsets {
			assert.True(t, len(offsets) == 0 || layout.Straight(core.Dir(dir)), "%s: %s", board, prog.Board.Directions[dir].Name)
		}
	}
}

func TestNestedChoicesOfDirectionAreOversized(t *testing.T) {
	prog := game(t, "step", "step", "")
	require.Nil(t, plan.Oversized(prog))

	// Each level multiplies the size by 8, and 8⁶ is past the growth of 100,000.
	var set core.Set = core.Vacant{}
	for range 6 {
		set = core.Along{Dirs: core.Fixed{0, 1, 2, 3, 4, 5, 6, 7}, Of: set}
	}
	line := &prog.Pieces[bMan].Lines[0]
	line.Action = core.Pick{From: set}
	assert.Same(t, line.Source, plan.Oversized(prog))
}
