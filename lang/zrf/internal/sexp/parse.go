package sexp

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/roka-games/roka/internal/plaintext"
)

const (
	// maxDepth bounds the nesting of lists and of macro calls, which every
	// later stage follows by recursion.
	maxDepth = 200
	// MaxAtom is the most bytes in a name, which macros can glue together.
	MaxAtom = 256
)

// parser reads one file. It stops at the first mistake, since after a stray
// quote or parenthesis nothing means what its author meant.
type parser struct {
	file     *File
	reporter *Reporter
	offset   int
	// open holds the lists that are not yet closed, under one for the file.
	open []*Node
	// unindented is the first list that starts a line inside the top-level
	// list now open: the likely end of that list, if it is never closed.
	unindented *Node
}

// parse returns the top-level nodes of a file, or nil after a mistake.
func parse(file *File, reporter *Reporter) []*Node {
	p := parser{file: file, reporter: reporter, open: []*Node{{Kind: List}}}
	for p.offset < len(file.text) {
		if !p.token() {
			return nil
		}
	}
	if len(p.open) > 1 {
		unclosed := reporter.Errorf(p.open[1], "this `(` is never closed")
		if p.unindented != nil {
			unclosed.Hintf("a `)` may be missing before line %d", p.unindented.Source().Line)
		}
		return nil
	}
	return p.open[0].Items
}

// token consumes one token, and reports whether parsing may go on.
func (p *parser) token() bool {
	rest := p.file.text[p.offset:]
	switch char, size := utf8.DecodeRuneInString(rest); {
	case isBlank(char):
		p.offset += size
	case char == ';':
		comment, _, _ := strings.Cut(rest, "\n")
		p.offset += len(comment)
	case char == '(':
		return p.openList()
	case char == ')':
		return p.closeList()
	case char == '"':
		return p.quoted(rest)
	default:
		return p.atom(rest)
	}
	return true
}

// isBlank counts the mark that DOS puts at the end of a file, which turns up
// wherever two files were joined, as byte-order marks do.
func isBlank(char rune) bool {
	return unicode.IsSpace(char) || char == '\x1a' || plaintext.IsInvisible(char)
}

// add puts a node of some length into the innermost open list, and steps over it.
func (p *parser) add(kind Kind, text string, length int) *Node {
	node := &Node{Kind: kind, Text: text, file: p.file, offset: p.offset}
	list := p.open[len(p.open)-1]
	list.Items = append(list.Items, node)
	p.offset += length
	return node
}

func (p *parser) openList() bool {
	list := p.add(List, "", 1)
	switch {
	case len(p.open) > maxDepth:
		p.reporter.Errorf(list, "lists are nested too deeply: the limit is %d", maxDepth)
		return false
	case len(p.open) == 1:
		p.unindented = nil
	case p.unindented == nil && p.file.text[list.offset-1] == '\n':
		p.unindented = list
	}
	p.open = append(p.open, list)
	return true
}

func (p *parser) closeList() bool {
	if len(p.open) == 1 {
		p.reporter.Errorf(p.add(Atom, ")", 1), "this `)` closes nothing")
		return false
	}
	p.open = p.open[:len(p.open)-1]
	p.offset++
	return true
}

func (p *parser) quoted(rest string) bool {
	text, _, closed := strings.Cut(rest[1:], `"`)
	node := p.add(String, text, len(text)+2)
	if !closed {
		p.reporter.Errorf(node, "this string is never closed").Hintf("a `\"` may be missing here or in an earlier string")
	}
	return closed
}

func (p *parser) atom(rest string) bool {
	if end := strings.IndexFunc(rest, endsAtom); end >= 0 {
		rest = rest[:end]
	}
	node := p.add(Atom, plaintext.NormalizeName(rest), len(rest))
	if strings.ContainsFunc(rest, unicode.IsControl) {
		p.reporter.Errorf(node, "the file holds a control character: it may not be text")
		return false
	}
	return checkLength(node, p.reporter)
}

func endsAtom(char rune) bool { return isBlank(char) || strings.ContainsRune(`();"`, char) }

// checkLength reports an error, and returns false, if an atom is too long.
func checkLength(atom *Node, reporter *Reporter) bool {
	if len(atom.Text) > MaxAtom {
		reporter.Errorf(atom, "this name is too long: the limit is %d bytes", MaxAtom)
	}
	return len(atom.Text) <= MaxAtom
}
