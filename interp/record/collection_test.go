package record_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/record"
	"github.com/roka-games/roka/rulesets"
)

type shippedGame struct {
	rules record.Rules
	game  *interp.Game
}

var compiled = map[string]shippedGame{}

func shipped(t testing.TB, name string) (*record.Record, *interp.State) {
	if compiled[name].game == nil {
		file, text, err := rulesets.Resolve(name, "")
		require.NoError(t, err)
		rules, game, err := record.Gather(record.File{Name: file, Text: text}, rulesets.Resolve)
		require.NoError(t, err)
		compiled[name] = shippedGame{rules, game}
	}
	return &record.Record{Rules: compiled[name].rules}, compiled[name].game.Start()
}

func replayAll(t testing.TB, name, text string) (games []record.Replay) {
	from, start := shipped(t, name)
	collection, err := record.NewCollection([]byte(text), from, start)
	require.NoError(t, err)
	for i := range collection.Len() {
		games = append(games, collection.Replay(i))
	}
	return games
}

// replay returns the moves of a file's only game, as roka spells them.
func replay(t testing.TB, name, text string) (string, record.Replay) {
	games := replayAll(t, name, text)
	require.Len(t, games, 1, text)
	return strings.Join(games[0].Moves, " "), games[0]
}

func pgnOf(t testing.TB, r *record.Record, end *interp.State) string {
	var text strings.Builder
	require.NoError(t, r.WritePGN(&text, end))
	return text.String()
}

const (
	foolsMate = "1. f3 e5 2. g4 Qh4# "
	// wipeOut is one of the shortest games of Othello, which Black wins 13-0.
	wipeOut = "d3c3b3d2e1d6d7e3f4"
	otgHead = "[rules:dim:7 name:Brandub start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/]\n"
	otgEnd  = "[rules:dim:7 atkf:n starti:/1K5/7/7/7/7/7/2t3T/]\n1. Kb7-a7--"
)

var records = []struct{ game, text, moves, warning string }{
	{"chess", "% escape\n[Event \"a \"b\" [c]\"]\n\n[Site \"C:\\\"]\n1.e4{a (\n[Event \"x\"]}e5!? $2 ; 1-0 {\n2.Nf3 (2.f4 exf4 (2...d5) 0-1) 2...Nc6 *\n\x1a", "e2-e4 e7-e5 g1-f3 b8-c6", ""},
	{"chess", "My games\n\n[Event “x”] [Variant \"Standard\"] 1. e4 [%clk 0:01] {a {b} c} e5 {d { e} 1 - 0\nThe end, alas", "e2-e4 e7-e5", "line 1: skipped 1 line"},
	{"chess", "[SetUp \"1\"]\n[FEN \"4k3/8/8/8/8/8/p7/4K3 b - - 0 40\"]\n40... a1=Q+ 41. Ke2 0-1", "a2-a1=queen e1-e2", ""},
	{"chess", "[Result \"0-1\"]\n" + foolsMate + "0-1", "f2-f3 e7-e5 g2-g4 d8-h4", ""},
	{"chess", "[Event \"?\"]\n[Result \"1-0\"]\n" + foolsMate, "f2-f3 e7-e5 g2-g4 d8-h4", "line 2: the recorded result, a win for white, contradicts the moves: black won by checkmate"},
	{"chess", foolsMate + "½–½", "f2-f3 e7-e5 g2-g4 d8-h4", "a draw, contradicts"},
	{"chess", "[Result \"1-0\"]\n1. e4 0-1", "e2-e4", "the moves end with 0-1, but the result is tagged 1-0"},
	{"english-draughts", "[GameType \"21\"]\n1. 11-15 22-18 2. 15x22 25x18 1/2-1/2", "f6-e5 c3-d4 e5xc3 b2xd4", ""},
	{"international-draughts", "[GameType \"20,W,10,10,N2,0\"][Result \"4-6\"]\n01. 32-28 17-22 02. 28 x 17 11x22 03. 37-32  7-11 04. 41-37  1- 7 4-6", "d4-e5 c7-d6 e5xc7 b8xd6 c3-d4 c9-b8 b2-c3 b10-c9", ""},
	{"international-draughts", "[FEN \"W:W28:B22\"]\n1. 28x17 0-2", "e5xc7", "a win for black, contradicts"},
	{"english-draughts", `[FEN "B:W14,15,22,23:B10"] 1. 10x26 15-10`, "d6xb4xd2 e5-d6", "is read as d6xb4xd2"},
	{"brandubh", "d2-c2 timeout", "d2-c2", ""},
	{"reversi", wipeOut + " 13-0", "@d3 @c3 @b3 @d2 @e1 @d6 @d7 @e3 @f4", ""},
	{"reversi", "[Result \"64-0\"]\n" + wipeOut, "@d3 @c3 @b3 @d2 @e1 @d6 @d7 @e3 @f4", ""},
	{"reversi", wipeOut + " 33-31", "@d3 @c3 @b3 @d2 @e1 @d6 @d7 @e3 @f4", "33-31, contradicts the board, which has 13-0"},
	{"hex", "(;FF[4]GM[11]SZ[11]C[a \\] (;b];B[a2];W[swap-pieces](;B[c3];W[resign])(;B[d4]))", "@a2 xa2@b1=swap @c3", ""},
	{"hex", "(;GM[11];B[a2];W[swap-sides];W[k11])", "@a2 @k11", ""},
	{"hex", "(;GM[11];B[a2];W[swap-pieces];W[k11])", "@a2 @k11", ""},
	{"hex", "(;FF[4]SZ[11]RE[B]SO[http://www.littlegolem.com];W[ab];B[swap];W[cc];B[resign])", "@a2 xa2@b1=swap @c3", ""},
	{"hex", "(;GM[11]RE[W+];AB[aa:aj]AW[b1][b2];B[a11])", "@a11", "a win for white, contradicts the moves: black won by connection"},
	{"brandubh", "[result:-1]\n" + otgHead + "[start-comment:a\n\nb (]\n\n1. d2-c2 d3-d2\n[Hint:x|1. a1]\n\n1a.1.1a. d2-e2\n[|]\n\n2. b4-b3 Kd4-d3\n3. ---", "d2-c2 d3-d2 b4-b3 d4-d3", ""},
	{"brandubh", "[result:-1]\n" + otgEnd, "b7-a7", ""},
	{"brandubh", "[result:1]\n" + otgEnd, "b7-a7", "line 1: the recorded result, a win for attackers, contradicts"},
	{"brandubh", "[position:/t6/7/7/3K3/7/7/7/]\n[variant:Ard Ri]\n" + otgHead + "1. a1-a2", "a1-a2", `line 2: the record's rules are called "Ard Ri"`},
	{"copenhagen", "1. d1-d2 f4-c4 2. d2-d1 c4-f4 3. d1-d2 f4-c4 4. d2-d1 c4-f4 5. h1-h3", "d1-d2 f4-c4 d2-d1 c4-f4 d1-d2 f4-c4 d2-d1 c4-f4 h1-h3", "by repetition after 8 moves, but the record plays on"},
}

func TestRecordsReplay(t *testing.T) {
	for _, c := range records {
		for _, text := range []string{c.text, "\uFEFF" + strings.ReplaceAll(c.text, "\n", "\r\n")} {
			moves, game := replay(t, c.game, text)
			assert.Nil(t, game.Damage, text)
			assert.Equal(t, c.moves, moves, text)
			if c.warning == "" {
				assert.Empty(t, game.Warnings, text)
			} else if assert.Len(t, game.Warnings, 1, text) {
				assert.Contains(t, game.Warnings[0], c.warning)
			}
		}
	}
}

func TestRecordsAreRefused(t *testing.T) {
	for _, c := range []struct{ game, text, message string }{
		{"chess", "[FEN \"x\"]\n[Variant \"Chess960\"]\n1. e4", `line 2: the record is of the variant "Chess960"`},
		{"chess", "[Event \"?\"]\n[FEN \"8/8 w\"]\n1. e4", "line 2: "},
		{"chess", "[Event \"?\"]\n[FEN 8/8]\n1. e4", "line 2: this tag should look like"},
		{"chess", "[Event \"?\"]\n1. e4 -- 2. d4", "line 2: "},
		{"chess", "[Event \"?\"]\n1. foo bar", `line 2: "foo"`},
		{"chess", foolsMate + "3. e4", "the game is over"},
		{"chess", "e4e5", "e4e5"},
		{"english-draughts", "[GameType \"22\"]\n1. 11-15", `of game type "22", but English Draughts is type 21`},
		{"international-draughts", "[GameType \"20,W,8,8,N2,0\"]\n*", "a board of 8x8"},
		{"english-draughts", `[FEN "B:W14,15,22,23:B10"] 1. 10x26 *`, "could mean"},
		{"international-draughts", "1. 32-28 33-31", "33-31"},
		{"hex", "(;GM[11]SZ[99];B[a1])", "a board of 99x99, but that of Hex is 11x11"},
		{"hex", "(;GM[1]SZ[11];B[aa])", "of game type"},
		{"hex", "(;GM[11];B[a1]\n;B[a2])", `line 2: "a2" is given as a move by black, but white is to move`},
		{"hex", "(;GM[11];B[a1];W[a2];B[swap-sides])", "only as the answer to the first move"},
		{"hex", "(;GM[11];B[a1];AW[a2])", "only before the first move"},
		{"hex", "(;GM[11]AB[z9])", `"z9" is not on the board`},
		{"hex", "(;GM[11];B[a1])\n;W[a2])", "line 2: "},
		{"fetlar", otgHead, "a board of 7x7"},
		{"brandubh", "[position:/t6/7/7/3K4/7/7/7/]", "a board of 8x7"},
		{"brandubh", "[position:/c6/7/7/3K3/7/7/7/]", `a piece "c"`},
	} {
		if _, game := replay(t, c.game, c.text); assert.NotNil(t, game.Damage, c.text) {
			assert.ErrorContains(t, game.Damage, c.message, c.text)
		}
	}
}

func TestABadGameSpoilsNoOther(t *testing.T) {
	const good = "[Event \"?\"]\n1. e4 {a} e5 *\n"
	for _, c := range []struct{ game, text, want string }{
		{"chess", good + "[Event \"?\"]\n1. e4 {open\n" + good, "2 line 4 2"},
		{"chess", good + "[Event \"?\"]\n1. e4 (1. d4\n" + good, "2 line 4 2"},
		{"chess", good + "[Event \"open]\n[Site \"?\"]\n1. e4 *\n" + good, "2 line 3 2"},
		{"chess", good + "[Event none]\n1. e4 *\n" + good, "2 line 3 2"},
		{"chess", "[Event \"?\"]\n\n[Event \"?\"]\n1. e5 1-0\uFEFF" + good, "0 line 4 2"},
		{"chess", "[Event \"?\"]\n1. e5 1-0" + good, "line 2 2"},
		{"chess", "1. e4 (1. d4 1-0) 1... e5 1-0\nSecond game\n1. d5 0-1 1.d4 *", "2 line 3 1"},
		{"reversi", "f5d6c3\nf5f5c3\n\nd3c5f6 20-44\ne6f4e3\n", "3 line 2 3 3"},
		{"hex", "(;GM[11];B[a1])(;GM[11];B[a1]\n(;GM[11]C[open\n(;GM[11];B[a1];W[b1])", "1 line 1 line 2 2"},
		{"brandubh", otgHead + "1. d2-c2\n[open\n" + otgHead + "1. d2-c2", "line 3 1"},
	} {
		var got []string
		for _, game := range replayAll(t, c.game, c.text) {
			if game.Damage != nil {
				got = append(got, fmt.Sprint("line ", game.Damage.Line))
			} else {
				got = append(got, fmt.Sprint(len(game.Moves)))
			}
		}
		assert.Equal(t, c.want, strings.Join(got, " "), c.text)
	}
}

func TestARecordMayPlayOnPastAClaim(t *testing.T) {
	const shuffle, fifty = "Nf3 Nf6 Ng1 Ng8 ", `[FEN "7k/8/6K1/8/8/8/8/R7 w - - 99 80"] `
	for _, c := range []struct{ game, text, claimed, reason string }{
		{"chess", shuffle + shuffle + "f3 e5 g4 Qh4 0-1", "repetition", "checkmate"},
		{"chess", shuffle + shuffle + shuffle + "1/2-1/2", "repetition", "repetition"},
		{"chess", shuffle + shuffle + shuffle + "1-0", "repetition", ""},
		{"chess", shuffle + shuffle + "e4 1/2-1/2", "repetition", ""},
		{"chess", fifty + "80. Rb1 Kg8 81. Rb8# 1-0", "fifty_moves", "checkmate"},
		{"chess", fifty + "80. Rb1 Kg8 81. Rb2 *", "fifty_moves", "fifty_moves"},
		{"english-draughts", `[FEN "black: king b8; white: king g1; turn: black; idle: 79"] b8-a7 g1-h2 a7-b6`, "forty_moves", "forty_moves"},
	} {
		_, game := replay(t, c.game, c.text)
		require.Nil(t, game.Damage, c.text)
		require.Len(t, game.Warnings, 1, c.text)
		assert.Contains(t, game.Warnings[0], "could have ended by "+c.claimed)
		result, _ := game.Result(game.End)
		assert.Equal(t, c.reason, result.Reason, c.text)
	}
}

func TestWritePGN(t *testing.T) {
	_, game := replay(t, "chess", `[ECO "A00"] [White "a \"b\" \\"] [FEN "4k3/8/8/8/8/8/p7/4K3 b - - 0 40"] a2a1q e1e2 resigns`)
	assert.Equal(t, `[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "a \"b\" \\"]
[Black "?"]
[Result "1-0"]
[SetUp "1"]
[FEN "4k3/8/8/8/8/8/p7/4K3 b - - 0 40"]
[ECO "A00"]

40... a1=Q+ 41. Ke2 1-0

`, pgnOf(t, game.Record, game.End))

	_, game = replay(t, "english-draughts", "f6-e5 c3-d4 e5xc3")
	assert.Contains(t, pgnOf(t, game.Record, game.End), "[Result \"*\"]\n[GameType \"21\"]\n\n1. 11-15 22-18 2. 15x22 *\n")
}

func randomPGN(t testing.TB, name string, rng *rand.Rand, plies int) (*record.Record, string) {
	r, state := shipped(t, name)
	for moves := state.Moves(); len(moves) > 0 && state.Plies() < plies; moves = state.Moves() {
		move := moves[rng.IntN(len(moves))]
		r.Moves = append(r.Moves, state.MoveText(move))
		require.NoError(t, state.Play(move))
	}
	return r, pgnOf(t, r, state)
}

func TestWrittenGamesReadBack(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, name := range []string{
		"chess", "english-draughts", "international-draughts", "russian-draughts", "reversi", "ataxx", "hex",
		"brandubh", "connect-four", "nine-mens-morris", "chinese-checkers", "peg-solitaire", "fox-and-geese",
	} {
		r, text := randomPGN(t, name, rng, 120)
		_, game := replay(t, name, text)
		assert.Nil(t, game.Damage, text)
		assert.Empty(t, game.Warnings, text)
		assert.Equal(t, r.Moves, game.Moves, text)
		_, movetext, _ := strings.Cut(text, "\n\n")
		assert.NotRegexp(t, `.{80}`, movetext)
	}
}

// BenchmarkCollection shows that the time for a game does not grow with the file.
func BenchmarkCollection(b *testing.B) {
	rng, ten := rand.New(rand.NewPCG(1, 2)), ""
	for range 10 {
		_, text := randomPGN(b, "chess", rng, 80)
		ten += text
	}
	for _, games := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(games), func(b *testing.B) {
			from, start := shipped(b, "chess")
			data := []byte(strings.Repeat(ten, games/10))
			for b.Loop() {
				collection, err := record.NewCollection(data, from, start)
				require.NoError(b, err)
				for i := range games {
					require.Nil(b, collection.Replay(i).Damage)
				}
			}
		})
	}
}

func TestABracketInATagsValueDoesNotEndTheTag(t *testing.T) {
	for text, want := range map[string]string{`"] 1"`: `] 1`, `"a \"] 1"`: `a "] 1`, `“[1] 2”`: `[1] 2`} {
		games := replayAll(t, "chess", "[Event "+text+"]\n[Site \"?\"]\n1. e4 *")
		require.Len(t, games, 1, text)
		assert.Equal(t, want, games[0].Tag("Event"))
		assert.Equal(t, []string{"e2-e4"}, games[0].Moves)
	}
}

// fuzzRecords checks that whatever replays is written so that it replays alike.
func fuzzRecords(f *testing.F, names ...string) {
	for _, c := range records {
		if i := slices.Index(names, c.game); i >= 0 {
			f.Add(uint8(i), c.text)
		}
	}
	f.Fuzz(func(t *testing.T, which uint8, text string) {
		name := names[int(which)%len(names)]
		for _, game := range replayAll(t, name, text) {
			require.Len(t, game.Moves, game.End.Plies())
			if game.Damage != nil {
				require.Positive(t, game.Damage.Line)
				require.LessOrEqual(t, game.Damage.Line, len(text)+1)
			} else if len(game.Rules.Settings) == 0 {
				_, again := replay(t, name, pgnOf(t, game.Record, game.End))
				require.Nil(t, again.Damage)
				require.Equal(t, game.End.String(), again.End.String())
			}
		}
	})
}

// FuzzMovetext covers PGN, PDN, OpenTafl's records and lists, which share a grammar.
func FuzzMovetext(f *testing.F) {
	for _, text := range sameOpening {
		f.Add(uint8(0), text)
	}
	f.Add(uint8(1), "f5d6c3\nd3c5f6\n")
	fuzzRecords(f, loa, "reversi", "chess", "international-draughts", "brandubh")
}

func FuzzSGF(f *testing.F) { fuzzRecords(f, "hex") }
