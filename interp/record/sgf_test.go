package record_test

import (
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp/record"
)

func sgfOf(t testing.TB, game record.Replay) string {
	var text strings.Builder
	require.NoError(t, game.WriteSGF(&text, game.End))
	return text.String()
}

func TestTheSGFOfGo(t *testing.T) {
	for _, c := range []struct{ text, moves, written, warning string }{
		{"(;GM[1]SZ[9]KM[7.50];B[aa];W[ii];B[ic])", "@a9 @i1 @i7", "SZ[9]KM[7.5]\n;B[aa];W[ii];B[ic]", ""},
		{"(;KM[6,5]RE[W+Resign];B[pd];W[tt];B[dp];W[])", "@p16 pass @d4 pass", "SZ[19]KM[6.5]RE[W+Resign]\n;B[pd];W[];B[dp];W[]", ""},
		{"(;AB[aa:ab]AW[ee]SZ[5]KM[0]PB[a \\] b];W[cc])", "@c3", "SZ[5]KM[0]PB[a \\] b]AB[ab][aa]AW[ee]PL[W]\n;W[cc]", ""},
		{"(;SZ[9]HA[2]KM[-0.5];B[gc];B[cg];W[ee])", "@e5", "SZ[9]KM[-0.5]HA[2]AB[cg][gc]PL[W]\n;W[ee]", ""},
		{"(;SZ[9]KM[none];W[ee])", "@e5", "SZ[9]KM[7.5]PL[W]\n;W[ee]", `the record's komi is "none", but the game is scored with 7.5`},
		{"(;SZ[5]KM[24.5];B[cc];W[];B[];W[])", "@c3 pass pass", "SZ[5]KM[24.5]RE[B+]\n;B[cc];W[];B[]", ""},
		{"(;SZ[5]KM[25.5];B[cc];W[];B[])", "@c3 pass pass", "SZ[5]KM[25.5]RE[W+]\n;B[cc];W[];B[]", ""},
	} {
		moves, game := replay(t, "go", c.text)
		require.Nil(t, game.Damage, c.text)
		assert.Equal(t, c.moves, moves)
		assert.Equal(t, c.warning, strings.TrimPrefix(strings.Join(game.Warnings, ""), "line 1: "))
		assert.Equal(t, "(;FF[4]CA[UTF-8]GM[1]"+c.written+")\n", sgfOf(t, game))
		_, again := replay(t, "go", sgfOf(t, game))
		assert.Equal(t, game.End.String(), again.End.String())
	}
	_, game := replay(t, "go", "(;SZ[9]RE[B+R];B[ee])")
	assert.Equal(t, "white", game.Resigned)

	for text, want := range map[string]string{
		"(;GM[11]SZ[11];B[aa])":  `the record is of game type "11"`,
		"(;SZ[99];B[aa])":        "a board of 99x99",
		"(;SZ[9:5];B[aa])":       "a board of 9x5",
		"(;SZ[9];B[aj])":         `"aj"`,
		"(;SZ[9];B[aa];B[bb])":   "but white is to move",
		"(;SZ[9]AB[jj];W[aa])":   `"jj" is not on the board`,
		"(;SZ[9];B[aa];\nW[aa])": "line 2: a9 is not allowed",
	} {
		_, game := replay(t, "go", text)
		require.NotNil(t, game.Damage, text)
		assert.ErrorContains(t, game.Damage, want)
	}
}

func TestOnlyGamesWithSGFAreWrittenInIt(t *testing.T) {
	_, game := replay(t, "hex", "(;GM[11]SZ[11];B[c2];W[swap-pieces];B[ab])")
	assert.Equal(t, "(;FF[4]CA[UTF-8]GM[11]SZ[11]\n;B[c2];W[swap-pieces];B[a2])\n", sgfOf(t, game))
	_, game = replay(t, "chess", "1. e4")
	assert.EqualError(t, game.WriteSGF(io.Discard, game.End), "the records of Chess are not SGF")
}
