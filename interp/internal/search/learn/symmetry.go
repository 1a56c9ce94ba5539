package learn

import (
	"context"
	"maps"
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/internal/xslices"
	"github.com/roka-games/roka/interp/internal/automorphism"
	"github.com/roka-games/roka/interp/internal/engine"
)

// maxSymmetries covers a cube, with a change of sides.
const maxSymmetries = 96

// symmetry takes each position to another that is worth the same.
type symmetry struct {
	// Cells has the image of each cell.
	Cells []core.Cell `json:"cells"`
	// Seats is how many places each player moves on by.
	Seats int `json:"seats"`
}

// symmetries returns the board's isometries and automorphisms, each with any rotation of the seats, that
// agree with the rules. The identity comes first. They are tested and not proved, since
// a false one only weakens the evaluation.
func (g *Game) symmetries(ctx context.Context, surveyed []*core.Position) []symmetry {
	found := []symmetry{{Cells: xslices.Iota[core.Cell](g.cells())}}
	candidates := slices.Concat(automorphism.Isometries(g.prog.Board), automorphism.Of(g.prog.Board))
	for i, cells := range candidates {
		if slices.ContainsFunc(candidates[:i], func(earlier []core.Cell) bool { return slices.Equal(earlier, cells) }) {
			continue
		}
		for seats := range g.seats {
			s := symmetry{cells, seats}
			if (i > 0 || seats > 0) && len(found) < maxSymmetries && g.hasPiecesFor(s) && g.keepsConstants(s, found[0]) && g.keepsPlay(ctx, s, surveyed) {
				found = append(found, s)
			}
		}
	}
	return found
}

func (g *Game) playerImage(s symmetry, player core.PlayerID) core.PlayerID {
	if player == core.NoPlayer || int(player) >= g.seats {
		return player
	}
	return g.seat(player, s.Seats)
}

// pieceImage returns the piece that has the same place among those of the owner's image,
// or NoPiece.
func (g *Game) pieceImage(s symmetry, piece core.PieceID) core.PieceID {
	owner := g.prog.Pieces[piece].Owner
	own, others := g.prog.PiecesOf(owner), g.prog.PiecesOf(g.playerImage(s, owner))
	if len(own) != len(others) {
		return core.NoPiece
	}
	return others[slices.Index(own, piece)]
}

func (g *Game) pieceImages(s symmetry) []core.PieceID {
	return xslices.Map(xslices.Iota[core.PieceID](len(g.prog.Pieces)), func(p core.PieceID) core.PieceID { return g.pieceImage(s, p) })
}

func (g *Game) hasPiecesFor(s symmetry) bool { return !slices.Contains(g.pieceImages(s), core.NoPiece) }

// indexImage returns the image of an index into a counter's values.
func (g *Game) indexImage(s symmetry, counter core.CounterID, index int) int {
	switch g.prog.Counters[counter].Scope {
	case core.PerCell:
		return int(s.Cells[index])
	case core.PerPlayer:
		return int(g.playerImage(s, core.PlayerID(index)))
	default:
		return index
	}
}

func (s symmetry) ofSet(cells core.CellSet) (image core.CellSet) {
	for cell := range cells.Cells() {
		image.Add(s.Cells[cell])
	}
	return image
}

// keepsConstants reports whether each seat's goals name the cells and numbers that those of
// its image do. Random games may never meet a goal.
func (g *Game) keepsConstants(s, identity symmetry) bool {
	type constant struct {
		cells  core.CellSet
		number core.Literal
	}
	constants := func(seat core.PlayerID, s symmetry) map[constant]bool {
		named := map[constant]bool{}
		for _, goal := range g.prog.Players[seat].Goals {
			core.Each(goal.When, func(c core.Constant) { named[constant{cells: s.ofSet(c.Cells)}] = true })
			core.Each(goal.When, func(n core.Literal) { named[constant{number: n}] = true })
		}
		return named
	}
	for seat := range core.PlayerID(g.seats) {
		if !maps.Equal(constants(seat, s), constants(g.playerImage(s, seat), identity)) {
			return false
		}
	}
	return true
}

// keepsPlay reports whether some positions have the results and the moves of their
// images. It is false if the context ends.
func (g *Game) keepsPlay(ctx context.Context, s symmetry, positions []*core.Position) bool {
	m, image, pieces := g.start.Clone(), g.start.Clone(), g.pieceImages(s)
	for i, pos := range positions {
		if ctx.Err() != nil || m.Load(pos) != nil || image.Load(g.positionImage(s, pieces, pos)) != nil {
			return false
		}
		moves := m.AppendMoves(nil)
		if len(moves) != image.CountMoves() || m.Result().Over && g.playerImage(s, m.Result().Winner) != image.Result().Winner {
			return false
		}
		if i%moveStride == 0 && len(moves) > 0 && m.Play(moves[i%len(moves)]) == nil && !reaches(image, g.positionImage(s, pieces, m.Position())) {
			return false
		}
	}
	return true
}

// moveStride is one in how many positions have the image of a move looked for.
const moveStride = 50

// reaches reports whether some move leaves the pieces as they are in a position.
func reaches(m engine.Machine, pos *core.Position) bool {
	return slices.ContainsFunc(m.AppendMoves(nil), func(move engine.Move) bool {
		if m.Play(move) != nil {
			return false
		}
		defer m.Undo()
		return m.Position().Equal(pos, core.CellsField|core.StacksField|core.HandsField|core.TurnField)
	})
}

func (g *Game) positionImage(s symmetry, pieces []core.PieceID, pos *core.Position) *core.Position {
	image := pos.Clone()
	image.Turn, image.Last, image.Out = g.playerImage(s, pos.Turn), g.playerImage(s, pos.Last), 0
	for seat := range core.PlayerID(g.seats) {
		if pos.Out.Has(seat) {
			image.Out = image.Out.With(g.playerImage(s, seat))
		}
	}
	for cell, to := range s.Cells {
		image.SetStack(to, xslices.Map(pos.Stack(core.Cell(cell)), func(p core.PieceID) core.PieceID { return pieces[p] }))
	}
	for piece, to := range pieces {
		image.Hands[to] = pos.Hands[piece]
	}
	image.Marks = xslices.Map(pos.Marks, s.ofSet)
	for id, values := range pos.Counters {
		for index, value := range values {
			image.Counters[id][g.indexImage(s, core.CounterID(id), index)] = value
		}
	}
	return image
}
