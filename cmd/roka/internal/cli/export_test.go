package cli_test

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/roka-games/roka/cmd/roka/internal/cli"
)

// The tests run in a clone, where export builds its engine.
func TestExportTakesTheParentsAndTheFlagsAndReplacesItsOwnFile(t *testing.T) {
	folder := t.TempDir()
	own, page := filepath.Join(folder, "own.roka"), filepath.Join(folder, "game.html")
	require.NoError(t, os.WriteFile(own, []byte(`game "Own" extends "parent"`), 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(folder, "parent.roka"), []byte(`game "Parent" extends "hex"`), 0o600))
	bundle := func(args ...string) string {
		require.Zero(t, cli.Run(t.Context(), append([]string{"export", "-o", page}, args...), nil, io.Discard, t.Output()))
		html, err := os.ReadFile(page)
		require.NoError(t, err)
		return string(regexp.MustCompile(`id="bundle">[^<]*`).Find(html))
	}
	game := bundle(own, "--set", "size=4", "--seed", "7")
	for _, part := range []string{`"file":"parent.roka"`, `{"name":"size","value":"4"}`, `"seed":"7"`} {
		assert.Contains(t, game, part)
	}
	assert.NotContains(t, game, folder)
	assert.Contains(t, bundle(), `{"catalogue":`)
}
