// Package rulesets holds the games that ship with roka. Their files are built
// into the program, so they need nothing on disk.
//
// A game's name is its file's name without ".roka", in lower case, such as
// "lines-of-action". Every function may be called from any goroutine.
package rulesets

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/suggest"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang"
)

const extension = ".roka"

//go:embed *.roka
var files embed.FS

// Names lists the shipped games in alphabetical order.
func Names() []string {
	entries, _ := files.ReadDir(".") // The root of an embedded tree is always there.
	names := xslices.Map(entries, func(entry fs.DirEntry) string { return strings.TrimSuffix(entry.Name(), extension) })
	slices.Sort(names)
	return names
}

// Source returns the text of a shipped game, and whether there is such a game.
// The text is the caller's to change.
func Source(name string) ([]byte, bool) {
	src, err := files.ReadFile(name + extension)
	return src, err == nil
}

// Resolve is a [lang.Resolver] that finds the shipped games, whichever file
// asks. For any other name, its error wraps [fs.ErrNotExist].
func Resolve(name, _ string) (file string, src []byte, err error) {
	src, ok := Source(name)
	if !ok {
		return "", nil, unknownGameError{name}
	}
	return name + extension, src, nil
}

// Load checks a shipped game, with the games that it extends. For a name that
// is not shipped, its error wraps [fs.ErrNotExist].
func Load(name string, opts ...lang.Option) (*lang.Ruleset, error) {
	file, src, err := Resolve(name, "")
	if err != nil {
		return nil, err
	}
	return lang.Load(file, src, append([]lang.Option{lang.WithResolver(Resolve)}, opts...)...)
}

type unknownGameError struct{ name string }

func (e unknownGameError) Error() string {
	if nearest, ok := suggest.Nearest(e.name, Names()); ok {
		return fmt.Sprintf("no game is called %q; did you mean %q?", e.name, nearest)
	}
	return fmt.Sprintf("no game is called %q", e.name)
}

func (unknownGameError) Unwrap() error { return fs.ErrNotExist }
