//go:build unix

package main

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/creack/pty"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/term"
)

// The game is saved to a pipe, which is written only on leaving.
func TestASignalRestoresTheTerminalAndSavesTheGame(t *testing.T) {
	for _, sig := range []syscall.Signal{syscall.SIGHUP, syscall.SIGQUIT, syscall.SIGTERM, syscall.SIGINT} {
		t.Run(sig.String(), func(t *testing.T) {
			saved, save, err := os.Pipe()
			require.NoError(t, err)
			roka := exec.Command("roka", "play", "tic-tac-toe", "--players", "human,human", "--moves", "b2", "--save", "/dev/fd/3")
			roka.ExtraFiles = []*os.File{save}
			playUntil(t, roka, sig)
			require.NoError(t, save.Close())
			text, err := io.ReadAll(saved)
			require.NoError(t, err)
			assert.Contains(t, string(text), "@b2")
		})
	}
}

func TestNoOtherProgramIsRunInTmux(t *testing.T) {
	folder := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(folder, "tmux"), []byte("#!/bin/sh\n: >\"$0.ran\"\n"), 0o700))
	roka := exec.Command("roka", "play")
	roka.Env = append(os.Environ(), "PATH="+folder, "TMUX="+filepath.Join(folder, "socket")+",1,0", "XDG_STATE_HOME="+folder)
	playUntil(t, roka, syscall.SIGTERM)
	assert.NoFileExists(t, filepath.Join(folder, "tmux.ran"))
}

// playUntil runs roka on a terminal, sends a signal once it has the full screen, and
// checks that it leaves the terminal as it found it.
func playUntil(t *testing.T, roka *exec.Cmd, sig syscall.Signal) {
	if sig == syscall.SIGHUP && signal.Ignored(sig) {
		t.Skip("the signal is ignored here")
	}
	screen, tty, err := pty.Open()
	require.NoError(t, err)
	defer screen.Close() //nolint:errcheck // Nothing was written.
	defer tty.Close()    //nolint:errcheck // Nothing was written.
	require.NoError(t, pty.Setsize(tty, &pty.Winsize{Rows: 24, Cols: 80}))
	before, err := term.GetState(int(tty.Fd()))
	require.NoError(t, err)
	roka.Stdin, roka.Stdout, roka.Stderr = tty, tty, tty
	roka.Env = append(roka.Environ(), "TERM=tmux-256color", "NO_COLOR=")
	require.NoError(t, roka.Start())
	exited := make(chan error)
	go func() {
		err := roka.Wait()
		_, _ = tty.Write([]byte{0}) // It ends the reading.
		exited <- err
	}()

	output := bufio.NewReader(screen)
	for shown := ""; !strings.Contains(shown, ansi.SetModeAltScreenSaveCursor); {
		b, err := output.ReadByte()
		require.NoError(t, err)
		require.NotZero(t, b, shown)
		shown += string(b)
	}
	require.NoError(t, roka.Process.Signal(sig))
	shown, err := output.ReadString(0)
	require.NoError(t, err)
	require.NoError(t, <-exited, shown)
	assert.Contains(t, shown, ansi.ResetModeAltScreenSaveCursor)
	after, err := term.GetState(int(tty.Fd()))
	require.NoError(t, err)
	assert.Equal(t, before, after)
}
