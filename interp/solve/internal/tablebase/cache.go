package tablebase

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/roka-games/roka/internal/atomicfile"
)

// diskCache is a folder of table files, or nowhere if dir is empty. A file is named
// by its layer's key, so games that have a layer in common share the file.
type diskCache struct {
	dir   string
	plies bool
}

// The extensions of a finished table, and of the checkpoint of an unfinished one.
const (
	finishedExt   = ".table"
	checkpointExt = ".partial"
)

func (c diskCache) path(l *layout, ext string) string {
	kind := "outcomes"
	if c.plies {
		kind = "plies"
	}
	return filepath.Join(c.dir, fmt.Sprintf("%016x-%s-v%d%s", l.key, kind, formatVersion, ext))
}

// read fills a payload from one of a layer's files. If it fails, the payload is blank.
func (c diskCache) read(l *layout, ext string, into payload) (round int, err error) {
	if c.dir == "" {
		return 0, fs.ErrNotExist
	}
	file, err := os.Open(c.path(l, ext))
	if err != nil {
		return 0, err
	}
	defer file.Close() //nolint:errcheck // Only read.
	if round, err = into.decode(file); err != nil {
		into.clear()
		return 0, fmt.Errorf("%s: %w", file.Name(), err)
	}
	return round, nil
}

// write saves one of a layer's files. A finished table replaces the checkpoint.
func (c diskCache) write(l *layout, ext string, from payload) error {
	if c.dir == "" {
		return nil
	}
	if err := os.MkdirAll(c.dir, 0o777); err != nil {
		return err
	}
	if err := atomicfile.Write(c.path(l, ext), from.encode); err != nil || ext == checkpointExt {
		return err
	}
	if err := os.Remove(c.path(l, checkpointExt)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
