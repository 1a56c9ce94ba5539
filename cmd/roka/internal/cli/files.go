package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/suggest"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/lang/zrf"
	"github.com/roka-games/roka/rulesets"
)

const (
	extension = ".roka"
	// shippedFolder is where messages place a shipped game, so that it is never
	// taken for a user's file of the same name.
	shippedFolder = "<shipped>/"
)

// source is the text of a ruleset, and the name of its file.
type source struct {
	file string
	text []byte
}

// findGame reads a GAME argument: a shipped name, or else a path.
func findGame(game string) (source, error) {
	if text, ok := rulesets.Source(game); ok {
		return source{shippedFolder + game + extension, text}, nil
	}
	text, err := readRuleset(game)
	if errors.Is(err, fs.ErrNotExist) {
		return source{}, unknownGame(game)
	}
	return source{game, text}, err
}

func unknownGame(game string) error {
	problem := fmt.Sprintf("no game or file is called %q", game)
	if nearest, ok := nearestGame(game); ok {
		return fmt.Errorf("%s; did you mean %q?", problem, nearest)
	}
	alike := slices.DeleteFunc(rulesets.Names(), func(name string) bool {
		return !slices.Contains(strings.Split(name, "-"), strings.ToLower(game))
	})
	if len(alike) > 0 {
		return fmt.Errorf("%s; try %s", problem, strings.Join(alike, ", "))
	}
	return fmt.Errorf("%s; 'roka list' names the shipped games", problem)
}

// nearestGame looks among the rulesets in the folder that a name points to
// and, if it points to none, among the shipped games.
func nearestGame(game string) (string, bool) {
	folder, name := filepath.Split(game)
	var stems []string
	entries, _ := os.ReadDir(filepath.Join(folder, ".")) // A folder that cannot be read suggests nothing.
	for _, entry := range entries {
		if stem, ok := strings.CutSuffix(entry.Name(), extension); ok && entry.Name() != name {
			stems = append(stems, stem)
		}
	}
	own := len(stems)
	if folder == "" {
		stems = append(stems, rulesets.Names()...)
	}
	nearest, ok := strings.TrimSuffix(name, extension), true
	if !slices.Contains(stems, nearest) {
		nearest, ok = suggest.Nearest(nearest, stems)
	}
	if slices.Contains(stems[:own], nearest) {
		return folder + nearest + extension, ok
	}
	return nearest, ok
}

// readRuleset reads at most one byte more than a ruleset may have, which is
// enough for its reader to refuse it.
func readRuleset(path string) ([]byte, error) {
	limit := int64(lang.MaxFileSize)
	if hasExtension(path, zillionsExtension) {
		limit = zrf.MaxFileSize
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, unreadable(path, err)
	}
	defer file.Close() //nolint:errcheck // Nothing was written.
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%s is a folder, not a ruleset", path)
	}
	text, err := io.ReadAll(io.LimitReader(file, limit+1))
	if err != nil {
		return nil, unreadable(path, err)
	}
	return text, nil
}

func unreadable(path string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot read %s: %w", path, err)
}

// resolveParent is the lang.Resolver of the command line. It takes a file
// beside the one that asks, or else a shipped game. A file that is named like
// the shipped game it extends gets that game, and so does any shipped game.
func resolveParent(name, from string) (file string, text []byte, err error) {
	if strings.ContainsAny(name, `/\:`) {
		return "", nil, errors.New("it must be the name of a ruleset beside this one, or of a shipped game, and not a path")
	}
	name = strings.TrimSuffix(name, extension)
	file, text, err = rulesets.Resolve(name, from)
	file = shippedFolder + file
	if strings.HasPrefix(from, shippedFolder) {
		return file, text, err
	}

	beside := filepath.Join(filepath.Dir(from), name+extension)
	info, statErr := os.Stat(beside)
	switch {
	case errors.Is(statErr, fs.ErrNotExist):
		return file, text, err
	case statErr != nil:
		return "", nil, unreadable(beside, statErr)
	case !info.Mode().IsRegular(): // Opening a named pipe could wait for ever.
		return "", nil, fmt.Errorf("%s is not an ordinary file", beside)
	case err == nil && isFile(from, info):
		return file, text, nil
	}
	text, err = readRuleset(beside)
	return beside, text, err
}

func isFile(path string, info fs.FileInfo) bool {
	own, err := os.Stat(path)
	return err == nil && os.SameFile(own, info)
}

// sameFile reports whether two paths lead to one file that exists.
func sameFile(a, b string) bool {
	info, err := os.Stat(a)
	return err == nil && isFile(b, info)
}

// samePath is sameFile for files that need not exist.
func samePath(a, b string) bool {
	return sameFile(a, b) || filepath.Base(a) == filepath.Base(b) && sameFile(filepath.Dir(a), filepath.Dir(b))
}

func hasExtension(path string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(path)))
}
