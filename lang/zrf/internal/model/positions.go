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

// draft is a board being read.
type draft struct {
	*reader
	*Board
	// spots says where the file draws each cell. The dummies have none, and
	// come after the rest.
	spots  []layout.Spot
	layers int
	grids  []placedGrid
	// links holds, for each direction, where it leads from each cell.
	links  [][]core.Cell
	sweeps int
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
	d := draft{reader: r, Board: &Board{
		Core: new(core.Board), Killed: map[string]bool{}, cells: map[string]core.Cell{}, dirs: map[string]core.Dir{},
		zones: map[string][]core.CellSet{}, symmetry: map[playerDir]core.Dir{},
	}}
	r.game.Board = d.Board
	each := func(readers map[string]func(*sexp.Node)) {
		for _, part := range form.Args() {
			if read := readers[part.Head()]; read != nil && !r.Full() {
				read(part)
			}
		}
	}
	d.checkParts(form)
	each(map[string]func(*sexp.Node){"kill-positions": d.kill})
	each(map[string]func(*sexp.Node){"grid": d.addGrid, "positions": d.addPositions})
	if len(d.spots) == 0 && !r.Failed() {
		r.Errorf(form, "the board has no positions")
	}
	each(map[string]func(*sexp.Node){"dummy": d.addDummies})
	if r.Failed() {
		return
	}
	d.linkGrids()
	each(map[string]func(*sexp.Node){"links": d.link, "unlink": d.unlink})
	each(map[string]func(*sexp.Node){"zone": d.addZone, "symmetry": d.addSymmetry})
	if !r.Failed() {
		d.finishDirections()
		layout.Arrange(d.Core, d.spots)
	}
}

func (d *draft) checkParts(form *sexp.Node) {
	known := []string{"grid", "positions", "dummy", "kill-positions", "links", "unlink", "zone", "symmetry", "image"}
	for _, part := range form.Args() {
		if !slices.Contains(known, part.Head()) {
			unexpected(part, "a board", d.Reporter, known...)
		}
	}
}

func (d *draft) kill(form *sexp.Node) {
	for _, node := range d.names(form.Args(), "a position") {
		d.Killed[node.Text] = true
	}
}

func (d *draft) addGrid(form *sexp.Node) {
	if len(d.grids) == maxGrids {
		d.Errorf(form, "the board has too many grids: the limit is %d", maxGrids)
		return
	}
	g := d.grid(form)
	if g == nil {
		return
	}
	placed, named := placedGrid{g, make([]core.Cell, g.size)}, map[string]bool{}
	for i := range placed.cells {
		name, spot := g.position(i)
		if named[name] && !d.Killed[name] || name == "" || len(name) > sexp.MaxAtom || strings.ContainsAny(name, "();") || strings.ContainsFunc(name, unicode.IsControl) {
			d.Errorf(form, "the labels of this grid do not give each position a name of its own").Hintf("see `%.40s`", name)
			return
		}
		if i%g.layerSize() == 0 {
			d.layers++
		}
		spot.Layer, named[name] = d.layers, true
		placed.cells[i] = d.addCell(form, name, &spot)
	}
	d.grids = append(d.grids, placed)
}

func (d *draft) addPositions(form *sexp.Node) {
	for _, node := range d.lists(form.Args(), "a position and its rectangle, as in (a1 0 0 40 40)") {
		if spot := d.rectangle(node); isName(node.Items[0], "a position", d.Reporter) {
			d.addCell(node, node.Head(), &spot)
		}
	}
}

func (d *draft) addDummies(form *sexp.Node) {
	for _, node := range d.names(form.Args(), "a position") {
		if cell := d.addCell(node, node.Text, nil); int(cell) >= len(d.spots) {
			d.Dummies.Add(cell)
		}
	}
}

// addCell returns the cell of a position, or core.NoCell. A position that is
// declared again is drawn in the later place.
func (d *draft) addCell(at *sexp.Node, name string, spot *layout.Spot) core.Cell {
	cell, known := d.cells[name]
	switch {
	case d.Killed[name]:
		return core.NoCell
	case known && spot != nil:
		d.spots[cell] = *spot
	case known:
	case len(d.cells) == core.MaxCells:
		if !d.Failed() {
			d.Errorf(at, "the board has too many positions: the limit is %d", core.MaxCells)
		}
		return core.NoCell
	default:
		cell = core.Cell(len(d.cells))
		d.cells[name], d.Core.Points = cell, append(d.Core.Points, core.Point{Name: name, Hidden: spot == nil})
		if spot != nil {
			d.spots = append(d.spots, *spot)
		}
	}
	return cell
}
