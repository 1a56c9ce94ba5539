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
		if ref, ok := s.draft(doc).Lookup(doc.offset(at.Position)); ok {
			return doc, ref
		}
	}
	return nil, assist.Reference{}
}

func (s *server) hover(params *protocol.HoverParams) (*protocol.Hover, error) {
	doc, ref := s.lookup(params.TextDocumentPositionParams)
	if doc == nil {
		return nil, nil
	}
	var parts []string
	for _, symbol := range first(maxMeanings, append(ref.Symbols, ref.Inherited...)) {
		parts = append(parts, s.describe(symbol))
		if file := symbol.Range.File; file != nil && !doc.is(file) {
			line := 1 + strings.Count(file.Text[:symbol.Range.Start], "\n")
			parts = append(parts, s.escapeProse(fmt.Sprintf("From %s, line %d.", filepath.Base(file.Name), line)))
		}
	}
	return &protocol.Hover{Contents: s.markup(strings.Join(parts, "\n\n")), Range: new(doc.span(ref.Range.Start, ref.Range.End))}, nil
}

// definition goes from a use to the declaration, and from a variant's
// declaration to the one that it replaces.
func (s *server) definition(params *protocol.DefinitionParams) ([]protocol.Location, error) {
	doc, ref := s.lookup(params.TextDocumentPositionParams)
	if ref.Inherited != nil {
		ref.Symbols = ref.Inherited
	}
	var locations []protocol.Location
	for _, symbol := range first(maxMeanings, ref.Symbols) {
		if symbol.Range.File == nil {
			continue
		}
		location, err := s.locate(symbol.Range, doc)
		if err != nil {
			return nil, err
		}
		locations = append(locations, location)
	}
	return locations, nil
}

func first(n int, symbols []assist.Symbol) []assist.Symbol { return symbols[:min(n, len(symbols))] }

func (s *server) symbols(params *protocol.DocumentSymbolParams) ([]protocol.SymbolInformation, error) {
	doc := s.documents[params.TextDocument.URI]
	if doc == nil {
		return nil, nil
	}
	var symbols []protocol.SymbolInformation
	for _, symbol := range first(maxSymbols, s.draft(doc).Declarations()) {
		symbols = append(symbols, protocol.SymbolInformation{
			BaseSymbolInformation: protocol.BaseSymbolInformation{Name: symbol.Name, Kind: protocolKindsOf(symbol.Kind).symbol},
			Location:              protocol.Location{URI: doc.address, Range: doc.span(symbol.Range.Start, symbol.Range.End)},
		})
	}
	return symbols, nil
}
