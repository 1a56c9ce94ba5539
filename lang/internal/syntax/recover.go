package syntax

import (
	"cmp"
	"slices"
	"strings"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/internal/suggest"
)

// fileParser parses a file's statements, and recovers from their errors.
type fileParser struct {
	file     *File
	diags    *diag.List
	reparsed int
	// lastLine ends the last error that may go on in the next statement.
	lastLine int
}

// statement parses one top-level statement, repairing it until it can.
func (p *fileParser) statement(tokens []lexer.Token) {
	for len(tokens) > 0 {
		parsed, err := parser().ParseFromLexer(peeking(tokens))
		if err == nil {
			p.file.Statements = append(p.file.Statements, parsed.Statement)
			return
		}
		e := locate(tokens, err)
		p.report(e)
		p.reparsed += len(tokens)
		if p.reparsed > maxReparse {
			p.file.Broken = true
			return
		}
		end := statementEnd(tokens, e.start)
		tokens = slices.Concat(tokens[:e.start], p.repair(e, tokens[e.start:end]), tokens[end:])
	}
}

// report records an error, unless it follows from one that has been reported.
func (p *fileParser) report(e syntaxError) {
	cascades := p.cascades(e)
	if !cascades && !slices.ContainsFunc(e.head(), isBad) && !p.file.Recovery.Guessed(e.tokens[e.start].Pos) {
		p.diags.Add(cmp.Or(p.keywordTypo(e), e.slip(), e.diagnostic()))
	}
}

// cascades reports whether an error continues the one before. It updates lastLine.
func (p *fileParser) cascades(e syntaxError) bool {
	line, last := e.tokens[e.start].Pos.Line, p.lastLine
	_, misspelt := e.meantKeyword()
	switch {
	case e.block == "test": // A position that lacks its quotes falls apart at each `;`.
		p.lastLine = line
		return line == last || slices.ContainsFunc(e.tokens, func(t lexer.Token) bool { return isBad(t) && t.Pos.Line == line })
	case isNewline(e.at(0)) && continues(e.at(-1)): // The next line is the rest of this one.
		p.lastLine = e.at(0).Pos.Line
	case e.index == e.start && !misspelt && !e.inMoves() && !is(e.at(1), "="): // Prose runs over several lines.
		p.lastLine = e.at(len(e.head())).Pos.Line
		return last > 0 && line <= last+1
	}
	return false
}

// repair returns what to read in place of a statement, which may be nothing.
func (p *fileParser) repair(e syntaxError, statement []lexer.Token) []lexer.Token {
	head := e.head()
	if meant, ok := e.meantKeyword(); ok {
		p.markGuessed(statement, head)
		statement[0].Value = meant
		return statement
	}
	if parent, ok := p.parentIn(e); ok {
		p.markGuessed(statement, head)
		return slices.Concat(parent, statement[len(statement)-1:])
	}
	p.file.Recovery.record(e, statement)
	rest := statement[len(head):]
	lacksBlock := isWord(statement[0], "rule", "test") && !is(rest[0], "{")
	if short := shortHead(e); short != nil && e.index <= e.start+len(head) && !lacksBlock {
		p.markGuessed(statement, head)
		return slices.Concat(short, rest)
	}
	return nil
}

func (p *fileParser) markGuessed(statement, head []lexer.Token) {
	p.file.Recovery.guessed = append(p.file.Recovery.guessed, Span{head[0].Pos, statement[len(head)].Pos})
}

// shortHead returns the keyword and the name of a statement that has a block, so
// that the block can be checked. It is nil if that is all the head there is.
func shortHead(e syntaxError) []lexer.Token {
	head := e.head()
	if e.hasKeyword() && isWord(head[0], "moves") && len(head) > 1 && is(e.tokens[e.start+len(head)], "{") {
		return head[:1]
	}
	if !e.hasKeyword() || !isWord(head[0], "player", "neutral", "piece", "rule", "test") {
		return nil
	}
	name := lexer.Token{Type: tWord, Value: "unnamed", Pos: head[0].Pos}
	if i := slices.IndexFunc(head[1:], func(t lexer.Token) bool { return t.Type != tPunct && t.Value != "" }); i >= 0 {
		name.Value, name.Pos = strings.ToLower(head[1+i].Value), head[1+i].Pos
	}
	if e.keyword() == "test" {
		name.Type = tString
	}
	if len(head) == 2 && head[1] == name {
		return nil
	}
	return []lexer.Token{head[0], name}
}

// parentIn finds `extends` and a name in a title line that cannot be read. If it
// finds the word alone, nothing that the file leaves out can be called missing.
func (p *fileParser) parentIn(e syntaxError) ([]lexer.Token, bool) {
	head := e.head()
	i := slices.IndexFunc(head, func(t lexer.Token) bool {
		_, near := suggest.Nearest(t.Value, []string{"extends"})
		return t.Type == tWord && near
	})
	if i < 0 || e.block != "" || i > 1 && !isWord(head[0], "game") && head[i-1].Type != tString {
		p.file.Broken = p.file.Broken || isWord(e.tokens[e.start], "game") && mayExtend(head)
		return nil, false
	}
	name := lexer.Token{Type: tString, Pos: head[len(head)-1].Pos}
	for _, t := range head[i+1:] {
		if t.Type != tPunct || is(t, "-") {
			name.Value += t.Value
		}
	}
	if name.Value == "" || slices.ContainsFunc(head[i:], isBad) {
		p.file.Broken = true
		return nil, false
	}
	return []lexer.Token{{Type: tWord, Value: "extends", Pos: head[i].Pos}, name}, true
}

// mayExtend reports whether a title line has a second text, or `extends` in its first.
func mayExtend(head []lexer.Token) bool {
	texts := slices.DeleteFunc(slices.Clone(head), func(t lexer.Token) bool { return t.Type != tString })
	return len(texts) > 1 || len(texts) == 1 && strings.Contains(strings.ToLower(texts[0].Value), "extends")
}
