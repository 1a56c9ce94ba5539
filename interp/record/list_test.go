package record_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const loa = "lines-of-action"

var sameOpening = []string{
	"d1-b3 h7-f7 g8-g6",
	"1. d1b3 h7f7\n2. g8g6\n",
	"1.d1b3 1...h7f7 2.g8g6",
	"1) D1-B3, H7-F7; 2) G8-G6.",
	"1: d1-b3 h7-f7\n2: g8-g6",
	"1\td1 - b3\th7 x f7\n2\tg8 → g6",
	"| 1 | d1–b3 | h7‑f7 |\n|---|---|---|\n| 2 | g8−g6 | |",
	"1.\u00a0d1-b3\u200b “h7-f7” g8-g6",
	"d1b3,h7f7,g8g6",
	"d1-b3! h7-f7?! g8-g6+ 1/2-1/2",
	"[Event \"Match, game a1\"]\n\n1. d1b3 {not\nb1-b3} h7f7 (1... a2c2 (or a3c3)) 2. g8g6 *",
	"# From a magazine (2000\nd1b3 h7f7 # best\ng8g6#",
	"Handscomb against Mona\nMoves:\nBlack White\n1. d1b3 h7f7\n2. g8g6",
	"1. black: d1-b3\n2. white: h7-f7\n3. black: g8-g6",
	"2000.05.01\n7\n1. d1b3 h7f7 2. g8g6",
	"Black\nWhite\nd1-b3 h7-f7 g8-g6",
	"01. d1-b3 $1 h7-f7$14 +/- 02. g8-g6",
	"1. d1-b3 1. ... h7-f7 2. g8-g6 3.",
	"17. d1-b3 18. h7-f7 g8-g6",
	"1. d1- b3 1… h7-f7 2. g8-g6",
}

func TestListsAsPeopleCopyThem(t *testing.T) {
	for _, text := range sameOpening {
		moves, report := replay(t, loa, text)
		assert.Nil(t, report.Damage, text)
		assert.Equal(t, "d1-b3 h7-f7 g8-g6", moves, text)
	}
}

func TestDropsMayRunTogether(t *testing.T) {
	moves, report := replay(t, "tic-tac-toe", "B2a1C3")
	assert.Nil(t, report.Damage)
	assert.Equal(t, "@b2 @a1 @c3", moves)
}

func TestAMoveMayNameWhatItTakes(t *testing.T) {
	const start = `[FEN "attackers: a3 e3 c1; defenders: king h8, guard b3 d3; turn: attackers"] `
	moves, report := replay(t, "tablut", start+"c1-c3xb3xd3")
	assert.Nil(t, report.Damage)
	assert.Equal(t, "c1-c3", moves)

	moves, report = replay(t, "tablut", start+"c1-c2xb3")
	require.ErrorContains(t, report.Damage, "b3")
	assert.Empty(t, moves)
}

func TestResignation(t *testing.T) {
	for text, side := range map[string]string{"d1b3 resigns": "white", "d1b3\nBlack resigned. 0-1": "black", "d1b3 1-0": ""} {
		_, report := replay(t, loa, text)
		assert.Nil(t, report.Damage, text)
		assert.Equal(t, side, report.Resigned, text)
	}
}

func TestTheFirstBadLineIsNamed(t *testing.T) {
	for _, c := range []struct{ text, intact, message string }{
		{"d1b3\n{a\nb} h7h6\ng8g6", "d1-b3", `line 3: h7h6 is not allowed`},
		{"d1b3\nwell played\nh7f7", "d1-b3", `line 2: "well" is not allowed`},
		{"d1b3\nh7f7 (and\ng8g6", "d1-b3 h7-f7", "line 2: this ( is never closed"},
		{"d1b3 1-0\nh7f7", "d1-b3", `line 2: "h7f7" comes after the end`},
		{"d1b3 0-0", "d1-b3", `line 1: "0-0" is not allowed`},
		{"ddbb\nd1b3", "", `line 1: "ddbb" is not allowed`},
		{"1. 11-15 23-19", "", `line 1: "11-15" is not allowed`},
		{"1. d1-b3 h7-f7    3. b1-b4 a2-c2\n2. g8-g6 h4-f2", "d1-b3 h7-f7", "line 1: the move numbers are out of order: 2 should be here, not 3"},
		{"1. d1b3 h7f7\n3. g8g6", "d1-b3 h7-f7", "line 2: the move numbers are out of order"},
		{"1. d1b3 h7f7\n1. g8g6", "d1-b3 h7-f7", "line 2: the move numbers are out of order"},
		{"1. d1b3 2. h7f7 3. g8g6 5. h4f2", "d1-b3 h7-f7 g8-g6", "4 should be here, not 5"},
		{"white: d1-b3\nblack: h7-f7", "", `line 1: "d1-b3" is given as a move by white, but black is to move`},
		{"d1b3 " + strings.Repeat("(", 5000), "d1-b3", "nested at most 1000 deep"},
		{"", "", "line 1: there are no moves in it"},
		{"32\n28\n", "", "line 1: there are no moves in it"},
		{strings.Repeat("d1b3 ", 100_001), "", "at most 100000 moves"},
		{strings.Repeat(".", 1<<20+1), "", "at most 1048576 bytes"},
	} {
		moves, report := replay(t, loa, c.text)
		require.NotNil(t, report.Damage, c.message)
		require.ErrorContains(t, report.Damage, c.message)
		assert.Equal(t, c.intact, moves)
	}
}

func TestWaysOfNumbering(t *testing.T) {
	// White cannot answer e1, so b6 is Black's too.
	for _, text := range []string{
		"c4e3f4g5e2d2f2g2g1b4h2c5e1b6",
		"1. c4 e3 2. f4 g5 3. e2 d2 4. f2 g2 5. g1 b4 6. h2 c5 7. e1 b6",
		"1. c4 e3 2. f4 g5 3. e2 d2 4. f2 g2 5. g1 b4 6. h2 c5 7. e1 8. b6",
		"1. c4 e3 2. f4 g5 3. e2 d2 4. f2 g2 5. g1 b4 6. h2 c5 7. e1 -- 8. b6",
		"1. c4 e3 3. f4 g5 5. e2 d2 7. f2 g2 9. g1 b4 11. h2 c5 13. e1 b6",
		"1. c4 e3 f4 g5 e2 d2 f2 g2 g1 b4 6. h2 c5 e1 pass black: b6",
		"1 c4 2 e3 3 f4 4 g5 5 e2 6 d2 7 f2 8 g2 9 g1 10 b4 11 h2 12 c5 13 e1 14 b6",
		"1 c4 2 e3 3 f4 4 g5 5 e2 6 d2 7 f2 8 g2 9 g1 10 b4 11 h2 12 c5 13 e1 15 b6",
		"C4E3F4G5E2D2F2G2G1B4H2C5E1PAB6",
		"c4e3f4g5e2\nd2f2g2g1b4\nh2c5e1b6",
	} {
		moves, game := replay(t, "reversi", text)
		assert.Nil(t, game.Damage, text)
		assert.Equal(t, "@c4 @e3 @f4 @g5 @e2 @d2 @f2 @g2 @g1 @b4 @h2 @c5 @e1 pass @b6", moves, text)
	}
}

func TestDigitsAreMovesWhereFilesAreNumbered(t *testing.T) {
	for _, text := range []string{"4453", "1. 4 4 2. 5 3", "1.4 4 2.5 3"} {
		moves, game := replay(t, "connect-four", text)
		assert.Nil(t, game.Damage, text)
		assert.Equal(t, "@d1 @d2 @e1 @c1", moves, text)
	}
	_, game := replay(t, "connect-four", "4 8 4")
	assert.NotNil(t, game.Damage)
}
