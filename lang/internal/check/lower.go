package check

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/lang/internal/syntax"
)

// lowerShapes rewrites the finished lines for what the core lacks: walls (edges.go), and
// pieces of several cells (shapedmoves.go).
func (c *checker) lowerShapes() {
	shaped := c.newShapeLowering()
	for _, l := range c.program.AllLines() {
		c.site = c.posOf(l.Line.Source.Outermost())
		if c.board.Halves != nil || shaped != nil {
			l.Line.Plain = l.Line.Action
		}
		if c.board.Halves != nil {
			l.Line.Action = c.stopAtWalls(l.Line.Action)
		}
		if shaped != nil && !c.exhausted {
			l.Line.Action = shaped.line(l)
		}
	}
}

// posOf returns a position in the file that a source names, which the source lacks.
func (c *checker) posOf(source *core.Source) syntax.Pos {
	pos := source.Pos()
	if i := slices.IndexFunc(c.Sources, func(s *syntax.Source) bool { return s.Name == source.File }); i >= 0 {
		pos.Offset = c.Sources[i].Start().Offset
	}
	return pos
}

// rewriteChildren returns an action with those directly in it replaced, in the order written.
func rewriteChildren(action core.Action, rewrite func(core.Action) core.Action) core.Action {
	switch a := action.(type) {
	case core.Sequence:
		return core.Seq(a.At, xslices.Map(a.Steps, rewrite)...)
	case core.Choice:
		return core.OneOf(a.At, xslices.Map(a.Options, rewrite)...)
	case core.Else:
		return core.OrElse(a.At, rewrite(a.First), rewrite(a.Second))
	case core.If:
		return core.When(a.At, a.Cond, rewrite(a.Then))
	case core.Repeat:
		a.Body = rewrite(a.Body)
		return a
	case core.Times:
		return core.Exactly(a.At, rewrite(a.Body), a.N)
	case core.Chain:
		return core.Chain{At: a.At, Body: rewrite(a.Body)}
	default: // The checker writes no other that holds an action.
		return action
	}
}
