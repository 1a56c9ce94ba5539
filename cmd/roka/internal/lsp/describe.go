package lsp

import (
	"strings"

	"go.lsp.dev/protocol"

	"github.com/roka-games/roka/internal/assist"
)

// describe returns how a term is written, and then what it means.
func (s *server) describe(term assist.Symbol) string {
	return strings.TrimSpace(s.code(term.Detail) + "\n\n" + s.prose(term.Doc))
}

// code fences a text with more backticks than it holds in all.
func (s *server) code(text string) string {
	if !s.markdown || text == "" {
		return text
	}
	fence := strings.Repeat("`", max(3, strings.Count(text, "`")+1))
	return fence + "roka\n" + text + "\n" + fence
}

// prose keeps an author's words from becoming a link, a picture or HTML.
func (s *server) prose(text string) string {
	if !s.markdown {
		return text
	}
	return strings.NewReplacer(`\`, `\\`, "[", `\[`, "<", `\<`).Replace(text)
}

func (s *server) markup(text string) *protocol.MarkupContent {
	if s.markdown {
		return &protocol.MarkupContent{Kind: protocol.MarkupKindMarkdown, Value: text}
	}
	return &protocol.MarkupContent{Kind: protocol.MarkupKindPlainText, Value: text}
}

// icon is the nearest that the protocol has to a kind of word.
type icon struct {
	completion protocol.CompletionItemKind
	symbol     protocol.SymbolKind
}

func iconOf(kind assist.Kind) icon {
	switch kind {
	case assist.Action:
		return icon{protocol.CompletionItemKindFunction, protocol.SymbolKindFunction}
	case assist.Set, assist.Number, assist.Condition, assist.Parameter:
		return icon{protocol.CompletionItemKindVariable, protocol.SymbolKindVariable}
	case assist.Direction, assist.Colour:
		return icon{protocol.CompletionItemKindEnumMember, protocol.SymbolKindEnumMember}
	case assist.Setting:
		return icon{protocol.CompletionItemKindConstant, protocol.SymbolKindConstant}
	case assist.Player:
		return icon{protocol.CompletionItemKindModule, protocol.SymbolKindModule}
	case assist.Piece:
		return icon{protocol.CompletionItemKindClass, protocol.SymbolKindClass}
	case assist.Goal:
		return icon{protocol.CompletionItemKindEvent, protocol.SymbolKindEvent}
	case assist.Game:
		return icon{protocol.CompletionItemKindFile, protocol.SymbolKindFile}
	}
	return icon{protocol.CompletionItemKindKeyword, protocol.SymbolKindKey}
}
