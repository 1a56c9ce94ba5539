package interp_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/rulesets"
)

// The line numbers of these rulesets are part of the expected answers.
const (
	hunt = `game "Hunt"
board { grid 5x5 without a1 }
zone den = e1:e2
player fox {
  piece fox at c2 {
    step orthogonal
    must chain jump orthogonal
  }
  wins by feast when no geese
}
player geese {
  piece goose at a5:e5 { step south or east or west within board except den }
}`

	court = `game "Court"
board { grid 6x6 }
player white { faces north }
player black { faces south }
piece king "K" "k" at side(back) in side(left) { step to empty or enemy }
piece rook "R" "r" { slide orthogonal to empty or enemy }
piece knight "N" "n" { step leaps(2, 1) to empty or enemy }
piece pawn "P" "p" {
  step forward then become rook or knight if here in last_rank
  step forward_diagonal to enemy
  slide forward exactly 2 if here in rank(2)
}
piece man "M" "m" { must longest chain jump diagonal }
forbid by check when mine in king in attacked
passes when stuck`

	mill = `game "Mill"
board """
. - . - .
|   |   |
. - . - .
|   |   |
. - . - .
"""
player white; player black
rule pound { remove enemy except row(3, enemy) else remove enemy }
piece man "W" "B" 4 in hand {
  must drop then pound if here in row(3)
  step
}`

	dark = `game "Dark"
board { grid 4x4 only dark }
player wolf { piece wolf at a1 { slide diagonal } }
wins when wolf in d2
wins when wolf in d4`

	lame = `game "Lame"
board { grid 1x4 }
setting swift = no
player fox { piece fox at a1 { step
  slide if swift } }`

	star = `game "Star"
board { grid 3x3 }
player a { piece man at a1 b1 }
player b { piece man at c1 }
piece man {
  step to empty in edge
  step to empty in centre if here in beside(enemy)
}`

	sniper = `game "Sniper"
board { grid 1x5 }
counter shots = 0
player a { piece gun at a1 {
  face north then repeat (go ahead to empty) exactly any
    then go ahead to enemy
    then check shots > 0
    then capture
  go north then check cursor in empty then land
} }
player b { piece duck at a4 { step } }`
)

func TestWhy(t *testing.T) {
	const (
		chase   = "fox: c2; geese: c3 d4 a5"
		opening = "white: king a1, rook b1, knight e1, pawn b2 c3; black: king f6, rook c2, pawn e3"
		pinned  = "white: king a1, rook a2, pawn d5; black: king f6, rook a6"
		placing = "white: a1 b1, 2 in hand; black: a3 b3 c3 a2"
		moving  = "white: a1 b1; black: a3 b3"
	)
	games := map[string]*interp.Game{}
	for _, c := range []struct{ rules, position, typed, kind, want string }{
		{hunt, "", "c2c3", "allowed", "c2-c3 is allowed by line 6: step orthogonal"},
		{hunt, "", "hello", "unreadable", `"hello" is not allowed: that is not a move; moves are written like c2-c3`},
		{hunt, "", "b1-a1", "unreadable", `"b1-a1" is not allowed: there is no cell a1 on this board`},
		{hunt, "", "pass", "pass", "pass is not allowed: no rule lets fox pass"},
		{hunt, "", "c5-c4", "turn", "c5-c4 is not allowed: the goose on c5 belongs to geese, and it is the turn of fox"},
		{hunt, "", "d2-d3", "no_piece", "d2-d3 is not allowed: there is no piece on d2"},
		{hunt, "", "c3", "no_piece", "there is no piece on c3; to move one there, write c2-c3"},
		{hunt, "", "C2D3", "direction", "C2D3 is not allowed: the fox cannot step northeast, only orthogonally (line 6)"},
		{hunt, "", "c2-c4", "no_target", "there is nothing on c3 to jump over (line 7)"},
		{hunt, "", "c2-d4", "direction", "the fox cannot move that way, only orthogonally (lines 6 and 7); the fox can play c2-b2, c2-c1, c2-c3 or c2-d2"},
		{hunt, "", "c2-c5", "distance", "the fox on c2 cannot reach c5 (lines 6 and 7); the fox can play c2-b2, c2-c1, c2-c3 or c2-d2"},
		{hunt, "", "c2-c3-c4", "no_rule", "the move cannot go on from c3 to c4 (line 6); it can be c2-c3"},
		{hunt, "", "@c3", "no_rule", "no rule lets fox place a piece"},
		{hunt, chase, "c2-d2", "must", "c2-d2 is not allowed: the fox must capture (line 7): c2xc4xe4"},
		{hunt, chase, "c2xc4", "unfinished", "the move must go on (line 7): c2xc4xe4"},
		{hunt, chase, "c2xe4", "allowed", "c2xc4xe4 is allowed"},
		{hunt, chase, "c2xc4xa4", "no_target", "there is nothing on b4 to jump over (line 7)"},
		{hunt, chase, "c2-c3", "occupied", "c3 is occupied by a goose (line 6)"},
		{hunt, "fox: c2; geese: e3; turn: geese", "e3-e2", "zone", "e2 is in the den zone (line 12)"},
		{hunt, "fox: c2; geese: ", "c2-c3", "over", "c2-c3 is not allowed: the game is over: fox won by feast (line 9)"},

		{court, opening, "b1-b4", "blocked", "the way is blocked by white's pawn on b2 (line 6)"},
		{court, opening, "b2-a3", "no_target", "the pawn can go to a3 only by capturing, and it is empty (line 10)"},
		{court, opening, "b2-b5", "distance", "the pawn must go exactly 2 cells that way, not 3 (line 11)"},
		{court, opening, "c3-c5", "condition", "the condition `here in rank(2)` is not met (line 11): c3 is not on the player's second rank"},
		{court, opening, "e1-e3", "distance", "the knight on e1 cannot reach e3 (line 7); the knight can play e1-d3, e1-f3 or e1xc2"},
		{court, opening, "a1-b3", "no_line", "b3 shares no rank, file or diagonal with a1 (line 5)"},
		{court, opening, "pass", "pass", "white may pass only with no other move (line 15)"},
		{court, pinned, "a2-b2", "forbidden", "the rule of check forbids it (line 14): the king on a1 would be attacked by the rook on a6"},
		{court, pinned, "d5-d6", "ambiguous", "d5-d6 could mean d5-d6=rook or d5-d6=knight"},
		{court, pinned, "d5-d6=king", "spelling", `the move cannot end with "king"; write d5-d6=knight or d5-d6=rook`},
		{court, "white: pawn a2; black: pawn a3", "pass", "allowed", "pass is allowed by line 15: passes when stuck"},
		{court, "white: pawn a2; black: pawn a3", "a2", "blocked", "the pawn on a2 has no move now (lines 9, 10 and 11)"},
		{court, "white: man c1; black: man b2 d2 d4", "c1xa3", "longest", "the man must capture as many as possible, which is 2 and not 1 (line 13): c1xe3xc5"},
		{court, "white: man c1 d2; black: man b2", "c1xe3", "no_target", "the man cannot jump over white's man on d2 (line 13)"},

		{mill, placing, "@a3", "occupied", "@a3 is not allowed: a3 is occupied by black's man (line 12)"},
		{mill, placing, "b1-b2", "must", "white must place a piece (line 12): @b2, @c1xa2 or @c2"},
		{mill, placing, "@c1", "unfinished", "the move must go on (line 12): @c1xa2"},
		{mill, placing, "@c1xa1", "no_target", "cannot take white's man on a1 (line 10)"},
		{mill, placing, "@c1xa3", "condition", "a3 is in a row of 3"},
		{mill, placing, "@c2xa2", "condition", "the condition `here in row(3)` is not met (line 12)"},
		{mill, moving, "@c1", "hand", "white has no man left in hand (line 12)"},
		{mill, moving, "a1-b2", "no_line", "no line of the board leads straight from a1 to b2; the man can play a1-a2"},

		{dark, "", "a1-a3", "direction", "the wolf cannot move that way, only diagonally (line 3)"},
		{dark, "", "a1-d2", "direction", "the wolf cannot move that way, only diagonally (line 3)"},
		{dark, "wolf: d4", "d4-c3", "over", "(line 5)"},
		{lame, "", "a1-a3", "distance", "cannot reach a3 (line 4); the fox can play a1-a2; the settings turn off `slide if swift` (line 5)"},
		{star, "", "a1-b2", "condition", "the condition `here in beside(enemy)` is not met (line 7)"},
		{star, "a: a1; b: b2", "a1-b2", "occupied", "b2 is occupied by b's man (line 7)"},
		{sniper, "", "xa4", "condition", "the condition `shots > 0` is not met (line 7): the count of \"shots\" is 0"},
		{sniper, "a: a1; b: a2; shots: 1", "a1-a2", "occupied", "a2 is occupied by a duck (line 9)"},
	} {
		if games[c.rules] == nil {
			games[c.rules] = compile(t, c.rules)
		}
		state := games[c.rules].Start()
		if c.position != "" {
			state = position(t, games[c.rules], c.position)
		}
		why, err := state.Why(c.typed)
		require.NoError(t, err)
		assert.Contains(t, why.Text, c.want)
		assert.Equal(t, c.kind, why.Kind, why.Text)
	}
}

func TestWhyOfDiceStacksWallsAndChoices(t *testing.T) {
	const (
		ur      = "light: b2 c2 h1; dark: d2; throw: 3; turn: light"
		columns = "a1: 2 white flat; b1: black wall; white: 9 flat in hand; black: 9 flat in hand; turn: white"
		marbles = "black: a5 b5 c5 d5 e1 f1 g1 h1 i1; white: e5 f3 e9 d9 c9 b9 a9 a8 b8; turn: black"
		placed  = "@a1 @c3 @b2 @e5"
	)
	for _, c := range []struct{ game, before, typed, kind, want string }{
		{"pig", "roll:1", "hold", "condition", "the roll is 1"},
		{"pig", "roll:3", "roll:4", "turn", "no roll is due"},
		{"pig", "roll:3", "stop", "unreadable", "that is not a move"},
		{"royal-game-of-ur", "roll:2", "@b1", "distance", "must go exactly 2 cells, not 3"},
		{"royal-game-of-ur", ur, "h1-g1", "distance", "the roll is 3, and the track ends too soon for that"},
		{"backgammon", "roll:6-5", "l2=4-h2", "distance", "no die shows 4"},
		{"backgammon", "roll:6-5", "l1-f1", "turn", "the man on l1 belongs to black"},
		{"kalah", "", "c2", "zone", "c2 is outside the player's home zone"},
		{"kalah", "", "c1-d1", "no_rule", "the move cannot go on from c1 to d1"},
		{"santorini", placed, "a1-a2:e4", "condition", `; the rule is "build beside it"`},
		{"tak", "", "@a1=wall", "must", "white must place a flat of the other player's"},
		{"tak", columns, "a1=3-a2", "condition", "the stack on a1 has only 2 pieces"},
		{"tak", columns, "a1=2-a2=2-a3", "condition", "`pieces` cannot be 2 there"},
		{"tak", columns, "@e5=capstone", "hand", "white has no capstone left in hand"},
		{"abalone", marbles, "a5-b5", "condition", "`count(ours)` is 4"},
		{"abalone", "", "e3-d4:h3", "no_target", "there is no piece on h3"},
		{"shogi", "", "@e5=pawn", "hand", "sente has no pawn left in hand"},
		{"go", "@b1 @c1 @a2 @d2 @b3 @c3 @c2 @b2", "@c2", "forbidden", "an earlier position would come back"},
		{"quoridor", "@e1n", "@e1e", "occupied", "a wall there would cross the wall on e1ne"},
		{"quoridor", "@e1n", "@i1n", "zone", "no wall fits on the board that way from i1n"},
		{"quoridor", "@e1n e9-e8", "e1-e2", "condition", "e2 is behind the wall on e1n"},
		{"quoridor", "@d1e @e1e", "@e2n", "forbidden", "no path leads orthogonally from a friendly piece to the far rank"},
		{"domineering", "@a1", "@a2", "occupied", "a domino there would overlap the domino on a2"},
	} {
		state := shipped(t, c.game).Start()
		if strings.Contains(c.before, ";") {
			state = position(t, state.Game(), c.before)
		} else {
			play(t, state, c.before)
		}
		why, err := state.Why(c.typed)
		require.NoError(t, err)
		assert.Contains(t, why.Text, c.want)
		assert.Equal(t, c.kind, why.Kind, why.Text)
	}
}

func TestWhyAShiftIsBlocked(t *testing.T) {
	game := compile(t, "board { grid 4x1 }; player a { piece man at a1 b1 { shift mine by east; leave } }; player b { piece rock at c1 { step } }")
	why, err := game.Start().Why("a1-b1")
	require.NoError(t, err)
	assert.Contains(t, why.Text, "the way is blocked by a rock on c1")
}

func TestWhyNamesTheFileOfAnInheritedLine(t *testing.T) {
	parent := func(name, _ string) (string, []byte, error) { return "games/" + name + ".roka", []byte(hunt), nil }
	text := "game \"Variant\" extends \"hunt\"\nrule waddle { step south }\nplayer geese { piece goose { waddle } }"
	ruleset, err := lang.Load("variant.roka", []byte(text), lang.WithResolver(parent))
	require.NoError(t, err)
	game, err := interp.Compile(ruleset)
	require.NoError(t, err)
	state := game.Start()

	why, err := state.Why("c2-c3")
	require.NoError(t, err)
	assert.Equal(t, "c2-c3 is allowed by line 6 of hunt.roka: step orthogonal", why.Text)

	play(t, state, "c2-c3")
	why, err = state.Why("a5-a4")
	require.NoError(t, err)
	assert.Equal(t, []interp.RuleLine{
		{File: "variant.roka", Line: 3, Column: 30, Text: "waddle"},
		{File: "variant.roka", Line: 2, Column: 15, Text: "step south"},
	}, why.Lines)
}

// Whatever is tried in any shipped game, the answer agrees with the referee, and
// what it says of the board is so.
func TestWhyIsTruthful(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, name := range rulesets.Names() {
		game := shipped(t, name)
		points, state := opaque.Unwrap(game.Ruleset()).Program.Board.Points, game.Start()
		for range 4 {
			moves := legal(state)
			if moves == nil {
				break
			}
			move := moves[rng.IntN(len(moves))]
			start, _, _ := strings.Cut(strings.ReplaceAll(move, "x", "-"), "-")
			cell := "a1"
			if len(points) > 0 {
				cell = points[rng.IntN(len(points))].Name
			}
			for _, typed := range []string{move, start + "-" + cell, "@" + cell} {
				checkWhy(t, state, typed, moves)
			}
			play(t, state, move)
		}
	}
}

func checkWhy(t *testing.T, state *interp.State, typed string, moves []string) {
	t.Helper()
	why, err := state.Why(typed)
	require.NoError(t, err)
	_, refused := state.ParseMove(typed)
	require.Equal(t, refused == nil, why.Allowed, why.Text)
	assert.Subset(t, moves, why.Instead, why.Text)
	pieces := strings.FieldsFunc(strings.Split(state.String(), "; turn")[0], func(r rune) bool { return strings.ContainsRune(" ,;:+", r) })
	words := strings.Fields(why.Reason)
	assert.NotRegexp(t, `"(number|pips|throw) \d|joined (half|east|north)`, why.Text)
	switch why.Kind {
	case "allowed", "must", "longest", "forbidden", "zone", "condition", "direction":
		assert.NotEmpty(t, why.Lines, why.Text)
	case "occupied":
		assert.True(t, slices.ContainsFunc(words, func(word string) bool { return slices.Contains(pieces, word) }), why.Text)
	case "blocked":
		assert.Contains(t, pieces, words[slices.Index(words, "on")+1], why.Text)
	case "no_piece":
		assert.NotContains(t, pieces, strings.TrimSuffix(words[5], ";"), why.Text)
	}
}
