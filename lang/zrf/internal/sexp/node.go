// Package sexp reads the S-expressions of a Zillions rules file, and expands its
// includes and macros.
//
// [Read] parses a file, splices in its includes and collects the definitions. An
// [Expander] then expands the macro calls in whichever forms are needed. Expansion
// is textual: `$1` in a body is replaced by the call's first argument, or pasted
// into the name or string around it, and the result is expanded again. Every [Node]
// knows where it was written and which calls led to it, so a [Reporter] needs only
// a node to place a diagnostic.
package sexp

import (
	"strconv"
	"strings"
	"sync"

	"github.com/roka-games/roka/internal/core"
)

// Kind says what a node is.
type Kind uint8

// The kinds of node.
const (
	Atom Kind = iota
	String
	List
)

// Node is an atom, a string or a list. Nodes are shared, and never changed.
type Node struct {
	Kind Kind
	// Text is an atom, or a string without its quotes.
	Text string
	// Items are the elements of a list.
	Items []*Node

	file   *File
	offset int
	// call is the macro call whose body holds this node, if there is one.
	call *call
}

// call is one expansion of a macro.
type call struct {
	// site is the list that calls the macro.
	site *Node
	// depth counts this call and those that led to it.
	depth int
	// source is that of the site, which all of the expansion's nodes share.
	source func() *core.Source
}

func newCall(site *Node) *call {
	c := &call{site: site, depth: 1, source: sync.OnceValue(site.Source)}
	if site.call != nil {
		c.depth += site.call.depth
	}
	return c
}

// Is reports whether the node is a given atom.
func (n *Node) Is(atom string) bool { return n.Kind == Atom && n.Text == atom }

// Head returns the atom that a list starts with, or "" if there is none.
func (n *Node) Head() string {
	if len(n.Items) == 0 || n.Items[0].Kind != Atom {
		return ""
	}
	return n.Items[0].Text
}

// Word returns an atom's text or a list's head. Zillions lets many keywords
// stand with or without parentheses.
func (n *Node) Word() string {
	if n.Kind == Atom {
		return n.Text
	}
	return n.Head()
}

// Args returns the elements of a list after the first.
func (n *Node) Args() []*Node {
	if len(n.Items) == 0 {
		return nil
	}
	return n.Items[1:]
}

// Walk visits a node and all that is inside it, in the order of the text.
func (n *Node) Walk(visit func(*Node)) {
	visit(n)
	for _, item := range n.Items {
		item.Walk(visit)
	}
}

// Int returns the value of an atom that is a whole number.
func (n *Node) Int() (int, bool) {
	value, err := strconv.ParseInt(n.Text, 10, 32)
	return int(value), err == nil && n.Kind == Atom
}

// maxShown is about how many bytes of a node String gives.
const maxShown = 120

// String returns the node as it would be written, on one line. A long one is
// cut short.
func (n *Node) String() string {
	var text strings.Builder
	n.write(&text)
	if text.Len() > maxShown {
		return strings.ToValidUTF8(text.String()[:maxShown], "") + "..."
	}
	return text.String()
}

func (n *Node) write(text *strings.Builder) {
	switch n.Kind {
	case Atom:
		text.WriteString(n.Text)
	case String:
		text.WriteString(`"` + strings.Join(strings.Fields(n.Text[:min(len(n.Text), 2*maxShown)]), " ") + `"`)
	case List:
		text.WriteByte('(')
		for i, item := range n.Items {
			if text.Len() > maxShown {
				break
			}
			if i > 0 {
				text.WriteByte(' ')
			}
			item.write(text)
		}
		text.WriteByte(')')
	}
}

// Source returns where the node was written, with the macro calls that led to
// it. Its text is the node with the macros' arguments filled in.
func (n *Node) Source() *core.Source {
	source := &core.Source{File: n.file.Name, Text: n.String()}
	source.Line, source.Column = n.file.position(n.offset)
	if n.call != nil {
		source.Rule, source.Caller = n.call.site.Head(), n.call.source()
	}
	return source
}
