package moves

import (
	"cmp"
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/zrf/internal/sexp"
)

// conditionWords are the words that begin a condition, for suggestions.
var conditionWords = []string{
	"adjacent-to-enemy?", "and", "attacked?", "defended?", "empty?", "enemy?", "false", "flag?", "friend?",
	"goal-position?", "in-zone?", "last-from?", "last-to?", "marked?", "neutral?", "not", "on-board?", "or",
	"piece?", "position-flag?", "position?", "true",
}

// condition is a parsed condition. If it asks only about the board around the
// cursor, it is the region in which it holds, and cond is nil.
type condition struct {
	region region
	cond   core.Cond
}

func (c condition) isRegion() bool { return c.cond == nil }

// overlap returns the condition that two sets share a cell.
func overlap(a, b core.Set) condition { return condition{cond: core.Exists(core.Intersect(a, b))} }

// cond lowers a condition to the core.
func (rs *regions) cond(c condition) core.Cond {
	if c.isRegion() {
		return rs.within(core.Cursor{}, c.region)
	}
	return c.cond
}

func (rs *regions) constant(value bool) condition {
	if value {
		return condition{region: rs.universe}
	}
	return condition{region: rs.static(core.CellSet{})}
}

func (rs *regions) negate(c condition) condition {
	if c.isRegion() {
		return condition{region: rs.complement(c.region)}
	}
	return condition{cond: core.Negate(c.cond)}
}

// condition parses a condition. After a mistake it returns false.
func (p parser) condition(n *sexp.Node) condition {
	if !p.spend(1) || p.Full() {
		return p.constant(false)
	}
	word := n.Word()
	switch word {
	case "true", "false":
		p.checkArity(n, 0, 0, word)
		return p.constant(word == "true")
	case "and", "or":
		return p.connective(word == "and", n.Args())
	case "not":
		if !p.checkArity(n, 1, 1, "(not CONDITION)") {
			return p.constant(false)
		}
		return p.negate(p.condition(n.Args()[0]))
	}
	if c, ok := p.predicate(word, n); ok {
		return c
	}
	if positive, negated := strings.CutPrefix(word, "not-"); negated {
		if c, ok := p.predicate(positive, n); ok {
			return p.negate(c)
		}
	}
	p.Errorf(n, "`%s` is not a condition or an attribute", cmp.Or(word, n.String())).Suggest(word, p.conditionNames())
	return p.constant(false)
}

// connective parses the operands of `and`, or else of `or`.
func (p parser) connective(isAnd bool, operands []*sexp.Node) condition {
	x := p.constant(isAnd)
	for _, operand := range operands {
		y := p.condition(operand)
		switch {
		case x.isRegion() && y.isRegion() && isAnd:
			x.region = x.region.and(y.region)
		case x.isRegion() && y.isRegion():
			x.region = p.union(x.region, y.region)
		case isAnd:
			x.cond = core.AllOf(p.cond(x), p.cond(y))
		default:
			x.cond = core.AnyOf(p.cond(x), p.cond(y))
		}
	}
	return x
}

// predicate parses a form as the predicate of some name, if there is one.
func (p parser) predicate(name string, n *sexp.Node) (condition, bool) {
	args := n.Args()
	if holds, ok := p.cellPredicate(name); ok {
		p.checkArity(n, 0, 1, "("+n.Word()+" [WHERE])")
		return p.holdsAt(holds, p.location(args)), true
	}
	switch name {
	case "marked?":
		p.checkArity(n, 0, 1, "("+n.Word()+" [WHERE])")
		return overlap(p.location(args).cells(), p.slot(markedCell)), true
	case "attacked?", "defended?":
		return p.attack(name == "defended?", n), true
	case "flag?":
		if !p.checkArity(n, 1, 1, "("+n.Word()+" NAME)") || !p.checkName(args[0]) {
			return p.constant(false), true
		}
		return condition{cond: core.Exists(p.slotFor(slotKey{kind: flag, name: args[0].Text}))}, true
	case "piece?", "in-zone?", "position?", "position-flag?":
		if !p.checkArity(n, 1, 2, "("+n.Word()+" NAME [WHERE])") || !p.checkName(args[0]) {
			return p.constant(false), true
		}
		return p.namedPredicate(name, args[0], p.location(args[1:])), true
	}
	return condition{}, false
}

// cellPredicate returns the region of a predicate that takes only a location.
func (p parser) cellPredicate(name string) (region, bool) {
	switch name {
	case "empty?":
		return p.containing(vacancy), true
	case "friend?":
		return p.occupiedBy(func(piece core.PieceID) bool { return p.game.OwnerOf(piece) == p.owner }), true
	case "enemy?":
		return p.occupiedBy(func(piece core.PieceID) bool { return p.game.OwnerOf(piece) != p.owner }), true
	case "neutral?":
		return p.occupiedBy(func(piece core.PieceID) bool { return p.game.Players[p.game.OwnerOf(piece)].Neutral }), true
	case "on-board?":
		return p.static(p.game.Positions()), true
	case "goal-position?":
		var cells core.CellSet
		for player, own := range p.game.GoalCells {
			if core.PlayerID(player) == p.owner || !p.game.Legacy {
				cells = cells.Or(own)
			}
		}
		return p.static(cells), true
	case "adjacent-to-enemy?":
		enemies, _ := p.cellPredicate("enemy?")
		return p.dynamic(core.Beside{Of: p.set(enemies), Dirs: core.Reversed{Of: p.declaredDirs()}}), true
	case "last-from?", "last-to?":
		return p.dynamic(core.Marked{Marker: p.lastMove[strings.TrimSuffix(name, "?")]}), true
	}
	marker, ok := p.attribute(name)
	return p.dynamic(core.Marked{Marker: marker}), ok
}

func (p parser) occupiedBy(keep func(core.PieceID) bool) region {
	return p.containing(contentsOf(p.game.PiecesWhere(keep)...))
}

// namedPredicate parses a predicate that takes a name and a location.
func (p parser) namedPredicate(predicate string, name *sexp.Node, where location) condition {
	board := p.game.Board
	switch predicate {
	case "piece?":
		kind, _ := p.kind(name)
		return p.holdsAt(p.occupiedBy(func(piece core.PieceID) bool { return p.game.KindOf(piece) == kind }), where)
	case "in-zone?":
		zone, ok := board.Zone(p.owner, name.Text)
		if !ok {
			p.Errorf(name, "there is no zone `%s`", name).Suggest(name.Text, board.ZoneNames())
		}
		return p.holdsAt(p.static(zone), where)
	case "position?":
		if cell, ok := board.Cells[name.Text]; ok {
			return p.holdsAt(p.static(core.SetOf(cell)), where)
		}
		if !board.Killed[name.Text] {
			p.Errorf(name, "there is no position `%s`", name).Suggest(name.Text, board.CellNames())
		}
		return p.constant(false)
	}
	return overlap(where.cells(), p.slotFor(slotKey{kind: positionFlag, name: name.Text}))
}

// holdsAt returns the condition that a location is on the board and in a region.
func (p parser) holdsAt(in region, where location) condition {
	switch {
	case where == atCursor:
		return condition{region: in}
	case where.dir != core.NoDir:
		return condition{region: p.preimage(where.dir, in)}
	}
	return overlap(where.cells(), p.set(in))
}

// attack parses `attacked?` or `defended?`. A cell is defended if an opponent's
// piece would be attacked there.
func (p parser) attack(defended bool, n *sexp.Node) condition {
	attacked, args := core.Attacked{As: p.piece}, n.Args()
	if !p.checkArity(n, 0, 2, "("+n.Word()+" [MOVE-TYPE] [WHERE])") {
		return p.constant(false)
	}
	isType := func(n *sexp.Node) bool { return n.Kind == sexp.Atom && slices.Contains(p.moveTypes, n.Text) }
	if i := slices.IndexFunc(args, isType); i >= 0 {
		attacked.By, args = args[i].Text, slices.Concat(args[:i], args[i+1:])
	} else if len(args) == 2 {
		p.Errorf(args[0], "no block has the move type `%s`", args[0]).Suggest(args[0].Text, p.moveTypes)
	}
	if defended {
		if p.prog.Seats() != 2 || !p.game.Players[p.owner].IsSeat() {
			p.Errorf(n, "`defended?` is supported only for the pieces of two players who both move")
		}
		attacked.As = p.game.Piece(p.prog.After(p.owner, 0), p.game.KindOf(p.piece))
	}
	return overlap(p.location(args).cells(), attacked)
}

// declaredDirs returns the directions that the file names.
func (p parser) declaredDirs() (dirs core.Fixed) {
	for _, name := range p.game.Board.DirNames() {
		dir, _ := p.game.Board.Dir(p.owner, name)
		dirs = append(dirs, dir)
	}
	slices.Sort(dirs)
	return slices.Compact(dirs)
}

func (p parser) conditionNames() []string {
	names := slices.Clone(conditionWords)
	for _, marker := range p.attributes {
		names = append(names, p.prog.Markers[marker].Name)
	}
	for _, name := range names {
		names = append(names, "not-"+name)
	}
	return names
}
