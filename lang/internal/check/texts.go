package check

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/roka-games/roka/internal/figure"
	"github.com/roka-games/roka/internal/plaintext"
	"github.com/roka-games/roka/internal/wording"
	"github.com/roka-games/roka/lang/internal/syntax"
	"github.com/roka-games/roka/lang/internal/variant"
)

// figure returns the name of a drawing, or an emoji.
func (c *checker) figure(f *syntax.Figure) string {
	if f == nil {
		return ""
	}
	name := strings.TrimSpace(f.Text)
	_, known := figure.Find(name)
	switch {
	case known || strings.EqualFold(name, figure.None):
		return strings.ToLower(name)
	case uniseg.GraphemeClusterCount(name) == 1:
		return name
	case !proseWord.MatchString(name):
		c.diags.Errorf(f.Pos, "a figure is a name or one emoji").Hintf(`write it like figure fox, or figure "🦊"`)
	default:
		c.diags.Errorf(f.Pos, "there is no figure called `%s`", name).
			Hintf("give an emoji in quotes, or choose from: %s", strings.Join(figure.Names(), ", ")).Suggest(name, figure.Names())
	}
	return ""
}

var (
	// proseWord takes backquotes for letters, so that a name in them is no word of the text.
	proseWord  = regexp.MustCompile("[\\pL\\pM\\pN_`]+")
	quotedText = regexp.MustCompile(`"(?:[^"\\]|\\.)*" ?|[“”„‟«»″][^“”„‟«»″]*[“”„‟«»″] ?`)
	backquoted = regexp.MustCompile("`[^`]*`")
)

// sentence returns a goal's sentence, in which a setting in backquotes gives way to its
// value. An inherited sentence is dropped if the variant has no such setting.
func (c *checker) sentence(s *syntax.String) string {
	if s == nil {
		return ""
	}
	text := strings.TrimSuffix(c.reworded(s), ".")
	for _, quoted := range backquoted.FindAllString(text, -1) {
		name := plaintext.Fold(strings.Trim(quoted, "`"))
		switch v, ok := c.Merged.Values.Get(name); {
		case name == "mine" || name == "enemy":
			text = strings.Replace(text, quoted, "`"+name+"`", 1)
		case ok && v.IsSetting():
			text = strings.Replace(text, quoted, c.quote(v.Statement.(*syntax.Definition).Value.Where()), 1)
		case c.inherited(s.Pos) || c.Recovery.Lost(name):
			return ""
		default:
			c.diags.Errorf(s.Pos, "%s is not a setting", quoted).Hintf("in backquotes, a sentence may name a setting, `mine` or `enemy`").
				Suggest(name, append(c.Merged.Settings(), "mine", "enemy"))
			return ""
		}
	}
	return text
}

// reworded returns a sentence, a caption or a prompt on one line. If it is inherited, it calls
// the pieces and players that a variant has renamed by their current names.
func (c *checker) reworded(s *syntax.String) string {
	if !c.inherited(s.Pos) {
		return s.Line()
	}
	current := proseWord.ReplaceAllStringFunc(s.Line(), func(word string) string {
		return cmp.Or(c.newWords[word], word)
	})
	if current != s.Line() {
		c.annotations.Reworded[s.Span] = current
	}
	return current
}

// newWords maps the old names of pieces and players, and their plurals, to the current ones.
func newWords(merged *variant.Merged) map[string]string {
	words := make(map[string]string)
	for _, renames := range []variant.Renames{merged.PlayerRenames, merged.PieceRenames} {
		for _, old := range slices.Sorted(maps.Keys(renames)) {
			current := strings.ReplaceAll(renames[old], "_", " ")
			words[wording.Plural(old)] = wording.Plural(current)
			words[old] = current
		}
	}
	return words
}

func (c *checker) inherited(pos syntax.Pos) bool {
	return c.Sources.At(pos) != c.Sources.At(c.Merged.Start)
}
