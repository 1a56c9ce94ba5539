package cli

import (
	"bytes"
	"errors"
	"io"
	"os"

	"github.com/roka-games/roka/internal/atomicfile"
	"github.com/roka-games/roka/interp/record"
)

const saveExtension = ".save"

// savedGameKind includes the games that are damaged, or of a later version.
var savedGameKind = fileKind{"a saved game", func(content io.Reader) bool {
	const enough = 4096 // for the first line
	_, _, err := record.Read(io.LimitReader(content, enough))
	return !errors.Is(err, record.ErrNotSaved)
}}

// maxNameTries bounds how often a new name is tried, and taken first by another game.
const maxNameTries = 100

// saveFile is where one game is saved. It replaces only what it knows to be
// there, and otherwise moves to a new name. So two games that are given one
// file both survive.
type saveFile struct {
	// wanted is the name that was asked for, and name the one in use.
	wanted, name string
	// known is what the file held when it was last read or written.
	known []byte
}

func newSaveFile(name string, known []byte) *saveFile { return &saveFile{name, name, known} }

func (f *saveFile) write(text []byte) (err error) {
	for range maxNameTries {
		err = atomicfile.WriteIf(f.name, atomicfile.Bytes(text), f.mayReplace)
		if !errors.Is(err, atomicfile.ErrExists) {
			break
		}
		f.name, f.known = freeName(f.wanted), nil
	}
	if err == nil {
		f.known = text
	}
	return err
}

// mayReplace refuses if replacing the file would lose something.
func (f *saveFile) mayReplace() error {
	there, err := readFile(f.name, record.MaxSize)
	if err != nil {
		return err
	}
	if len(there) > 0 && !bytes.Equal(there, f.known) {
		return atomicfile.ErrExists
	}
	return nil
}

// remove deletes the file, unless another game has taken it over.
func (f *saveFile) remove() {
	if there, err := readFile(f.name, record.MaxSize); err == nil && bytes.Equal(there, f.known) {
		_ = os.Remove(f.name) // A stale copy does no harm.
	}
}
