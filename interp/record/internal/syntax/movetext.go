package syntax

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"
)

// movetext is the grammar of PGN, PDN, OpenTafl's records and lists, which differ
// only in their tags and comments.
type movetext struct {
	Items []item `parser:"@@*"`
}

type item struct {
	Tag       lexer.Token `parser:"  @Tag"`
	Text      lexer.Token `parser:"| @Text"`
	Variation []item      `parser:"| Open @@* Close"`
}

const (
	// A comment may hold another, though not in the standards.
	braces   = `\{(?:[^{}]|\{[^{}]*\})*\}`
	brackets = `\[(?:[^\[\]]|\[[^\[\]]*\])*\]`

	// Many programs do not escape the quotation marks in a value.
	pgnTag = pgnTagStart + `((?:\\.|.)*?)` + quote + `[` + blank + `]*\]`
	otgTag = `\[([a-z-]+):((?:[^\[\]]|\[[^\[\]]*\])*)\]`
)

var (
	tagParts = map[Format]*regexp.Regexp{PGN: regexp.MustCompile(pgnTag), OTG: regexp.MustCompile(otgTag)}
	unescape = strings.NewReplacer(`\\`, `\`, `\"`, `"`)
)

var movetextParsers = map[Format]func() *participle.Parser[movetext]{
	List: movetextParser(pgnTag, braces+`|`+brackets+`|[#%].*`, `#%`, ``),
	// Square brackets hold a comment only where a tag cannot be meant.
	PGN: movetextParser(pgnTag, braces+`|\{[^}]*\}|[;%].*|(?:[ \t]+\[|\[[%\d])[^\]"\n]*\]`, `%`, `;`),
	// A variation is a line that starts with an address, such as 3b.1.1a.
	OTG: movetextParser(otgTag, brackets+`|\d+[a-z]\.\d.*|#.*`, `#`, ``),
}

// movetextParser builds a parser when it is first needed. Some characters start a
// comment only at the start of a word, and some anywhere.
func movetextParser(tag, comment, atWordStart, anywhere string) func() *participle.Parser[movetext] {
	rules := func(special string) []lexer.Rule {
		word := `[^` + blank + special + atWordStart + `][^` + blank + special + `]*`
		return []lexer.Rule{
			{Name: "comment", Pattern: comment},
			{Name: "blank", Pattern: `[` + blank + `]+`},
			{Name: "Open", Pattern: `\(`, Action: lexer.Push("Variation")},
			{Name: "BadTag", Pattern: `\[\w+[ \t\]]`},
			{Name: "Bad", Pattern: `[{}\[\]]`},
			{Name: "Text", Pattern: word + `(?:[\t\pZ]+` + word + `)*`},
		}
	}
	return sync.OnceValue(func() *participle.Parser[movetext] {
		// Outside a variation, a closing parenthesis may be part of a move's number.
		root, variation := rules(`{}\[\](`+anywhere), rules(`{}\[\]()`+anywhere)
		variation[len(variation)-1].Name = "text"
		return participle.MustBuild[movetext](participle.Lexer(lexer.MustStateful(lexer.Rules{
			"Root":      slices.Insert(root, 0, lexer.Rule{Name: "Tag", Pattern: tag}),
			"Variation": append(variation, lexer.Rule{Name: "Close", Pattern: `\)`, Action: lexer.Pop()}),
		})))
	})
}

func parseMovetext(format Format, source Span) (game Game, _ *Error) {
	tree, err := parse(movetextParsers[format](), source)
	for _, item := range tree.Items {
		switch {
		case item.Text.Value != "":
			game.Movetext = append(game.Movetext, Span{item.Text.Pos.Line, item.Text.Value})
		// A list's tag is a remark, and so is OpenTafl's once the moves have begun.
		case item.Tag.Value != "" && (format == PGN || format == OTG && game.Movetext == nil):
			parts := tagParts[format].FindStringSubmatch(item.Tag.Value)
			game.Tags = append(game.Tags, Tag{item.Tag.Pos.Line, parts[1], unescape.Replace(parts[2])})
		}
	}
	return game, err
}
