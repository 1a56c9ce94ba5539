package lsp

import (
	"strings"

	"go.lsp.dev/protocol"

	"github.com/roka-games/roka/internal/assist"
)

// describe returns how a symbol is written, and then what it means.
func (s *server) describe(symbol assist.Symbol) string {
	return strings.TrimSpace(s.codeBlock(symbol.Detail) + "\n\n" + s.escapeProse(symbol.Doc))
}

// codeBlock fences a text with more backticks than it holds in all.
func (s *server) codeBlock(text string) string {
	if !s.markdown || text == "" {
		return text
	}
	fence := strings.Repeat("`", max(3, strings.Count(text, "`")+1))
	return fence + "roka\n" + text + "\n" + fence
}

// escapeProse keeps an author's words from becoming a link, a picture or HTML.
func (s *server) escapeProse(text string) string {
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

// protocolKinds is the nearest that the protocol has to a kind of word.
type protocolKinds struct {
	completion protocol.CompletionItemKind
	symbol     protocol.SymbolKind
}

func protocolKindsOf(kind assist.Kind) protocolKinds {
	switch kind {
	case assist.Action:
		return protocolKinds{protocol.CompletionItemKindFunction, protocol.SymbolKindFunction}
	case assist.Set, assist.Number, assist.Condition, assist.Parameter:
		return protocolKinds{protocol.CompletionItemKindVariable, protocol.SymbolKindVariable}
	case assist.Direction, assist.Colour, assist.Figure, assist.Trait:
		return protocolKinds{protocol.CompletionItemKindEnumMember, protocol.SymbolKindEnumMember}
	case assist.Setting:
		return protocolKinds{protocol.CompletionItemKindConstant, protocol.SymbolKindConstant}
	case assist.Player:
		return protocolKinds{protocol.CompletionItemKindModule, protocol.SymbolKindModule}
	case assist.Piece:
		return protocolKinds{protocol.CompletionItemKindClass, protocol.SymbolKindClass}
	case assist.Goal:
		return protocolKinds{protocol.CompletionItemKindEvent, protocol.SymbolKindEvent}
	case assist.Game:
		return protocolKinds{protocol.CompletionItemKindFile, protocol.SymbolKindFile}
	}
	return protocolKinds{protocol.CompletionItemKindKeyword, protocol.SymbolKindKey}
}
