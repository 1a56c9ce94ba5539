package syntax

import (
	"regexp"
	"strings"
	"sync"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"
)

// gameTree is the grammar of SGF. Its first branch continues the main line.
type gameTree struct {
	Properties []property `parser:"Open (Node @@*)+"`
	Branches   []gameTree `parser:"@@* Close"`
}

type property struct {
	Name   lexer.Token `parser:"@Name"`
	Values []string    `parser:"@Value+"`
}

var sgfParser = sync.OnceValue(func() *participle.Parser[gameTree] {
	return participle.MustBuild[gameTree](participle.Lexer(lexer.MustSimple([]lexer.SimpleRule{
		{Name: "Node", Pattern: `;`},
		{Name: "Name", Pattern: `[A-Za-z]+`},
		{Name: "Value", Pattern: `(?s)\[(?:\\.|[^\]\\])*\]`},
		{Name: "blank", Pattern: `[` + blank + `]+`},
		{Name: "Open", Pattern: `\(`},
		{Name: "Close", Pattern: `\)`},
		{Name: "Bad", Pattern: `.`},
	})))
})

var (
	sgfEscape = regexp.MustCompile(`\\\n|\\(.)`)
	// Early versions allow small letters in a name, as in AddBlack, and ignore them.
	smallLetters = regexp.MustCompile(`[a-z]+`)
)

func parseSGF(source Span) (game Game, _ *Error) {
	tree, err := parse(sgfParser(), source)
	for {
		for _, p := range tree.Properties {
			name := smallLetters.ReplaceAllString(p.Name.Value, "")
			if name == "" {
				name = strings.ToUpper(p.Name.Value)
			}
			for _, value := range p.Values {
				game.Tags = append(game.Tags, Tag{p.Name.Pos.Line, name, sgfEscape.ReplaceAllString(value[1:len(value)-1], "$1")})
			}
		}
		if len(tree.Branches) == 0 {
			return game, err
		}
		tree = &tree.Branches[0]
	}
}
