package protocol

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/ai"
	"github.com/roka-games/roka/rulesets"
)

func gameOf(t testing.TB, name string) *interp.Game {
	ruleset, err := rulesets.Load(name)
	require.NoError(t, err)
	game, err := interp.Compile(ruleset)
	require.NoError(t, err)
	return game
}

var searchInfo = regexp.MustCompile(`(?m)^info depth .*\n`)

// answers returns what the engine says to some commands, which semicolons divide.
func answers(t *testing.T, e Engine, commands string) string {
	var out strings.Builder
	require.NoError(t, Serve(t.Context(), strings.NewReader(strings.ReplaceAll(commands, ";", "\r\n")), &out, e))
	return out.String()
}

func TestMovesAreWrittenAsOtherEnginesWriteThem(t *testing.T) {
	for _, c := range []struct{ game, position, move, ugi, uci string }{
		{"chess", "4k3/1P6/8/8/8/8/8/4K2R w K - 0 1", "O-O", "e1g1", "e1g1"},
		{"chess", "4k3/1P6/8/8/8/8/8/4K2R w K - 0 1", "b8=N", "b7b8n", "b7b8n"},
		{"shogi", "sente: king e1, pawn a6; gote: king e9", "a6-a7", "a6a7", "a6a7"},
		{"shogi", "sente: king e1, pawn a6; gote: king e9", "a6-a7=promote", "a6a7+", "a6a7+"},
		{"shogi", "sente: king e1, 1 gold in hand, 1 pawn in hand; gote: king e9", "@a5=gold", "G@a5", "G@a5"},
		{"ataxx", "x5o/7/7/7/7/7/o5x x 0 1", "@b6", "b6", "P@b6"},
		{"ataxx", "x5o/7/7/7/7/7/o5x x 0 1", "a7-c5", "a7c5", "a7c5"},
		{"ataxx", "xoo4/ooo4/ooo4/7/7/7/7 x 0 1", "pass", "0000", "0000"},
	} {
		state, err := gameOf(t, c.game).Position(c.position)
		require.NoError(t, err)
		move, err := state.ParseMove(c.move)
		require.NoError(t, err)
		assert.Equal(t, []string{c.ugi, c.uci}, []string{UGI.MoveText(state, move), UCI.MoveText(state, move)})
	}
}

func TestEveryGamesMovesAreOneWordAndReadBack(t *testing.T) {
	for _, name := range rulesets.Names() {
		state, rng := gameOf(t, name).Start(), rand.NewPCG(1, 2)
		for move, ok := state.RandomMove(rng); ok && state.Plies() < 12; move, ok = state.RandomMove(rng) {
			dialect := []Dialect{UGI, UCI}[state.Plies()/2%2]
			text := dialect.MoveText(state, move)
			back, err := dialect.ParseMove(state, text)
			require.NoError(t, err, name)
			require.Equal(t, move, back, "%s: %s", name, text)
			require.Len(t, strings.Fields(text), 1, name)
			require.NoError(t, state.Play(move))
		}
	}
}

func TestConversations(t *testing.T) {
	const shuffle = " g1f3 g8f6 f3g1 f6g8"
	for _, c := range []struct{ game, commands, want string }{
		{"tic-tac-toe", "\ufeffugi; isready", `^id name .*\nid author .*\noption name Threads .*\nugiok\nreadyok\n$`},
		{"tic-tac-toe", "query p1turn; position startpos moves a1; query p1turn; query gameover; query result", `^response true\nresponse false\nresponse false\nresponse none\n$`},
		{"tic-tac-toe", "position startpos moves a1 b1 a2 b2; go depth 2; position startpos moves a1 b1 a2 b2 a3; query result", `bestmove a3\n`},
		{"tic-tac-toe", "position startpos moves a1 b1; position startpos moves a1 b1 a2 b2 c3 b3; query result; go depth 1", `^response p2win\n.*error.*\nbestmove 0000\n$`},
		{"tic-tac-toe", "position fen x: a1 a2 a3; query result", `^response p1win\n$`},
		{"chess", "uci; position startpos moves f2f3 e7e5 g2g4; go wtime 1 btime 60000", `uciok\nbestmove d8h4\n$`},
		{"chess", "position startpos moves" + shuffle + shuffle + "; query result; go depth 1", `^response draw\nbestmove [a-h][12]`},
		{"chess", "position startpos moves" + shuffle + shuffle + " e2e4; query p1turn", `^response false\n$`},
		{"chess", "position fen 7k/8/6K1/8/8/8/8/R7 w - - 100 90; go depth 2", `^bestmove a1a8\n$`},
		{"chess", "position startpos moves e2e5; go depth 1; position startpos; query p1turn", `^info string error: move "e2e5".*\n.*refused\nbestmove 0000\nresponse true\n$`},
		{"chess", "position; position fen 8/8; \x1b; setoption name Hash value 1; query x; stop; isready", `^(info string error: [ -~]*\n){5}readyok\n$`},
		{"chess", "go infinite", `^bestmove \w+\n$`},
		{"chess", "go depth 900; quit; isready", `^bestmove \w+\n$`},
		{"pig", "position startpos; go depth 1", `^bestmove roll:\d\n$`},
	} {
		assert.Regexp(t, c.want, searchInfo.ReplaceAllString(answers(t, Engine{Game: gameOf(t, c.game)}, c.commands), ""), c.commands)
	}
}

func TestInfoCountsAMateInMoves(t *testing.T) {
	e := Engine{Game: gameOf(t, "chess")}
	assert.Regexp(t, `score mate 2 nodes \d+ time \d+ nps \d+ pv \w+ \w+ \w+\n`, answers(t, e, "position fen 7k/8/5K2/8/8/8/8/R7 w - - 0 1; go mate 2"))
	assert.Regexp(t, `score mate -1 .* pv h8g8 a1a8\n`, answers(t, e, "position fen 7k/8/6K1/8/8/8/8/R7 b - - 0 1; go depth 4"))
}

func TestThePlayersOwnLimitsHold(t *testing.T) {
	e := Engine{Game: gameOf(t, "chess"), Player: ai.Computer(ai.Limits{Depth: 2})}
	assert.Regexp(t, `^info depth 1 .*\n.*\ninfo depth 2 `, answers(t, e, "go depth 1; go depth 5"))
}

func TestAnInfiniteSearchAnswersAndWaitsForStop(t *testing.T) {
	in, commands := io.Pipe()
	replies, out := io.Pipe()
	e := Engine{Game: gameOf(t, "tic-tac-toe")}
	go func() { _ = out.CloseWithError(Serve(t.Context(), in, out, e)) }()
	lines := bufio.NewScanner(replies)
	for _, step := range [][2]string{
		{"position startpos moves a1 b1 a2 b2\ngo infinite", "score mate 1"}, {"isready", "readyok"}, {"stop", "bestmove a3"},
	} {
		fmt.Fprintln(commands, step[0])
		require.True(t, lines.Scan())
		assert.Contains(t, lines.Text(), step[1])
	}
	require.NoError(t, commands.Close())
	assert.False(t, lines.Scan())
	assert.NoError(t, lines.Err())
}

func TestGoSetsTheLimits(t *testing.T) {
	const ms = time.Millisecond
	state := gameOf(t, "reversi").Start() // Black is the first player.
	for words, want := range map[string]ai.Limits{
		"": {}, "infinite": {}, "ponder wtime 5 btime 5": {},
		"movetime 70 depth 3 nodes 9":             {Time: 70 * ms, Depth: 3, Nodes: 9},
		"wtime 9 btime 25050 winc 9 binc 400":     {Time: 1300 * ms},
		"p1time 25050 p2time 9 p1inc 400 p2inc 9": {Time: 1300 * ms},
		"btime 4050 movestogo 4":                  {Time: 1000 * ms},
		"btime 4050 movestogo 1":                  {Time: 2000 * ms},
		"btime 250 binc 5000":                     {Time: 100 * ms},
		"btime -7":                                {Time: ms},
		"btime 9223372036854775807 movetime 5":    {Time: 5 * ms},
	} {
		limits, err := parseGo(strings.Fields(words), state)
		require.NoError(t, err, words)
		assert.Equal(t, want, limits, words)
	}
	for _, words := range []string{"depth", "depth x", "fast"} {
		limits, err := parseGo(strings.Fields(words), state)
		require.Error(t, err, words)
		assert.Equal(t, ai.Limits{Time: time.Second}, limits, words)
	}
}

func TestWhatCannotBeServedIsRefused(t *testing.T) {
	assert.ErrorContains(t, Serve(t.Context(), nil, io.Discard, Engine{Game: gameOf(t, "peg-solitaire")}), "has 1")
	assert.ErrorContains(t, Serve(t.Context(), strings.NewReader(strings.Repeat("x", 2*MaxLine)), io.Discard, Engine{Game: gameOf(t, "pig")}), "longer than the limit")
}

func FuzzServe(f *testing.F) {
	f.Add("uci;setoption name Threads value 2;position fen 7k/8/6K1/8/8/8/8/R7 w - - 0 1 moves a1a2;go wtime 5 btime 5 movestogo 2")
	f.Add("ugi;position startpos moves e2e4;position startpos moves e2e4 e7e5;query result;go infinite;stop")
	e := Engine{Game: gameOf(f, "chess"), Player: ai.Computer(ai.Limits{Depth: 1})}
	f.Fuzz(func(t *testing.T, commands string) {
		assert.Regexp(t, `^((id|option|u[cg]iok|readyok|info|bestmove|response)\b.*\n)*$`, answers(t, e, commands))
	})
}
