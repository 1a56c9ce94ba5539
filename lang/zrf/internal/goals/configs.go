package goals

import (
	"reflect"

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
		return core.Subtract(core.Constant{Cells: t.game.Positions()}, t.occupant(args[0], player))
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
	// needed is how many pieces it takes, at least, to satisfy every place.
	needed := 0
	for _, place := range placesOf(node) {
		cells := t.cellsOf(place, player)
		if cells.Empty() && (t.game.Legacy || t.game.Board.Killed[place.Text]) {
			continue
		}
		if t.game.Legacy || !cells.Empty() && cells.And(anywhere).Empty() {
			needed++
		}
		anywhere, each = anywhere.Or(cells), append(each, core.Exists(core.Intersect(occupied, core.Constant{Cells: cells})))
	}
	t.game.GoalCells[player] = t.game.GoalCells[player].Or(anywhere)
	switch {
	case len(each) < 2,
		t.game.Legacy && !t.legacyMeansAll(node, overlap, occupied, anywhere),
		!t.game.Legacy && t.meansAny(node, player, occupied, anywhere, needed):
		return core.Exists(core.Intersect(occupied, core.Constant{Cells: anywhere}))
	case needed == len(each) && needed == anywhere.Count():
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

// relative translates `(relative-config T n T n n T)`, in which a direction takes a
// step and an occupant tests the cell reached.
func (t *translator) relative(node *sexp.Node, player core.PlayerID) core.Cond {
	args, board := node.Args(), t.game.Board
	if len(args) == 0 || len(args) > 2*maxPattern {
		t.Errorf(node, "`relative-config` needs from 1 to %d pieces and directions", 2*maxPattern)
		return core.Truth(false)
	}
	// ends is where the pattern so far can end. A row alternates one occupant with one direction.
	var ends, first core.Set = core.Constant{Cells: t.prog.Board.All()}, nil
	var dirs core.Fixed
	isRow, afterOccupant := len(args)%2 == 1, false
	for i, arg := range args {
		// A word that names both a piece and a direction is whichever did not come last.
		_, isKind := t.game.Kind(arg.Text)
		_, isDir := board.Dir(player, arg.Text)
		afterOccupant = arg.Kind == sexp.List || isKind && !isDir || isKind == isDir && !afterOccupant
		isRow = isRow && afterOccupant == (i%2 == 0)
		if !afterOccupant {
			dir, ok := board.DirAt(player, arg, t.Reporter)
			if !ok {
				return core.Truth(false)
			}
			isRow = isRow && (dirs == nil || dirs[0] == dir)
			dirs = core.Fixed{dir}
			ends = core.Beside{Of: ends, Dirs: dirs}
			continue
		}
		next := t.occupant(arg, player)
		if i == 0 {
			ends, first = next, next
		} else {
			ends, isRow = core.Intersect(next, ends), isRow && reflect.DeepEqual(next, first)
		}
	}
	if isRow && dirs != nil && !core.IsNowhere(first) {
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
