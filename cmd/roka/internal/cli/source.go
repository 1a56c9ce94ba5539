package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/roka-games/roka/cmd/roka/internal/rulefile"
	"github.com/roka-games/roka/internal/suggest"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/lang/zrf"
	"github.com/roka-games/roka/rulesets"
)

// source is the text of a ruleset, and the name of its file.
type source struct {
	file string
	text []byte
}

// findGame reads a GAME argument: a shipped name, or else a path.
func findGame(game string) (source, error) {
	if file, text, err := rulefile.ResolveShipped(game, ""); err == nil {
		return source{file, text}, nil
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
	stems := rulefile.Siblings(game)
	own := len(stems)
	if folder == "" {
		stems = append(stems, rulesets.Names()...)
	}
	nearest, ok := strings.TrimSuffix(name, rulefile.Extension), true
	if !slices.Contains(stems, nearest) {
		nearest, ok = suggest.Nearest(nearest, stems)
	}
	if slices.Contains(stems[:own], nearest) {
		return folder + nearest + rulefile.Extension, ok
	}
	return nearest, ok
}

func readRuleset(path string) ([]byte, error) {
	if isFolder(path) {
		return nil, fmt.Errorf("%s is a folder, not a ruleset", path)
	}
	if rulefile.IsZillions(path) {
		return readFile(path, zrf.MaxFileSize)
	}
	return readFile(path, lang.MaxFileSize)
}

// resolveParent is the lang.Resolver of the command line. It takes a file
// beside the one that asks, or else a shipped game. A file that is named like
// the shipped game it extends gets that game, and so does any shipped game.
func resolveParent(name, from string) (file string, text []byte, err error) {
	if strings.ContainsAny(name, `/\:`) {
		return "", nil, errors.New("it must be the name of a ruleset beside this one, or of a shipped game, and not a path")
	}
	name = strings.TrimSuffix(name, rulefile.Extension)
	file, text, err = rulefile.ResolveShipped(name, from)
	if rulefile.IsShipped(from) {
		return file, text, err
	}

	beside := rulefile.SiblingPath(name, from)
	info, statErr := os.Stat(beside)
	switch {
	case errors.Is(statErr, fs.ErrNotExist):
		return file, text, err
	case statErr != nil:
		return "", nil, readError(beside, statErr)
	case !info.Mode().IsRegular(): // Opening a named pipe could wait for ever.
		return "", nil, fmt.Errorf("%s is not an ordinary file", beside)
	case err == nil && isFile(from, info):
		return file, text, nil
	}
	text, err = readRuleset(beside)
	return beside, text, err
}

// rulesetsAt returns the rulesets that an operand stands for: itself or, if it is
// a folder, the files in it and below it that have one of some extensions.
// Hidden files and folders are passed over.
func rulesetsAt(operand string, extensions ...string) ([]string, error) {
	if _, shipped := rulesets.Source(operand); shipped || !isFolder(operand) {
		return []string{operand}, nil
	}
	var files []string
	// The separator makes the walk enter an operand that is a link to a folder.
	root := operand + string(filepath.Separator)
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		hidden := path != root && strings.HasPrefix(filepath.Base(path), ".")
		switch {
		case err != nil:
			return readError(path, err)
		case hidden && entry.IsDir():
			return fs.SkipDir
		case !hidden && rulefile.HasExtension(path, extensions...) && isRegular(path):
			files = append(files, path)
		}
		return nil
	})
	if err == nil && files == nil {
		err = fmt.Errorf("the folder %s holds no file that ends in %s", operand, strings.Join(extensions, " or "))
	}
	return files, err
}
