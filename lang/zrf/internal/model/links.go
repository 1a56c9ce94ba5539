package model

import (
	"fmt"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/lang/zrf/internal/sexp"
)

const (
	// maxDirections bounds the memory of a board. Boards with no grid may name a
	// direction for each kind of leap, and then need a hundred or so.
	maxDirections = 500
	// maxSweeps bounds the forms that unlink whole positions, each of which looks
	// at every link.
	maxSweeps = core.MaxCells
)

// direction returns the links of a direction, which it creates if need be. It
// returns nil if there are too many.
func (d *draft) direction(name *sexp.Node) []core.Cell {
	dir, known := d.dirs[name.Text]
	if !known && len(d.links) == maxDirections {
		d.Errorf(name, "the board has too many directions: the limit is %d", maxDirections)
		return nil
	}
	if !known {
		dir, d.dirs[name.Text] = core.Dir(len(d.links)), core.Dir(len(d.links))
		d.links = append(d.links, slices.Repeat([]core.Cell{core.NoCell}, len(d.cells)))
		d.Core.Directions = append(d.Core.Directions, core.Direction{Name: name.Text})
	}
	return d.links[dir]
}

func (d *draft) linkGrids() {
	for _, g := range d.grids {
		for _, direction := range g.directions {
			links := d.direction(direction.name)
			if links == nil {
				return
			}
			for i, from := range g.cells {
				if from == core.NoCell {
					continue
				}
				if to, ok := g.step(i, direction.offsets); ok {
					links[from] = g.cells[to]
				}
			}
		}
	}
}

// link reads `(links n (a1 a2) (a2 a3))`.
func (d *draft) link(form *sexp.Node) {
	args := form.Args()
	if len(args) == 0 || args[0].Kind != sexp.Atom {
		d.Errorf(form, "`links` needs the name of a direction").Hintf("write it like (links n (a1 a2) (a2 a3))")
		return
	}
	links := d.direction(args[0])
	for _, pair := range args[1:] {
		if len(pair.Items) != 2 {
			d.Errorf(pair, "a link is two positions in parentheses, not `%s`", pair)
			continue
		}
		from, hasFrom := d.CellAt(pair.Items[0], d.Reporter)
		if to, hasTo := d.CellAt(pair.Items[1], d.Reporter); hasFrom && hasTo && links != nil {
			links[from] = to
		}
	}
}

// unlink reads `(unlink p (p q) (p dir))`.
func (d *draft) unlink(form *sexp.Node) {
	var isolated core.CellSet
	for _, node := range form.Args() {
		if node.Kind == sexp.List {
			d.unlinkPair(node)
		} else if cell, ok := d.CellAt(node, d.Reporter); ok {
			isolated.Add(cell)
		}
	}
	if isolated.Empty() {
		return
	}
	if d.sweeps++; d.sweeps > maxSweeps {
		d.Errorf(form, "the board has too many `unlink` forms: the limit is %d", maxSweeps)
		return
	}
	for _, links := range d.links {
		for from, to := range links {
			if to != core.NoCell && (isolated.Has(core.Cell(from)) || isolated.Has(to)) {
				links[from] = core.NoCell
			}
		}
	}
}

func (d *draft) unlinkPair(pair *sexp.Node) {
	if len(pair.Items) != 2 {
		d.Errorf(pair, "`unlink` takes a position, two positions in parentheses, or a position and a direction, not `%s`", pair)
		return
	}
	from, ok := d.CellAt(pair.Items[0], d.Reporter)
	if !ok {
		return
	}
	_, isCell := d.cells[pair.Items[1].Text]
	if dir, isDir := d.dirs[pair.Items[1].Text]; isDir && !isCell {
		d.links[dir][from] = core.NoCell
	} else if to, ok := d.CellAt(pair.Items[1], d.Reporter); ok {
		for _, links := range d.links {
			if links[from] == to {
				links[from] = core.NoCell
			}
			if links[to] == from {
				links[to] = core.NoCell
			}
		}
	}
}

// finishDirections writes the links into the board, and pairs each direction
// with one that reverses it, which it adds if the file has none.
func (d *draft) finishDirections() {
	directions := d.Core.Directions
	// unpaired holds the directions that await an opposite, by the links it needs.
	unpaired := map[string][]core.Dir{}
	reversed := make([][][]core.Cell, len(directions))
	for i, links := range d.links {
		dir, direction := core.Dir(i), &directions[i]
		direction.Links, reversed[i] = bothWays(links)
		own, wanted := fmt.Sprint(direction.Links), fmt.Sprint(reversed[i])
		switch waiting := unpaired[own]; {
		case own == wanted:
			direction.Opposite = dir
		case len(waiting) > 0:
			direction.Opposite, directions[waiting[0]].Opposite, unpaired[own] = waiting[0], dir, waiting[1:]
		default:
			direction.Opposite, unpaired[wanted] = core.NoDir, append(unpaired[wanted], dir)
		}
	}
	for i := range d.links {
		if directions[i].Opposite == core.NoDir {
			directions[i].Opposite = core.Dir(len(directions))
			directions = append(directions, core.Direction{Name: "opposite " + directions[i].Name, Opposite: core.Dir(i), Links: reversed[i]})
		}
	}
	d.Core.Directions = directions
}

func bothWays(links []core.Cell) (forward, backward [][]core.Cell) {
	forward, backward = make([][]core.Cell, len(links)), make([][]core.Cell, len(links))
	for from, to := range links {
		if to != core.NoCell {
			forward[from], backward[to] = []core.Cell{to}, append(backward[to], core.Cell(from))
		}
	}
	return forward, backward
}
