package web

import (
	"fmt"
	"net/http"
	"strings"

	"github.com/roka-games/roka/cmd/roka/internal/rulefile"
	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/interp"
	"github.com/roka-games/roka/interp/record"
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
		return sourceFile{}, httpError{err, http.StatusNotFound}
	}
	return sourceFile{file, string(src)}, nil
}

// resolve is a [lang.Resolver]. As on the command line, a file extends the one
// beside it if there is one, and a shipped game only another shipped game.
func (l library) resolve(name, from string) (string, []byte, error) {
	name = strings.TrimSuffix(name, rulefile.Extension)
	if !rulefile.IsShipped(from) {
		for _, file := range l.parents {
			if file.Name == name+rulefile.Extension && file.Name != from {
				return file.Name, file.Read(), nil
			}
		}
	}
	file, src, err := rulefile.ResolveShipped(name, from)
	if err != nil {
		err = fmt.Errorf("%w (a file of your own must be extended already when roka serve starts)", err)
	}
	return file, src, err
}

// compile checks a ruleset, and keeps the files that it is made of.
func (l library) compile(source requestRules) (record.Rules, *interp.Game, error) {
	file := record.File{Name: source.File, Text: []byte(source.Text)}
	if rulefile.IsZillions(source.File) {
		settings := []record.Setting{{Name: record.VariantSetting, Value: source.variant}}
		if source.legacy {
			settings = append(settings, record.Setting{Name: record.LegacySetting})
		}
		return record.Gather(file, l.include, settings...)
	}
	return record.Gather(file, l.resolve)
}

// parentsDigest changes whenever a parent does.
func (l library) parentsDigest() string {
	var texts [][]byte
	for _, file := range l.parents {
		texts = append(texts, file.Read())
	}
	return digest(texts)
}
