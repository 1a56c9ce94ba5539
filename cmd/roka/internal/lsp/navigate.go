package lsp

import (
	"fmt"
	"path/filepath"
	"strings"

	"go.lsp.dev/protocol"

	"github.com/roka-games/roka/internal/assist"
)

const (
	// maxMeanings bounds the declarations that are given for one word. Each player
	// may have one.
	maxMeanings = 16
	// maxSymbols bounds an outline. No valid ruleset has more statements.
	maxSymbols = 2000
)

// lookup returns the word at a position, or a nil document if there is none.
func (s *server) lookup(at protocol.TextDocumentPositionParams) (*document, assist.Reference) {
	if doc := s.documents[at.TextDocument.URI]; doc != nil {
		if use, ok := s.draft(doc).Lookup(doc.offset(at.Position)); ok {
			return doc, use
		}
	}
	return nil, assist.Reference{}
}

func (s *server) hover(params *protocol.HoverParams) (*protocol.Hover, error) {
	doc, use := s.lookup(params.TextDocumentPositionParams)
	if doc == nil {
		return nil, nil
	}
	var parts []string
	for _, term := range first(maxMeanings, append(use.Symbols, use.Inherited...)) {
		parts = append(parts, s.describe(term))
		if file := term.Range.File; file != nil && !doc.is(file) {
			line := 1 + strings.Count(file.Text[:term.Range.Start], "\n")
			parts = append(parts, s.escapeProse(fmt.Sprintf("From %s, line %d.", filepath.Base(file.Name), line)))
		}
	}
	return &protocol.Hover{Contents: s.markup(strings.Join(parts, "\n\n")), Range: new(doc.span(use.Range.Start, use.Range.End))}, nil
}

// definition goes from a use to the declaration, and from a variant's
// declaration to the one that it replaces.
func (s *server) definition(params *protocol.DefinitionParams) ([]protocol.Location, error) {
	doc, use := s.lookup(params.TextDocumentPositionParams)
	if use.Inherited != nil {
		use.Symbols = use.Inherited
	}
	var locations []protocol.Location
	for _, term := range first(maxMeanings, use.Symbols) {
		if term.Range.File == nil {
			continue
		}
		location, err := s.locate(term.Range, doc)
		if err != nil {
			return nil, err
		}
		locations = append(locations, location)
	}
	return locations, nil
}

func first(n int, terms []assist.Symbol) []assist.Symbol { return terms[:min(n, len(terms))] }

func (s *server) symbols(params *protocol.DocumentSymbolParams) ([]protocol.SymbolInformation, error) {
	doc := s.documents[params.TextDocument.URI]
	if doc == nil {
		return nil, nil
	}
	var symbols []protocol.SymbolInformation
	for _, term := range first(maxSymbols, s.draft(doc).Declarations()) {
		symbols = append(symbols, protocol.SymbolInformation{
			BaseSymbolInformation: protocol.BaseSymbolInformation{Name: term.Name, Kind: protocolKindsOf(term.Kind).symbol},
			Location:              protocol.Location{URI: doc.address, Range: doc.span(term.Range.Start, term.Range.End)},
		})
	}
	return symbols, nil
}
