package interp_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp"
)

func cellNamed(tb testing.TB, game *interp.Game, name string) interp.CellID {
	tb.Helper()
	id := slices.IndexFunc(game.Cells(), func(c interp.Cell) bool { return c.Name == name })
	require.GreaterOrEqual(tb, id, 0, name)
	return interp.CellID(id)
}

func TestCellsHavePlacesAndLinks(t *testing.T) {
	game := shipped(t, "chess")
	cells := game.Cells()
	require.Len(t, cells, 64)
	a1, c4 := cells[cellNamed(t, game, "a1")], cells[cellNamed(t, game, "c4")]
	assert.Equal(t, [4]float64{3, 4, 2, 3}, [4]float64{float64(c4.File), float64(c4.Rank), c4.X - a1.X, c4.Y - a1.Y})

	var lines, leaps []string
	for _, link := range a1.Links {
		if link.Leap {
			leaps = append(leaps, cells[link.To].Name)
		} else {
			lines = append(lines, link.Direction+" "+cells[link.To].Name)
		}
	}
	assert.ElementsMatch(t, []string{"north a2", "northeast b2", "east b1"}, lines)
	assert.Subset(t, leaps, []string{"b3", "c2"})
}

func TestPositionReadsEveryField(t *testing.T) {
	game := compile(t, `game "T"
		board { grid 3x1 }
		marker flag
		counter score per player
		counter seeds per cell
		clock quiet since capture
		player one { piece man 2 in hand }
		player two { piece man at c1 }
		piece man { drop on empty }`)
	state := position(t, game, "one: a1, 1 in hand; two: c1; flag: b1; score: two 4; seeds: c1 7; quiet: 3")
	pos, pieces := state.Position(), game.Pieces()
	play(t, state, "@b1")

	one := pos.At(cellNamed(t, game, "a1"))
	assert.Equal(t, []any{"man", "one", 0}, []any{pieces[one].Name, pieces[one].Owner, pieces[one].Player})
	assert.Equal(t, interp.NoPiece, pos.At(cellNamed(t, game, "b1")), "it stays as it was")
	assert.Equal(t, interp.NoPiece, pos.At(interp.NoCell))
	assert.Equal(t, []int{1, 0, 0}, []int{pos.InHand(one), state.Position().InHand(one), pos.InHand(interp.NoPiece)})
	assert.Equal(t, map[string][]interp.CellID{"flag": {1}}, pos.Marks())
	assert.Equal(t, map[string]interp.Counter{
		"score": {Scope: interp.PerPlayer, Values: []int{0, 4}},
		"seeds": {Scope: interp.PerCell, Values: []int{0, 0, 7}},
	}, pos.Counters())
	assert.Equal(t, map[string]int{"quiet": 3}, pos.Clocks())
	assert.False(t, pos.Out(0))
}

func TestDescribe(t *testing.T) {
	onBothEngines(t, func(t *testing.T, opts ...interp.Option) {
		for _, c := range []struct{ game, position, move, want string }{
			{"chess", "white: king e1, rook h1; black: king e8; castling: h1", "e1-g1", "king e1>g1 via e1 g1"},
			{"chess", "white: king e1, pawn b7; black: king e8, rook a8", "b7xa8=queen", "pawn b7>a8 via b7 a8, rook a8"},
			{"english-draughts", "white: man c3; black: man d4 d6 h8; turn: white", "c3xe5xc7", "man c3>c7 via c3 e5 c7, man d4, man d6"},
			{"amazons", "white: amazon d1; black: amazon j10", "d1-d7@g7", "amazon d1>d7 via d1 d7 g7"},
			{"nine-mens-morris", "white: a1 d1, 5 in hand; black: a7, 6 in hand", "@g1xa7", "man >g1 via g1 a7, man a7"},
			{"brandubh", "attackers: soldier b3 d2; defenders: king f5, guard c3", "d2-d3", "soldier d2>d3 via d2 d3, guard c3"},
			{"reversi", "black: b1; white: a1", "pass", " > via "},
		} {
			game := shipped(t, c.game, opts...)
			state, cells, pieces := position(t, game, c.position), game.Cells(), game.Pieces()
			move, err := state.ParseMove(c.move)
			require.NoError(t, err)
			info, err := state.Describe(move)
			require.NoError(t, err)

			names := func(ids ...interp.CellID) string {
				var all []string
				for _, id := range ids {
					if id != interp.NoCell {
						all = append(all, cells[id].Name)
					}
				}
				return strings.Join(all, " ")
			}
			got := fmt.Sprintf(" %s>%s via %s", names(info.From), names(info.To), names(info.Path...))
			if info.Piece != interp.NoPiece {
				got = pieces[info.Piece].Name + got
			}
			for _, taken := range info.Captures {
				got += fmt.Sprintf(", %s %s", pieces[taken.Piece].Name, names(taken.Cell))
			}
			assert.Equal(t, c.want, got)
		}
	})
}

func TestErrorsMatchTheirSentinels(t *testing.T) {
	chess := shipped(t, "chess")
	state := position(t, chess, "white: king e1, pawn b7; black: king e8")
	_, err := state.ParseMove("e1-e3")
	assert.ErrorIs(t, err, interp.ErrIllegalMove)
	assert.NotErrorIs(t, err, interp.ErrOver)
	_, err = state.ParseMove("b7-b8")
	assert.ErrorIs(t, err, interp.ErrAmbiguousMove)

	foreign := chess.Start().Moves()[0]
	assert.ErrorIs(t, state.Play(foreign), interp.ErrIllegalMove)
	_, err = state.Describe(foreign)
	assert.ErrorIs(t, err, interp.ErrIllegalMove)
	_, err = chess.Position("white: king z9")
	assert.ErrorIs(t, err, interp.ErrBadPosition)

	mated := chess.Start()
	play(t, mated, "f2-f3 e7-e5 g2-g4 d8-h4")
	assert.ErrorIs(t, mated.Play(foreign), interp.ErrOver)
	_, err = mated.ParseMove("a2-a3")
	assert.ErrorIs(t, err, interp.ErrOver)
}

func TestStacksInPositions(t *testing.T) {
	game := compile(t, `game "Stacks"; board { grid 3x1 }; player a; player b; piece man { stack }`)
	state := position(t, game, "a1: a 2 b A; b1 c1: b man")
	assert.Equal(t, "a: ; b: b1 c1; a1: a, 2 b, a; turn: a", state.String())
	assert.Equal(t, []interp.PieceID{0, 1, 1, 0}, state.Position().Stack(0))
	for text, want := range map[string]string{
		"a1: 60 a, 41 b": `at "a1: 60 a, 41 b": a stack may have at most 100 pieces`,
		"a: a1 a1":       `two pieces stand on a1; write a stack once, from the bottom up, like "a1: 2 a"`,
		"a1: a, 0 b":     `no player is called "0"`,
		"d1: 2 a":        `there is no cell "d1"`,
		"a1:":            "say whose pieces stand there",
	} {
		_, err := game.Position(text)
		assert.ErrorContains(t, err, want)
	}
	_, err := shipped(t, "tic-tac-toe").Position("a1: 2 " + shipped(t, "tic-tac-toe").Players()[0])
	assert.ErrorContains(t, err, "this game has no stacks")
}

func TestShapesInPositions(t *testing.T) {
	dominoes := compile(t, `game "Dominoes"; board { grid 3x2 }; player a; player b; piece domino shaped a1 a2 unlimited in hand { drop }`)
	state := position(t, dominoes, "a: a2+a1 b1+b2")
	assert.Equal(t, "a: a1+a2 b1+b2; b: ; turn: a", state.String())
	assert.Equal(t, []interp.CellID{1, 4}, state.Position().Shape(4))
	assert.Empty(t, state.Position().Marks())

	quoridor := shipped(t, "quoridor")
	first := quoridor.Players()[0]
	assert.Contains(t, position(t, quoridor, first+": wall e4s+f3n").String(), "wall e3n+e3ne+f3n")
	for _, c := range []struct {
		game       *interp.Game
		text, want string
	}{
		{dominoes, "a: a1+c1", `at "a: a1+c1": "a1+c1" is not the shape of a domino, which covers cells such as a1+`},
		{dominoes, "a: a1", "is not the shape of a domino"},
		{dominoes, "a: a1+a2; b: a1+a2", "two pieces stand on a1"},
		{dominoes, "a1: a", "write it with its player"},
		{quoridor, first + ": wall i3n+j3n", `there is no cell "j3n" on this board; its edges run from`},
	} {
		_, err := c.game.Position(c.text)
		assert.ErrorContains(t, err, c.want)
	}
	_, err := quoridor.Start().ParseMove("@j3n")
	assert.ErrorContains(t, err, "there is no cell j3n on this board; its edges run from")
}
