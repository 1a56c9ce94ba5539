package api

import (
	"strings"

	"github.com/roka-games/roka/cmd/roka/internal/rulefile"
	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/internal/xslices"
)

// File is a ruleset on disk that the server may read.
type File struct {
	// Name is the file's path from the folder of the given file, with slashes.
	Name string
	// Read returns the file's text as it now is. It may be called concurrently.
	Read func() []byte
}

// sourceFile is a ruleset's file as it was read or typed.
type sourceFile struct {
	File string `json:"file"`
	Text string `json:"text"`
}

// decodeSource decodes one of the files of a ruleset, however it was saved.
func decodeSource(file string, content []byte, ruleset string) sourceFile {
	if rulefile.IsZillions(ruleset) {
		return sourceFile{file, plaintext.DecodeWindows(content)}
	}
	return sourceFile{file, plaintext.Decode(content)}
}

// library holds every ruleset that the page can ask for. A name that the page
// sends is only ever compared with the names here, and never used as a path.
type library struct {
	// own is the given file, or nil. It extended the parents at start-up.
	own     *File
	parents []File
}

// ownName is what the page calls the given file. It cannot be a shipped name.
func (l library) ownName() string {
	if l.own == nil {
		return ""
	}
	if rulefile.IsZillions(l.own.Name) {
		return l.own.Name
	}
	return strings.TrimSuffix(l.own.Name, rulefile.Extension) + rulefile.Extension
}

// source returns the text of a game of the gallery.
func (l library) source(game string) (sourceFile, error) {
	if game != "" && game == l.ownName() {
		return decodeSource(l.own.Name, l.own.Read(), l.own.Name), nil
	}
	file, src, err := rulefile.ResolveShipped(game, "")
	if err != nil {
		return sourceFile{}, statusError{err, statusNotFound}
	}
	return sourceFile{file, string(src)}, nil
}

// parentFiles returns the parents as they now are.
func (l library) parentFiles() []sourceFile {
	return xslices.Map(l.parents, func(file File) sourceFile { return decodeSource(file.Name, file.Read(), l.own.Name) })
}
