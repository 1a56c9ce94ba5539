package outside

import (
	"bufio"
	"cmp"
	"context"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/cmd/roka/internal/protocol"
)

func TestUCIIsSentTheOptionsTheGameAndTheLimits(t *testing.T) {
	m := newMock(t, "uci", "go>info string bestmove a1a1/bestmove b7a8n ponder g8h8")
	require.NoError(t, m.SetOption("m:skill level=3"))
	require.NoError(t, m.SetOption("m:UCI_Variant=king of hill"))
	const fen = "r3k2r/1P1p4/8/4P3/8/8/8/R3K2R w KQkq - 0 1"
	state := stateOf(t, "chess", fen, "O-O-O d5 exd6 O-O")
	assert.Equal(t, "b7xa8=knight", chosen(t, m.mind(t, "m:nodes=50:2s:depth=3"), state))
	assert.Equal(t, "uci; setoption name Skill Level value 3; setoption name UCI_Variant value king of hill; isready; ucinewgame; isready; "+
		"position fen "+fen+" moves e1c1 d7d5 e5d6 e8g8; go movetime 2000 depth 3 nodes 50", m.heard(t))
}

func TestUGIFollowsAGameAndItsUndoing(t *testing.T) {
	m := newMock(t, "ugi", "go>bestmove b2")
	mind, state := m.mind(t, "m"), stateOf(t, "tic-tac-toe", "", "@a1")
	assert.Equal(t, "@b2", chosen(t, mind, state))
	assert.Equal(t, "ugi; isready; uginewgame; isready; position startpos moves a1; go movetime 1000", m.heard(t))
	play(t, state, "@a2 @a3")
	chosen(t, mind, state)
	assert.Equal(t, "position startpos moves a1 a2 a3; go movetime 1000", m.heard(t))
	state.Undo()
	play(t, state, "@c3")
	chosen(t, mind, state)
	assert.Equal(t, "uginewgame; isready; position startpos moves a1 a2 c3; go movetime 1000", m.heard(t))
}

func TestGTPSkipsTheLetterIAndIsNotToldItsOwnMove(t *testing.T) {
	m := newMock(t, "gtp", "genmove white>a banner/= J9/", "genmove black>= PASS/")
	require.NoError(t, m.SetOption("m:level=2"))
	mind, state := m.mind(t, "m:3s"), stateOf(t, "go komi=6.5", "black: a1; white: i2; turn: black", "@i1")
	assert.Equal(t, "@i9", chosen(t, mind, state))
	assert.Equal(t, "@i9", chosen(t, mind, state), "asked again")
	assert.Equal(t, "protocol_version; boardsize 9; clear_board; komi 6.5; time_settings 0 3 1; level 2; "+
		"play black a1; play white j2; play black j1; genmove white", m.heard(t))
	play(t, state, "@i9 @h5 pass")
	assert.Equal(t, "pass", chosen(t, mind, state))
	assert.Equal(t, "play black h5; play white pass; genmove black", m.heard(t))
}

func TestGTPForHexHasTheLetterIAndTheSwap(t *testing.T) {
	m := newMock(t, "gtp", "genmove white>= swap-pieces/", "genmove black>= i9/")
	state := stateOf(t, "hex swap=yes", "", "@i2")
	assert.Equal(t, "xi2@b9=swap", chosen(t, m.mind(t, "m"), state))
	m.heard(t)
	play(t, state, "swap")
	assert.Equal(t, "@i9", chosen(t, m.mind(t, "m"), state))
	assert.Equal(t, "protocol_version; boardsize 11; clear_board; play black i2; play white swap-pieces; genmove black", m.heard(t))
}

func TestGTPMayRefuseAForcedPass(t *testing.T) {
	m := newMock(t, "gtp", "play black pass>? syntax error/", "genmove white>= E3/")
	mind, state := m.mind(t, "m"), stateOf(t, "reversi", "", "d3 c3 b3 b2 f5 a3 a1 c1")
	assert.Equal(t, "pass", chosen(t, mind, state))
	play(t, state, "pass")
	assert.Equal(t, "@e3", chosen(t, mind, state))
}

func TestAFaultLosesTheGameAndTheNextHasAFreshProcess(t *testing.T) {
	for _, c := range []struct{ dialect, rule, reason, message string }{
		{"uci", "go>CRASH", "crash", `it ended (exit status 3) after writing "out of \x1b[31mmemory"`},
		{"uci", "go>HANG", "timeout", "it gave no answer in 50ms"},
		{"uci", "go>CHATTER", "timeout", "it gave no answer in 50ms"},
		{"uci", "go>LONG", "protocol_error", "a line of more than 1048576 bytes"},
		{"uci", "go>bestmove a1a1", "illegal_move", `it played "a1a1"`},
		{"uci", "go>bestmove (none)", "illegal_move", `it played "(none)"`},
		{"ugi", "go>bestmove", "illegal_move", "names no move"},
		{"ugi", "go>bestmove resign", "resignation", "it resigned"},
		{"gtp", "genmove>= Resign", "resignation", "it resigned"},
		{"gtp", "genmove>= A1", "illegal_move", `it played "A1"`},
		{"gtp", "genmove>= I5", "illegal_move", `it played "I5"`},
		{"gtp", "genmove>=", "illegal_move", `it played ""`},
		{"gtp", "genmove>? lost", "protocol_error", `it refused "genmove white" with "lost"`},
	} {
		t.Run(c.rule, func(t *testing.T) {
			m, state := newMock(t, c.dialect, c.rule), stateOf(t, "go", "", "@a1")
			mind := m.mind(t, "m")
			for range 2 {
				require.NoError(t, mind.within(t.Context(), time.Minute, func() error { return mind.follow(state) }))
				process, limit := mind.process, time.Minute
				if c.reason == "timeout" {
					limit = 50 * time.Millisecond
				}
				err := mind.within(t.Context(), limit, func() error {
					_, err := mind.client.ask(state)
					return err
				})
				var forfeit *Forfeit
				require.ErrorAs(t, err, &forfeit)
				assert.Equal(t, c.reason, forfeit.Reason)
				assert.ErrorContains(t, err, "m forfeits: ")
				assert.ErrorContains(t, err, c.message)
				assert.NotNil(t, process.cmd.ProcessState, "it has ended")
			}
		})
	}
}

func TestAnInterruptIsNoForfeit(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	time.AfterFunc(50*time.Millisecond, cancel)
	_, err := newMock(t, "uci", "go>HANG").mind(t, "m").Choose(ctx, stateOf(t, "chess", "", ""))
	assert.Equal(t, context.Canceled, err)
}

func TestWhatWouldLoseEveryGameIsFoundBeforePlay(t *testing.T) {
	for _, c := range []struct{ dialect, rule, option, game, position, want string }{
		{"uci", "uci>CRASH", "", "chess", "", "it ended (exit status 3)"},
		{"uci", "", "Hash=1", "chess", "", `it has no option "Hash"`},
		{"uci", "", "Skill Level=21", "chess", "", `cannot be "21"; it offers "0 to 20"`},
		{"uci", "", "UCI_Variant=go", "chess", "", `it offers "chess, king of hill"`},
		{"uci", "", "", "tic-tac-toe", "x: a1; turn: o", "it needs this position as FEN"},
		{"ugi", "", "", "chinese-checkers", "", "two players, and this has 3"},
		{"gtp", "boardsize>? unacceptable size", "", "go", "", `it refused "boardsize 9"`},
		{"gtp", "", "", "reversi", "black: a1; white: b1; turn: black", "starts with an empty board"},
	} {
		m := newMock(t, c.dialect, cmp.Or(c.rule, "quit>"))
		if c.option != "" {
			require.NoError(t, m.SetOption("m:"+c.option))
		}
		err := m.player(t, "m").Check(t.Context(), stateOf(t, c.game, c.position, ""))
		assert.ErrorContains(t, err, "m cannot play: ")
		assert.ErrorContains(t, err, c.want)
	}
}

func TestTheCommandLineIsRead(t *testing.T) {
	engines := Engines{}
	require.NoError(t, engines.Add(`SF=UCI:'C:\my games\sf' --x="a b" $HOME *`, time.Second))
	assert.Equal(t, []string{`C:\my games\sf`, "--x=a b", "$HOME", "*"}, engines["sf"].command)
	require.NoError(t, engines.Add("g=gtp:g", time.Second))
	for text, want := range map[string]string{
		"stockfish": "write NAME=", "a=stockfish": "write NAME=", "a b=uci:x": "a name is", "=uci:x": "a name is",
		"sf=uci:x": "already", "random=uci:x": "already", "human=uci:x": "already", "a=xboard:x": `not "xboard"`,
		"a=uci: ": "missing", "a=uci:x 'y": "no shell", "a=uci:x | y": "no shell", "a=uci:x 2>log": "no shell",
	} {
		assert.ErrorContains(t, engines.Add(text, time.Second), want, text)
	}
	for text, want := range map[string]string{"Hash=1": "write NAME:", "sf:a=1\nquit": "write NAME:", "x:a=1": `called "x"`} {
		assert.ErrorContains(t, engines.SetOption(text), want, text)
	}
	for text, want := range map[string]string{"sf:nodes=0": `player "sf:nodes=0": nodes must`, "g:depth=2": "whole seconds", "g:500ms": "whole seconds"} {
		_, err := engines.Player(text)
		assert.ErrorContains(t, err, want, text)
	}
}

func FuzzCommandLine(f *testing.F) {
	f.Add("sf=uci:stockfish 'a b'", "sf:Skill Level=3", "SF: nodes=5:1s")
	f.Fuzz(func(t *testing.T, engine, option, text string) {
		engines := Engines{}
		_, _ = engines.Add(engine, time.Second), engines.SetOption(option)
		if player, _ := engines.Player(text); player != nil {
			again, err := engines.Player(player.String())
			require.NoError(t, err)
			assert.Equal(t, player, again)
		}
	})
}

// FuzzAnswers holds each client to a legal move or a forfeit, whatever a program writes.
func FuzzAnswers(f *testing.F) {
	f.Add("option name Hash type spin min 1 max 2\nuciok\nreadyok\nreadyok\nbestmove P@a1\n")
	f.Add("=\n\n=\n\n=\n\n=\n\n=\n\n= A1\n\n")
	state := stateOf(f, "go", "", "")
	f.Fuzz(func(t *testing.T, answers string) {
		for _, dialect := range []protocol.Dialect{protocol.UCI, gtpDialect} {
			mind := (&Player{engine: &engine{dialect: dialect, options: []option{{"Hash", "1"}}, timeout: time.Minute}}).Start()
			mind.process = replaying(answers)
			if move, err := mind.Choose(t.Context(), state); err == nil {
				assert.Contains(t, state.Moves(), move)
			} else {
				assert.ErrorAs(t, err, new(*Forfeit))
			}
		}
	})
}

// replaying returns a process that has written some text, and runs no program.
func replaying(text string) *process {
	return &process{
		cmd: new(exec.Cmd), in: (*os.File)(nil), lines: bufio.NewScanner(strings.NewReader(text[:min(len(text), 4096)])),
		quit: func() time.Duration { return 0 },
	}
}
