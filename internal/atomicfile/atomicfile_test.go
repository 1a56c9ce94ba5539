package atomicfile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// assertFolderHolds checks a file's text, and that nothing was left beside it.
func assertFolderHolds(t *testing.T, path, want string) {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, want, string(text))
	entries, err := os.ReadDir(filepath.Dir(path))
	require.NoError(t, err)
	assert.Len(t, entries, 1)
}

func contentOf(text string, failure error) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return errors.Join(err, failure)
	}
}

func TestFailedWriteKeepsTheOlderFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games.csv")
	require.NoError(t, Check(path))
	require.NoError(t, Write(path, contentOf("older", nil)))
	require.ErrorContains(t, Write(path, contentOf("half", errors.New("no space left"))), "games.csv: no space left")
	assertFolderHolds(t, path, "older")
}

func TestWriteFollowsALink(t *testing.T) {
	path, link := filepath.Join(t.TempDir(), "games.csv"), filepath.Join(t.TempDir(), "latest.csv")
	require.NoError(t, os.WriteFile(path, []byte("older"), 0o600))
	if err := os.Symlink(path, link); err != nil {
		t.Skip("links cannot be made here:", err)
	}
	require.NoError(t, Check(link))
	require.NoError(t, Write(link, contentOf("newer", nil)))
	assertFolderHolds(t, path, "newer")
}

func TestAReplacedFileKeepsItsPermissions(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.save")
	require.NoError(t, os.WriteFile(path, nil, 0o600))
	before, err := os.Stat(path)
	require.NoError(t, err)
	require.NoError(t, Write(path, Bytes([]byte("newer"))))
	after, err := os.Stat(path)
	require.NoError(t, err)
	assert.Equal(t, before.Mode(), after.Mode())
}

func TestCreateAndWriteIfLeaveAFileThatIsInTheWay(t *testing.T) {
	path, refusal := filepath.Join(t.TempDir(), "game.save"), errors.New("it is another's")
	require.NoError(t, WriteIf(path, contentOf("first", nil), func() error { return refusal }))
	require.ErrorIs(t, WriteIf(path, contentOf("second", nil), func() error { return refusal }), refusal)
	require.ErrorIs(t, Create(path, contentOf("third", nil)), ErrExists)
	require.NoError(t, Check(path))
	assertFolderHolds(t, path, "first")
	require.NoError(t, WriteIf(path, contentOf("fourth", nil), func() error { return nil }))
	assertFolderHolds(t, path, "fourth")
}

func TestCheckRefusesAFolderAndAMissingFolder(t *testing.T) {
	folder := t.TempDir()
	require.ErrorContains(t, Check(folder), "it is a folder")
	require.ErrorIs(t, Check(filepath.Join(folder, "missing", "games.csv")), os.ErrNotExist)
}

func TestRemoveTempsSparesThoseOfOtherFiles(t *testing.T) {
	folder := t.TempDir()
	mine, other := filepath.Join(folder, "a.table"), filepath.Join(folder, "b.table")
	for _, path := range []string{mine, other} {
		require.NoError(t, os.WriteFile(tempPrefix(path)+"KILLED", []byte(filepath.Base(path)), 0o600))
	}
	RemoveTemps(mine)
	assertFolderHolds(t, tempPrefix(other)+"KILLED", "b.table")
}
