package sexp

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/roka-games/roka/internal/diag"
)

// maxWork bounds the nodes that expanding may make or visit, since a few lines
// of macros can double one another without end.
const maxWork = 4_000_000

// bytesAsNode is how much text counts as one node of work.
const bytesAsNode = 16

// Expander expands a document's macros, within a limit of its own.
type Expander struct {
	macros   map[string][]*Node
	reporter *Reporter
	work     int
}

// Expander returns an expander that reports its errors.
func (d *Document) Expander(reporter *Reporter) *Expander {
	return &Expander{macros: d.macros, reporter: reporter}
}

// ExpandArgs returns the elements of a list after its head, with the macro calls
// among them expanded. Calls inside those elements are left.
func (e *Expander) ExpandArgs(list *Node) []*Node { return e.splice(nil, list.Args(), 0) }

// Expand returns a node with every macro call inside it expanded.
func (e *Expander) Expand(node *Node) *Node { return e.expand(node, 0) }

func (e *Expander) expand(node *Node, depth int) *Node {
	if node.Kind != List {
		return node
	}
	if depth > maxDepth {
		e.abort(node, "lists are nested too deeply: the limit is %d", maxDepth)
	}
	list := *node
	list.Items = e.splice(make([]*Node, 0, len(node.Items)), node.Items, 0)
	for i, item := range list.Items {
		list.Items[i] = e.expand(item, depth+1)
	}
	return &list
}

// splice appends nodes to a list, and in place of each macro call its body.
func (e *Expander) splice(list, nodes []*Node, depth int) []*Node {
	for _, node := range nodes {
		if !e.spend(node, 1) {
			break
		}
		switch body, isCall := e.macros[node.Head()]; {
		case !isCall:
			list = append(list, node)
		case depth > maxDepth || node.call != nil && node.call.depth >= maxDepth:
			e.abort(node, "the macro `%s` never ends: calls are nested more than %d deep", node.Head(), maxDepth).
				Hintf("a macro cannot call itself, even through others")
		default:
			list = e.splice(list, e.substitute(body, newCall(node)), depth+1)
		}
	}
	return list
}

// substitute copies a macro's body for a call, with its arguments in place.
func (e *Expander) substitute(body []*Node, call *call) []*Node {
	copied := make([]*Node, 0, len(body))
	for _, node := range body {
		if !e.spend(call.site, 1+len(node.Text)/bytesAsNode) {
			break
		}
		node = e.substituteNode(node, call)
		if node != nil {
			copied = append(copied, node)
		}
	}
	return copied
}

// substituteNode returns nil for an argument that the call does not give. A list
// that is an argument keeps its own place. An atom takes that of its `$1`, from
// which the call leads back to where it was written.
func (e *Expander) substituteNode(node *Node, call *call) *Node {
	copied := *node
	copied.call = call
	if node.Kind == List {
		copied.Items = e.substitute(node.Items, call)
		return &copied
	}
	before, arg, after, found := cutArgument(node.Text, call)
	if !found {
		return &copied
	}
	if node.Kind == Atom && before == "" && after == "" {
		if arg == nil || arg.Kind == List {
			return arg
		}
		copied.Kind, copied.Text = arg.Kind, arg.Text
		e.spend(node, len(arg.Text)/bytesAsNode)
		return &copied
	}
	e.paste(&copied)
	if copied.Kind == Atom && (copied.Text == "" || !checkLength(&copied, e.reporter)) {
		return nil
	}
	return &copied
}

// paste writes a call's arguments into an atom or a string, as in `$1-02`.
func (e *Expander) paste(node *Node) {
	var text strings.Builder
	for rest := node.Text; rest != "" && e.spend(node, 1); {
		before, arg, after, _ := cutArgument(rest, node.call)
		text.WriteString(before)
		switch {
		case arg == nil:
		case node.Kind == Atom && (arg.Kind == List || strings.ContainsFunc(arg.Text, isNotInName)):
			e.reporter.Errorf(node, "`%s` cannot be part of the name `%s`", arg, node.Text)
		default:
			text.WriteString(arg.Text)
			e.spend(node, len(arg.Text)/bytesAsNode)
		}
		rest = after
	}
	node.Text = text.String()
}

func isNotInName(char rune) bool { return endsAtom(char) || unicode.IsControl(char) }

// cutArgument splits a text around its first `$1`, `$2` and so on. The
// argument is nil if the call has too few. A call with none at all has those of
// the macro in which it stands, which files written for Zillions rely on.
func cutArgument(text string, call *call) (before string, arg *Node, after string, found bool) {
	for from := 0; ; {
		dollar := strings.IndexByte(text[from:], '$')
		if dollar < 0 {
			return text, nil, "", false
		}
		from += dollar + 1
		after = strings.TrimLeft(text[from:], "0123456789")
		number, err := strconv.Atoi(text[from : len(text)-len(after)])
		if err != nil || number == 0 {
			continue
		}
		site := call.site
		for len(site.Items) == 1 && site.call != nil {
			site = site.call.site
		}
		if number < len(site.Items) {
			arg = site.Items[number]
		}
		return text[:from-1], arg, after, true
	}
}

// spend counts some work, and reports whether expanding may go on.
func (e *Expander) spend(at *Node, work int) bool {
	if e.work <= maxWork && e.work+work > maxWork {
		e.abort(at, "the macros expand to too much: the limit is %d words and lists", maxWork)
	}
	e.work += work
	return e.work <= maxWork
}

// abort reports a limit, and stops all further expanding.
func (e *Expander) abort(at *Node, format string, args ...any) *diag.Diagnostic {
	if e.work > maxWork {
		return new(diag.Diagnostic)
	}
	e.work = maxWork + 1
	return e.reporter.Errorf(at, format, args...)
}
