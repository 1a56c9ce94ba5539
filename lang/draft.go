package lang

import (
	"github.com/roka-games/roka/internal/assist"
	"github.com/roka-games/roka/internal/opaque"
	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// Draft is a ruleset that is being edited, as the language server sees it. Its
// contents are not public.
type Draft struct{ draftHandle }

type draftHandle = opaque.Handle[*assist.Draft]

// NewDraft reads what it can of a text with plain newlines, and of the rulesets
// that it extends. The resolver may be nil. It accepts any text, and takes one that
// is longer than [MaxFileSize] to be empty.
func NewDraft(file, text string, resolve Resolver) *Draft {
	if resolve == nil {
		resolve = resolveNothing
	}
	if len(text) > MaxFileSize {
		text = ""
	}
	return opaque.Wrap[Draft](assist.New(assist.File{Name: file, Text: text}, assist.Config{
		Scan:         syntax.Verbatim,
		Prelude:      assist.File{Name: "prelude.roka", Text: preludeText},
		MaxAncestors: maxAncestors,
		Parent: func(name, from string) (assist.File, bool) {
			file, src, err := resolve(name, from)
			return assist.File{Name: file, Text: plaintext.Decode(src)}, err == nil && len(src) <= MaxFileSize
		},
	}))
}
