package lang

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/internal/token"
	"github.com/roka-games/roka/lang/internal/format"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// Format returns a ruleset in the standard layout. It changes only spaces, tabs
// and line endings, and none in a text or a drawing. The result has the encoding
// of src, means the same, and is left as it is by a second call.
//
// The ruleset must parse, but need not be a valid game, and what it extends is
// not read. An error is always [Diagnostics], in which file is the file's name.
func Format(file string, src []byte) ([]byte, error) {
	l := loader{file: file, spellings: syntax.Spellings{}}
	formatted := l.format(src)
	if len(l.diags) > 0 {
		return nil, l.diagnostics()
	}
	return formatted, nil
}

func (l *loader) format(src []byte) []byte {
	if len(src) > MaxFileSize {
		l.diags.Errorf(l.sources.Add(l.file, "").Start(), "the ruleset is too large: the limit is %d bytes", MaxFileSize)
		return nil
	}
	before, form := plaintext.Read(src)
	syntax.Parse(l.sources.Add(l.file, before), nil, l.spellings, &l.diags)
	if len(l.diags) > 0 {
		return nil
	}
	after := format.Text(before)
	formatted := form.Encode(after)
	damaged := strings.ContainsRune(before, utf8.RuneError) && !bytes.Equal(form.Encode(before), src)
	// A file that is part UTF-8 would become so throughout, which fixes a guess for good.
	damaged = damaged || form.CodePage != nil && utf8.Valid(form.Encode(before))
	switch {
	case len(formatted) > MaxFileSize:
		l.diags.Errorf(syntax.Pos{}, "the ruleset would be too large once laid out: the limit is %d bytes", MaxFileSize)
	case damaged || plaintext.Decode(formatted) != after || !l.sameTokens(before, after):
		l.diags.Errorf(syntax.Pos{}, "the ruleset cannot be laid out without changing what it says").
			Hintf("look for a stray quotation mark, or save the file with the encoding UTF-8")
	}
	return formatted
}

// sameTokens reports whether the parser reads the second text as it did the first.
func (l *loader) sameTokens(before, after string) bool {
	var diags diag.List
	syntax.Parse(l.sources.Add(l.file, after), nil, l.spellings, &diags)
	return len(diags) == 0 && slices.Equal(l.codeTokens(before), l.codeTokens(after))
}

// codeTokens returns the code that the parser finds in a text, without its places.
func (l *loader) codeTokens(text string) []token.Token {
	code := slices.DeleteFunc(syntax.Verbatim(l.sources.Add(l.file, text).Text), func(t token.Token) bool { return !t.IsCode() })
	for i := range code {
		code[i].Offset = 0
	}
	return code
}
