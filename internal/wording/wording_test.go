package wording_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/internal/wording"
	"github.com/roka-games/roka/lang"
)

const farm = `
board { grid 5x5 }
zone den = c5
marker spent
counter purse per player
clock idle since capture
player geese { piece goose at a5 b5 }
`

// fox returns the describer of a fox with some moves and goals. It faces south.
func fox(t *testing.T, moves, goals string) (*wording.Describer, *core.Program) {
	text := farm + "player fox { piece fox at c1 { " + moves + " }\n" + goals + "\n}"
	rules, err := lang.Load("farm.roka", []byte(text))
	require.NoError(t, err)
	program := opaque.Unwrap(rules).Program
	return wording.NewDescriber(program, 1), program
}

func TestMoves(t *testing.T) {
	for moves, want := range map[string]string{
		"step diagonal":                  "It steps diagonally to an empty cell.",
		"go north to empty then land":    "It steps north to an empty cell.",
		"step forward_diagonal to enemy": "It steps diagonally forward onto a goose, which it captures.",
		"step leaps(2, 1)":               "It leaps 2 cells one way and 1 across to an empty cell.",
		"go north then go east to empty then go east to empty then land": "The player looks one step north.",
		"go north then go northeast to empty then land":                  "It leaps 2 north and 1 east to an empty cell.",
		"slide orthogonal within board except den":                       "It slides any distance orthogonally through empty cells outside the den zone.",
		"slide exactly 2 if here in corners":                             "If this piece is on a corner, it slides exactly 2 cells in any direction through empty cells.",
		"hop east over enemy":                                            "It hops east over a goose, which it does not capture, and lands just beyond on an empty cell.",
		"must longest chain jump; step": "it goes on like this for as long as it can. " +
			"Such a move must be made when one is possible, and it must capture as many pieces as any move can.",
		"must first fly; must jump; step":                              "Such a move must be made when one is possible, ahead of any other.",
		"step then flank against den":                                  "Then it captures every goose next to it that has a cell in the den zone straight beyond.",
		"remove enemy in den else leave":                               "The player removes any one goose in the den zone; or, if that cannot be done, it leaves the board.",
		"step then mark origin as spent":                               `Then the starting cell is marked "spent".`,
		"step then add -2 to purse":                                    `Then the player's "purse" goes down by 2.`,
		"step then maybe again as haste":                               `Then, if the player wishes, the player moves again (written with "=haste").`,
		"pick enemy then grab then step":                               "The rules write this as `pick enemy then grab then step`.",
		"remember enemy as all_geese then step then capture all_geese": `Let "all_geese" be every goose. Then it steps`,
	} {
		describer, program := fox(t, moves, "")
		assert.Contains(t, describer.Line(1, program.Pieces[1].Lines[0]), want, moves)
	}
}

func TestChoicesStacksAndCaptions(t *testing.T) {
	for moves, want := range map[string]string{
		"step then choose empty then create goose":        "It steps in any direction to an empty cell. Then the player puts a new goose on an empty cell.",
		"choose 1 to 3 as n then slide east exactly n":    `The player chooses a number "n" from 1 to 3. Then it slides east exactly as many cells as "n", through empty cells.`,
		"choose enemy then carry 1":                       "The player chooses a goose. Then it carries the top piece of its stack onto that cell.",
		"shift enemy by west":                             "Every goose shifts one step west, all at once.",
		"step east then step left(ahead)":                 "It steps east to an empty cell. Then it steps left from its heading to an empty cell.",
		"step then clear enemy in den then add 1 to hand": "It steps in any direction to an empty cell. Then every goose in the den zone leaves the game. Then a fox joins the hand.",
		"step then maybe bite":                            "It steps in any direction to an empty cell. Then, if the player wishes, bite a neighbour.",
		"hunt if purse > 0":                               `If the player's "purse" is more than 0, hunt, by these rules: bite a neighbour.`,
	} {
		const rules = `rule bite "Bite a neighbour." { go all to enemy then capture }; rule hunt "Hunt" { step then bite }; `
		loaded, err := lang.Load("farm.roka", []byte(farm+rules+"player fox { piece fox at c1 { "+moves+" } }"))
		require.NoError(t, err)
		program := opaque.Unwrap(loaded).Program
		assert.Equal(t, want, wording.NewDescriber(program, 1).Line(1, program.Pieces[1].Lines[0]), moves)
	}
}

func TestEveryOutcomeOfARollHasTheSameWords(t *testing.T) {
	rules, err := lang.Load("dice.roka", []byte(`dice pips = 2 of 1 to 6 doubles twice; counter score; player solo
		moves { roll pips; use pips as n then add n to score }`))
	require.NoError(t, err)
	program := opaque.Unwrap(rules).Program
	var words []string
	for _, line := range program.OwnLines {
		words = append(words, wording.NewDescriber(program, 0).Line(core.NoPiece, line))
	}
	assert.Equal(t, []string{
		`A turn starts with a roll of "pips": 2 dice, each with the faces 1 to 6; if they are alike, each counts twice.`,
		`The player uses one die of the roll, and "n" is what it shows. Then the count of "score" goes up by "n".`,
	}, slices.Compact(words))
}

// Each condition is said, and then negated.
func TestConditions(t *testing.T) {
	for condition, want := range map[string][2]string{
		"fox in den":            {"the fox is in the den zone", "the fox is outside the den zone"},
		"fox in a1:d1":          {"the fox is on a1 to d1", "the fox is not on a1 to d1"},
		"no goose":              {"there is no goose on the board", "there is a goose on the board"},
		"geese fill side(east)": {"every cell on file e is occupied by a goose", "a cell on file e is not occupied by a goose"},
		"count(geese) < 2":      {"there are fewer than 2 geese on the board", "there are at least 2 geese on the board"},
		"count(geese) = 1":      {"there is exactly one goose on the board", "there is not exactly one goose on the board"},
		"row(3, enemy)":         {"there is a row of 3 geese", "there is no row of 3 geese"},
		"purse > purse(enemy)":  {`the player's "purse" is more than the opponent's "purse"`, `the player's "purse" is at most the opponent's "purse"`},
		"stuck or repeated(2)":  {"the player cannot move, or the same position has occurred twice", "the player is not out of moves and the same position has not yet occurred twice"},
		"just moved and (spent or stuck)": {
			`the player has just moved and (a cell is marked "spent", or the player cannot move)`,
			`the player did not make the last move, or (no cell is marked "spent" and the player is not out of moves)`,
		},
		"purse + 0.5 > purse(enemy)": {
			`the player's "purse" plus 0.5 is more than the opponent's "purse"`, `the player's "purse" plus 0.5 is at most the opponent's "purse"`,
		},
		"height(den) > 2":        {"there are more than 2 pieces stacked in the den zone", "there are at most 2 pieces stacked in the den zone"},
		"lowest_rank(geese) < 3": {"the lowest rank with a goose is less than 3", "it is not so that the lowest rank with a goose is less than 3"},
	} {
		describer, program := fox(t, "step", "wins when "+condition)
		when := program.Players[1].Goals[0].When
		assert.Equal(t, want, [2]string{describer.Cond(when), describer.Cond(core.Not{Of: when})}, condition)
	}
}

func TestAnIntricateZoneGoesByItsName(t *testing.T) {
	describer, program := fox(t, "step", "zone lair = empty in beside(enemy) except beside(mine) except den\nwins by luck when spent in lair")
	assert.Equal(t, `The player wins by luck when a cell marked "spent" is in "lair".`, describer.Goal(program.Players[1].Goals[0]))
	assert.Equal(t, []string{`"lair" is every empty cell next to a goose, not next to the fox and outside the den zone.`},
		wording.Glossary([]*wording.Describer{describer}))
}

// A node that is embedded in another type keeps its effects, and matches no case.
type (
	unknownAction struct{ core.Put }
	unknownSet    struct{ core.Vacant }
	unknownNumber struct{ core.Literal }
	unknownCond   struct{ core.EveryoneStuck }
)

func TestAnUnknownNodeIsQuotedFromTheSource(t *testing.T) {
	describer, program := fox(t, "step", "wins when fox in den")
	line, goal := program.Pieces[1].Lines[0], program.Players[1].Goals[0]
	step := line.Action
	for _, action := range []core.Action{
		unknownAction{},
		core.Seq(core.At{}, step, unknownAction{}),
		core.Seq(core.At{}, core.Pick{From: core.Vacant{}}, unknownAction{}),
		core.Seq(core.At{}, core.Go{Dirs: core.Fixed{0}, To: unknownSet{}}, core.Land{}),
		core.Seq(core.At{}, step, core.Capture{Cells: unknownSet{}}),
		core.Times{Body: step, N: unknownNumber{}},
		core.If{Cond: unknownCond{}, Then: step},
	} {
		line.Action = action
		assert.Equal(t, "It moves as the rules say in `step`.", describer.Line(1, line), "%#v", action)
	}
	for _, when := range []core.Cond{
		core.Not{Of: unknownCond{}},
		core.NonEmpty{Of: core.Union{A: core.Vacant{}, B: unknownSet{}}},
		core.Compare{A: unknownNumber{}, B: core.Literal(1), Relation: core.Less},
	} {
		goal.When = when
		assert.Equal(t, "The player wins as the rules say: `wins when fox in den`.", describer.Goal(goal), "%#v", when)
	}
}

func TestAPieceIsNotUniqueIfAnUnknownActionAddsPieces(t *testing.T) {
	describer, program := fox(t, "step", "")
	foxes := core.Holding{Pieces: []core.PieceID{1}}
	assert.Equal(t, "the fox", describer.Cell(foxes))
	program.Pieces[1].Lines[0].Action = unknownAction{}
	assert.Equal(t, "a fox", wording.NewDescriber(program, 1).Cell(foxes))
}
