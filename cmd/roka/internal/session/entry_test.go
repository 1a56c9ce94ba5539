package session

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/rulesets"
)

// reachable returns the moves that some series of offered clicks spells.
func reachable(s *Session) (moves []string) {
	for _, choice := range s.Choices() {
		moves = append(moves, choice.Move)
	}
	before := s.partial
	for _, name := range s.Next() {
		cell, _ := s.cell(name)
		s.partial.path = append(slices.Clip(before.path), cell)
		moves = append(moves, reachable(s)...)
	}
	s.partial = before
	return moves
}

// cellInText finds the cells of a move as a reader would, apart from its stops.
var cellInText = regexp.MustCompile(`[a-z]\d+`)

func enterByClicks(t *testing.T, s *Session, move string) {
	t.Helper()
	before := len(s.played)
	for _, cell := range cellInText.FindAllString(move, -1) {
		require.Contains(t, s.Next(), cell, move)
		click(t, s, cell)
	}
	if len(s.played) == before {
		require.True(t, slices.ContainsFunc(s.Choices(), func(c Choice) bool { return c.Move == move }), move)
		play(t, s, move)
	}
	require.Equal(t, []string{move}, s.Moves()[before:])
}

func TestEveryLegalMoveCanBeClicked(t *testing.T) {
	// Each position costs about the square of its moves.
	const plies, work = 80, 500_000
	for _, name := range rulesets.Names() {
		t.Run(name, func(t *testing.T) {
			s, rng := newSession(t, name, ""), rand.New(rand.NewPCG(6, 0))
			for spent := 0; !s.Over() && len(s.played) < plies && spent < work; {
				var legal []string
				for _, move := range s.state.Moves() {
					legal = append(legal, s.state.MoveText(move))
				}
				require.Equal(t, slices.Sorted(slices.Values(legal)), slices.Sorted(slices.Values(reachable(s))), s.state)
				enterByClicks(t, s, legal[rng.IntN(len(legal))])
				spent += len(legal) * len(legal)
			}
		})
	}
}

func TestChainIsEnteredLandingByLanding(t *testing.T) {
	s := newSession(t, "fox-and-geese", "fox: d2; geese: d3 c4 e4 c7 d7 e7 c6 d6")
	click(t, s, "d2")
	assert.Contains(t, s.Next(), "d4")
	click(t, s, "d4")
	assert.Empty(t, s.Moves())
	assert.Equal(t, []string{"b4", "f4"}, s.Next())
	assert.Equal(t, "Pick the next landing", s.Prompt())
	assert.Equal(t, []string{"d3"}, lit(s, view.Captured))
	assert.Contains(t, s.SVG(), `aria-label="d4, fox fox"`)

	click(t, s, "f4")
	last, _ := s.Last()
	assert.Equal(t, "d2xd4xf4", last.Text)
	assert.Equal(t, "took goose d3 e4", last.Effects)
	assert.Equal(t, []string{"d2", "d4", "f4"}, lit(s, view.Moved))
}

func TestChainMayStopEarly(t *testing.T) {
	s := newSession(t, "konane", "black: a1; white: a2 a4 h2")
	click(t, s, "a1", "a3")
	assert.Equal(t, []Choice{{"a1xa3", "stop here"}}, s.Choices())
	click(t, s, "a3")
	assert.Equal(t, []string{"a1xa3"}, s.Moves())
}

func TestEveryPathOfACaptureCanBeClicked(t *testing.T) {
	for _, landing := range []string{"d4", "e5", "f6", "g7"} {
		s := newSession(t, "international-draughts", "white: king a1; black: man c3 h8 a9")
		assert.Len(t, s.Legal(), 2)
		click(t, s, "a1", landing, "j10")
		assert.Equal(t, []string{"a1xd4xj10"}, s.Moves())
	}
}

func TestLabelsAreChosen(t *testing.T) {
	s := newSession(t, "chess", "white: king a1, pawn e7; black: king h3")
	click(t, s, "e7", "e8")
	assert.Empty(t, s.Next())
	assert.ElementsMatch(t, []Choice{
		{"e7-e8=queen", "queen"}, {"e7-e8=rook", "rook"}, {"e7-e8=bishop", "bishop"}, {"e7-e8=knight", "knight"},
	}, s.Choices())
	assert.True(t, s.Back())
	assert.Equal(t, []string{"e7"}, s.Path())
}

func TestDropThenRemoval(t *testing.T) {
	s := newSession(t, "nine-mens-morris", "")
	click(t, s, "a1", "b2", "a4", "b4", "a7")
	assert.Equal(t, "Pick a piece to remove", s.Prompt())
	assert.Equal(t, []string{"b2", "b4"}, s.Next())
	click(t, s, "b4")
	assert.Equal(t, "@a7xb4", s.Moves()[4])
}

func TestKindsInHand(t *testing.T) {
	s := newSession(t, `board { grid 3x1 }
player solo { piece cup 1 in hand { drop }; piece jug 1 in hand { drop }; piece pan at c1 }`, "")
	assert.Equal(t, []string{"cup", "jug"}, s.Droppable())
	click(t, s, "a1")
	assert.Equal(t, []Choice{{"@a1=cup", "cup"}, {"@a1=jug", "jug"}}, s.Choices())
	require.EqualError(t, s.Hold("pan"), "no pan can be placed now")
	require.NoError(t, s.Hold("jug"))
	click(t, s, "b1")
	assert.Equal(t, []string{"@b1=jug"}, s.Moves())
}

func TestPassIsAChoice(t *testing.T) {
	s := newSession(t, "reversi", "black: b1; white: a1; turn: black")
	assert.Empty(t, s.Next())
	assert.Equal(t, []Choice{{"pass", "pass"}}, s.Choices())
}

func TestClicksThatMakeNoMove(t *testing.T) {
	s := newSession(t, "chess", "")
	require.ErrorContains(t, s.Click("a1"), "the rook on a1 has no move now (line ")
	require.EqualError(t, s.Click("e7"), "the pawn on e7 belongs to black, and it is the turn of white")
	require.EqualError(t, s.Click("z9"), `there is no cell "z9" on this board`)
	click(t, s, "e2", "d2")
	assert.Equal(t, []string{"d2"}, s.Path())
	require.ErrorContains(t, s.Click("d5"), "d2-d5 is not allowed: the pawn must go exactly 2 cells that way, not 3")
	click(t, s, "d2")
	assert.Empty(t, s.Path())
	assert.Empty(t, s.Moves())
}

func TestClicksAndDragsAreRefusedAsTypingIs(t *testing.T) {
	const chase = "fox: d2; geese: d3 e4 c7 d7 e7 a5"
	for _, c := range []struct {
		game, position, typed string
		clicks                []string
	}{
		{"fox-and-geese", chase, "d2-d1", []string{"d2", "d1"}},
		{"fox-and-geese", chase, "d2xd4-d6", []string{"d2", "d4", "d6"}},
		{"amazons", "", "d1-d4@d10", []string{"d1", "d4", "d10"}},
		{"nine-mens-morris", "white: a1 d1, 3 in hand; black: a4 b4 c4 d7 g7, 3 in hand", "@g1xa4", []string{"g1", "a4"}},
	} {
		s := newSession(t, c.game, c.position)
		want, last := s.Play(c.typed).Error(), len(c.clicks)-1
		click(t, s, c.clicks[:last]...)
		require.EqualError(t, s.Click(c.clicks[last]), want)
		require.EqualError(t, s.Drag(c.clicks[last-1], c.clicks[last]), want)
	}
}

func TestADragNeverPicksUpThePieceThatItEndsOn(t *testing.T) {
	s := newSession(t, "chess", "")
	for _, drag := range [][2]string{{"g1", "e2"}, {"a1", "a5"}, {"e7", "e5"}} {
		require.EqualError(t, s.Drag(drag[0], drag[1]), s.Play(drag[0]+"-"+drag[1]).Error())
	}
	require.NoError(t, s.Drag("e2", "e4"))
	assert.Equal(t, []string{"e2-e4"}, s.Moves())
}

func TestEffects(t *testing.T) {
	for _, c := range []struct{ game, position, move, effects string }{
		{"reversi", "", "@d3", "turned d4"},
		{"chess", "white: king e1, rook h1; black: king e8; castling: h1", "e1-g1", ""},
		{"chess", "white: king e1, pawn e5; black: king e8, pawn d5; passed: d6", "e5xd6", "took pawn d5"},
		{"chess", "white: king e1, pawn g7; black: king a7, rook h8", "g7xh8=queen", "took rook h8"},
		{"tablut", "attackers: b2 d1; defenders: king e5, guard c2", "d1-d2", "took guard c2"},
		{"international-draughts", "white: man a1; black: man b2 d4 j10", "a1xc3xe5", "took man b2 d4"},
	} {
		s := newSession(t, c.game, c.position)
		play(t, s, c.move)
		assert.Equal(t, c.effects, s.Plies()[0].Effects, c.move)
	}
}
