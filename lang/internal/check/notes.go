package check

import (
	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/lang/internal/syntax"
	"github.com/roka-games/roka/lang/internal/variant"
)

// Notes are what the checker learns about a variant that neither its outline
// nor its program shows, and that is needed to write it out as one file.
type Notes struct {
	// Renamed gives the present name for each use of a former one.
	Renamed map[syntax.Span]string
	placed  map[placer]bool
}

// placer is a piece with the offset of a drawing or an `at` that places it.
type placer struct {
	piece  *variant.Piece
	offset int
}

// Places reports whether the drawing or `at` in a span puts a piece on the
// board at the start. It does not if a later file has overruled it.
func (n Notes) Places(span syntax.Span, piece *variant.Piece) bool {
	return n.placed[placer{piece, span.Pos.Offset}]
}

// Annotate is Check, with notes.
func Annotate(in Input, diags *diag.List) (*core.Program, Notes) {
	c := newChecker(in, diags)
	c.notes = Notes{make(map[syntax.Span]string), make(map[placer]bool)}
	return c.run(), c.notes
}

func (c *checker) notePlacing(p placing) {
	if c.notes.placed != nil {
		c.notes.placed[placer{c.pieces[p.piece], p.pos.Offset}] = true
	}
}

func (c *checker) noteRenamed(name *syntax.Name, present string) {
	if c.notes.Renamed != nil && present != name.Text {
		c.notes.Renamed[name.Span] = present
	}
}

// present returns the present form of a player's or a piece's name.
func (c *checker) present(renames variant.Renames, name *syntax.Name) *syntax.Name {
	present := renames.Of(name)
	c.noteRenamed(name, present.Text)
	return present
}

// formerWord returns the word for a name that a variant has changed.
func formerWord(w word, present string) word {
	compile := w.compile
	w.compile = func(u use) value {
		u.noteRenamed(u.name, present)
		return compile(u)
	}
	return w
}
