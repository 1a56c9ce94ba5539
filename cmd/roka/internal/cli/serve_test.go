package cli_test

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/cmd/roka/internal/cli"
)

const savedSample = "../../../../testdata/formats/version-1.save"

// served runs roka serve on a free port until the test ends, and returns its address.
func served(t *testing.T, args ...string) string {
	ctx, cancel := context.WithCancel(context.Background())
	printed, stdout := io.Pipe()
	status := make(chan int, 1)
	go func() {
		status <- cli.Run(ctx, append([]string{"serve", "--port", "0"}, args...), nil, stdout, io.Discard)
		assert.NoError(t, stdout.Close())
	}()
	t.Cleanup(func() {
		cancel()
		assert.Zero(t, <-status)
	})
	link, err := bufio.NewReader(printed).ReadString('\n')
	require.NoError(t, err)
	require.Regexp(t, `^http://127\.0\.0\.1:\d+/`, link)
	address, _, _ := strings.Cut(strings.TrimSpace(link), "#")
	return address
}

func bodyOf(response *http.Response, err error) string {
	if err != nil {
		return err.Error()
	}
	defer response.Body.Close() //nolint:errcheck // Nothing was written.
	body, _ := io.ReadAll(response.Body)
	return string(body)
}

func TestServeReadsOnlyTheGivenFileAndThoseItExtended(t *testing.T) {
	t.Chdir(t.TempDir())
	write := func(name, text string) { require.NoError(t, os.WriteFile(name, []byte(text), 0o600)) }
	write("own.roka", "game \"Own\" extends \"parent\"\na mistake")
	write("parent.roka", `game "Parent" extends "tic-tac-toe"`)
	write("other.roka", `game "Private" extends "tic-tac-toe"`)
	address := served(t, "own.roka")
	extend := func(name string) string {
		body, err := json.Marshal(map[string]string{"game": "own.roka", "action": "show", "source": `game "A" extends "` + name + `"`})
		require.NoError(t, err)
		return bodyOf(http.Post(address+"api/table", "application/json", bytes.NewReader(body)))
	}

	write("parent.roka", `game "Parent, saved again" extends "tic-tac-toe"`)
	assert.Contains(t, extend("parent"), "Parent, saved again")
	write("own.roka", `game "Own, saved again" extends "other"`)
	assert.Contains(t, bodyOf(http.Get(address+"api/games/own.roka")), "Own, saved again")
	require.NoError(t, os.Remove("own.roka"))
	assert.Contains(t, bodyOf(http.Get(address+"api/games/own.roka")), "Own, saved again")

	for _, name := range []string{"other", "other.roka", "./other", "parent/../other"} {
		assert.Contains(t, extend(name), "there is no ruleset called")
	}
	for _, path := range []string{"other.roka", "page/other.roka", "api/games/other", "api/games/other.roka", "api/games"} {
		assert.NotContains(t, bodyOf(http.Get(address+path)), "Private")
	}
}

func TestServeHandsItsFlagsToThePage(t *testing.T) {
	address := served(t, "tic-tac-toe", "--set", "length=2", "--moves", "1. b2", "--players", "random,Human")
	assert.Contains(t, bodyOf(http.Get(address+"api/games/tic-tac-toe")),
		`"opening":{"settings":[{"name":"length","value":"2"}],"players":["random","human"],"moves":["b2"]}`)
}

func TestServeRefusesToStart(t *testing.T) {
	taken := strings.Trim(strings.TrimPrefix(served(t), "http://127.0.0.1:"), "/")
	for _, c := range []struct {
		args   string
		status int
		cause  string
	}{
		{"--port " + taken, 1, "is in use"},
		{"--port 65536", 2, "from 0 to 65535"},
		{"tabult", 1, `did you mean "tablut"`},
		{"tablut chess", 2, "does not expect"},
		{"--set length=2", 2, "need a GAME"},
		{savedSample + " --moves a1", 2, "has its own game"},
		{"tic-tac-toe --set width=2", 1, "no setting called"},
		{"tic-tac-toe --moves d4", 1, "move 1"},
		{"tic-tac-toe --players human", 2, "2 players"},
	} {
		var stderr strings.Builder
		assert.Equal(t, c.status, cli.Run(t.Context(), strings.Fields("serve "+c.args), nil, io.Discard, &stderr), c.args)
		assert.Contains(t, stderr.String(), c.cause)
	}
}

func TestServeHandsASavedGameToThePage(t *testing.T) {
	const zillions = "../../../../lang/zrf/testdata/dice.zsg"
	for path, names := range map[string][]string{savedSample: {"version-1.save"}, zillions: {"dice.zsg", "dice.zrf"}} {
		body := bodyOf(http.Post(served(t, path)+"api/catalogue", "application/json", strings.NewReader("{}")))
		for _, name := range names {
			assert.Contains(t, body, `{"name":"`+name+`","content":"`)
		}
	}
}
