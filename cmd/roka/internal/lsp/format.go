package lsp

import (
	"strings"

	"go.lsp.dev/protocol"

	"github.com/roka-games/roka/lang"
)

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
