package lsp

import (
	"fmt"
	"path/filepath"
	"slices"

	"go.lsp.dev/protocol"

	"github.com/roka-games/roka/cmd/roka/internal/rulefile"
	"github.com/roka-games/roka/rulesets"
)

func (s *server) complete(params *protocol.CompletionParams) (*protocol.CompletionList, error) {
	list := &protocol.CompletionList{}
	doc := s.documents[params.TextDocument.URI]
	if doc == nil {
		return list, nil
	}
	completion := s.draft(doc).Complete(doc.offset(params.Position), doc.possibleParents)
	typed := doc.span(completion.Start, completion.End)
	for i, symbol := range completion.Symbols {
		item := protocol.CompletionItem{
			Label:    symbol.Name,
			Kind:     protocolKindsOf(symbol.Kind).completion,
			Detail:   protocol.NewOptional(string(symbol.Kind)),
			SortText: protocol.NewOptional(fmt.Sprintf("%06d", i)),
			TextEdit: &protocol.TextEdit{Range: typed, NewText: symbol.Name},
		}
		if text := s.describe(symbol); text != "" {
			item.Documentation = s.markup(text)
		}
		list.Items = append(list.Items, item)
	}
	return list, nil
}

// possibleParents names the rulesets beside the document, and then the shipped games.
func (d *document) possibleParents() []string {
	var names []string
	if filepath.IsAbs(d.file) {
		names = rulefile.Siblings(d.file)
	}
	return append(names, slices.DeleteFunc(rulesets.Names(), func(name string) bool { return slices.Contains(names, name) })...)
}
