package check

import (
	"github.com/roka-games/roka/lang/internal/syntax"
	"github.com/roka-games/roka/lang/internal/variant"
)

// Annotations are what the checker learns about a variant that neither its syntax
// nor its program shows, and that is needed to write it out as one file.
type Annotations struct {
	// Renamed gives the current name for each use of an old one.
	Renamed map[syntax.Span]string
	// Reworded gives the current text of each sentence or caption that has an old name in it.
	Reworded map[syntax.Span]string
	placed   map[placingKey]bool
}

// placingKey is a piece with the offset of a drawing or an `at` that places it.
type placingKey struct {
	piece  *variant.Piece
	offset int
}

// Places reports whether the drawing or `at` in a span puts a piece on the
// board at the start. It does not if a later file has overruled it.
func (a Annotations) Places(span syntax.Span, piece *variant.Piece) bool {
	return a.placed[placingKey{piece, span.Pos.Offset}]
}

func (c *checker) noteRenamed(name *syntax.Name, current string) {
	if current != name.Text {
		c.annotations.Renamed[name.Span] = current
	}
}

// currentName returns the current form of a player's or a piece's name.
func (c *checker) currentName(renames variant.Renames, name *syntax.Name) *syntax.Name {
	current := renames.Of(name)
	c.noteRenamed(name, current.Text)
	return current
}
