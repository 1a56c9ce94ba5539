// Package assist answers an editor's questions about a ruleset: what a word
// means, where it is declared, and which words may come next.
//
// A ruleset that is being typed seldom parses, so the answers come from an
// outline of its tokens and not from the checker. Texts have plain newlines, and
// offsets count their bytes.
package assist

import "github.com/roka-games/roka/internal/token"

// File is the text of a ruleset, and the name that it was found under.
type File struct{ Name, Text string }

// Range is a range of bytes in a file.
type Range struct {
	File       *File
	Start, End int
}

// Symbol is one meaning of a word.
type Symbol struct {
	Name string
	Kind Kind
	// Detail is the declaration, or else an example. Doc is the comment on the
	// declaration, or else a sentence.
	Detail, Doc string
	// Range is the name in its declaration. It is zero for a word of the language.
	Range Range
}

// Config is what a draft needs of the loader.
type Config struct {
	Scan    func(text string) []token.Token
	Prelude File
	// Parent finds the ruleset that the file called from extends by name.
	Parent func(name, from string) (File, bool)
	// MaxAncestors is the most parents that are followed.
	MaxAncestors int
}

// Draft is a ruleset, in any state of repair, with all that it inherits.
type Draft struct {
	scan func(string) []token.Token
	own  *outline
	// parents has the nearest first.
	parents []*outline
	prelude *outline
}

// New outlines a file, and as many of its parents as can be found.
func New(file File, config Config) *Draft {
	read := func(f File) *outline { return newOutline(&f, config.Scan(f.Text)) }
	d := &Draft{scan: config.Scan, own: read(file), prelude: read(config.Prelude)}
	d.prelude.dropBodies()
	seen := map[File]bool{file: true}
	for child := d.own; child.extends != nil && len(d.parents) < config.MaxAncestors; {
		parent, ok := config.Parent(child.extends.Value, child.file.Name)
		if !ok || seen[parent] {
			break
		}
		child, seen[parent] = read(parent), true
		d.parents = append(d.parents, child)
	}
	return d
}

// Extends returns where the ruleset names its parent, if it has one.
func (d *Draft) Extends() (Range, bool) {
	if d.own.extends == nil {
		return Range{}, false
	}
	return d.own.rangeOf(*d.own.extends), true
}

// Declarations returns the names that the file itself declares, in its order,
// but for those that only one rule or line can see.
func (d *Draft) Declarations() []Symbol {
	var symbols []Symbol
	for _, declared := range d.own.declared {
		if declared.Kind != Parameter {
			symbols = append(symbols, declared.Symbol)
		}
	}
	return symbols
}

// TokenFrom returns the word, sign or text that starts at an offset, if one does.
func (d *Draft) TokenFrom(offset int) (Range, bool) {
	at, ok := d.own.tokenAt(offset)
	if !ok || at.token().Offset != offset {
		return Range{}, false
	}
	return d.own.rangeOf(at.token()), true
}
