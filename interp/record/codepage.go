package record

import (
	"golang.org/x/text/encoding/charmap"

	"github.com/roka-games/roka/internal/plaintext"
)

// recodeAsWindows1250 converts the rulesets that are not Unicode, and reports whether
// there were any. The first release read them all as Windows-1250, and its saved games
// spell their names as it read them.
func (h *header) recodeAsWindows1250() (recoded bool) {
	for i, file := range h.files {
		if text, form := plaintext.ReadAs(file.Text, charmap.Windows1250); form.CodePage != nil && !isZillions(h.files[0].File) {
			h.files[i].Text, recoded = []byte(text), true
		}
	}
	return recoded
}
