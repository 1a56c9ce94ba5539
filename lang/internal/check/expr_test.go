package check

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/internal/geometry"
)

// meanings returns what a definition means to white and to black.
func meanings(t *testing.T, keyword, expr, more string) (all []core.Node) {
	t.Helper()
	for _, term := range compile(t, keyword+" it = "+expr+"\n"+more).Terms {
		if term.Name == "it" {
			all = append(all, term.Meaning)
		}
	}
	return all
}

func TestSetsAreFolded(t *testing.T) {
	for expr, want := range map[string]core.Set{
		"a1:c1 except b1":                     cells(0, 2),
		"corners or centre":                   cells(0, 2, 4, 6, 8),
		"edge in dark":                        cells(0, 2, 6, 8),
		"beside(b2, orthogonal)":              cells(1, 3, 5, 7),
		"run(a1, board except a3, north)":     cells(3),
		"group(a1, a1 a2 c3, orthogonal)":     cells(0, 3),
		"first(2, c3:a3)":                     cells(7, 8),
		"mine in king":                        holding(whiteKing),
		"occupied except man":                 holding(whiteKing, blackKing),
		"mine in enemy":                       core.Nowhere,
		"empty in board":                      core.Vacant{},
		"empty except board":                  core.Nowhere,
		"empty or nowhere":                    core.Vacant{},
		"beside(nowhere in empty)":            core.Nowhere,
		"row(10, mine)":                       core.Nowhere,
		"empty in a1":                         core.Intersection{A: core.Vacant{}, B: cells(0)},
		"attacked in mine":                    core.Intersection{A: whites, B: core.Attacked{As: whiteMan}},
		"beside(mine, opposite(south))":       core.Beside{Of: whites, Dirs: north},
		"beside(mine, orthogonal in forward)": core.Beside{Of: whites, Dirs: north},
	} {
		assert.Equal(t, want, meanings(t, "zone", expr, "")[0], expr)
	}
}

func TestConditionsAreFolded(t *testing.T) {
	anyWhite := core.NonEmpty{Of: whites}
	for expr, want := range map[string]core.Cond{
		"count(mine) < size + 1":         core.Compare{A: core.Count{Of: whites}, B: core.Literal(4), Relation: core.Less},
		"count(edge) - size = 5":         core.Truth(true),
		"count(mine) > 9":                core.Truth(false),
		"hand < 0":                       core.Truth(false),
		"highest_rank(a1 b2) = size":     core.Truth(false),
		"connected(a1 c3)":               core.Truth(false),
		"not no mine":                    anyWhite,
		"mine and size > 2":              anyWhite,
		"mine and size > 3":              core.Truth(false),
		"size > 3 or mine":               anyWhite,
		"mine fill a1:b1":                core.Not{Of: core.NonEmpty{Of: core.Difference{A: cells(0, 1), B: whites}}},
		"hand(enemy) > 0 or repeated(2)": core.Or{A: core.Compare{A: core.HandCount{Pieces: []core.PieceID{blackMan, blackKing}}, B: core.Literal(0), Relation: core.Greater}, B: core.Repeated{Times: 2}},
	} {
		assert.Equal(t, want, meanings(t, "condition", expr, "setting size = 3")[0], expr)
	}
}

func TestRelativeWordsAreResolvedForEachPlayer(t *testing.T) {
	northwest, southeast := core.Fixed{geometry.Northwest}, core.Fixed{geometry.Southeast}
	for expr, want := range map[string][]core.Node{
		"mine":                        {whites, blacks},
		"enemy in king":               {holding(blackKing), holding(whiteKing)},
		"white":                       {whites, whites},
		"last_rank":                   {cells(6, 7, 8), cells(0, 1, 2)},
		"rank(1) in side(left)":       {cells(0), cells(8)},
		"beside(empty, forward_left)": {core.Beside{Of: core.Vacant{}, Dirs: northwest}, core.Beside{Of: core.Vacant{}, Dirs: southeast}},
	} {
		assert.Equal(t, want, meanings(t, "zone", expr, ""), expr)
	}
	assert.Equal(t, []core.Node{core.Stuck{Player: 0}, core.Stuck{Player: 1}}, meanings(t, "condition", "stuck", ""))
}

func TestDefinitionsAreInlined(t *testing.T) {
	const definitions = `
		zone near(of, dirs = north) = beside(of, dirs)
		zone twice(of) = near(near(of))
		zone shadow(mine) = mine or enemy
		zone spread(from_here) = near(from_here) in empty`
	for expr, want := range map[string]core.Set{
		"near(a1)":          cells(3),
		"near(a1, east)":    cells(1),
		"twice(a1)":         cells(6),
		"shadow(a1)":        core.Union{A: cells(0), B: blacks},
		"grown(a1, spread)": core.Fixpoint{From: cells(0), Step: core.Intersection{A: core.Beside{Of: core.FixpointVar{}, Dirs: north}, B: core.Vacant{}}},
	} {
		assert.Equal(t, want, meanings(t, "zone", expr, definitions)[0], expr)
	}
}

func TestTheWantedTypeChoosesAmongSymbols(t *testing.T) {
	assert.Equal(t, cells(4), meanings(t, "zone", "beside(north, north)", "zone north = b1")[0])
}
