package lang

import (
	"cmp"
	"strings"

	"github.com/roka-games/roka/internal/token"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// A setting may end in `else NAME`, which is what it goes by if a variant has a use of its own
// for the first name. So a ruleset can gain a setting, and change none of its variants.

// declarers are the words after which a name is being declared, but for `setting`.
var declarers = []string{"zone", "condition", "marker", "counter", "clock", "die", "dice", "trait", "piece", "player", "neutral", "direction", "opposite"}

// maxFallbacks bounds the settings of one file whose names are looked for in its variants.
const maxFallbacks = 64

// withFallbackNames returns the text of a ruleset, in which each setting whose name one of some
// variants has taken goes by its other one.
func (l *loader) withFallbackNames(text string, variants []*syntax.File) string {
	if variants == nil {
		return text
	}
	tokens := syntax.Verbatim(text)
	fallbacks := fallbackNames(xslices.Filter(tokens, token.Token.IsCode))
	if len(fallbacks) == 0 {
		return text
	}
	theirs := xslices.FlatMap(variants, func(f *syntax.File) []token.Token {
		return xslices.Filter(syntax.Verbatim(f.Source.Text), token.Token.IsCode)
	})
	for name, fallback := range fallbacks {
		if claimOn(theirs, fallback) >= ownSetting {
			fallback = "inherited_" + fallback
		}
		fallbacks[name] = fallback
		switch claimOn(theirs, name) {
		case noClaim:
			delete(fallbacks, name)
		case ownSetting:
			l.readingWarnings.Warnf(variants[0].Parent().Pos, "the variant uses `%s` itself, so its setting does not change the inherited one", name).
				Hintf("to change that, write `setting %s = %s`; or else choose another name", fallback, name)
		case ownName:
		}
	}
	var quoted []string
	for name, fallback := range fallbacks {
		quoted = append(quoted, "`"+name+"`", "`"+fallback+"`")
	}
	inSentences := strings.NewReplacer(quoted...)
	return strings.Join(xslices.Map(tokens, func(t token.Token) string {
		if t.Kind == token.Word {
			return cmp.Or(fallbacks[t.Value], t.Text)
		}
		return inSentences.Replace(t.Text)
	}), "")
}

// fallbackNames returns the second name of each setting that has one.
func fallbackNames(code []token.Token) map[string]string {
	names := make(map[string]string)
	for i, start := 0, 0; i+1 < len(code) && len(names) < maxFallbacks; i++ {
		if code[i].StartsStatement {
			start = i
		}
		if code[start].Is("setting") && code[i].Is("else") && code[i+1].Kind == token.Word {
			names[code[start+1].Value] = code[i+1].Value
		}
	}
	return names
}

// claim is what use a variant has of its own for a name.
type claim int

const (
	noClaim claim = iota
	// ownSetting is declared and used, other than to size a board.
	ownSetting
	// ownName is declared as anything but a setting.
	ownName
)

func claimOn(code []token.Token, name string) claim {
	var sets, uses bool
	for i := 1; i < len(code); i++ {
		switch before := code[i-1]; {
		case !code[i].Is(name):
		case before.Is(declarers...), before.Is("to") && i >= 4 && code[i-4].Is("rename"):
			return ownName
		case before.Is("grid", "hex", "hexagon"), before.Is("by") && i >= 3 && code[i-3].Is("grid", "hex"):
			return noClaim
		case before.Is("setting"):
			sets = true
		default:
			uses = true
		}
	}
	if sets && uses {
		return ownSetting
	}
	return noClaim
}
