package lang

import (
	"bytes"
	"errors"
	"io/fs"
	"slices"

	"golang.org/x/text/unicode/norm"

	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// MaxFileSize is the most bytes that a ruleset may have, together with those
// that it extends. It is some hundred times what chess needs.
const MaxFileSize = 1 << 20

// maxAncestors bounds how many rulesets one may extend, at any remove.
const maxAncestors = 32

// rawFile is a file as it was handed over.
type rawFile struct {
	file string
	src  []byte
}

func (f rawFile) equal(g rawFile) bool { return f.file == g.file && bytes.Equal(f.src, g.src) }

// parseWithAncestors parses a file and those that it extends, and returns them with the
// furthest first. It returns nil if one cannot be had.
func (l *loader) parseWithAncestors(next rawFile) []*syntax.File {
	var files []*syntax.File
	var descendants []rawFile
	var named syntax.Pos // where the next file is named
	for size := len(next.src); size <= MaxFileSize; size += len(next.src) {
		file := syntax.Parse(l.decode(next, files), files, l.spellings, &l.diags)
		files, descendants = slices.Insert(files, 0, file), append(descendants, next)
		parent := file.Parent()
		if parent == nil {
			return files
		}
		found, ok := l.parent(parent, descendants)
		if !ok {
			return nil
		}
		next, named = found, parent.Pos
	}
	if files == nil {
		named = l.sources.Add(next.file, "").Start()
	}
	l.diags.Errorf(named, "the ruleset is too large: the limit is %d bytes, with all that it extends", MaxFileSize).
		Hintf("a ruleset is a short plain text: is this the right file?")
	return nil
}

// decode adds a file that some variants extend to the sources, with a warning if it is not Unicode.
func (l *loader) decode(f rawFile, variants []*syntax.File) *syntax.Source {
	text, form := plaintext.Read(f.src)
	source := l.sources.Add(f.file, l.withFallbackNames(text, variants))
	if form.CodePage != nil {
		d := &diag.Diagnostic{Pos: source.Start(), Severity: diag.Warning}
		d.Message, d.Hint = form.Warning()
		d.Pos.Line, l.readingWarnings = form.Line, append(l.readingWarnings, d)
	}
	return source
}

// parent fetches the ruleset that the last of some files extends.
func (l *loader) parent(name *syntax.String, descendants []rawFile) (rawFile, bool) {
	found, err := l.fetch(name.Text, descendants[len(descendants)-1].file)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		l.diags.Errorf(name.Pos, "there is no ruleset called %q to extend", name.Text).Hint = err.Error()
	case err != nil:
		l.diags.Errorf(name.Pos, "the ruleset %q cannot be read: %v", name.Text, err).
			Hintf(`keep it in the same folder, and write its name alone, as in extends "my-game"`)
	case slices.ContainsFunc(descendants, found.equal):
		l.diags.Errorf(name.Pos, "the ruleset %q extends itself: the limit is %d rulesets, one after another, and a circle has no end", name.Text, maxAncestors).
			Hintf("a variant needs a file name other than those of the rulesets it extends")
	case len(descendants) > maxAncestors:
		l.diags.Errorf(name.Pos, "too many rulesets extend one another: the limit is %d", maxAncestors).
			Hintf("`roka show --flatten` writes a variant and all that it extends as one file")
	default:
		return found, true
	}
	return found, false
}

// fetch asks for a ruleset by its name as written and, failing that, as it may be
// spelt in a folder: with plain dashes, or with its accents apart.
func (l *loader) fetch(name, from string) (found rawFile, err error) {
	typed := plaintext.Normalize(name)
	for _, spelling := range slices.Compact([]string{name, typed, norm.NFD.String(typed)}) {
		found.file, found.src, err = l.resolve(spelling, from)
		if !errors.Is(err, fs.ErrNotExist) {
			break
		}
	}
	return found, err
}
