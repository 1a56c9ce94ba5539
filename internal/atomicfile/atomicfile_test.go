package atomicfile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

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

func TestAReadOnlyFileIsNeverReplaced(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games.csv")
	require.NoError(t, os.WriteFile(path, []byte("older"), 0o400))
	require.ErrorContains(t, Check(path), "it is read-only")
	require.ErrorContains(t, Write(path, Bytes(nil)), "it is read-only")
	require.ErrorContains(t, WriteIf(path, Bytes(nil), func() error { return nil }), "it is read-only")
	assertFolderHolds(t, path, "older")
}

func TestOneOfManyWritersReplacesWhatAllHaveRead(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.save")
	for range 20 {
		require.NoError(t, os.WriteFile(path, []byte("older"), 0o600))
		var writers sync.WaitGroup
		var winners atomic.Int32
		for range 4 {
			writers.Go(func() {
				err := WriteIf(path, Bytes([]byte("newer")), func() error {
					text, err := os.ReadFile(path)
					Sweep(path) // It leaves time for a rival, and must spare every writer's files.
					if string(text) != "older" {
						return ErrExists
					}
					return err
				})
				if !errors.Is(err, ErrExists) && assert.NoError(t, err) {
					winners.Add(1)
				}
			})
		}
		writers.Wait()
		require.EqualValues(t, 1, winners.Load())
		assertFolderHolds(t, path, "newer")
	}
}

func TestSweepRemovesOnlyWhatKilledWritersLeft(t *testing.T) {
	const random = "ABCDEFGHIJKLMNOPQRSTUVWX27"
	folder, yesterday := t.TempDir(), time.Now().Add(-24*time.Hour)
	kept := []string{".roka-notes", ".roka-" + random + ".txt", "essay.draft-1", ".roka-0000000c-" + random, ".roka-0000000c-lock"}
	litter := []string{
		".roka-0000000a-" + random, ".roka-0000000a-lock", ".roka-0000000b-lock", ".roka-" + random, "0123456789abcdef-plies-v1.draft-42",
	}
	for _, name := range slices.Concat(kept, litter) {
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), nil, 0o600))
		require.NoError(t, os.Chtimes(filepath.Join(folder, name), yesterday, yesterday))
	}
	unlock, err := lock(filepath.Join(folder, ".roka-0000000c-"), 0)
	require.NoError(t, err)
	defer unlock()

	Sweep(filepath.Join(folder, "game.save"))
	left, err := fs.Glob(os.DirFS(folder), "*")
	require.NoError(t, err)
	assert.ElementsMatch(t, kept, left)
}
