package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/roka-games/roka/cmd/roka/internal/rulefile"
	"github.com/roka-games/roka/internal/atomicfile"
)

// fileKind is a format that a command writes.
type fileKind struct {
	// name is as in "a saved game".
	name    string
	matches func(content io.Reader) bool
}

// outputFile is a file that a flag names, or none if the path is empty. It may replace
// only an empty file or one of its own kind, and never one that is read-only or that
// the command also reads or prints to.
type outputFile struct {
	path string
	kind fileKind
}

// check refuses, before any work is done, a file that may not or cannot be written.
func (f outputFile) check(s streams, inputs ...string) error {
	if f.path == "" {
		return nil
	}
	if err := f.checkName(s, inputs...); err != nil {
		return err
	}
	if err := atomicfile.Check(f.path); err != nil {
		return err
	}
	if err := f.checkKind(); err != nil {
		return fmt.Errorf("cannot write %s: %w", f.path, err)
	}
	return nil
}

// checkName refuses a path that has another use.
func (f outputFile) checkName(s streams, inputs ...string) error {
	switch {
	case rulefile.HasExtension(f.path, rulefile.Extension, rulefile.ZillionsExtension):
		return usagef("%s is the name of a ruleset, and will not be written over", f.path)
	case rulefile.HasExtension(f.path, zillionsSaveExtension):
		return usagef("%s is the name of a saved game of Zillions, which roka does not write", f.path)
	case isRedirected(s.out.raw, f.path) || isRedirected(s.err.raw, f.path):
		return usagef("%s is also where the results or the errors go; choose another file", f.path)
	case isRedirected(s.in, f.path) || slices.ContainsFunc(inputs, func(input string) bool { return sameFile(f.path, input) }):
		return usagef("%s is being read, and will not be written over", f.path)
	}
	return nil
}

// checkKind refuses a file that holds something else.
func (f outputFile) checkKind() error {
	if !hasContent(f.path) {
		return nil
	}
	file, err := os.Open(f.path)
	if err != nil {
		return err
	}
	defer file.Close() //nolint:errcheck // Nothing was written.
	if !f.kind.matches(file) {
		return errors.New("it is not " + f.kind.name + ", and will not be written over; choose another name")
	}
	return nil
}

func (f outputFile) write(content atomicfile.Content) error {
	if f.path == "" {
		return nil
	}
	return atomicfile.WriteIf(f.path, content, f.checkKind)
}
