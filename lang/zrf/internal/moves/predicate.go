package moves

import (
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/zrf/internal/sexp"
)

// predicateWords are the words that begin a condition, for suggestions.
var predicateWords = []string{
	"adjacent-to-enemy?", "and", "attacked?", "defended?", "empty?", "enemy?", "false", "flag?", "friend?",
	"goal-position?", "in-zone?", "last-from?", "last-to?", "marked?", "neutral?", "not", "on-board?", "or",
	"piece?", "position-flag?", "position?", "true",
}

// test is a condition. If it asks only about the board around the cursor, it is
// the region in which it holds, and cond is nil.
type test struct {
	region region
	cond   core.Cond
}

func (x test) isRegion() bool { return x.cond == nil }

func (sp *space) cond(x test) core.Cond {
	if x.isRegion() {
		return sp.within(core.Cursor{}, x.region)
	}
	return x.cond
}

func (sp *space) constant(value bool) test {
	if value {
		return test{region: sp.whole}
	}
	return test{region: sp.fixed(core.CellSet{})}
}

func (sp *space) negation(x test) test {
	if x.isRegion() {
		return test{region: sp.outside(x.region)}
	}
	return test{cond: core.Negate(x.cond)}
}

// test reads a condition.
func (r reader) test(n *sexp.Node) test {
	if !r.spend(1) || r.reporter.Full() {
		return r.constant(false)
	}
	word := n.Word()
	switch word {
	case "true", "false":
		r.takes(n, 0, 0, word)
		return r.constant(word == "true")
	case "and", "or":
		return r.junction(word == "and", n.Args())
	case "not":
		if !r.takes(n, 1, 1, "(not CONDITION)") {
			return r.constant(false)
		}
		return r.negation(r.test(n.Args()[0]))
	}
	if x, ok := r.predicate(word, n); ok {
		return x
	}
	if twin, negated := strings.CutPrefix(word, "not-"); negated {
		if x, ok := r.predicate(twin, n); ok {
			return r.negation(x)
		}
	}
	r.reporter.Errorf(n, "`%s` is not a condition or an attribute", shown(n)).Suggest(word, r.conditionNames())
	return r.constant(false)
}

// junction reads the operands of `and`, or else of `or`.
func (r reader) junction(all bool, operands []*sexp.Node) test {
	x := r.constant(all)
	for _, operand := range operands {
		switch y := r.test(operand); {
		case x.isRegion() && y.isRegion() && all:
			x.region = x.region.and(y.region)
		case x.isRegion() && y.isRegion():
			x.region = r.union(x.region, y.region)
		case all:
			x.cond = core.AllOf(r.cond(x), r.cond(y))
		default:
			x.cond = core.AnyOf(r.cond(x), r.cond(y))
		}
	}
	return x
}

// predicate reads a form as the predicate of some name, if there is one.
func (r reader) predicate(name string, n *sexp.Node) (test, bool) {
	args := n.Args()
	if where, ok := r.property(name); ok {
		r.takes(n, 0, 1, "("+n.Word()+" [WHERE])")
		return r.locate(where, r.place(args)), true
	}
	switch name {
	case "marked?":
		r.takes(n, 0, 1, "("+n.Word()+" [WHERE])")
		return test{cond: core.Exists(core.Intersect(r.place(args).cells(), r.slot(markRole)))}, true
	case "attacked?", "defended?":
		return r.attack(name == "defended?", n), true
	case "flag?":
		if !r.takes(n, 1, 1, "("+n.Word()+" NAME)") || !r.isName(args[0]) {
			return r.constant(false), true
		}
		return test{cond: core.Exists(r.slotFor(purpose{role: flagRole, name: args[0].Text}))}, true
	case "piece?", "in-zone?", "position?", "position-flag?":
		if !r.takes(n, 1, 2, "("+n.Word()+" NAME [WHERE])") || !r.isName(args[0]) {
			return r.constant(false), true
		}
		return r.named(name, args[0], r.place(args[1:])), true
	}
	return test{}, false
}

// property returns the region of a predicate that takes only a place.
func (r reader) property(name string) (region, bool) {
	owned := func(by func(core.PlayerID) bool) region {
		return r.occupiedBy(func(p core.PieceID) bool { return by(r.ownerOf(p)) })
	}
	switch name {
	case "empty?":
		return r.filled(vacancy), true
	case "friend?":
		return owned(func(p core.PlayerID) bool { return p == r.owner }), true
	case "enemy?":
		return owned(func(p core.PlayerID) bool { return p != r.owner }), true
	case "neutral?":
		return owned(func(p core.PlayerID) bool { return r.game.Players[p].Neutral }), true
	case "on-board?":
		return r.fixed(r.whole.cells.Except(r.game.Board.Dummies)), true
	case "goal-position?":
		return r.fixed(r.game.GoalCells[r.owner]), true
	case "adjacent-to-enemy?":
		enemies, _ := r.property("enemy?")
		return r.varying(core.Beside{Of: r.set(enemies), Dirs: core.Reversed{Of: r.declaredDirs()}}), true
	case "last-from?", "last-to?":
		return r.varying(core.Marked{Marker: **r.lastEnd(strings.TrimSuffix(name, "?"))}), true
	}
	marker, ok := r.attribute(name)
	return r.varying(core.Marked{Marker: marker}), ok
}

func (r reader) occupiedBy(keep func(core.PieceID) bool) region {
	return r.filled(contentsOf(r.piecesThat(keep)...))
}

// named reads a predicate that takes a name.
func (r reader) named(predicate string, name *sexp.Node, where place) test {
	board := r.game.Board
	switch predicate {
	case "piece?":
		kind, _ := r.kind(name)
		return r.locate(r.occupiedBy(func(p core.PieceID) bool { return r.kindOf(p) == kind }), where)
	case "in-zone?":
		zone, ok := board.Zone(r.owner, name.Text)
		if !ok {
			r.reporter.Errorf(name, "there is no zone `%s`", name).Suggest(name.Text, board.ZoneNames())
		}
		return r.locate(r.fixed(zone), where)
	case "position?":
		cell, ok := board.Cell(name.Text)
		if ok {
			return r.locate(r.fixed(core.SetOf(cell)), where)
		}
		if !board.Killed[name.Text] {
			r.reporter.Errorf(name, "there is no position `%s`", name).Suggest(name.Text, board.CellNames())
		}
		return r.constant(false)
	}
	return test{cond: core.Exists(core.Intersect(where.cells(), r.slotFor(purpose{role: positionFlagRole, name: name.Text})))}
}

// locate returns the test that a place is on the board and in a region.
func (r reader) locate(in region, where place) test {
	switch {
	case where == atCursor:
		return test{region: in}
	case where.dir != core.NoDir:
		return test{region: r.before(where.dir, in)}
	}
	return test{cond: core.Exists(core.Intersect(where.cells(), r.set(in)))}
}

// attack reads `attacked?` or `defended?`. A cell is defended if an opponent's
// piece would be attacked there.
func (r reader) attack(defended bool, n *sexp.Node) test {
	attacked, args := core.Attacked{As: r.piece}, n.Args()
	if !r.takes(n, 0, 2, "("+n.Word()+" [MOVE-TYPE] [WHERE])") {
		return r.constant(false)
	}
	isType := func(n *sexp.Node) bool { return n.Kind == sexp.Atom && slices.Contains(r.moveTypes, n.Text) }
	if i := slices.IndexFunc(args, isType); i >= 0 {
		attacked.By, args = args[i].Text, slices.Concat(args[:i], args[i+1:])
	} else if len(args) == 2 {
		r.reporter.Errorf(args[0], "no block has the move type `%s`", args[0]).Suggest(args[0].Text, r.moveTypes)
	}
	if defended {
		opponent := r.prog.After(r.owner, 0)
		if r.prog.Seats() != 2 || r.game.Players[r.owner].Neutral {
			r.reporter.Errorf(n, "`defended?` is supported only for the pieces of two players who both move")
		}
		attacked.As = r.game.Piece(opponent, r.kindOf(r.piece))
	}
	return test{cond: core.Exists(core.Intersect(r.place(args).cells(), attacked))}
}

// declaredDirs returns the directions that the file names.
func (r reader) declaredDirs() (dirs core.Fixed) {
	for _, name := range r.game.Board.DirNames() {
		dir, _ := r.game.Board.Dir(r.owner, name)
		dirs = append(dirs, dir)
	}
	slices.Sort(dirs)
	return slices.Compact(dirs)
}

func (r reader) conditionNames() []string {
	names := slices.Clone(predicateWords)
	for _, a := range r.attributes {
		names = append(names, a.name)
	}
	for _, name := range names {
		names = append(names, "not-"+name)
	}
	return names
}
