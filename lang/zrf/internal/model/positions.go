package model

import (
	"slices"
	"strings"
	"unicode"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/zrf/internal/layout"
	"github.com/roka-games/roka/lang/zrf/internal/sexp"
)

// maxGrids bounds the work on grids whose positions are all killed.
const maxGrids = 100

// boardBuilder reads a `board` form.
type boardBuilder struct {
	*reader
	*Board
	// centres says where the file draws each cell. The dummies have none, and
	// come after the rest.
	centres []layout.Centre
	layers  int
	grids   []placedGrid
	// links holds, for each direction, where it leads from each cell.
	links [][]core.Cell
	// fullUnlinks counts towards maxFullUnlinks.
	fullUnlinks int
}

// placedGrid is a grid with the cell at each of its positions, or core.NoCell.
type placedGrid struct {
	*grid
	cells []core.Cell
}

// board reads the board. Its parts may come in any order, except that a later
// `links` or `unlink` overrides an earlier one.
func (r *reader) board() {
	form := r.single["board"]
	b := boardBuilder{reader: r, Board: &Board{
		Core: new(core.Board), Killed: map[string]bool{}, Cells: map[string]core.Cell{}, dirs: map[string]core.Dir{},
		zones: map[string][]core.CellSet{}, symmetry: map[playerDir]core.Dir{},
	}}
	r.game.Board = b.Board
	type readers map[string]func(*sexp.Node)
	pass := func(byKeyword readers) {
		for _, part := range form.Args() {
			if read := byKeyword[part.Head()]; read != nil && !r.Full() {
				read(part)
			}
		}
	}
	b.checkParts(form)
	pass(readers{"kill-positions": b.kill})
	pass(readers{"grid": b.addGrid, "positions": b.addPositions})
	if len(b.centres) == 0 && !r.Failed() {
		r.Errorf(form, "the board has no positions")
	}
	pass(readers{"dummy": b.addDummies})
	if r.Failed() {
		return
	}
	b.linkGrids()
	pass(readers{"links": b.link, "unlink": b.unlink})
	pass(readers{"zone": b.addZone, "symmetry": b.addSymmetry})
	if !r.Failed() {
		b.finishDirections()
		layout.Arrange(b.Core, b.centres)
	}
}

func (b *boardBuilder) checkParts(form *sexp.Node) {
	known := []string{"grid", "positions", "dummy", "kill-positions", "links", "unlink", "zone", "symmetry", "image"}
	for _, part := range form.Args() {
		if !slices.Contains(known, part.Head()) {
			unexpected(part, "a board", b.Reporter, known...)
		}
	}
}

func (b *boardBuilder) kill(form *sexp.Node) {
	for _, node := range b.names(form.Args(), "a position") {
		b.Killed[node.Text] = true
	}
}

func (b *boardBuilder) addGrid(form *sexp.Node) {
	if len(b.grids) == maxGrids {
		b.Errorf(form, "the board has too many grids: the limit is %d", maxGrids)
		return
	}
	g := b.grid(form)
	if g == nil {
		return
	}
	placed, named := placedGrid{g, make([]core.Cell, g.size)}, map[string]bool{}
	for i := range placed.cells {
		name, centre := g.position(i)
		if named[name] && !b.Killed[name] || name == "" || len(name) > sexp.MaxAtom || strings.ContainsAny(name, "();") || strings.ContainsFunc(name, unicode.IsControl) {
			b.Errorf(form, "the labels of this grid do not give each position a name of its own").Hintf("see `%.40s`", name)
			return
		}
		if i%g.layerSize() == 0 {
			b.layers++
		}
		centre.Layer, named[name] = b.layers, true
		placed.cells[i] = b.addCell(form, name, &centre)
	}
	b.grids = append(b.grids, placed)
}

func (b *boardBuilder) addPositions(form *sexp.Node) {
	for _, node := range b.lists(form.Args(), "a position and its rectangle, as in (a1 0 0 40 40)") {
		centre := b.rectangle(node)
		if isName(node.Items[0], "a position", b.Reporter) {
			b.addCell(node, node.Head(), &centre)
		}
	}
}

func (b *boardBuilder) addDummies(form *sexp.Node) {
	for _, node := range b.names(form.Args(), "a position") {
		cell := b.addCell(node, node.Text, nil)
		if int(cell) >= len(b.centres) {
			b.Dummies.Add(cell)
		}
	}
}

// addCell returns the cell of a position, or core.NoCell. A position that is
// declared again is drawn in the later place.
func (b *boardBuilder) addCell(at *sexp.Node, name string, centre *layout.Centre) core.Cell {
	cell, known := b.Cells[name]
	switch {
	case b.Killed[name]:
		return core.NoCell
	case known && centre != nil:
		b.centres[cell] = *centre
	case known:
	case len(b.Cells) == core.MaxCells:
		if !b.Failed() {
			b.Errorf(at, "the board has too many positions: the limit is %d", core.MaxCells)
		}
		return core.NoCell
	default:
		cell = core.Cell(len(b.Cells))
		b.Cells[name], b.Core.Points = cell, append(b.Core.Points, core.Point{Name: name, Hidden: centre == nil})
		if centre != nil {
			b.centres = append(b.centres, *centre)
		}
	}
	return cell
}
