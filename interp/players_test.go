package interp_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp"
)

const (
	// Knights on b1 and f3 reach d2, rooks on e1 and e5 reach e2, and a pawn and a bishop take on c3.
	crowded = "3r3k/4P3/8/4R3/1B6/2n2N2/1P6/1N2R1K1 w - - 0 1"
	// Morphy against the Duke of Brunswick and Count Isouard, Paris 1858.
	operaGame = "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 " +
		"O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#"
	tafl = "attackers: a3 e3 c1; defenders: king h8, guard b3 d3; turn: attackers"
)

// at returns a position of a shipped game or of a ruleset, or its start.
func at(t testing.TB, game, text string, opts ...interp.Option) *interp.State {
	if !strings.Contains(game, " ") {
		game = `extends "` + game + `"`
	}
	if text == "" {
		return compile(t, game, opts...).Start()
	}
	return position(t, compile(t, game, opts...), text)
}

func TestMovesAsPlayersWriteThem(t *testing.T) {
	// The first of the texts is the one that is written.
	for _, c := range []struct{ game, position, move, texts string }{
		{"chess", "", "g1-f3", "Nf3 nf3 Ng1-f3 Ngf3 g1f3 1.Nf3!?"},
		{"chess", "", "e2-e4", "e4 E4 Pe4 e2e4 e4!? e2-e4!"},
		{"chess", crowded, "b1-d2", "Nbd2 N1d2 Nb1d2"},
		{"chess", crowded, "e1-e2", "R1e2"},
		{"chess", crowded, "b2xc3", "bxc3 bc3"},
		{"chess", crowded, "b4xc3", "Bxc3 Bc3 B:c3"},
		{"chess", crowded, "e7xd8=queen", "exd8=Q+ exd8Q ed8(Q) e7d8q"},
		{"chess", crowded, "e7-e8=knight", "e8=N e8N e8/N e7e8n e8=knight"},
		{"chess", "7k/8/8/Q7/8/8/8/Q3Q2K w", "a1-c3", "Qa1c3+"},
		{"chess", "k3r3/8/8/8/8/8/4N3/1N2K3 w", "b1-c3", "Nc3"},
		{"chess", "k7/8/8/3pP3/8/8/8/K7 w - d6", "e5xd6", "exd6 exd6e.p. exd6ep"},
		{"chess", "2rkr3/2p1p3/8/8/8/8/8/R3K2R w KQ -", "e1-c1", "O-O-O# 0-0-0 o-o-o e1c1 Ke1-c1"},
		{"chess", "r3k2r/8/8/8/8/8/8/4K3 b kq -", "e8-g8", "O-O 0-0 1...0-0"},
		{"international-draughts", "", "d4-e5", "32-28 1.32-28 32-28! d4e5"},
		{"international-draughts", "W:W26:B21,12,45", "a5xc7xe9", "26x8 26x17x8 26x08 a5xe9 26-8"},
		{"english-draughts", "", "f6-e5", "11-15"},
		{"english-draughts", "W:W25:B22,14,4", "b2xd4xb6", "25x9 b2xb6 B2XB6"},
		{"english-draughts", "W:W30:B26,25,18,17", "c1xe3xc5", "30x23x14"},
		{"russian-draughts", "W:Wc3:Bd4,f6", "c3xe5xg7", "c3:g7 c3:e5:g7"},
		{"russian-draughts", "", "c3-d4", "c3-d4"},
		{"reversi", "", "@f5", "f5 F5"},
		{"reversi", "black: b1; white: a1; turn: black", "pass", "pass PA --"},
		{"connect-four", "red: d1; turn: yellow", "@d2", "4 d d2 2.4"},
		{"hex", "", "@c2", "c2 cb"},
		{`extends "hex"; setting swap = yes`, "black: c2; turn: white", "xc2@b3=swap", "swap-pieces swap"},
		{"ataxx", "", "@g2", "g2"},
		{"ataxx", "", "a7-c5", "a7c5"},
		{"ataxx", "7/7/7/7/ooo4/ooo4/xoo4 x", "pass", "0000"},
		{"tablut", tafl, "c1-c3", "c1-c3xb3/d3 c1-c3xb3xd3 c1-c3/d3 c1-c3+ Ac1-c3"},
		{"fetlar", "attackers: b2; defenders: king f6; turn: defenders", "f6-f1", "Kf6-f1 kf6-f1 Kf6-f1- Kf1"},
		{"fetlar", "attackers: e5 g5 f1; defenders: king f5, guard j9; turn: attackers", "f1-f4", "f1-f4xKf5 f1-f4xf5++"},
		{"amazons", "", "d1-d7@g7", "d1-d7/g7 d1-d7(g7)"},
		{"fox-and-geese", "", "d4-d3", "d4-d3 Fd4-d3 d4-d3?"},

		{`extends "chess"; rename piece knight to horse; piece horse "H" "h"; rename player white to red`, "", "g1-f3", "Nf3 Hf3"},
		{`extends "chess"; notation { letters knight "S" }`, "", "g1-f3", "Sf3"},
		{`extends "chess"; piece camel "C" "c" { step leaps(3, 1) }`, "k7/8/8/8/8/8/8/C6K w", "a1-b4", "Cb4"},
		{`extends "chess"; without goal check`, "k7/8/8/8/8/8/8/1R5K w", "b1-a1", "Ra1"},
		{`extends "english-draughts"; board { grid 12x12 only dark }`, "W:W72:B1", "k1-l2", "72-66"},
	} {
		t.Run(c.game+" "+c.move, func(t *testing.T) {
			onBothEngines(t, func(t *testing.T, opts ...interp.Option) {
				state, texts := at(t, c.game, c.position, opts...), strings.Fields(c.texts)
				for _, text := range texts {
					for _, parse := range []func(string) (interp.Move, error){state.ParseMove, state.ParseRecorded} {
						move, err := parse(text)
						require.NoError(t, err)
						assert.Equal(t, c.move, state.MoveText(move), text)
						assert.Equal(t, texts[0], state.RecordText(move))
					}
				}
			})
		})
	}
}

func TestWrittenMovesAreRefusedWithTheCause(t *testing.T) {
	for _, c := range []struct{ game, position, text, want string }{
		{"chess", crowded, "Nd2", "Nd2 could mean b1-d2 or f3-d2"},
		{"chess", crowded, "e8", "could mean e7-e8=queen"},
		{"chess", crowded, "e8=K", "cannot end with"},
		{"chess", crowded, "c3", "not allowed"},
		{"chess", "", "Nxf3", "there is nothing to take on f3; write g1-f3"},
		{"chess", "", "Nf4", "white has no such knight that can go to f4"},
		{"chess", "", "f3=Q", "not allowed"},
		{"chess", "", "Bg1-f3", "the knight on g1 is not a bishop"},
		{"chess", "", "O-O", "`castle east` gives white no legal move"},
		{"chess", "k3r3/8/8/8/8/8/4N3/4K3 w", "Nc3", "the rule of check forbids it"},
		{"chess", "k7/8/8/8/8/8/8/4K2R w K -", "Kg1", "not allowed"},
		{"english-draughts", "W:W30:B26,25,18,17", "30x14", "could mean"},
		{"english-draughts", "W:W25:B22,14,4", "25x18", "must go on"},
		{"english-draughts", "", "11-33", "not a move"},
		{"connect-four", "", "8", "red can place no piece in file 8"},
		{"fetlar", "", "Kf6-f4", "belongs to defenders"},
		{"tablut", tafl, "c1-c2xb3", "c1-c2 takes no piece on b3"},
		{"tablut", tafl, "c1-c3xb3/a3", "c1-c3 takes no piece on a3"},
		{"tablut", tafl, "c1-c3/h8", "c1-c3 takes no piece on h8"},
	} {
		_, err := at(t, c.game, c.position).ParseMove(c.text)
		assert.ErrorContains(t, err, c.want, c.text)
	}
}

func TestATextOfBothNotationsIsRokasUnlessRecorded(t *testing.T) {
	state := at(t, "chess", "k7/8/8/8/3B4/2n5/1P1B4/7K w")
	typed, err := state.ParseMove("B2xc3")
	require.NoError(t, err)
	recorded, err := state.ParseRecorded("B2xc3")
	require.NoError(t, err)
	assert.Equal(t, "b2xc3 d2xc3", state.MoveText(typed)+" "+state.MoveText(recorded))
}

func TestListsOfMoves(t *testing.T) {
	for _, c := range []struct{ game, list, played, failure string }{
		{"chess", "1. e4 a6 2.e5 d5 3 exd6 e.p. 3... Qxd6", "e2-e4 a7-a6 e4-e5 d7-d5 e5xd6 d8xd6", ""},
		{"chess", "e4,e5", "e2-e4 e7-e5", ""},
		{"chess", "e4e5", "", "not allowed"},
		{"international-draughts", "1.32-28 19-23 2.28x19 14x23", "d4-e5 g7-f6 e5xg7 h8xf6", ""},
		{"connect-four", "121212", "@a1 @b1 @a2 @b2 @a3 @b3", ""},
		{"connect-four", "1. 4 4 2. 5 3", "@d1 @d2 @e1 @c1", ""},
		{"connect-four", "1 d1 d2 2 c1", "@d1 @d2 @c1", ""},
		{"connect-four", "445.", "@d1 @d2 @e1", ""},
		{"connect-four", "4483", "@d1 @d2", "file 8"},
		{"connect-four", "40", "@d1", "not a move"},
		{"tic-tac-toe", "a1 5", "@a1", "not a move"},
		{"tic-tac-toe", "121212", "", "not a move"},
		{"reversi", "F5d6C3", "@f5 @d6 @c3", ""},
		{"reversi", "c4e3f4g5e2d2f2g2g1b4h2c5e1b6", "@c4 @e3 @f4 @g5 @e2 @d2 @f2 @g2 @g1 @b4 @h2 @c5 @e1 pass @b6", ""},
		{"reversi", "c4e3f4g5e2d2f2g2g1b4h2c5e1--b6", "@c4 @e3 @f4 @g5 @e2 @d2 @f2 @g2 @g1 @b4 @h2 @c5 @e1 pass @b6", ""},
		{"reversi", "c4e3f4g5e2d2f2g2g1b4h2c5e1 a1", "@c4 @e3 @f4 @g5 @e2 @d2 @f2 @g2 @g1 @b4 @h2 @c5 @e1", "a1 is not allowed"},
		{"ataxx", "g2 a1c3 b6g6", "@g2 a1-c3", "not allowed"},
	} {
		state := at(t, c.game, "")
		played, err := state.PlayMoves(c.list)
		assert.Equal(t, c.played, strings.Join(played, " "), c.list)
		assert.Len(t, played, state.Plies())
		if c.failure == "" {
			assert.NoError(t, err)
		} else {
			assert.ErrorContains(t, err, c.failure)
		}
	}
}

func TestAPublishedGameIsWrittenAsItWasRead(t *testing.T) {
	state := at(t, "chess", "")
	for text := range strings.FieldsSeq(operaGame) {
		move, err := state.ParseRecorded(text)
		require.NoError(t, err)
		assert.Equal(t, text, state.RecordText(move))
		require.NoError(t, state.Play(move))
	}
	fen, err := state.FEN()
	require.NoError(t, err)
	assert.Equal(t, "1n1Rkb1r/p4ppp/4q3/4p1B1/4P3/8/PPP2PPP/2K5 b k - 1 17", fen)
}

// A move that is spelt alone must be spelt as it is among all the others.
func TestEveryMoveAndPositionReadsBack(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, game := range strings.Fields("chess english-draughts international-draughts russian-draughts ataxx reversi connect-four brandubh nine-mens-morris konane") {
		state := at(t, game, "")
		for moves := state.Moves(); len(moves) > 0 && state.Plies() < 80; moves = state.Moves() {
			whole := state.Clone()
			_, err := whole.Describe(moves[0])
			require.NoError(t, err)
			for _, move := range moves {
				back, err := state.ParseRecorded(state.RecordText(move))
				require.NoError(t, err)
				require.Equal(t, move, back)
				require.Equal(t, whole.MoveText(move), state.MoveText(move))
			}
			if fen, err := state.FEN(); err == nil {
				require.Equal(t, state.Hash(), position(t, state.Game(), fen).Hash(), fen)
			}
			require.NoError(t, state.Play(moves[rng.IntN(len(moves))]))
		}
	}
}

func BenchmarkReplayChess(b *testing.B) {
	start, texts := at(b, "chess", ""), strings.Fields(operaGame)
	for b.Loop() {
		state := start.Clone()
		for _, text := range texts {
			move, err := state.ParseRecorded(text)
			require.NoError(b, err)
			state.MoveText(move)
			require.NoError(b, state.Play(move))
		}
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(texts)), "ns/move")
}

func FuzzPlayMoves(f *testing.F) {
	for i, seed := range []string{"1. Nbd2 Kg7 2.exd8=Q+ O-O# exd6 e.p.", "25x9 4-8", "c1-c3xb3/Kd3--", "4453", "f5d6--c3", "cb swap"} {
		f.Add(uint8(i), seed)
	}
	starts := []*interp.State{
		at(f, "chess", crowded), at(f, "english-draughts", "W:W25:B22,14,4"), at(f, "tablut", tafl),
		at(f, "connect-four", ""), at(f, "reversi", ""), at(f, `extends "hex"; board { hex 4x4 }; setting swap = yes`, ""),
	}
	f.Fuzz(func(t *testing.T, game uint8, text string) {
		start := starts[int(game)%len(starts)]
		state, again := start.Clone(), start.Clone()
		played, err := state.PlayMoves(text)
		if err != nil {
			assert.NotContains(t, err.Error(), "\x1b")
		}
		_, err = again.PlayMoves(strings.Join(played, " "))
		require.NoError(t, err)
		assert.Equal(t, state.String(), again.String())
		if move, err := start.ParseRecorded(text); err == nil {
			assert.Contains(t, start.Moves(), move)
		}
	})
}
