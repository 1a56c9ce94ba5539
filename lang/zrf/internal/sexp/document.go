package sexp

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
)

const (
	// MaxSize is the most bytes in a file, together with all that it includes.
	MaxSize = 4 << 20
	// maxIncludes bounds the includes, each use of a file counted.
	maxIncludes = 100
)

// Opener finds an included file. The name is a path with forward slashes from
// the folder of the main file, which is called from, and stays within it.
type Opener func(name, from string) (file string, src []byte, err error)

// Document is a file with its includes in place and its macros set apart.
// Macros are expanded on demand, so that one variant of many costs little.
type Document struct {
	// Forms are the top-level nodes other than definitions. None is a macro
	// call, but they may hold some.
	Forms []*Node
	// Start is the place of a mistake in the file as a whole.
	Start *Node

	macros map[string][]*Node
	files  []*File
}

// Read parses a file and those that it includes. It returns nil if it reports
// an error.
func Read(name string, src []byte, open Opener, reporter *Reporter) *Document {
	in := includer{open: open, reporter: reporter, main: name}
	d := &Document{Start: &Node{file: newFile(name, nil)}, macros: make(map[string][]*Node)}
	nodes := d.define(in.file(d.Start, name, ".", src), reporter)
	d.files = in.files
	d.Forms = d.define(d.Expander(reporter).splice(nil, nodes, 0), reporter)
	if reporter.Failed() {
		return nil
	}
	return d
}

// Line returns a line of one of the files, counted from one, or "".
func (d *Document) Line(file string, line int) string {
	for _, f := range d.files {
		if i := slices.IndexFunc(f.checkpoints, func(c checkpoint) bool { return c.line == line }); f.Name == file && i >= 0 {
			return f.lineAt(f.checkpoints[i].offset)
		}
	}
	return ""
}

// define records the definitions among some nodes, and returns the others.
func (d *Document) define(nodes []*Node, reporter *Reporter) (others []*Node) {
	for _, node := range nodes {
		switch args := node.Args(); {
		case node.Head() != "define":
			others = append(others, node)
		case len(args) == 0 || args[0].Kind != Atom:
			reporter.Errorf(node, "`define` needs the name of a macro")
		default:
			d.macros[args[0].Text] = args[1:]
		}
	}
	return others
}

// includer parses files, and splices in those that they include.
type includer struct {
	open     Opener
	reporter *Reporter
	main     string
	files    []*File
	// reading holds the names of the files that are being read, and folder is
	// the path from the main file to the last of them.
	reading        []string
	folder         string
	size, includes int
}

// file returns the nodes of a file that is named at some node.
func (in *includer) file(at *Node, name, folder string, src []byte) []*Node {
	in.size += len(src)
	if in.size > MaxSize {
		in.reporter.Errorf(at, "the file is too large: the limit is %d bytes, with all that it includes", MaxSize)
		return nil
	}
	in.files = append(in.files, newFile(name, src))
	nodes := parse(in.files[len(in.files)-1], in.reporter)
	defer func(reading []string, folder string) { in.reading, in.folder = reading, folder }(in.reading, in.folder)
	in.reading, in.folder = append(in.reading, name), folder
	return in.resolve(nodes)
}

// resolve replaces the includes among some nodes, at any depth.
func (in *includer) resolve(nodes []*Node) []*Node {
	resolved := make([]*Node, 0, len(nodes))
	for _, node := range nodes {
		if node.Head() == "include" {
			resolved = append(resolved, in.include(node)...)
			continue
		}
		node.Items = in.resolve(node.Items)
		resolved = append(resolved, node)
	}
	return resolved
}

// include looks for a file beside the one that names it, and then beside the
// main one.
func (in *includer) include(at *Node) []*Node {
	args := at.Args()
	if len(args) != 1 || args[0].Kind == List {
		in.reporter.Errorf(at, "`include` needs the name of one file")
		return nil
	}
	written := args[0].Text
	relative := strings.ReplaceAll(written, `\`, "/")
	name := path.Join(in.folder, relative)
	if !fs.ValidPath(name) || path.IsAbs(relative) || strings.Contains(name, ":") {
		in.reporter.Errorf(at, "cannot include `%s`: an include must stay within the file's own folder", written).
			Hintf("copy the file beside this one, and include it by its name alone")
		return nil
	}
	in.includes++
	if in.includes > maxIncludes {
		if in.includes == maxIncludes+1 {
			in.reporter.Errorf(at, "there are too many includes: the limit is %d", maxIncludes)
		}
		return nil
	}
	file, src, err := in.open(name, in.main)
	if fromMain := path.Clean(relative); errors.Is(err, fs.ErrNotExist) && fromMain != name && fs.ValidPath(fromMain) {
		name = fromMain
		file, src, err = in.open(name, in.main)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		in.reporter.Errorf(at, "cannot include `%s`: there is no such file", written)
	case err != nil:
		in.reporter.Errorf(at, "cannot include `%s`: %v", written, err)
	case slices.Contains(in.reading, file):
		in.reporter.Errorf(at, "the file `%s` includes itself", written)
	default:
		return in.file(at, file, path.Dir(name), src)
	}
	return nil
}
