package session

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/view"
)

const (
	// sideways has pieces fall to the east, in words of its own.
	sideways = `board { grid 4x2 }; player a; player b; piece disc unlimited in hand { drop on board except beside(empty, west) }`
	// hopping has a ring of four hops from a1, and a fifth that leads off it.
	hopping = `board { grid 5x3 }; player a { piece man at a1 { step orthogonal; repeat hop orthogonal } }; neutral n { piece post at b1 c2 b3 a2 d3 }`
	ells    = `board { grid 3x3 }; player a; player b; piece ell shaped a1 b1 a2 2 in hand { drop }`
)

func TestNaturalClicks(t *testing.T) {
	for _, c := range []struct {
		game, position, move string
		clicks               []string
		slides               [][]string
	}{
		{"connect-four", "red: d1", "@d2", []string{"d5"}, [][]string{{"d6", "d2"}}},
		{"connect-four", "red: d1", "@d2", []string{"d1"}, [][]string{{"d6", "d2"}}},
		{sideways, "", "@d2", []string{"b2"}, [][]string{{"a2", "d2"}}},
		{"ataxx", "", "@b6", []string{"a7", "b6"}, [][]string{{"a7", "b6"}}},
		{"ataxx", "", "@b6", []string{"b6"}, nil},
		{"ataxx", "", "a7-c5", []string{"a7", "c5"}, [][]string{{"a7", "c5"}}},
		{hopping, "", "a1-e3", []string{"a1", "e3"}, [][]string{{"a1", "a3", "c3", "e3"}}},
		{hopping, "", "a1-e3", []string{"a1", "c1", "c3", "e3"}, [][]string{{"c3", "e3"}}},
		{hopping, "", "a1-a3", []string{"a1", "c1", "c3", "a3"}, [][]string{{"c3", "a3"}}},
		{hopping, "", "a1-e3", []string{"a1", "c1", "e3"}, [][]string{{"c1", "c3", "e3"}}},
		{hopping, "", "a1-c1", []string{"a1", "c1", "c1"}, nil},
		{"domineering", "", "@a7", []string{"a8"}, nil},
		{"quoridor", "", "@h1n", []string{"i1n"}, nil},
		{ells, "", "@c2:b3", []string{"b3", "c3", "c2"}, nil},
		{"abalone", "", "e3-e4:g3", []string{"g3", "g4", "e3"}, [][]string{{"e3", "e4"}, {"f3", "f4"}}},
		{"chess", "white: king e1, rook h1; black: king e8; castling: h1", "e1-g1", []string{"e1", "g1"}, [][]string{{"e1", "g1", "g1"}, {"h1", "h1", "f1"}}},
		{`board { grid 4x1 }; player a { piece man at a1 b1 { push east } }`, "", "a1-b1", []string{"a1", "b1"}, [][]string{{"b1", "c1"}, {"a1", "b1"}}},
	} {
		t.Run(c.move, func(t *testing.T) {
			s := newSession(t, c.game, c.position)
			click(t, s, c.clicks...)
			assert.Equal(t, []string{c.move}, s.Moves())
			assert.ElementsMatch(t, c.slides, s.Slides())
		})
	}
}

func TestNoClickStandsForAnotherWithoutCause(t *testing.T) {
	for _, c := range [][3]string{
		{"tic-tac-toe", "x: a2 b1 b3 c2; o: a3 b2 c1 c3", "a3"},
		{"reversi", "", "d1"},
		{"connect-four", "red: a1 a3 a5; yellow: a2 a4 a6", "a6"},
	} {
		require.Error(t, newSession(t, c[0], c[1]).Click(c[2]), c[0])
	}
	s := newSession(t, "shogi", "")
	play(t, s, "c3-c4", "g7-g6", "b2xh8=horse", "g9xh8")
	click(t, s, "e3")
	assert.Equal(t, []string{"e4"}, s.Next())
}

func TestAHopThatMayGoOnWaits(t *testing.T) {
	s := newSession(t, hopping, "")
	click(t, s, "a1", "c1")
	assert.Equal(t, [][]string{{"a1", "c1"}}, s.Slides())
	assert.Equal(t, "Pick the next landing, or stop here", s.Prompt())
	assert.Equal(t, []string{"a3", "c3", "e3"}, lit(s, view.Target))
}

func TestUndoTakesBackAPickThenAMoveThenARestart(t *testing.T) {
	s := newSession(t, "amazons", "")
	play(t, s, "d1-d2@d3")
	s.Restart()
	play(t, s, "g1-g2@g3")
	click(t, s, "a7", "a6")
	for _, path := range [][]string{{"a7"}, nil} {
		require.True(t, s.Undo())
		assert.Equal(t, path, s.Path())
		assert.Equal(t, []string{"g1-g2@g3"}, s.Moves())
	}
	require.True(t, s.Undo())
	s.Restart()
	require.True(t, s.Undo())
	assert.Equal(t, []string{"d1-d2@d3"}, s.Moves())
	assert.Equal(t, 1, s.Turn())
}

func TestPromptsWithNoCaption(t *testing.T) {
	for moves, prompt := range map[string]string{
		"step then remove":                        "Pick a piece to remove",
		"step then shoot ink_blot":                "Place an ink blot",
		"step then choose 1 to 2 as n then again": "Choose a number",
		`step then maybe ("Which one?" remove)`:   "Which one? Or stop here",
	} {
		s := newSession(t, `board { grid 4x1 }; player a { piece man at a1 { `+moves+` } }; player b { piece ink_blot at d1 { step } }`, "")
		click(t, s, "a1", "b1")
		assert.Equal(t, prompt, s.Prompt())
	}
}

func TestPlain(t *testing.T) {
	for refusal, plain := range map[string]string{
		"the fox must capture (lines 3 and 4 of fox (1).roka): d4xd2":                "the fox must capture: d4xd2",
		"the condition `a; b: c` is not met (line 2): a1:b1 is empty":                "the rules do not allow that: a1:b1 is empty",
		"a1-a2 is not allowed: the man cannot reach a2; the settings turn off `fly`": "a1-a2 is not allowed: the man cannot reach a2",
	} {
		assert.Equal(t, plain, Plain(refusal))
	}
	assert.Equal(t, "the fox must capture", Plain("the fox must capture (line 3): d4xd2 or d4xd6", "d4xd2", "d4xd6"))
}
