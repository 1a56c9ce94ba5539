package goals

import (
	"reflect"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/zrf/internal/sexp"
)

// maxPattern bounds the occupants of a config, whose sets nest.
const maxPattern = 100

// occupant returns the cells that hold `T`, `(opponent T)`, `(any-owner T)` or
// `(not …)`, as a player means it.
func (t *translator) occupant(node *sexp.Node, player core.PlayerID) core.Set {
	switch args := node.Args(); {
	case node.Kind != sexp.List:
		return core.HoldingAny(t.pieces([]*sexp.Node{node}, func(owner core.PlayerID) bool { return owner == player }))
	case node.Head() == "opponent" && len(args) > 0:
		return core.HoldingAny(t.pieces(args, func(owner core.PlayerID) bool { return owner != player }))
	case node.Head() == "any-owner" && len(args) > 0:
		return core.HoldingAny(t.pieces(args, func(core.PlayerID) bool { return true }))
	case node.Head() == "not" && len(args) == 1:
		return core.Subtract(core.Constant{Cells: t.prog.Board.All().Except(t.game.Board.Dummies)}, t.occupant(args[0], player))
	}
	t.Errorf(node, "`%s` is not an occupant", node).Hintf("write a type of piece T, (opponent T), (any-owner T) or (not T)")
	return core.Nowhere
}

// absolute translates `(absolute-config T… (position… zone…))`. The overlaps
// are those of the goals that share an `or` with it.
func (t *translator) absolute(node *sexp.Node, player core.PlayerID, overlap overlaps) core.Cond {
	args := node.Args()
	if len(args) < 2 || len(args) > maxPattern+1 {
		t.Errorf(node, "`absolute-config` needs up to %d pieces, and then positions or zones in parentheses", maxPattern)
		return core.Truth(false)
	}
	occupied := core.Nowhere
	for _, arg := range args[:len(args)-1] {
		occupied = core.Unite(occupied, t.occupant(arg, player))
	}
	var anywhere core.CellSet
	var each []core.Cond
	for _, place := range placesOf(node) {
		if cells := t.cellsOf(place, player); !cells.Empty() {
			anywhere, each = anywhere.Or(cells), append(each, core.Exists(core.Intersect(occupied, core.Constant{Cells: cells})))
		}
	}
	t.game.GoalCells[player] = t.game.GoalCells[player].Or(anywhere)
	if len(each) < 2 || !t.meansAll(node, overlap, occupied, anywhere) {
		return core.Exists(core.Intersect(occupied, core.Constant{Cells: anywhere}))
	}
	if len(each) == anywhere.Count() {
		return core.Negate(core.Exists(core.Subtract(core.Constant{Cells: anywhere}, occupied)))
	}
	return balanced(each, core.AllOf)
}

func placesOf(config *sexp.Node) []*sexp.Node {
	last := config.Items[len(config.Items)-1]
	if last.Kind == sexp.List {
		return last.Items
	}
	return []*sexp.Node{last}
}

// cellsOf returns the cells of a position or of a player's zone.
func (t *translator) cellsOf(node *sexp.Node, player core.PlayerID) core.CellSet {
	board := t.game.Board
	if cell, ok := board.Cells[node.Text]; ok {
		return core.SetOf(cell)
	}
	zone, ok := board.Zone(player, node.Text)
	if !ok && !board.Killed[node.Text] && !t.Full() {
		t.Errorf(node, "there is no position or zone called `%s`", node).Suggest(node.Text, append(board.ZoneNames(), board.CellNames()...))
	}
	return zone
}

// relative translates `(relative-config T n T n T)`.
func (t *translator) relative(node *sexp.Node, player core.PlayerID) core.Cond {
	args := node.Args()
	if len(args)%2 == 0 || len(args) > 2*maxPattern {
		t.Errorf(node, "`relative-config` needs up to %d pieces, with a direction between each and the next", maxPattern)
		return core.Truth(false)
	}
	first := t.occupant(args[0], player)
	// ends is where the pattern so far can end.
	ends, uniform := first, true
	var dirs core.Fixed
	for pair := range slices.Chunk(args[1:], 2) {
		dir, ok := t.game.Board.DirAt(player, pair[0], t.Reporter)
		next := t.occupant(pair[1], player)
		if !ok {
			return core.Truth(false)
		}
		uniform = uniform && reflect.DeepEqual(next, first) && (dirs == nil || dirs[0] == dir)
		dirs = core.Fixed{dir}
		ends = core.Intersect(next, core.Beside{Of: ends, Dirs: dirs})
	}
	if uniform && dirs != nil && !core.IsNowhere(first) {
		return core.Exists(core.Row{Of: first, Length: len(args)/2 + 1, Dirs: dirs})
	}
	return core.Exists(ends)
}

// mergeRows makes one goal of the alternatives that ask for the same row in
// different directions, which is how the computer player knows such a game.
func mergeRows(alternatives []core.Cond) (merged []core.Cond) {
	rowOf := func(cond core.Cond) (core.Row, bool) {
		exists, _ := cond.(core.NonEmpty)
		row, ok := exists.Of.(core.Row)
		return row, ok
	}
	for _, cond := range alternatives {
		if row, ok := rowOf(cond); ok && merged != nil {
			last := &merged[len(merged)-1]
			if before, ok := rowOf(*last); ok && before.Length == row.Length && reflect.DeepEqual(before.Of, row.Of) {
				row.Dirs = core.Fixed(core.DirUnion{A: before.Dirs, B: row.Dirs}.Resolve(nil, core.NoDir))
				*last = core.NonEmpty{Of: row}
				continue
			}
		}
		merged = append(merged, cond)
	}
	return merged
}
