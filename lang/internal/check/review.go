package check

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/lang/internal/syntax"
	"github.com/roka-games/roka/lang/internal/variant"
)

// Mistakes returns the diagnostics that Check would report, and the size of the work.
func Mistakes(in Input) (diags diag.List, work int) {
	c := newChecker(in, &diags)
	c.compile()
	if work = c.size + c.chainWork/cellsPerNode; c.blind {
		work += maxSize / 8 // The cause of a flaw in a drawing takes long to find.
	}
	return diags, work
}

// Review is what is found in a ruleset that has no mistakes.
type Review struct {
	// Doubts are what the author is unlikely to have meant.
	Doubts diag.List
	// Idle holds the lines and goals that can never apply, but are not in doubt.
	Idle []*core.Source
}

// Examine looks over a ruleset that [Check] has passed. Inherited names may go
// unused, so most doubts are only of the last file.
func Examine(in Input) Review {
	r := Review{Doubts: in.Outline.Doubts()}
	c := newChecker(in, new(diag.List))
	c.compile()
	c.diags = &r.Doubts
	c.doubtUnusedNames()
	c.doubtAbsentPieces()
	c.doubtRaggedRows()
	c.doubtLonePoints()
	c.doubtMisreadings()
	r.Idle = c.doubtIdleLines()
	return r
}

// isOwn reports whether a place is in the last file, and not inherited.
func (c *checker) isOwn(pos syntax.Pos) bool { return c.Sources.At(c.Outline.Start).Holds(pos) }

func (c *checker) doubtUnusedNames() {
	tables := []*variant.Table[*variant.Value]{&c.Outline.Values}
	for _, s := range c.seats {
		tables = append(tables, &s.Values)
	}
	for _, table := range tables {
		for _, v := range table.All {
			c.doubtUnusedValue(v)
		}
	}
	for _, rule := range c.Outline.Rules.All {
		c.doubtUnused("rule", &rule.Name, c.used[rule], "call it in a piece's block, or remove it")
		c.doubtUnusedParams(rule.Params)
	}
}

func (c *checker) doubtUnusedValue(v *variant.Value) {
	what, hint := "marker", "use it in a move or a goal, or remove it"
	switch s := v.Statement.(type) {
	case *syntax.Definition:
		what = s.Keyword
		c.doubtUnusedParams(s.Params)
	case *syntax.Counter:
		what = "counter"
	case *syntax.Clock:
		what = "clock"
	}
	if v.Replaces {
		hint = "what used it has been replaced, so changing it does nothing"
	}
	c.doubtUnused(what, v.Name, c.used[v.Statement] || c.mentioned[v.Name.Text], hint)
}

func (c *checker) doubtUnusedParams(params []*syntax.Param) {
	for _, param := range params {
		c.doubtUnused("parameter", &param.Name, c.used[param], "whatever is given for it is ignored: use it, or remove it")
	}
}

func (c *checker) doubtUnused(what string, name *syntax.Name, used bool, hint string) {
	if used || !c.isOwn(name.Pos) {
		return
	}
	p := c.diags.Warnf(name.Pos, "the %s `%s` is never used", what, name.Text).Hintf("%s", hint)
	if c.diags.Full() || what == "parameter" || slices.Contains(c.Outline.Inherited(), name.Text) {
		return
	}
	if inherited := c.Outline.Inherited(what); inherited != nil {
		p.Hintf("it is new, so it changes nothing; the %ss to change are: %s", what, strings.Join(inherited, ", "))
	}
	if what == "rule" {
		p.Suggest(name.Text, c.Outline.Inherited(what))
	} else {
		p.Suggest(name.Text, c.Outline.Inherited("setting", "zone", "condition", "marker", "counter", "clock"))
	}
}

// doubtAbsentPieces warns of the kinds of piece that no owner ever has in play.
func (c *checker) doubtAbsentPieces() {
	present := c.kindsInPlay()
	for _, piece := range c.pieces {
		if name := piece.Name; !present[name.Text] && c.isOwn(name.Pos) {
			present[name.Text] = true
			c.diags.Warnf(name.Pos, "the piece `%s` is never used: none starts in play, and no move makes one", name.Text).
				Hintf("say where it starts, with `at`, `in hand` or its symbol in a drawing")
		}
	}
}

func (c *checker) kindsInPlay() map[string]bool {
	pieces, present := c.program.Pieces, make(map[string]bool)
	become := func(from, into core.PieceID) {
		if into != core.NoPiece && (from == core.NoPiece || pieces[from].Name != pieces[into].Name) {
			present[pieces[into].Name] = true
		}
	}
	for _, id := range c.program.Start.Cells {
		become(core.NoPiece, id)
	}
	for id, piece := range pieces {
		// A hand that a setting empties may be filled by another.
		present[piece.Name] = present[piece.Name] || c.pieces[id].Hand != nil
		for _, into := range piece.Captive {
			become(core.PieceID(id), into)
		}
	}
	for _, tree := range c.program.Trees() {
		core.Each(tree, func(put core.Put) {
			if !put.FromHand {
				become(core.NoPiece, put.Piece)
			}
		})
		core.Each(tree, func(change core.Change) {
			for from, into := range change.Into {
				become(core.PieceID(from), into)
			}
		})
	}
	return present
}

// doubtIdleLines warns of the lines and goals that can never apply. It returns
// those that are inherited, or that other settings could bring to life.
func (c *checker) doubtIdleLines() (idle []*core.Source) {
	spots := slices.SortedFunc(maps.Keys(c.fates), func(a, b spot) int {
		return cmp.Or(strings.Compare(a.file, b.file), a.line-b.line, a.column-b.column)
	})
	for _, at := range spots {
		switch f, pos := c.fates[at], c.Outline.Start; {
		case f.kept:
		case f.variable || at.file != pos.Filename:
			idle = append(idle, f.source)
		default:
			pos.Line, pos.Column = at.line, at.column
			c.diags.Warnf(pos, "this line can never apply").
				Hintf("it asks for a direction that the board lacks, a set with no cells, or a condition that cannot hold")
		}
	}
	return idle
}
