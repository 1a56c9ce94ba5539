package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/roka-games/roka/interp/record"
)

const saveExtension = ".save"

// maxNameTries bounds how often a new name is tried, and taken first by another game.
const maxNameTries = 100

var errTaken = errors.New("it holds another game")

// saveFile is where one game is saved. It replaces only what it knows to be
// there, and otherwise moves to a new name. So two games that are given one
// file both survive, with no lock for a killed game to leave behind.
type saveFile struct {
	// wanted is the name that was asked for, and name the one in use.
	wanted, name string
	// known is what the file held when it was last read or written.
	known []byte
}

func newSaveFile(name string, known []byte) *saveFile { return &saveFile{name, name, known} }

func (f *saveFile) write(text []byte) (err error) {
	for range maxNameTries {
		if err = f.writeHere(text); !errors.Is(err, errTaken) {
			break
		}
		f.name, f.known = freeName(f.wanted), nil
	}
	if err == nil {
		f.known = text
	}
	return err
}

func (f *saveFile) writeHere(text []byte) error {
	file, err := newOutputFile(f.name)
	if err != nil {
		return err
	}
	content := func(w io.Writer) error {
		_, err := w.Write(text)
		return err
	}
	if file.stream {
		return file.write(content)
	}
	return file.failure(file.replace(content, f.rename))
}

// rename is os.Rename, unless that would lose something.
func (f *saveFile) rename(draft, path string) error {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return renameToNew(draft, path)
	}
	there, err := readSave(path)
	switch {
	case err != nil:
		return err
	case len(there) > 0 && !bytes.Equal(there, f.known):
		return errTaken
	case info != nil && info.Mode().Perm()&0o222 == 0:
		return errors.New("it is read-only")
	}
	return os.Rename(draft, path)
}

// renameToNew fails if the name is in use, where the file system can tell.
func renameToNew(draft, path string) error {
	switch err := os.Link(draft, path); {
	case err == nil:
		_ = os.Remove(draft) // The game is saved all the same.
		return nil
	case errors.Is(err, fs.ErrExist):
		return errTaken
	}
	return os.Rename(draft, path)
}

// remove deletes the file, unless another game has taken it over.
func (f *saveFile) remove() {
	if there, err := readSave(f.name); err == nil && bytes.Equal(there, f.known) {
		_ = os.Remove(f.name) // A stale copy does no harm.
	}
}

// freeName returns a name, or the first of NAME-2, NAME-3 and so on that is not in use.
func freeName(name string) string {
	free := name
	for n := 2; ; n++ {
		if _, err := os.Lstat(free); err != nil {
			return free
		}
		free = withSuffix(name, fmt.Sprint("-", n))
	}
}

// withSuffix adds to a file's name, before its extension.
func withSuffix(name, suffix string) string {
	ext := filepath.Ext(name)
	return strings.TrimSuffix(name, ext) + suffix + ext
}

// isStream reports whether a path is a pipe or a device, which can be read or
// written only once.
func isStream(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.Mode().IsRegular() && !info.IsDir()
}

// readSave reads at most one byte more than a saved game may have, which is
// enough for record to refuse it.
func readSave(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, unreadable(path, err)
	}
	defer file.Close() //nolint:errcheck // Nothing was written.
	return readSaveFrom(file, path)
}

func readSaveFrom(r io.Reader, name string) ([]byte, error) {
	text, err := io.ReadAll(io.LimitReader(r, record.MaxSize+1))
	if err != nil {
		return nil, unreadable(name, err)
	}
	return text, nil
}
