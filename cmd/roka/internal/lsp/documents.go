package lsp

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/roka-games/roka/cmd/roka/internal/rulefile"
	"github.com/roka-games/roka/internal/assist"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang"
	"github.com/roka-games/roka/rulesets"
)

// document is a ruleset that is open in the editor, and perhaps never saved.
type document struct {
	lineIndex
	// address is the URI as the editor spells it.
	address uri.URI
	// file is its path or, if it is not on this computer's disk, only a name.
	file    string
	version int32
	crlf    bool
	// parents holds the paths where the rulesets that it extends were looked for.
	parents []string
}

// normaliseNewlines ends lines where the protocol says they end.
func normaliseNewlines(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

func (d *document) setText(text string) {
	d.lineIndex, d.crlf = newLineIndex(normaliseNewlines(text)), strings.Contains(text, "\r\n")
}

// openParams keeps the spelling of the URI, which the protocol's own type makes
// canonical. Some editors know a document only by the spelling that they sent.
type openParams struct {
	TextDocument struct {
		URI     string `json:"uri"`
		Version int32  `json:"version"`
		Text    string `json:"text"`
	} `json:"textDocument"`
}

func (s *server) didOpen(params *openParams) {
	item := params.TextDocument
	key, err := uri.Parse(item.URI)
	if err != nil || item.URI == "" {
		return
	}
	doc := &document{address: uri.URI(item.URI), file: uri.Basename(key), version: item.Version}
	if key.IsFile() {
		doc.file = filepath.Clean(key.FsPath())
	}
	doc.setText(item.Text)
	s.documents[key] = doc
	s.check(doc)
	s.checkDependents(doc)
}

func (s *server) didChange(params *protocol.DidChangeTextDocumentParams) {
	doc := s.documents[params.TextDocument.URI]
	if doc == nil {
		return
	}
	for _, change := range params.ContentChanges {
		switch c := change.(type) {
		case *protocol.TextDocumentContentChangeWholeDocument:
			doc.setText(c.Text)
		case *protocol.TextDocumentContentChangePartial: // Not asked for, but sent by some.
			start, end := doc.offset(c.Range.Start), doc.offset(c.Range.End)
			doc.lineIndex = newLineIndex(doc.text[:min(start, end)] + normaliseNewlines(c.Text) + doc.text[max(start, end):])
		}
	}
	doc.version = params.TextDocument.Version
	s.check(doc)
	s.checkDependents(doc)
}

func (s *server) didClose(params *protocol.DidCloseTextDocumentParams) {
	if doc := s.documents[params.TextDocument.URI]; doc != nil {
		delete(s.documents, params.TextDocument.URI)
		s.publish(doc, nil)
		s.checkDependents(doc)
	}
}

// didChangeOnDisk checks every variant again, since any may extend that file.
func (s *server) didChangeOnDisk(*struct{}) {
	for _, doc := range s.openDocuments() {
		if doc.parents != nil {
			s.check(doc)
		}
	}
}

// openDocuments returns the open documents, in a fixed order.
func (s *server) openDocuments() []*document {
	return xslices.Map(slices.Sorted(maps.Keys(s.documents)), func(key uri.URI) *document { return s.documents[key] })
}

// documentAt returns the open document that is a file, or nil.
func (s *server) documentAt(file string) *document {
	for _, doc := range s.openDocuments() {
		if doc.file == file && filepath.IsAbs(file) {
			return doc
		}
	}
	return nil
}

// resolve is a [lang.Resolver] that prefers an open document to its file.
func (s *server) resolve(name, from string) (file string, text []byte, err error) {
	if !filepath.IsAbs(from) {
		return rulesets.Resolve(strings.TrimSuffix(name, rulefile.Extension), from)
	}
	if doc := s.documentAt(rulefile.SiblingPath(name, from)); doc != nil && doc.file != from && name == filepath.Base(name) {
		return doc.file, []byte(doc.text), nil
	}
	return s.Resolve(name, from)
}

func (s *server) draft(doc *document) *assist.Draft {
	return opaque.Unwrap(lang.NewDraft(doc.file, doc.text, s.resolve))
}

// format replaces the whole text. One that does not parse is left alone without
// complaint, since editors format on saving and the mistake is underlined already.
func (s *server) format(params *protocol.DocumentFormattingParams) ([]protocol.TextEdit, error) {
	doc := s.documents[params.TextDocument.URI]
	if doc == nil {
		return nil, nil
	}
	formatted, err := lang.Format(doc.file, []byte(doc.text))
	text := string(formatted)
	if err != nil || text == doc.text {
		return nil, nil //nolint:nilerr // See above.
	}
	if doc.crlf {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	return []protocol.TextEdit{{Range: doc.span(0, len(doc.text)), NewText: text}}, nil
}
