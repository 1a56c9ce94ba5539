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
	// maxFullUnlinks bounds the forms that unlink whole positions, each of which
	// looks at every link.
	maxFullUnlinks = core.MaxCells
)

// direction returns the links of a direction, which it creates if need be. It
// returns nil if there are too many.
func (b *boardBuilder) direction(name *sexp.Node) []core.Cell {
	dir, known := b.dirs[name.Text]
	if !known && len(b.links) == maxDirections {
		b.Errorf(name, "the board has too many directions: the limit is %d", maxDirections)
		return nil
	}
	if !known {
		dir, b.dirs[name.Text] = core.Dir(len(b.links)), core.Dir(len(b.links))
		b.links = append(b.links, slices.Repeat([]core.Cell{core.NoCell}, len(b.Cells)))
		b.Core.Directions = append(b.Core.Directions, core.Direction{Name: name.Text})
	}
	return b.links[dir]
}

func (b *boardBuilder) linkGrids() {
	for _, g := range b.grids {
		for _, direction := range g.directions {
			links := b.direction(direction.name)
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
func (b *boardBuilder) link(form *sexp.Node) {
	args := form.Args()
	if len(args) == 0 || args[0].Kind != sexp.Atom {
		b.Errorf(form, "`links` needs the name of a direction").Hintf("write it like (links n (a1 a2) (a2 a3))")
		return
	}
	links := b.direction(args[0])
	for _, pair := range args[1:] {
		if len(pair.Items) != 2 {
			b.Errorf(pair, "a link is two positions in parentheses, not `%s`", pair)
			continue
		}
		from, hasFrom := b.CellAt(pair.Items[0], b.Reporter)
		if to, hasTo := b.CellAt(pair.Items[1], b.Reporter); hasFrom && hasTo && links != nil {
			links[from] = to
		} else if hasFrom && links != nil && !b.game.Legacy {
			// Positions are killed last, and so this link has replaced any other.
			links[from] = core.NoCell
		}
	}
}

// unlink reads `(unlink p (p q) (p dir))`.
func (b *boardBuilder) unlink(form *sexp.Node) {
	var isolated core.CellSet
	for _, node := range form.Args() {
		if node.Kind == sexp.List {
			b.unlinkPair(node)
		} else if cell, ok := b.CellAt(node, b.Reporter); ok {
			isolated.Add(cell)
		}
	}
	if isolated.Empty() {
		return
	}
	b.fullUnlinks++
	if b.fullUnlinks > maxFullUnlinks {
		b.Errorf(form, "the board has too many `unlink` forms: the limit is %d", maxFullUnlinks)
		return
	}
	for _, links := range b.links {
		for from, to := range links {
			if to != core.NoCell && (isolated.Has(core.Cell(from)) || isolated.Has(to)) {
				links[from] = core.NoCell
			}
		}
	}
}

func (b *boardBuilder) unlinkPair(pair *sexp.Node) {
	if len(pair.Items) != 2 {
		b.Errorf(pair, "`unlink` takes a position, two positions in parentheses, or a position and a direction, not `%s`", pair)
		return
	}
	from, ok := b.CellAt(pair.Items[0], b.Reporter)
	if !ok {
		return
	}
	_, isCell := b.Cells[pair.Items[1].Text]
	if dir, isDir := b.dirs[pair.Items[1].Text]; isDir && !isCell {
		b.links[dir][from] = core.NoCell
	} else if to, ok := b.CellAt(pair.Items[1], b.Reporter); ok {
		for _, links := range b.links {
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
func (b *boardBuilder) finishDirections() {
	directions := b.Core.Directions
	// unpaired holds the directions that await an opposite, by the links it needs.
	unpaired := map[string][]core.Dir{}
	reversed := make([][][]core.Cell, len(directions))
	for i, links := range b.links {
		dir, direction := core.Dir(i), &directions[i]
		direction.Links, reversed[i] = adjacency(links)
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
	for i := range b.links {
		if directions[i].Opposite == core.NoDir {
			directions[i].Opposite = core.Dir(len(directions))
			directions = append(directions, core.Direction{Name: "opposite " + directions[i].Name, Opposite: core.Dir(i), Links: reversed[i]})
		}
	}
	b.Core.Directions = directions
}

// adjacency returns a direction's links as lists, and their reverse.
func adjacency(links []core.Cell) (forward, backward [][]core.Cell) {
	forward, backward = make([][]core.Cell, len(links)), make([][]core.Cell, len(links))
	for from, to := range links {
		if to != core.NoCell {
			forward[from], backward[to] = []core.Cell{to}, append(backward[to], core.Cell(from))
		}
	}
	return forward, backward
}
