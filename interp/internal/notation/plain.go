package notation

import (
	"strings"

	"github.com/roka-games/roka/internal/plaintext"
)

// Plain returns moves or a position as they were meant, wherever they were copied
// from: decoded, with plain dashes, spaces and newlines, and without the quotation
// marks that a shell leaves in place when they are curly.
func Plain(text string) string {
	return strings.ReplaceAll(plaintext.Normalize(plaintext.Decode([]byte(text))), `"`, "")
}
