package session

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/rulesets"
)

// reachable returns, for each move, a series of offered clicks that makes it. The last may be
// a choice's move.
func reachable(t *testing.T, s *Session) map[string][]string {
	t.Helper()
	clicks, before := map[string][]string{}, s.partial
	picks := s.Next()
	for _, choice := range s.Choices() {
		if choice.Move != "" {
			clicks[choice.Move] = s.Path()
		} else {
			picks = append(picks, choice.Pick)
		}
	}
	for _, name := range picks {
		next, err := s.pickNamed(name)
		require.NoError(t, err)
		s.partial = before.with(next)
		if move, whole := s.candidates(s.partial).whole(); whole {
			clicks[move] = s.Path()
		} else {
			require.NotEmpty(t, s.Prompt())
			maps.Copy(clicks, reachable(t, s))
		}
	}
	s.partial = before
	return clicks
}

func TestEveryLegalMoveCanBeClicked(t *testing.T) {
	// Each position costs about the square of its moves.
	const plies, work = 40, 15_000
	for _, name := range rulesets.Names() {
		t.Run(name, func(t *testing.T) {
			s, rng := newSession(t, name, ""), rand.New(rand.NewPCG(6, 0))
			for spent := 0; !s.Over() && len(s.played) < plies && spent < work; {
				if s.Rolling() {
					run(t, s, s.BeginMove())
					continue
				}
				legal, clicks := xslices.Map(s.state.Moves(), s.state.MoveText), reachable(t, s)
				require.Equal(t, slices.Sorted(slices.Values(legal)), slices.Sorted(maps.Keys(clicks)), s.state)

				move, before := legal[rng.IntN(len(legal))], len(s.played)
				click(t, s, clicks[move]...)
				if i := slices.IndexFunc(s.Choices(), func(c Choice) bool { return c.Move == move }); len(s.played) == before {
					require.NoError(t, s.Choose(s.Choices()[i]))
				}
				require.Equal(t, []string{move}, s.Moves()[before:])
				spent += len(legal) * len(legal)
			}
		})
	}
}

// offered returns the label of each choice, with the move that it completes.
func offered(s *Session) map[string]string {
	moves := map[string]string{}
	for _, choice := range s.Choices() {
		moves[choice.Label] = choice.Move
	}
	return moves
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
	assert.Equal(t, map[string]string{"stop here": "a1xa3"}, offered(s))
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
	assert.Equal(t, map[string]string{"queen": "e7-e8=queen", "rook": "e7-e8=rook", "bishop": "e7-e8=bishop", "knight": "e7-e8=knight"}, offered(s))
	assert.True(t, s.Back())
	assert.Equal(t, []string{"e7"}, s.Path())
}

func TestDropThenRemoval(t *testing.T) {
	s := newSession(t, "nine-mens-morris", "")
	click(t, s, "a1", "b2", "a4", "b4", "a7")
	assert.Equal(t, "Take an enemy man", s.Prompt())
	assert.Equal(t, []string{"b2", "b4"}, s.Next())
	click(t, s, "b4")
	assert.Equal(t, "@a7xb4", s.Moves()[4])
}

func TestKindsInHand(t *testing.T) {
	s := newSession(t, `board { grid 3x1 }
player solo { piece cup 1 in hand { drop }; piece jug 1 in hand { drop }; piece pan at c1 }`, "")
	assert.Equal(t, []core.PieceID{0, 1}, s.Droppable())
	click(t, s, "a1")
	assert.Equal(t, map[string]string{"cup": "@a1=cup", "jug": "@a1=jug"}, offered(s))
	require.EqualError(t, s.Hold("pan"), "no pan can be placed now")
	require.NoError(t, s.Hold("jug"))
	click(t, s, "b1")
	assert.Equal(t, []string{"@b1=jug"}, s.Moves())
}

func TestPassIsAChoice(t *testing.T) {
	s := newSession(t, "reversi", "black: b1; white: a1; turn: black")
	assert.Empty(t, s.Next())
	assert.Equal(t, map[string]string{"pass": "pass"}, offered(s))
}

func TestClicksThatMakeNoMove(t *testing.T) {
	s := newSession(t, "chess", "")
	require.EqualError(t, s.Click("a1"), "the rook on a1 has no move now")
	require.EqualError(t, s.Click("e7"), "the pawn on e7 belongs to black, and it is the turn of white")
	require.EqualError(t, s.Click("e4"), "first pick the piece that is to go to e4")
	require.EqualError(t, s.Click("z9"), `there is no cell "z9" on this board`)
	click(t, s, "e2", "d2")
	assert.Equal(t, []string{"d2"}, s.Path())
	require.ErrorContains(t, s.Click("d5"), "the pawn must go exactly 2 cells that way, not 3")
	click(t, s, "d2")
	assert.Empty(t, s.Path())
	assert.Empty(t, s.Moves())
}

func reasonAgainst(t *testing.T, s *Session, typed string) string {
	t.Helper()
	why, err := s.state.Why(typed)
	require.NoError(t, err)
	return Plain(why.Reason, why.Instead...)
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
		want, last := reasonAgainst(t, s, c.typed), len(c.clicks)-1
		click(t, s, c.clicks[:last]...)
		require.EqualError(t, s.Click(c.clicks[last]), want)
		require.EqualError(t, s.Drag(c.clicks[last-1], c.clicks[last]), want)
	}
}

func TestADragNeverPicksUpThePieceThatItEndsOn(t *testing.T) {
	s := newSession(t, "chess", "")
	for _, drag := range [][2]string{{"g1", "e2"}, {"a1", "a5"}, {"e7", "e5"}} {
		require.EqualError(t, s.Drag(drag[0], drag[1]), reasonAgainst(t, s, drag[0]+"-"+drag[1]))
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

func TestANumberIsAskedForOnlyIfTheNextCellLeavesADoubt(t *testing.T) {
	s := newSession(t, "tak", "white: flat e5, 9 flat in hand; black: 9 flat in hand; a1: black flat, 2 white flat")
	click(t, s, "a1")
	assert.Empty(t, s.Next())
	assert.Equal(t, "Choose how many to pick up", s.Prompt())
	require.EqualError(t, s.Click("b1"), "first press one of the buttons")
	require.EqualError(t, s.Click("=4"), `"4" cannot be chosen now`)

	click(t, s, "=2", "b1")
	a1, b1 := core.Cell(0), core.Cell(1)
	half := s.overlay().Position
	assert.Equal(t, []int{1, 2}, []int{len(half.Stack(a1)), len(half.Stack(b1))})
	assert.Equal(t, map[string]string{"stop here": "a1=2-b1"}, offered(s))
	click(t, s, "c1") // Only one of the two can go on.
	assert.Equal(t, []string{"a1=2-b1=1-c1"}, s.Moves())
}

func TestHalfAChainShowsItsPrisoners(t *testing.T) {
	s := newSession(t, "lasca", "white: soldier a1; black: soldier d4 g7; b2: white soldier, black soldier")
	click(t, s, "a1", "c3")
	b2, _ := s.cell("b2")
	c3, _ := s.cell("c3")
	half := s.overlay().Position
	assert.Equal(t, []int{1, 2}, []int{len(half.Stack(b2)), len(half.Stack(c3))})
}
