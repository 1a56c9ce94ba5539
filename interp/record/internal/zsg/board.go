package zsg

import (
	"fmt"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/walker"
)

// board is the pieces as some lines of a save leave them.
type board struct {
	symbolTable
	pieces []core.PieceID
	// ambiguous holds the cells on which the order of a line's effects matters,
	// and flipped those that hold some other player's piece, of three or more.
	ambiguous, flipped core.CellSet
	// segments and attributes tell apart moves that give the same pieces.
	segments   []segment
	attributes []effect
}

func (t symbolTable) boardOf(pos *core.Position) board {
	return board{symbolTable: t, pieces: pos.Cells}
}

// after returns the board that a delta leaves.
func (b board) after(d delta) (board, error) {
	before := b.pieces
	b.pieces, b.segments = slices.Clone(before), slices.Concat(b.segments, d.segments)
	for _, seg := range d.segments {
		if piece := before[seg.from]; piece == core.NoPiece || b.prog.Pieces[piece].Name != seg.kind {
			return b, fmt.Errorf("there is no %s on %s", seg.kind, b.prog.Board.Points[seg.from].Name)
		}
		b.pieces[seg.from] = core.NoPiece
	}
	var landed, touched core.CellSet
	for _, seg := range d.segments {
		b.pieces[seg.to] = before[seg.from]
		landed.Add(seg.to)
	}
	for _, e := range d.effects {
		if e.op == create || e.op == capture {
			if touched.Has(e.cell) || e.op == capture && landed.Has(e.cell) {
				b.ambiguous.Add(e.cell)
			}
			touched.Add(e.cell)
		}
		b.apply(e)
	}
	return b, nil
}

func (b *board) apply(e effect) {
	here := &b.pieces[e.cell]
	switch {
	case e.op == create:
		*here = b.piece(e.owner, e.kind)
	case e.op == setAttribute:
		b.attributes = append(slices.Clip(b.attributes), e)
	case e.op == capture || *here == core.NoPiece:
		*here = core.NoPiece
	case e.op == changeType:
		*here = b.piece(b.prog.Pieces[*here].Owner, e.kind)
	case e.op == changeOwner:
		*here = b.piece(e.owner, b.prog.Pieces[*here].Name)
	case len(b.prog.Players) == 2:
		*here = b.piece(1-b.prog.Pieces[*here].Owner, b.prog.Pieces[*here].Name)
	default:
		b.flipped.Add(e.cell)
	}
}

// matches reports whether a position has the board's pieces.
func (b board) matches(pos *core.Position) bool {
	for c, piece := range pos.Cells {
		own, cell := b.pieces[c], core.Cell(c)
		switch {
		case b.ambiguous.Has(cell):
		case b.flipped.Has(cell) && piece != core.NoPiece && own != core.NoPiece && b.prog.Pieces[piece].Name == b.prog.Pieces[own].Name:
		case piece != own:
			return false
		}
	}
	return true
}

// distance counts the ways in which a move that matches differs from the save.
func (b board) distance(move *walker.Move) (distance int) {
	unmatched := slices.Clone(b.segments)
	for _, s := range move.Steps() {
		if s.Kind != walker.Landed {
			continue
		}
		if i := slices.IndexFunc(unmatched, func(seg segment) bool { return seg.from == s.From && seg.to == s.To }); i >= 0 {
			unmatched = slices.Delete(unmatched, i, i+1)
		} else {
			distance++
		}
	}
	for c := range b.ambiguous.Cells() {
		if move.After.Cells[c] != b.pieces[c] {
			distance++
		}
	}
	// A save numbers the attributes in an order of its own, so any will do.
	for _, e := range b.attributes {
		agrees := false
		for m, marker := range b.prog.Markers {
			agrees = agrees || marker.Lifetime == core.Carried && move.After.Marks[m].Has(e.cell) == e.value
		}
		if !agrees {
			distance++
		}
	}
	return distance + len(unmatched)
}
