package tablebase

import (
	"context"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/lang"
)

// The parts of a made-up game. Most keep the board's symmetry, and a few break it.
var (
	madeUpBoards = []string{"grid 3x3", "grid 4x3", "grid 4x4 without a1 a4 d1 d4", "grid 5x2"}
	madeUpWays   = []string{"all", "all", "orthogonal", "orthogonal", "diagonal", "all except back", "north or east", "leaps(2, 1)"}
	madeUpLines  = []string{
		"step WAYS", "step WAYS", "step WAYS", "slide WAYS", "step WAYS to empty or enemy", "hop WAYS", "repeat hop WAYS",
		"jump WAYS", "chain jump WAYS", "repeat jump WAYS", "chain vault WAYS", "chain jump (WAYS except ahead)",
		"step WAYS then flank WAYS", "step WAYS then again if here in edge", "jump WAYS then again", "fly to empty in edge",
		"step WAYS then become king if here in rank(2)", "step WAYS then remove enemy if here in row(2)",
		"step WAYS if count(enemy in edge) < 2", "slide WAYS exactly count(occupied in line)", "jump WAYS else step WAYS",
		"go WAYS to occupied then grab then step WAYS", "step WAYS to empty except beside(enemy)", "drop", "drop on edge then again",
		"step WAYS then nothing as tagged", "nothing as rest", "step WAYS then convert enemy in king in beside(here)",
		"remember beside(here) as kept then step WAYS then capture kept in enemy",
	}
	madeUpGoals = []string{
		"", "", "passes when stuck", "wins when row(3)", "loses when count(mine) + hand < 2", "wins when king in mine in a1",
		"draws by blockade when stuck", "wins by blockade when stuck", "wins when connected(mine) and just moved and no mine in edge",
		"wins when lowest_rank(mine) > highest_rank(enemy)", "draws when mine fill rank(1)", "forbid when king in mine in beside(enemy)",
		"loses when king in mine in group(enemy, occupied, orthogonal) and stuck",
	}
)

func madeUpGame(t *rapid.T) string {
	pick := func(options []string) string { return rapid.SampledFrom(options).Draw(t, "option") }
	block := func() string {
		var lines []string
		for range rapid.IntRange(1, 2).Draw(t, "lines") {
			lines = append(lines, pick([]string{"", "", "must "})+strings.ReplaceAll(pick(madeUpLines), "WAYS", "("+pick(madeUpWays)+")"))
		}
		return "{ " + strings.Join(lines, "; ") + " }"
	}
	return fmt.Sprintf("game \"Made up\"\nboard { %s }\n", pick(madeUpBoards)) +
		fmt.Sprintf("player red { faces north; piece man %s %s; piece king %s }\n", pick([]string{"at b1", "at b1 c1", "at b1, 1 in hand"}), block(), block()) +
		fmt.Sprintf("player blue { faces south; piece man %s %s; piece king %s %s }\n", pick([]string{"at b2 c2", "at b2"}), block(), pick([]string{"", "at a2"}), block()) +
		pick(madeUpGoals) + "\n" + pick(madeUpGoals) + "\n"
}

// Where every value follows from those after its moves, plies and all, the table
// is right.
func TestTablesFollowFromTheMovesOnMadeUpGames(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := madeUpGame(t)
		t.Log(text)
		ruleset, err := lang.Load("made-up.roka", []byte(text))
		if err != nil {
			t.Skip(err)
		}
		prog := opaque.Unwrap(ruleset).Program
		plan, err := NewPlan(context.Background(), prog, prog.Start, core.NoPlayer, math.MaxUint64)
		if err != nil || plan.Positions() > 30_000 {
			t.Skip(err)
		}
		exact := solved(t, plan, Options{Plies: true})
		checked, err := verify(exact, 0)
		require.NoError(t, err)
		require.Equal(t, plan.Positions(), checked)
		require.Equal(t, outcomesOf(exact), outcomesOf(solved(t, plan, Options{})))
	})
}
