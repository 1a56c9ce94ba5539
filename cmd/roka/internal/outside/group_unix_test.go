//go:build unix

package outside

import (
	"bufio"
	"context"
	"os"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The log is a pipe, which ends only when the program and its child have.
func TestAProgramsChildrenEndWithIt(t *testing.T) {
	m := newMock(t, "uci", "go>CHILD")
	require.NoError(t, syscall.Mkfifo(m.log, 0o600))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	mind, state, failure := m.mind(t, "m"), stateOf(t, "chess", "", ""), make(chan error)
	go func() {
		_, err := mind.Choose(ctx, state)
		failure <- err
	}()
	log, err := os.Open(m.log)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, log.Close()) })
	for lines := bufio.NewScanner(log); lines.Scan(); {
		if lines.Text() == "child" {
			cancel()
		}
	}
	assert.ErrorIs(t, <-failure, context.Canceled)
}
