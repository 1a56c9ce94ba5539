package tablebase

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// shelf is a folder of table files, or nowhere if dir is empty. A file is named
// by its layer's key, so games that have a layer in common share the file.
type shelf struct {
	dir   string
	plies bool
}

// The extensions of a finished table, and of one that is being solved.
const (
	finishedExt  = ".table"
	suspendedExt = ".partial"
)

func (s shelf) path(l *layout, ext string) string {
	kind := "outcomes"
	if s.plies {
		kind = "plies"
	}
	return filepath.Join(s.dir, fmt.Sprintf("%016x-%s-v%d%s", l.key, kind, formatVersion, ext))
}

// holds reports whether a layer has a finished file, without reading it.
func (s shelf) holds(l *layout) bool {
	_, err := os.Stat(s.path(l, finishedExt))
	return s.dir != "" && err == nil
}

// load fills a layer from its finished file. If it fails, the layer is blank.
func (s shelf) load(t *layer) error {
	_, err := s.read(s.path(t.layout, finishedExt), t.image())
	return err
}

// resume brings a solver to where it was suspended. If it fails, the solver is
// as it was.
func (s shelf) resume(solver *solver) error {
	round, err := s.read(s.path(solver.layout, suspendedExt), solver.image())
	if err == nil {
		solver.round = round
	}
	return err
}

// store saves a finished layer, in place of any unfinished one.
func (s shelf) store(t *layer) error {
	if err := s.write(s.path(t.layout, finishedExt), t.image()); err != nil || s.dir == "" {
		return err
	}
	if err := os.Remove(s.path(t.layout, suspendedExt)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// suspend saves an unfinished layer.
func (s shelf) suspend(solver *solver) error {
	return s.write(s.path(solver.layout, suspendedExt), solver.image())
}

func (s shelf) read(path string, into image) (round int, err error) {
	if s.dir == "" {
		return 0, fs.ErrNotExist
	}
	file, err := os.Open(path)
	if err != nil {
		return 0, err
	}
	defer file.Close() //nolint:errcheck // Only read.
	if round, err = into.decode(file); err != nil {
		into.clear()
		return 0, fmt.Errorf("%s: %w", path, err)
	}
	return round, nil
}

// write replaces a file at one stroke, so that a kill leaves the old or the new.
func (s shelf) write(path string, from image) error {
	if s.dir == "" {
		return nil
	}
	if err := os.MkdirAll(s.dir, 0o777); err != nil {
		return err
	}
	stem := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	s.sweep(stem)
	draft, err := os.CreateTemp(s.dir, stem+draftMark)
	if err != nil {
		return err
	}
	if err = errors.Join(from.encode(draft), draft.Close()); err == nil {
		err = os.Rename(draft.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(draft.Name()))
	}
	return nil
}

// draftMark follows the stem in the name of a file that is being written.
const draftMark = ".draft-"

// sweep removes a layer's drafts that a killed run left, which may be huge.
func (s shelf) sweep(stem string) {
	entries, _ := os.ReadDir(s.dir)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), stem+draftMark) {
			_ = os.Remove(filepath.Join(s.dir, entry.Name()))
		}
	}
}
