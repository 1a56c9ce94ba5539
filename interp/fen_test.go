package interp_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp"
)

const (
	gaps       = `extends "ataxx"; neutral gaps { piece gap "G" }`
	smallChess = `extends "chess"; board { grid 5x5 }; setup """` + "\nr . k . r\n. . . . .\n. . . . .\n. . . . .\nR . K . R\n" + `"""
		marker castling at a1 e1 a5 e5 until moved; without piece queen`
)

func TestFEN(t *testing.T) {
	// The first of the texts is the one that is written.
	for _, c := range []struct {
		game, position string
		texts          []string
	}{
		{"chess", "", []string{
			"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
			"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w HAha -",
			`rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - bm e4; id "start";`,
			"\ufeff[FEN “rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR\u00a0w KQkq – 0 0”]\r\n",
		}},
		{"chess", "white: king e1, rook h1, pawn e5; black: king e8, rook a8, pawn d5; turn: white; castling: h1 a8; passed: d6; idle: 3", []string{
			"r3k3/8/8/3pP3/8/8/8/4K2R w Kq d6 3 1", "r3k3/8/8/3pP3/8/8/8/4K2R w KQkq d6 hmvc 3; fmvn 1;",
		}},
		{"chess", "white: king d1, rook h1, pawn e4; black: king e8; turn: black", []string{
			"4k3/8/8/8/4P3/8/8/3K3R b - - 0 1", "4k3/8/8/8/4P3/8/8/3K3R b K e3 0 1", "4k3/8/8/8/4P3/8/8/3K3R b",
		}},
		{smallChess, "", []string{"r1k1r/5/5/5/R1K1R w KQkq - 0 1"}},
		{`extends "chess"; setting idle = 0; piece pawn "♙" "♟"`, "white: king a1, pawn a2; black: king a8", []string{"k7/8/8/8/8/8/P7/K7 w - - 0 1"}},
		{`extends "chess"; keeps captures`, "white: king a1, 2 pawn in hand; black: king a8", []string{"k7/8/8/8/8/8/8/K7[PP] w - - 0 1"}},
		{"ataxx", "", []string{"x5o/7/7/7/7/7/o5x x 0 1", "x5o/7/7/7/7/7/o5x x", "x5o/7/7/7/7/7/o5x x - - 0 1"}},
		{gaps, "black: a7; white: g7; gaps: c5 e5; turn: white", []string{"x5o/7/2-1-2/7/7/7/7 o 0 1"}},
		{`extends "ataxx"; board { grid 7x7 without d4 }`, "", []string{"x5o/7/7/3-3/7/7/o5x x 0 1", "x5o/7/7/7/7/7/o5x x"}},
		{"international-draughts", "", []string{
			"W:W31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20",
			"W:W31-50:B1-20", "w: B1-20 : W31-50.", "W:W31-50:B1-20:H0:F1",
		}},
		{"english-draughts", "white: king b8, man a1; black: man h8; turn: black", []string{"B:WK1,29:B4", "B:Wa1,Kb8:Bh8"}},
		{"russian-draughts", "white: king c3, man a1; black: man b8; turn: white", []string{"W:Wa1,Kc3:Bb8", "W:W29,K22:B1"}},
	} {
		want := at(t, c.game, c.position)
		for _, text := range c.texts {
			state := position(t, want.Game(), text)
			assert.Equal(t, want.String(), state.String(), text)
			fen, err := state.FEN()
			require.NoError(t, err)
			assert.Equal(t, c.texts[0], fen)
		}
	}
}

func TestFENKeepsCountOfTheMoves(t *testing.T) {
	state := at(t, "chess", "k7/8/8/8/8/8/8/K6R b - - 7 40").Clone()
	_, err := state.PlayMoves("Kb8 Rh2")
	require.NoError(t, err)
	fen, err := state.FEN()
	require.NoError(t, err)
	assert.Equal(t, "1k6/8/8/8/8/8/7R/K7 b - - 9 41", fen)
}

func TestBadFENNamesThePlaceAndTheCause(t *testing.T) {
	for _, c := range []struct{ game, text, want string }{
		{"chess", "8/8/8 w", "the board has 8 ranks, not 3"},
		{"chess", "k8/8/8/8/8/8/8/K7 w", `rank 8, "k8": the board has 8 files, not 9`},
		{"chess", "k7/8/8/8/8/8/8/Z7 w", `no piece is written "Z"`},
		{"chess", "k7/8/8/8/8/8/8/K7 x", `"x" is not a side; write w or b`},
		{"chess", "k7/8/8/8/8/8/8/K7 w Z", "not rights"},
		{"chess", "k7/8/8/8/8/8/8/K7 w - e9", `"e9" is not an empty cell`},
		{"chess", "k7/8/8/8/8/8/8/K7 w - - -3 1", `"-3" is not a whole number`},
		{"chess", "k7/8/8/8/8/8/8/K7 w - - 0 1 moves a1a2", "does not belong here"},
		{"chess", strings.Repeat("8/", 10_000), "longer than the limit"},
		{"ataxx", "x5o/7/2-4/7/7/7/o5x x 0 1", "blocks a cell"},
		{"tablut", "9/9/9 w", "does not say how"},
		{"english-draughts", "W:W33:B1", `"33" is not a cell`},
		{"english-draughts", "W:W1-5:B5", "two pieces stand on 5"},
		{"english-draughts", "W:W1:W2", "W is given twice"},
		{"english-draughts", "W:W1", "the pieces of B are missing"},
	} {
		_, err := at(t, c.game, "").Game().Position(c.text)
		require.ErrorIs(t, err, interp.ErrBadPosition, c.text)
		assert.ErrorContains(t, err, c.want)
	}
}

func TestFENRefusesWhatItCannotHold(t *testing.T) {
	for _, source := range []string{"tablut", `extends "chess"; counter checks = 3`, `extends "english-draughts"; player white { piece wall at a5 }`} {
		_, err := at(t, source, "").FEN()
		assert.Error(t, err, source)
	}
}

func FuzzFEN(f *testing.F) {
	for _, seed := range []string{"r3k3/8/8/3pP3/8/8/8/4K2R[Qp] w Kq d6 3 9", "k7/8/8/8/8/8/8/K7 b - - hmvc 3;", "x5o/7/2-1-2/7/7/7/7 o 0 1", "B:WK1,21-29:Bh8:H2:F7"} {
		f.Add(seed)
	}
	games := []*interp.Game{shipped(f, "chess"), compile(f, gaps), shipped(f, "english-draughts")}
	f.Fuzz(func(t *testing.T, text string) {
		for _, game := range games {
			state, err := game.Position(text)
			if err != nil {
				assert.NotContains(t, err.Error(), "\x1b")
			} else if fen, err := state.FEN(); err == nil {
				again, err := position(t, game, fen).FEN()
				require.NoError(t, err)
				assert.Equal(t, fen, again)
			}
		}
	})
}
