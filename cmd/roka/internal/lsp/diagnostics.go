package lsp

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"github.com/roka-games/roka/cmd/roka/internal/rulefile"
	"github.com/roka-games/roka/internal/assist"
	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/lang"
)

// checkDependents checks the open variants of a document again.
func (s *server) checkDependents(parent *document) {
	for _, doc := range s.openDocuments() {
		if doc != parent && slices.Contains(doc.parents, parent.file) {
			s.check(doc)
		}
	}
}

// check tells the editor all that is wrong with a document.
func (s *server) check(doc *document) {
	if s.isCachedCopy(doc.file) { // The prelude is no game, and a reader could not mend it anyway.
		s.publish(doc, nil)
		return
	}
	doc.parents = nil
	parents := map[string][]byte{}
	found := s.Diagnose(doc.file, []byte(doc.text), func(name, from string) (string, []byte, error) {
		file, text, err := s.resolve(name, from)
		doc.parents, parents[file] = append(doc.parents, rulefile.SiblingPath(name, from)), text
		return file, text, err
	})
	draft := s.draft(doc)
	diagnostics := make([]protocol.Diagnostic, len(found))
	for i, d := range found {
		if text, inherited := parents[d.File]; inherited && d.File != doc.file {
			diagnostics[i] = s.inParent(d, doc, draft, &assist.File{Name: d.File, Text: plaintext.Decode(text)})
		} else {
			diagnostics[i] = diagnostic(d, rangeOf(d, doc, draft))
		}
	}
	s.publish(doc, diagnostics)
}

func (s *server) publish(doc *document, diagnostics []protocol.Diagnostic) {
	notify(s, protocol.MethodTextDocumentPublishDiagnostics, &protocol.PublishDiagnosticsParams{
		URI: doc.address, Version: protocol.NewOptional(doc.version), Diagnostics: diagnostics,
	})
}

// rangeOf returns the token that a diagnostic points to or, in a drawing, the
// character.
func rangeOf(d lang.Diagnostic, doc *document, draft *assist.Draft) protocol.Range {
	if d.File != doc.file {
		return protocol.Range{}
	}
	start := doc.offsetOfColumn(d.Line, d.Column)
	if place, ok := draft.TokenFrom(start); ok {
		firstLine, _, _ := strings.Cut(doc.text[start:place.End], "\n")
		return doc.span(start, start+len(firstLine))
	}
	return doc.span(start, doc.characterEnd(start))
}

// inParent shows a mistake in another file where the document names its parent.
func (s *server) inParent(d lang.Diagnostic, doc *document, draft *assist.Draft, parent *assist.File) protocol.Diagnostic {
	offset := newLineIndex(parent.Text).offsetOfColumn(d.Line, d.Column)
	var related []protocol.DiagnosticRelatedInformation
	if location, err := s.locate(assist.Range{File: parent, Start: offset, End: offset}, doc); err == nil {
		related = append(related, protocol.DiagnosticRelatedInformation{Location: location, Message: d.Message})
	}
	d.Message = fmt.Sprintf("in %s, line %d: %s", filepath.Base(d.File), d.Line, d.Message)
	name, _ := draft.Extends()
	shown := diagnostic(d, doc.span(name.Start, name.End))
	shown.RelatedInformation = related
	return shown
}

func diagnostic(d lang.Diagnostic, where protocol.Range) protocol.Diagnostic {
	message := d.Message
	if d.Hint != "" {
		message += "\nhint: " + d.Hint
	}
	return protocol.Diagnostic{
		Range: where, Severity: severities[d.Severity], Source: protocol.NewOptional("roka"), Message: protocol.String(message),
	}
}

var severities = map[lang.Severity]protocol.DiagnosticSeverity{
	lang.Error:   protocol.DiagnosticSeverityError,
	lang.Warning: protocol.DiagnosticSeverityWarning,
	lang.Note:    protocol.DiagnosticSeverityInformation,
}
