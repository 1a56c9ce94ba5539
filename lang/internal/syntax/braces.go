package syntax

import (
	"slices"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/roka-games/roka/internal/diag"
)

// logicalLine is the tokens of a line, and of those that go on from it. The last is its
// newline, or EOF.
type logicalLine []lexer.Token

func (l logicalLine) indent() int { return l[0].Pos.Column }

func (l logicalLine) has(punct string) bool {
	return slices.ContainsFunc(l, func(t lexer.Token) bool { return is(t, punct) })
}

// lacksBrace reports whether the line starts like a block, but has no `{`.
func (l logicalLine) lacksBrace() bool {
	drawn := slices.ContainsFunc(l, func(t lexer.Token) bool { return t.Type == tText || isBad(t) })
	return isWord(l[0], "player", "neutral", "piece", "rule", "test", "board", "direction") && !l.has("{") && !drawn ||
		isWord(l[0], "moves") && !l.has("{") && (len(l) == 2 || l.has("}"))
}

// openBlock is a `{` that waits for its partner.
type openBlock struct {
	brace lexer.Token
	// keyword starts the block's statement, and indent is that of its line.
	keyword string
	indent  int
	// flush says that the block's lines are not indented, so indents mean nothing.
	flush bool
	// implied says that the block has neither of its braces, only indented lines.
	implied bool
}

// admits reports whether a line that starts with t could be inside the block.
func (b openBlock) admits(t lexer.Token) bool {
	if known, ok := keywords[b.keyword]; ok && isWord(t, known...) {
		return true
	}
	return (b.keyword == "board" || b.keyword == "notation") && isOwnWord(b.keyword, t.Value) || !isWord(t, keywords[""]...) && !isWord(t, keywords["player"]...)
}

// endsBefore reports whether a line looks to be outside the block.
func (b openBlock) endsBefore(l logicalLine) bool {
	if is(l[0], "}") {
		return l.indent() < b.indent || b.implied && l.indent() == b.indent
	}
	return l[0].EOF() || !b.admits(l[0]) && (b.flush || b.keyword != "player") || !b.flush && l.indent() <= b.indent
}

// braceMatcher pairs the braces of a section of lines.
type braceMatcher struct {
	diags *diag.List
	out   []lexer.Token
	open  []openBlock
	// surplus is how many more `{` than `}` the section has, as repaired so far.
	surplus int
	// lastCloser is the offset of the section's last `}` that starts a line.
	lastCloser int
}

// pairBraces reports the braces that lack a partner, and adds or drops braces
// where indents and keywords suggest, so that the rest can be read as it was
// meant. Braces that pair up are left alone, however they are laid out.
func pairBraces(tokens []lexer.Token, diags *diag.List) []lexer.Token {
	var lines []logicalLine
	for len(tokens) > 0 {
		end := slices.IndexFunc(tokens, func(t lexer.Token) bool { return isNewline(t) || t.EOF() }) + 1
		lines, tokens = append(lines, tokens[:end]), tokens[end:]
	}
	b := braceMatcher{diags: diags}
	for start, end := 0, 1; start < len(lines); end++ {
		if end == len(lines) || isWord(lines[end][0], "player", "neutral", "test") && lines[end].has("{") && lines[end].indent() <= lines[0].indent() {
			b.section(lines[start:end])
			start = end
		}
	}
	return b.out
}

// section takes lines that no block can run out of.
func (b *braceMatcher) section(lines []logicalLine) {
	b.surplus = 0
	for _, t := range slices.Concat(lines...) {
		if is(t, "{") {
			b.surplus++
		} else if is(t, "}") {
			b.surplus--
		}
	}
	for _, l := range lines {
		if is(l[0], "}") {
			b.lastCloser = l[0].Pos.Offset
		}
	}
	for i, l := range lines {
		next := logicalLine{lexer.EOFToken(Pos{})}
		if i+1 < len(lines) {
			next = lines[i+1]
		}
		b.line(l, next)
		for len(b.open) > 0 && (b.surplus > 0 || b.top().implied || next[0].EOF()) && b.top().endsBefore(next) {
			b.closeAfter(l)
		}
	}
}

func (b *braceMatcher) top() openBlock {
	if len(b.open) == 0 {
		return openBlock{}
	}
	return b.open[len(b.open)-1]
}

func (b *braceMatcher) line(l, next logicalLine) {
	keyword, unopened := "", l.lacksBrace()
	for i, t := range l {
		if i == 0 || l[i-1].Type == tEnd || is(l[i-1], "{") || is(l[i-1], "}") {
			keyword = t.Value
		}
		switch {
		case is(t, "{") && i > 0 && is(l[i-1], "{") && b.surplus > 0:
			b.surplus--
			b.diags.Errorf(t.Pos, "this `{` is one too many").Hintf("remove it")
			continue
		case is(t, "{"):
			flush := i+2 == len(l) && next.indent() <= l.indent()
			b.open = append(b.open, openBlock{brace: t, keyword: keyword, indent: l.indent(), flush: flush})
		case is(t, "}") && b.isExtra(l, i, next):
			b.dropExtra(t, l, unopened)
			continue
		case is(t, "}"):
			b.open = b.open[:len(b.open)-1]
		}
		b.out = append(b.out, t)
	}
	if unopened && !l.has("}") && !next[0].EOF() {
		b.openAfter(l, next)
	}
}

// isExtra reports whether the `}` at an index of a line closes nothing, or looks
// to close its block too early.
func (b *braceMatcher) isExtra(l logicalLine, i int, next logicalLine) bool {
	top := b.top()
	switch {
	case len(b.open) == 0:
		return true
	case b.surplus >= 0 || top.flush || top.brace.Pos.Offset > l[0].Pos.Offset:
		return false
	case is(next[0], "}"):
		return next.indent() == top.indent && l[i].Pos.Column != top.indent
	}
	return next.indent() > top.indent
}

func (b *braceMatcher) dropExtra(brace lexer.Token, l logicalLine, unopened bool) {
	b.surplus++
	switch {
	case unopened:
		b.diags.Errorf(brace.Pos, "this `}` has no `{` before it").Hintf("write it like `%s`", examples[l[0].Value])
		b.out = append(b.out, lexer.Token{Type: tBad, Pos: brace.Pos})
	case len(b.open) == 0:
		b.diags.Errorf(brace.Pos, "this `}` closes nothing").Hintf("remove it, or add the `{` that opens it")
	default:
		b.diags.Errorf(brace.Pos, "this `}` is one too many").
			Hintf("it ends the block of line %d too early: remove it, or add the `{` that opens it", b.top().brace.Pos.Line)
	}
}

// openAfter adds a `{` to a line, if the next one looks to be in its block.
func (b *braceMatcher) openAfter(l, next logicalLine) {
	end, colon := l[len(l)-1], is(l[len(l)-2], ":")
	added := openBlock{brace: end, keyword: l[0].Value, indent: l.indent(), flush: next.indent() <= l.indent(), implied: b.surplus >= 0}
	declares := b.top().keyword == "" || b.top().keyword == "player"
	switch {
	case !added.implied && (!added.flush || added.admits(next[0]) && next[0].Pos.Offset < b.lastCloser):
		b.surplus++
	case added.implied && !added.flush && declares && (colon || !isWord(next[0], keywords[""]...) && added.admits(next[0])):
	default:
		return
	}
	b.out = b.out[:len(b.out)-1]
	if colon {
		end, b.out = l[len(l)-2], b.out[:len(b.out)-1]
	}
	b.diags.Errorf(end.Pos, "a `{` is missing here").Hintf("the lines that belong to `%s` stand between `{` and `}`", added.keyword)
	b.out, b.open = append(b.out, lexer.Token{Type: tPunct, Value: "{", Pos: end.Pos}, l[len(l)-1]), append(b.open, added)
}

// closeAfter adds the `}` of the innermost block to a line.
func (b *braceMatcher) closeAfter(l logicalLine) {
	top, end := b.top(), l[len(l)-1]
	if !top.implied {
		b.surplus--
		b.diags.Errorf(top.brace.Pos, "this `{` is never closed").Hintf("add a `}` where the block ends, which looks to be after line %d", end.Pos.Line)
	}
	b.open = b.open[:len(b.open)-1]
	b.out = slices.Insert(b.out, len(b.out)-1, lexer.Token{Type: tPunct, Value: "}", Pos: end.Pos})
}
