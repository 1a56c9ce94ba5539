package check

import (
	"maps"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/diag"
	"github.com/roka-games/roka/lang/internal/syntax"
	"github.com/roka-games/roka/lang/internal/variant"
)

// Lint returns the warnings about a ruleset that [Check] has passed, and the lines and
// goals that can never apply but deserve no warning. Inherited names may go unused,
// so most warnings are only about the last file.
func Lint(in Input) (warnings diag.List, dead []*core.Source) {
	c := newChecker(in, new(diag.List))
	c.compile()
	warnings = in.Outline.Doubts()
	c.diags = &warnings
	c.doubtUnusedNames()
	c.doubtAbsentPieces()
	c.doubtRaggedRows()
	c.doubtLonePoints()
	c.doubtMisreadings()
	dead = c.doubtIdleLines()
	return warnings, dead
}

// isOwn reports whether a place is in the last file, and not inherited.
func (c *checker) isOwn(pos syntax.Pos) bool { return c.Sources.At(c.Outline.Start).Holds(pos) }

// ownPos gives a position from the program an offset in the last file, and reports
// whether it is in that file.
func (c *checker) ownPos(pos diag.Pos) (diag.Pos, bool) {
	pos.Offset = c.Outline.Start.Offset
	return pos, pos.Filename == c.Outline.Start.Filename
}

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
		core.Each(tree, func(action core.Action) {
			switch a := action.(type) {
			case core.Put:
				if !a.FromHand {
					become(core.NoPiece, a.Piece)
				}
			case core.Change:
				for from, into := range a.Into {
					become(core.PieceID(from), into)
				}
			default:
				if core.OwnEffects(a).Has(core.AddsPieces | core.AltersPieces | core.WritesHands) {
					for id := range pieces {
						become(core.NoPiece, core.PieceID(id))
					}
				}
			}
		})
	}
	return present
}

// doubtIdleLines warns of the lines and goals that can never apply. It returns
// those that are inherited, or that other settings could bring to life.
func (c *checker) doubtIdleLines() (idle []*core.Source) {
	for _, at := range slices.SortedFunc(maps.Keys(c.fates), diag.Compare) {
		pos, own := c.ownPos(at)
		switch f := c.fates[at]; {
		case f.kept:
		case f.variable || !own:
			idle = append(idle, f.source)
		default:
			c.diags.Warnf(pos, "this line can never apply").
				Hintf("it asks for a direction that the board lacks, a set with no cells, or a condition that cannot hold")
		}
	}
	return idle
}
