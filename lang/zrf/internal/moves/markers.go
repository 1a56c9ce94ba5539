package moves

import (
	"slices"
	"strings"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/zrf/internal/model"
	"github.com/roka-games/roka/lang/zrf/internal/sexp"
)

// attribute is kept as a mark that a piece carries while the attribute is true.
type attribute struct {
	name   string
	marker core.MarkerID
}

// declareMarkers adds a marker for each attribute, and for each end of the last
// move that some block asks about.
func (t *translator) declareMarkers() {
	for _, kind := range t.game.Kinds {
		for _, declared := range kind.Attributes {
			t.declareAttribute(declared.Node, declared.Name)
		}
	}
	t.eachBlock(func(block model.Block) { eachNode(block.Node, t.declareUsed) })

	start := t.prog.Start
	for cell, piece := range start.Cells {
		for _, a := range t.attributes {
			if piece != core.NoPiece && t.hasByDefault(t.kindOf(piece), a) {
				start.Marks[a.marker].Add(core.Cell(cell))
			}
		}
	}
}

// declareUsed declares the marker that a node of a block needs, if any.
func (t *translator) declareUsed(n *sexp.Node) {
	if args := n.Args(); n.Head() == "set-attribute" && len(args) > 0 && args[0].Kind == sexp.Atom {
		t.declareAttribute(n, args[0].Text)
	}
	name := strings.TrimSuffix(strings.TrimPrefix(n.Word(), "not-"), "?")
	if end := t.lastEnd(name); end != nil && *end == nil {
		*end = new(t.addMarker(core.Marker{Name: name, Lifetime: core.OneMove, Incidental: true}))
	}
}

// lastEnd returns where the marker of an end of the last move is kept, or nil if
// the name is not that of one.
func (t *translator) lastEnd(name string) **core.MarkerID {
	switch name {
	case "last-from":
		return &t.lastFrom
	case "last-to":
		return &t.lastTo
	}
	return nil
}

func (t *translator) declareAttribute(at *sexp.Node, name string) {
	switch _, known := t.attribute(name); {
	case known:
	case len(t.attributes) == maxAttributes:
		t.reporter.Errorf(at, "a game can have at most %d attributes", maxAttributes)
	default:
		t.attributes = append(t.attributes, attribute{name, t.addMarker(core.Marker{Name: name, Lifetime: core.Carried})})
	}
}

func (t *translator) addMarker(marker core.Marker) core.MarkerID {
	t.prog.Markers = append(t.prog.Markers, marker)
	t.prog.Start.Marks = append(t.prog.Start.Marks, core.CellSet{})
	return core.MarkerID(len(t.prog.Markers) - 1)
}

func (t *translator) attribute(name string) (core.MarkerID, bool) {
	i := slices.IndexFunc(t.attributes, func(a attribute) bool { return a.name == name })
	if i < 0 {
		return 0, false
	}
	return t.attributes[i].marker, true
}

func (t *translator) hasByDefault(kind model.KindID, a attribute) bool {
	return slices.ContainsFunc(t.game.Kinds[kind].Attributes, func(declared model.Attribute) bool {
		return declared.Name == a.name && declared.Default
	})
}

// endow gives new pieces of a kind the attributes that are true by default.
func (t *translator) endow(at core.At, cells core.Set, kind model.KindID) core.Action {
	var steps []core.Action
	for _, a := range t.attributes {
		if t.hasByDefault(kind, a) {
			steps = append(steps, core.Mark{At: at, Marker: a.marker, Cells: cells})
		}
	}
	return sequence(at, steps...)
}

// recordEnd marks one end of a move, if any block asks about it. A later step of
// a chain must first clear the mark of the step before.
func (t *translator) recordEnd(at core.At, marker *core.MarkerID, cell core.Set, chained bool) core.Action {
	if marker == nil {
		return nothing(at)
	}
	record := core.Mark{At: at, Marker: *marker, Cells: cell}
	if !chained {
		return record
	}
	return sequence(at, core.Mark{At: at, Marker: *marker, Cells: t.everywhere(), Off: true}, record)
}
