package sexp

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/roka-games/roka/internal/plaintext"
)

// File is a decoded text, which nodes point into.
type File struct {
	Name string
	text string
	form plaintext.Form
	// checkpoints are at the start of each line and at intervals along a long one,
	// so that finding a line and column takes the same time wherever it is.
	checkpoints []checkpoint
}

type checkpoint struct{ offset, line, column int }

// checkpointEvery is the most characters between two checkpoints.
const checkpointEvery = 256

func newFile(name string, src []byte) *File {
	f := &File{Name: name}
	f.text, f.form = plaintext.ReadWindows(src)
	line, column := 1, 1
	for offset, char := range f.text + "\n" {
		if column%checkpointEvery == 1 {
			f.checkpoints = append(f.checkpoints, checkpoint{offset, line, column})
		}
		column++
		if char == '\n' {
			line, column = line+1, 1
		}
	}
	return f
}

func (f *File) position(offset int) (line, column int) {
	i, exact := slices.BinarySearchFunc(f.checkpoints, offset, func(c checkpoint, offset int) int { return c.offset - offset })
	if !exact {
		i--
	}
	from := f.checkpoints[i]
	return from.line, from.column + utf8.RuneCountInString(f.text[from.offset:offset])
}

func (f *File) lineAt(offset int) string {
	line, _, _ := strings.Cut(f.text[strings.LastIndexByte(f.text[:offset], '\n')+1:], "\n")
	return line
}
