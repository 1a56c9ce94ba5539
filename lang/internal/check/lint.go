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
	warnings = in.Merged.Warnings()
	c.diags = &warnings
	c.warnUnusedNames()
	c.warnUnusedPieces()
	c.warnIdleDice()
	c.warnMisalignedRows()
	c.warnIsolatedPoints()
	c.lintMoves()
	dead = c.warnDeadLines()
	return warnings, dead
}

// isOwn reports whether a place is in the last file, and not inherited.
func (c *checker) isOwn(pos syntax.Pos) bool { return c.Sources.At(c.Merged.Start).Holds(pos) }

// ownPos gives a position from the program an offset in the last file, and reports
// whether it is in that file.
func (c *checker) ownPos(pos diag.Pos) (diag.Pos, bool) {
	pos.Offset = c.Merged.Start.Offset
	return pos, pos.Filename == c.Merged.Start.Filename
}

func (c *checker) warnUnusedNames() {
	for _, v := range c.Merged.AllValues {
		c.warnUnusedValue(v)
	}
	for _, rule := range c.Merged.Rules.All {
		c.warnUnused("rule", &rule.Name, c.used[rule], "call it in a piece's block, or remove it")
		c.warnUnusedParams(rule.Params)
	}
}

func (c *checker) warnUnusedValue(v *variant.Value) {
	what, hint := "marker", "use it in a move or a goal, or remove it"
	switch s := v.Statement.(type) {
	case *syntax.Definition:
		what = s.Keyword
		c.warnUnusedParams(s.Params)
	case *syntax.Counter:
		what = "counter"
	case *syntax.Clock:
		what = "clock"
	case *syntax.Dice:
		what, hint = "die", "roll it, as in `moves { roll "+v.Name.Text+" }`, or remove it"
	case *syntax.Trait:
		what, hint = "trait", "give it to a piece, as in `piece block with "+v.Name.Text+"`, or remove it"
	}
	if v.Replaces {
		hint = "what used it has been replaced, so changing it does nothing"
	}
	c.warnUnused(what, v.Name, c.used[v.Statement] || c.referenced[v.Name.Text], hint)
}

func (c *checker) warnUnusedParams(params []*syntax.Param) {
	for _, param := range params {
		c.warnUnused("parameter", &param.Name, c.used[param], "whatever is given for it is ignored: use it, or remove it")
	}
}

func (c *checker) warnUnused(what string, name *syntax.Name, used bool, hint string) {
	if used || !c.isOwn(name.Pos) {
		return
	}
	d := c.diags.Warnf(name.Pos, "the %s `%s` is never used", what, name.Text).Hintf("%s", hint)
	if c.diags.Full() || what == "parameter" || slices.Contains(c.Merged.Inherited(), name.Text) {
		return
	}
	if inherited := c.Merged.Inherited(what); inherited != nil {
		d.Hintf("it is new, so it changes nothing; the %ss to change are: %s", what, strings.Join(inherited, ", "))
	}
	if what == "rule" {
		d.Suggest(name.Text, c.Merged.Inherited(what))
	} else {
		d.Suggest(name.Text, c.Merged.Inherited("setting", "zone", "condition", "marker", "counter", "clock"))
	}
}

// warnIdleDice warns of the dice that leave nothing to chance.
func (c *checker) warnIdleDice() {
	for _, dice := range c.program.Dice {
		stated, _ := c.Merged.Values.Get(dice.Name)
		switch name := stated.Name; {
		case !c.isOwn(name.Pos):
		case c.used[stated.Statement] && !c.referenced[name.Text]:
			c.diags.Warnf(name.Pos, "`%s` is never rolled, so it is always 0", name.Text).Hintf("add `moves { roll %s }`", name.Text)
		case len(dice.Faces) == 1:
			c.diags.Warnf(name.Pos, "`%s` always shows the same face", name.Text).Hintf("give all its faces, as in `1 to 6`")
		}
	}
}

// warnUnusedPieces warns of the kinds of piece that no owner ever has in play.
func (c *checker) warnUnusedPieces() {
	present := c.kindsInPlay()
	for _, piece := range c.pieces {
		if name := piece.Name; !present[name.Text] && piece.Traits == nil && c.isOwn(name.Pos) {
			present[name.Text] = true
			c.diags.Warnf(name.Pos, "the piece `%s` is never used: none starts in play, and no move makes one", name.Text).
				Hintf("say where it starts, with `at`, `in hand` or its symbol in a drawing")
		}
	}
}

// kindsInPlay is laxer than [core.Program.InPlay], so that only the first cause is warned
// of: a piece counts as used even if only an unused one makes it.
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
			case core.Fill:
				become(core.NoPiece, a.Piece)
			case core.Stack, core.Unstack:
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

// warnDeadLines warns of the lines and goals that can never apply. It returns
// those that are inherited, or that other settings could bring to life.
func (c *checker) warnDeadLines() (dead []*core.Source) {
	for _, at := range slices.SortedFunc(maps.Keys(c.liveness), diag.Compare) {
		pos, own := c.ownPos(at)
		switch l := c.liveness[at]; {
		case l.live:
		case l.configurable || !own:
			dead = append(dead, l.source)
		default:
			c.diags.Warnf(pos, "this line can never apply").
				Hintf("it asks for a direction that the board lacks, a set with no cells, or a condition that cannot hold")
		}
	}
	return dead
}
