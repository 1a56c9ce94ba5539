package syntax

import (
	"cmp"
	"slices"
	"strings"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/internal/suggest"
)

// reader parses a file's statements, and saves what it can of those with mistakes.
type reader struct {
	file   *File
	diags  *diag.List
	reread int
	// lastLine ends the last mistake that may go on in the next statement.
	lastLine int
}

// statement parses one top-level statement, mending it until it can.
func (r *reader) statement(tokens []lexer.Token) {
	for len(tokens) > 0 {
		parsed, err := parser().ParseFromLexer(peeking(tokens))
		if err == nil {
			r.file.Statements = append(r.file.Statements, parsed.Statement)
			return
		}
		m := locate(tokens, err)
		r.report(m)
		r.reread += len(tokens)
		if r.reread > maxRereading {
			r.file.Broken = true
			return
		}
		end := statementEnd(tokens, m.start)
		tokens = slices.Concat(tokens[:m.start], r.mend(m, tokens[m.start:end]), tokens[end:])
	}
}

// report tells of a mistake, unless it follows from one that has been told.
func (r *reader) report(m mistake) {
	cascades := r.goesOn(m)
	if !cascades && !slices.ContainsFunc(m.head(), isBad) && !r.file.Gaps.Guessed(m.tokens[m.start].Pos) {
		r.diags.Add(cmp.Or(r.misspelt(m), m.explain()))
	}
}

// goesOn reports whether a mistake is more of the one before.
func (r *reader) goesOn(m mistake) bool {
	line, last := m.tokens[m.start].Pos.Line, r.lastLine
	_, misspelt := m.meantKeyword()
	switch {
	case m.block == "test": // A position that lacks its quotes falls apart at each `;`.
		r.lastLine = line
		return line == last || slices.ContainsFunc(m.tokens, func(t lexer.Token) bool { return isBad(t) && t.Pos.Line == line })
	case isNewline(m.at(0)) && continues(m.at(-1)): // The next line is the rest of this one.
		r.lastLine = m.at(0).Pos.Line
	case m.index == m.start && !misspelt && !m.inMoves() && !is(m.at(1), "="): // Prose runs over several lines.
		r.lastLine = m.at(len(m.head())).Pos.Line
		return last > 0 && line <= last+1
	}
	return false
}

// mend returns what to read in place of a statement, which may be nothing.
func (r *reader) mend(m mistake, statement []lexer.Token) []lexer.Token {
	head := m.head()
	if meant, ok := m.meantKeyword(); ok {
		r.guess(statement, head)
		statement[0].Value = meant
		return statement
	}
	if parent, ok := r.parentIn(m); ok {
		r.guess(statement, head)
		return slices.Concat(parent, statement[len(statement)-1:])
	}
	r.file.Gaps.record(m, statement)
	rest := statement[len(head):]
	lacksBlock := isWord(statement[0], "rule", "test") && !is(rest[0], "{")
	if short := shortHead(m); short != nil && m.index <= m.start+len(head) && !lacksBlock {
		r.guess(statement, head)
		return slices.Concat(short, rest)
	}
	return nil
}

func (r *reader) guess(statement, head []lexer.Token) {
	r.file.Gaps.guessed = append(r.file.Gaps.guessed, Span{head[0].Pos, statement[len(head)].Pos})
}

// shortHead returns the keyword and the name of a statement that has a block, so
// that the block can be checked. It is nil if that is all the head there is.
func shortHead(m mistake) []lexer.Token {
	head := m.head()
	if !m.hasKeyword() || !isWord(head[0], "player", "neutral", "piece", "rule", "test") {
		return nil
	}
	name := lexer.Token{Type: tWord, Value: "unnamed", Pos: head[0].Pos}
	if i := slices.IndexFunc(head[1:], func(t lexer.Token) bool { return t.Type != tPunct && t.Value != "" }); i >= 0 {
		name.Value, name.Pos = strings.ToLower(head[1+i].Value), head[1+i].Pos
	}
	if m.keyword() == "test" {
		name.Type = tString
	}
	if len(head) == 2 && head[1] == name {
		return nil
	}
	return []lexer.Token{head[0], name}
}

// parentIn finds `extends` and a name in a title line that cannot be read. If it
// finds the word alone, nothing that the file leaves out can be called missing.
func (r *reader) parentIn(m mistake) ([]lexer.Token, bool) {
	head := m.head()
	i := slices.IndexFunc(head, func(t lexer.Token) bool {
		_, near := suggest.Nearest(t.Value, []string{"extends"})
		return t.Type == tWord && near
	})
	if i < 0 || m.block != "" || i > 1 && !isWord(head[0], "game") && head[i-1].Type != tString {
		r.file.Broken = r.file.Broken || isWord(m.tokens[m.start], "game") && mayExtend(head)
		return nil, false
	}
	name := lexer.Token{Type: tString, Pos: head[len(head)-1].Pos}
	for _, t := range head[i+1:] {
		if t.Type != tPunct || is(t, "-") {
			name.Value += t.Value
		}
	}
	if name.Value == "" || slices.ContainsFunc(head[i:], isBad) {
		r.file.Broken = true
		return nil, false
	}
	return []lexer.Token{{Type: tWord, Value: "extends", Pos: head[i].Pos}, name}, true
}

// mayExtend reports whether a title line has a second text, or `extends` in its first.
func mayExtend(head []lexer.Token) bool {
	texts := slices.DeleteFunc(slices.Clone(head), func(t lexer.Token) bool { return t.Type != tString })
	return len(texts) > 1 || len(texts) == 1 && strings.Contains(strings.ToLower(texts[0].Value), "extends")
}
