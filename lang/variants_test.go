package lang_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/roka-games/roka/internal/core"
)

var family = map[string]string{
	"parent": `
game "Parent"
board { grid 3x3 }
zone home = a1
rule move { step north }
wins by shared when mine in b2
player one {
  zone goal = a3
  piece man "M" at home 2 in hand { move }
  wins by first when mine in goal
  wins by second when mine in b3
}
player two { zone goal = c1; piece man "m" at c3; piece king "K" at c2; starts }
test "parent" { ongoing }`,
	"drawn": `
board { grid 3x2 }
setup """
A . B
a . .
"""
player one { piece ace "A"; piece ant "a" }
player two { piece bee "B" }
wins when no ant and ace in b1`,
}

func variantOf(t *testing.T, parent, text string) *core.Program {
	t.Helper()
	return load(t, "extends \""+parent+"\"\n"+text, from(family))
}

func TestReplacementsReachTheParentsUses(t *testing.T) {
	const text = "extends \"parent\"\nzone home = b1\nrule move { step east }\nplayer one { starts }"
	assert.Equal(t, []string{"b1-c1"}, openingMoves(t, text, from(family)))
}

func TestPlayersKeepTheParentsOrder(t *testing.T) {
	p := variantOf(t, "parent", "neutral rocks { piece rock }\nplayer three { zone goal = b1 }\nplayer two\nplayer one")
	var names []string
	for _, player := range p.Players {
		names = append(names, player.Name)
	}
	assert.Equal(t, []string{"one", "two", "three", "rocks"}, names)
	assert.Equal(t, core.PlayerID(1), p.Start.Turn)
	assert.Empty(t, p.Tests)
}

func TestStarterWhoTurnsNeutralNoLongerStarts(t *testing.T) {
	p := variantOf(t, "parent", "neutral two")
	assert.Equal(t, 1, p.Seats())
	assert.Equal(t, core.PlayerID(0), p.Start.Turn)
}

func TestEachPartOfAPieceIsReplacedAlone(t *testing.T) {
	type parts struct {
		symbol, at  string
		hand, lines int
	}
	for text, want := range map[string]parts{
		`player one { piece man }`:                  {"M", "a1", 2, 1},
		`player one { piece man "Z" }`:              {"Z", "a1", 2, 1},
		`player one { piece man at b1 }`:            {"M", "b1", 2, 1},
		`player one { piece man 0 in hand }`:        {"M", "a1", 0, 1},
		`player one { piece man { move; drop } }`:   {"M", "a1", 2, 2},
		`piece man "Y" "Z" 5 in hand { move; fly }`: {"M", "a1", 2, 1},
	} {
		p := variantOf(t, "parent", text)
		assert.Equal(t, want, parts{p.Pieces[0].Symbol, starting(p)["one man"], p.Start.Hands[0], len(p.Pieces[0].Lines)}, text)
	}
}

func TestOrderOfGoals(t *testing.T) {
	for text, want := range map[string][]string{
		``: {"first", "second", "shared", "blockade", "repetition"},
		"draws by all when no mine\nplayer one { wins when no enemy }":          {"first", "second", "shared", "rule", "all", "blockade", "repetition"},
		`player one { wins by new when no enemy; loses by first when no mine }`: {"first", "second", "shared", "new", "blockade", "repetition"},
		`draws by second when no mine`:                                          {"first", "second", "shared", "blockade", "repetition"},
		`without goal first; without goal repetition`:                           {"second", "shared", "blockade"},
		`player one { without goal shared }`:                                    {"first", "second", "blockade", "repetition"},
		`player two { without goal shared }`:                                    {"first", "second", "shared", "blockade", "repetition"},
		`wins by blockade when stuck; draws by new when no mine`:                {"first", "second", "shared", "new", "blockade", "repetition"},
		`player two { wins by repetition when repeated(2) }`:                    {"first", "second", "shared", "blockade"},
		`passes when stuck`:                                                     {"first", "second", "shared", "repetition"},
		`passes when stuck and no king`:                                         {"first", "second", "shared", "blockade", "repetition"},
	} {
		one := variantOf(t, "parent", text).Players[0]
		assert.Equal(t, want, reasons(one), text)
		for _, goal := range one.Goals {
			assert.Equal(t, goal.Reason == "blockade" || goal.Reason == "repetition", goal.Late, text)
		}
	}
}

func TestNamedGoalIsReplacedForWhomItIsRestated(t *testing.T) {
	p := variantOf(t, "parent", `player two { loses by shared when mine in b2 }`)
	assert.Equal(t, core.Wins, p.Players[0].Goals[2].Verdict)
	assert.Equal(t, []string{"shared", "blockade", "repetition"}, reasons(p.Players[1]))
	assert.Equal(t, core.Loses, p.Players[1].Goals[0].Verdict)
}

func TestSharedZoneReplacesThePlayersOwn(t *testing.T) {
	p := variantOf(t, "parent", "player two { zone goal = a2 }\nzone goal = b1")
	zones := make(map[core.PlayerID]string)
	for _, zone := range p.Zones {
		zones[zone.Owner] = zone.Name + " " + cellNames(p, zone.Cells)
	}
	assert.Equal(t, map[core.PlayerID]string{core.NoPlayer: "home a1", 0: "goal b1", 1: "goal a2"}, zones)
}

func TestLaterStartWins(t *testing.T) {
	assert.Equal(t, map[string]string{"one man": "b1", "two man": "a3", "two king": "c2"},
		starting(variantOf(t, "parent", "setup \"\"\"\nm..\n...\n.M.\n\"\"\"")))

	for text, want := range map[string]map[string]string{
		`player two { piece bee at b1 }`: {"one ace": "a2", "one ant": "a1", "two bee": "b1"},
		`player two { piece bee "Z" }`:   {"one ace": "a2", "one ant": "a1", "two bee": "c2"},
		`without piece ant`:              {"one ace": "a2", "two bee": "c2"},
		"board \"\"\"\nB-A\n\"\"\"":      {"one ace": "b1", "one ant": "", "two bee": "a1"},
		"setup \"\"\"\n...\nB.A\n\"\"\"": {"one ace": "c1", "one ant": "", "two bee": "a1"},
	} {
		assert.Equal(t, want, starting(variantOf(t, "drawn", text)), text)
	}
}
