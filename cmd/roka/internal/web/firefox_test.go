package web

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/cmd/roka/internal/api"
)

func TestFirefoxPlaysAnExportedGameToItsEnd(t *testing.T) {
	f := startFirefox(t)
	opening := api.Opening{Start: "x: a1; o: b2; turn: x", Players: []string{"human", "perfect"}}
	f.call("Navigate", fields{"url": onDisk(t, exported(t, api.Config{Shipped: "tic-tac-toe", Opening: opening}))})
	f.click(offered("a2"))
	f.find(`#history li:nth-child(2)`)
	f.call("Refresh", fields{})
	f.click(offered("b1"))
	f.find(`#history li:nth-child(4)`)
	assert.Equal(t, "@a2 @a3 @b1 @c1", strings.Join(strings.Fields(f.text("#history")), " "))
	assert.Regexp(t, `(?i)\bo (won|wins)`, f.text("#status"))
}

// firefox is a browser that is driven by its own protocol, Marionette.
type firefox struct {
	t *testing.T
	*bufio.Reader
	io.Writer
}

type fields map[string]any

func startFirefox(t *testing.T) firefox {
	path, err := exec.LookPath("firefox-esr")
	if err != nil {
		require.Empty(t, os.Getenv("CI"), "this test needs firefox-esr on the PATH")
		t.Skip("this test needs firefox-esr on the PATH")
	}
	profile := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(`user_pref("marionette.port", 0);`), 0o666))
	cmd := exec.CommandContext(t.Context(), path, "--headless", "--offline", "--no-remote", "--marionette", "--profile", profile)
	cmd.Env = append(os.Environ(), "HOME="+profile)
	require.NoError(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() })

	var port []byte
	require.Eventually(t, func() bool {
		port, _ = os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		return len(port) > 0
	}, waitTimeout, 20*time.Millisecond, "Firefox did not start")
	conn, err := net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
	require.NoError(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	f := firefox{t, bufio.NewReader(conn), conn}
	f.read() // It greets first.
	f.call("NewSession", fields{"timeouts": fields{"implicit": waitTimeout.Milliseconds()}})
	return f
}

// read returns a message, which comes after its length and a colon.
func (f firefox) read() []byte {
	var length int
	_, err := fmt.Fscanf(f, "%d:", &length)
	require.NoError(f.t, err)
	message := make([]byte, length)
	_, err = io.ReadFull(f, message)
	require.NoError(f.t, err)
	return message
}

// call returns a command's value.
func (f firefox) call(command string, parameters fields) any {
	message, err := json.Marshal([]any{0, 1, "WebDriver:" + command, parameters})
	require.NoError(f.t, err)
	fmt.Fprintf(f, "%d:%s", len(message), message)
	var problem struct{ Error, Message string }
	var result struct{ Value any }
	require.NoError(f.t, json.Unmarshal(f.read(), &[]any{new(int), new(int), &problem, &result}))
	require.Empty(f.t, problem.Error, problem.Message)
	return result.Value
}

// find waits for an element, and returns the parameters that name it.
func (f firefox) find(selector string) fields {
	element := f.call("FindElement", fields{"using": "css selector", "value": selector})
	return fields{"id": element.(map[string]any)["element-6066-11e4-a52e-4f735466cecf"]}
}

func (f firefox) text(selector string) string {
	return f.call("GetElementText", f.find(selector)).(string)
}

// click presses the mouse in the middle of an element, once that is on show.
func (f firefox) click(selector string) {
	selector = "main:not([hidden]) " + selector
	f.find(selector)
	at := f.call("ExecuteScript", fields{"args": []string{selector}, "script": `
		const { x, y, width, height } = document.querySelector(arguments[0]).getBoundingClientRect();
		return { type: "pointerMove", x: Math.round(x + width / 2), y: Math.round(y + height / 2) };`})
	steps := []any{at, fields{"type": "pointerDown", "button": 0}, fields{"type": "pointerUp", "button": 0}}
	f.call("PerformActions", fields{"actions": []fields{{"type": "pointer", "id": "mouse", "actions": steps}}})
}
