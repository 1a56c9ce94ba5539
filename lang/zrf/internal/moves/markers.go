package moves

import (
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/zrf/internal/model"
	"github.com/roka-games/roka/lang/zrf/internal/sexp"
)

// The ends of the last move, as Zillions and their markers name them.
const (
	lastFrom = "last-from"
	lastTo   = "last-to"
)

// declareMarkers adds a marker for each attribute, and for each end of the last
// move that some block asks about.
func (t *translator) declareMarkers() {
	for _, kind := range t.game.Kinds {
		for _, declared := range kind.Attributes {
			t.declareAttribute(declared.Node, declared.Name)
		}
	}
	for _, block := range t.game.Blocks() {
		block.Node.Walk(t.declareUsed)
	}
}

// declareUsed declares the marker that a node of a block needs, if any.
func (t *translator) declareUsed(n *sexp.Node) {
	if args := n.Args(); n.Head() == "set-attribute" && len(args) > 0 && args[0].Kind == sexp.Atom {
		t.declareAttribute(n, args[0].Text)
	}
	name := strings.TrimSuffix(strings.TrimPrefix(n.Word(), "not-"), "?")
	if _, known := t.lastMove[name]; !known && (name == lastFrom || name == lastTo) {
		t.lastMove[name] = t.addMarker(core.Marker{Name: name, Lifetime: core.OneMove, Incidental: true})
	}
}

// declareAttribute adds the mark that a piece carries while an attribute is true.
func (t *translator) declareAttribute(at *sexp.Node, name string) {
	if _, known := t.attribute(name); known {
		return
	}
	if len(t.attributes) == maxAttributes {
		t.Errorf(at, "a game can have at most %d attributes", maxAttributes)
		return
	}
	carriers := t.game.PiecesWhere(func(p core.PieceID) bool {
		return slices.ContainsFunc(t.game.Kinds[t.game.KindOf(p)].Attributes, func(a model.Attribute) bool { return a.Name == name && a.Default })
	})
	t.attributes = append(t.attributes, t.addMarker(core.Marker{Name: name, Lifetime: core.Carried, Carriers: carriers}))
}

// addMarker adds a marker, which starts on its carriers.
func (t *translator) addMarker(marker core.Marker) core.MarkerID {
	var cells core.CellSet
	for cell, piece := range t.prog.Start.Cells {
		if slices.Contains(marker.Carriers, piece) {
			cells.Add(core.Cell(cell))
		}
	}
	t.prog.Markers, t.prog.Start.Marks = append(t.prog.Markers, marker), append(t.prog.Start.Marks, cells)
	return core.MarkerID(len(t.prog.Markers) - 1)
}

// attribute finds an attribute's marker by name.
func (t *translator) attribute(name string) (core.MarkerID, bool) {
	for _, marker := range t.attributes {
		if t.prog.Markers[marker].Name == name {
			return marker, true
		}
	}
	return 0, false
}

func (t *translator) hasByDefault(piece core.PieceID, attribute core.MarkerID) bool {
	return slices.Contains(t.prog.Markers[attribute].Carriers, piece)
}

// setDefaults gives new pieces the attributes that are true by default.
func (t *translator) setDefaults(at core.At, cells core.Set, piece core.PieceID) core.Action {
	var steps []core.Action
	for _, marker := range t.attributes {
		if t.hasByDefault(piece, marker) {
			steps = append(steps, core.Mark{At: at, Marker: marker, Cells: cells})
		}
	}
	return core.Seq(at, steps...)
}

// markLastMove marks a cell as lastFrom or lastTo, if any block asks about that end.
// A later step of a chain must first clear the mark of the step before.
func (t *translator) markLastMove(at core.At, end string, cell core.Set, chained bool) core.Action {
	marker, needed := t.lastMove[end]
	if !needed {
		return core.Skip(at)
	}
	set := core.Mark{At: at, Marker: marker, Cells: cell}
	if !chained {
		return set
	}
	return core.Seq(at, core.Mark{At: at, Marker: marker, Cells: t.everywhere(), Off: true}, set)
}
