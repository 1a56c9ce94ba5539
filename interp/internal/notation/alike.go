package notation

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/view"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp/internal/engine/walker"
)

// maxAddedParts is the most parts that one distinction adds to a move. Past it, a number is easier.
const maxAddedParts = 6

// Spellings are the texts of a position's legal moves. No two in a list are equal.
type Spellings struct {
	Texts []string
	// Numbered has a number, as in a1-a2/3, wherever Texts has a distinction. Saved games
	// hold these, so they must never change.
	Numbered []string
	// parts are those of the Texts.
	parts [][]part
}

// EndsInNumber reports whether a typed move may be one of the Numbered.
var EndsInNumber = regexp.MustCompile(`/\d+\W*$`).MatchString

// distinction returns, for each of some moves that look alike, parts to add to its text.
type distinction func(prog *core.Program, moves []*walker.Move) [][]part

// distinctions are tried in order, each on the moves that still look alike.
var distinctions = []distinction{picks, shifts, counts, changedPieces, kinds, changedCells}

// Spell returns the texts of the legal moves of a position.
func Spell(prog *core.Program, moves []walker.Move) Spellings {
	d := distinguisher{prog, moves, make([][]part, len(moves)), make([]string, len(moves))}
	for i := range moves {
		d.extend(i, partsOf(prog, &moves[i]))
	}
	all := xslices.Iota[int](len(moves))
	if prog.SpellsSideEffects {
		for _, group := range d.alike(all) {
			d.apply(changedPieces, group, true)
		}
	}
	groups := d.alike(all)
	if groups == nil {
		return Spellings{d.texts, d.texts, d.parts}
	}
	numbered, before := numberAlike(slices.Clone(d.texts)), slices.Clone(d.parts)
	for _, group := range groups {
		d.distinguish(group, distinctions)
	}
	// A move keeps its number if another has its text in either list.
	uses := map[string]int{}
	for _, text := range slices.Concat(d.texts, numbered) {
		uses[text]++
	}
	for i, text := range d.texts {
		if uses[text] > 1 {
			d.texts[i], d.parts[i] = numbered[i], before[i]
		}
	}
	return Spellings{d.texts, numbered, d.parts}
}

// numberAlike adds a number to each text that is not unique.
func numberAlike(texts []string) []string {
	alike, numbered := make(map[string]int, len(texts)), map[string]int{}
	for _, text := range texts {
		alike[text]++
	}
	for i, text := range texts {
		if alike[text] > 1 {
			numbered[text]++
			texts[i] = fmt.Sprintf("%s/%d", text, numbered[text])
		}
	}
	return texts
}

// distinguisher adds parts to the texts of some moves. A group is a list of their indexes.
type distinguisher struct {
	prog  *core.Program
	moves []walker.Move
	parts [][]part
	texts []string
}

func (d *distinguisher) extend(i int, parts []part) {
	d.parts[i] = slices.Concat(d.parts[i], parts)
	d.texts[i] = textOf(d.prog, &d.moves[i], d.parts[i])
}

// alike returns the groups, within one, of several moves with the same text.
func (d *distinguisher) alike(group []int) (groups [][]int) {
	byText := make(map[string][]int, len(group))
	for _, i := range group {
		byText[d.texts[i]] = append(byText[d.texts[i]], i)
	}
	for _, group := range byText {
		if len(group) > 1 {
			groups = append(groups, group)
		}
	}
	return groups
}

func (d *distinguisher) distinguish(group []int, distinctions []distinction) {
	if len(distinctions) == 0 {
		return
	}
	d.apply(distinctions[0], group, false)
	for _, group := range d.alike(group) {
		d.distinguish(group, distinctions[1:])
	}
}

// apply adds the parts of a distinction unless they are too many or, without always, all the same.
func (d *distinguisher) apply(distinguish distinction, group []int, always bool) {
	added := distinguish(d.prog, xslices.Map(group, func(i int) *walker.Move { return &d.moves[i] }))
	sameText := func(a, b part) bool { return a.sign == b.sign && a.cell == b.cell && a.label == b.label }
	differ := slices.ContainsFunc(added, func(parts []part) bool { return !slices.EqualFunc(parts, added[0], sameText) })
	if (differ || always) && !slices.ContainsFunc(added, func(parts []part) bool { return len(parts) > maxAddedParts }) {
		for n, i := range group {
			d.extend(i, added[n])
		}
	}
}

// picks names the cells that a move picks, and that the others do not all pick.
func picks(_ *core.Program, moves []*walker.Move) [][]part {
	pickers := map[core.Cell]int{}
	all := xslices.Map(moves, func(move *walker.Move) (parts []part) {
		var picked core.CellSet
		for i, step := range move.Steps() {
			if step.Kind == walker.Picked {
				parts = append(parts, part{sign: ":", act: view.Point, cell: step.To, step: i})
				picked.Add(step.To)
			}
		}
		for cell := range picked.Cells() {
			pickers[cell]++
		}
		return parts
	})
	return xslices.Map(all, func(parts []part) []part {
		return slices.DeleteFunc(parts, func(p part) bool { return pickers[p.cell] == len(moves) })
	})
}

func shifts(_ *core.Program, moves []*walker.Move) [][]part { return xslices.Map(moves, firstShift) }

// changedPieces names the cells that a move empties and then those that it fills, other than
// by leaving them or ending there, if the moves do not all leave them alike.
func changedPieces(_ *core.Program, moves []*walker.Move) [][]part {
	cells := differingCells(moves, sameTop)
	return xslices.Map(moves, func(move *walker.Move) []part {
		var emptied, filled []part
		for cell := range cells.Cells() {
			before, after := move.Before.Cells[cell], move.After.Cells[cell]
			if cell == move.Route.From {
				before = core.NoPiece
			}
			switch {
			case before == after || cell == move.Route.To:
			case after == core.NoPiece:
				emptied = append(emptied, part{sign: ",", cell: cell, act: view.Point, step: noStep})
			default:
				filled = append(filled, part{sign: "@", cell: cell, act: view.Drop, step: noStep})
			}
		}
		return append(emptied, filled...)
	})
}

// kinds names the kind that a move leaves on each cell that the moves do not all leave alike.
func kinds(prog *core.Program, moves []*walker.Move) [][]part {
	cells := differingCells(moves, sameTop)
	return xslices.Map(moves, func(move *walker.Move) (parts []part) {
		for cell := range cells.Cells() {
			if piece := move.After.Cells[cell]; piece != core.NoPiece {
				parts = append(parts, labelPart(prog.Pieces[piece].Name, "", noStep))
			}
		}
		return parts
	})
}

// counts says how many pieces each landing stacks.
func counts(_ *core.Program, moves []*walker.Move) [][]part {
	return xslices.Map(moves, func(move *walker.Move) (parts []part) {
		for _, step := range move.Steps() {
			if step.Count > 0 {
				parts = append(parts, labelPart(strconv.Itoa(step.Count), "pieces", noStep))
			}
		}
		return parts
	})
}

// changedCells names the cells whose stack, marks or counters a move changes, if the moves do
// not all leave them alike.
func changedCells(prog *core.Program, moves []*walker.Move) [][]part {
	same := func(a, b *core.Position, cell core.Cell) bool {
		for id, counter := range prog.Counters {
			if counter.Scope == core.PerCell && a.Counters[id][cell] != b.Counters[id][cell] {
				return false
			}
		}
		return slices.Equal(a.Stack(cell), b.Stack(cell)) &&
			slices.EqualFunc(a.Marks, b.Marks, func(a, b core.CellSet) bool { return a.Has(cell) == b.Has(cell) })
	}
	cells := differingCells(moves, same)
	return xslices.Map(moves, func(move *walker.Move) (parts []part) {
		for cell := range cells.Cells() {
			if !same(move.Before, move.After, cell) {
				parts = append(parts, part{sign: ":", act: view.Point, cell: cell, step: noStep})
			}
		}
		return parts
	})
}

func sameTop(a, b *core.Position, cell core.Cell) bool { return a.Cells[cell] == b.Cells[cell] }

// differingCells returns the cells that some moves do not all leave the same.
func differingCells(moves []*walker.Move, same func(a, b *core.Position, cell core.Cell) bool) (cells core.CellSet) {
	if slices.ContainsFunc(moves, func(move *walker.Move) bool { return move.Line == nil }) {
		return cells // A pass has no position before it.
	}
	for _, move := range moves[1:] {
		for cell := range core.Cell(len(move.After.Cells)) {
			if !same(moves[0].After, move.After, cell) {
				cells.Add(cell)
			}
		}
	}
	return cells
}
