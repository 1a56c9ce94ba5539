package outside

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/rulesets"
)

func TestMain(m *testing.M) {
	if len(os.Args) > 2 && os.Args[1] == "mock" {
		mock(os.Args[2], os.Args[3:])
		return
	}
	os.Exit(m.Run())
}

// mock is a program that logs each command, and answers by the first rule "START>ANSWER" that fits it.
func mock(logFile string, rules []string) {
	log, _ := os.OpenFile(logFile, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		fmt.Fprintln(log, lines.Text())
		for _, rule := range rules {
			if start, answer, _ := strings.Cut(rule, ">"); strings.HasPrefix(lines.Text(), start) {
				misbehave(answer, logFile)
				fmt.Print(strings.ReplaceAll(answer, "/", "\r\n"), "\r\n")
				break
			}
		}
	}
}

func misbehave(how, logFile string) {
	switch how {
	case "CRASH":
		fmt.Fprint(os.Stderr, "loading\nout of \x1b[31mmemory\n")
		os.Exit(3)
	case "HANG":
		time.Sleep(time.Hour)
	case "CHATTER", "LONG":
		for text := map[string]string{"CHATTER": "info depth 1\n", "LONG": strings.Repeat("x", 4096)}[how]; ; {
			fmt.Print(text)
		}
	case "CHILD": // It holds the log open for as long as it runs.
		child := exec.Command(os.Args[0], "mock", logFile, ">HANG")
		child.Stdin = strings.NewReader("child\n")
		_ = child.Run()
	}
}

var usualRules = map[string][]string{
	"uci": {"ucinewgame>", "uci>option name Skill Level type spin default 1 min 0 max 20/option name UCI_Variant type combo default chess var chess var king of hill/uciok", "isready>readyok"},
	"ugi": {"uginewgame>", "ugi>ugiok", "isready>readyok"},
	"gtp": {">=/"},
}

// mocked is a mock called m.
type mocked struct {
	Engines
	log string
}

func newMock(t *testing.T, dialect string, rules ...string) mocked {
	m := mocked{Engines{}, filepath.Join(t.TempDir(), "log")}
	words := append(append([]string{os.Args[0], "mock", m.log}, rules...), usualRules[dialect]...)
	require.NoError(t, m.Add("m="+dialect+":'"+strings.Join(words, "' '")+"'", time.Minute))
	return m
}

func (m mocked) player(t *testing.T, text string) *Player {
	player, err := m.Player(text)
	require.NoError(t, err)
	return player
}

func (m mocked) mind(t *testing.T, text string) *Mind {
	mind := m.player(t, text).Start()
	t.Cleanup(func() { mind.Close() })
	return mind
}

// heard returns the commands since the last call, with a semicolon between them.
func (m mocked) heard(t *testing.T) string {
	text, err := os.ReadFile(m.log)
	require.NoError(t, err)
	require.NoError(t, os.Truncate(m.log, 0))
	return strings.ReplaceAll(strings.TrimSpace(string(text)), "\n", "; ")
}

// stateOf sets up a shipped game, whose name may be followed by settings.
func stateOf(t testing.TB, game, position, moves string) *interp.State {
	words := strings.Fields(game)
	var options []lang.Option
	for _, setting := range words[1:] {
		name, value, _ := strings.Cut(setting, "=")
		options = append(options, lang.WithSetting(name, value))
	}
	ruleset, err := rulesets.Load(words[0], options...)
	require.NoError(t, err)
	compiled, err := interp.Compile(ruleset)
	require.NoError(t, err)
	state := compiled.Start()
	if position != "" {
		state, err = compiled.Position(position)
		require.NoError(t, err)
	}
	play(t, state, moves)
	return state
}

func play(t testing.TB, state *interp.State, moves string) {
	_, err := state.PlayMoves(moves)
	require.NoError(t, err)
}

func chosen(t *testing.T, mind *Mind, state *interp.State) string {
	move, err := mind.Choose(t.Context(), state)
	require.NoError(t, err)
	return state.MoveText(move)
}
