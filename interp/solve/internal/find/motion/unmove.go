package motion

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// Unmover generates unmoves. It never changes.
type Unmover struct {
	turns    []Turn
	material Material
	players  []core.Player
	// lines holds each player's lines.
	lines [][]reversedLine
}

// reversedLine is a line whose moves are one of its legs or, if it chains, several.
type reversedLine struct {
	piece  core.PieceID
	chains bool
	legs   []reversedLeg
}

// reversedLeg is a leg, laid out for walking backwards.
type reversedLeg struct {
	put *core.Put
	// unmoves says, for each cell, how the leg may have ended there.
	unmoves [][]unmove
}

// unmove is one way of having come to a cell.
type unmove struct {
	from core.Cell
	// replaced is what the cell may have held.
	replaced Contents
	// victims is what may have been captured on the cell over, which is core.NoCell
	// if the leg does not jump.
	over    core.Cell
	victims Contents
}

// Unmover returns a way to take back the moves of games that begin at a
// position. It is nil unless every move only steps, slides, jumps or drops.
func (a *Analysis) Unmover(from *core.Position) *Unmover {
	if !a.Program.PiecesOnly() || a.Program.Seats() > 2 || a.refills(a.Anything()) {
		return nil
	}
	u := &Unmover{turns: a.Turns(from), material: a.Material(from), players: a.Program.Players}
	u.lines = make([][]reversedLine, a.Program.Seats())
	for _, line := range a.Lines {
		chains, rest := line.AfterLegs()
		onlyEndsTurn := !core.EffectsOf(core.Sequence{Steps: rest}).Has(core.Writes &^ (core.WritesTurn | core.WritesLabel))
		if !line.Setwise || line.Floods || !onlyEndsTurn {
			return nil
		}
		reversed := reversedLine{piece: line.Piece, chains: chains}
		for _, leg := range line.Legs {
			reversed.legs = append(reversed.legs, a.reverse(a.bounds(leg)))
		}
		u.lines[a.owner(line)] = append(u.lines[a.owner(line)], reversed)
	}
	return u
}

func (a *Analysis) reverse(b legBounds) reversedLeg {
	r := reversedLeg{put: b.Put, unmoves: make([][]unmove, len(b.board.Points))}
	for to := range b.landings.Anywhere().Cells() {
		replaced := a.contentsOn(b.landings, core.SetOf(to))
		add := func(origins core.CellSet, over core.Cell, victims Contents) {
			for from := range origins.Cells() {
				r.unmoves[to] = append(r.unmoves[to], unmove{from, replaced, over, victims})
			}
		}
		switch jump := slices.IndexFunc(b.Hops, func(h plan.Hop) bool { return h.Capture }); {
		case b.Put != nil:
			r.unmoves[to] = []unmove{{}}
		case jump < 0:
			add(b.origins(to), core.NoCell, 0)
		default:
			for over := range b.back(core.SetOf(to), jump+1, len(b.Hops)).Cells() {
				add(b.back(core.SetOf(over), 0, jump+1), over, a.contentsOn(b.hops[jump], core.SetOf(over)))
			}
		}
	}
	return r
}

// Predecessors calls visit with every position from which a move leads to pos, and
// with others from which none does: the move generator must tell them apart.
// It changes pos while it runs, and visit must not keep it. It stops if visit
// returns false.
func (u *Unmover) Predecessors(pos *core.Position, visit func(*core.Position) bool) {
	now := Turn{pos.Turn, pos.Last}
	move := unmoving{Unmover: u, pos: pos, counts: pos.PieceCounts(), visit: visit}
	for _, turn := range u.turns {
		if !slices.Contains(u.turns, Turn{now.Next, turn.Next}) {
			continue
		}
		pos.Turn, pos.Last = turn.Next, turn.Last
		if u.players[turn.Next].Pass != nil {
			move.report()
		}
		for _, reversed := range u.lines[turn.Next] {
			for cell := range pos.Cells {
				move.undo(reversed, core.Cell(cell))
			}
		}
	}
	pos.Turn, pos.Last = now.Next, now.Last
}

// unmoving is a position whose last move is being taken back.
type unmoving struct {
	*Unmover
	pos     *core.Position
	counts  []int
	visit   func(*core.Position) bool
	stopped bool
}

func (u *unmoving) report() { u.stopped = u.stopped || !u.visit(u.pos) }

// undo takes back each leg of a line that may have ended on a cell.
func (u *unmoving) undo(reversed reversedLine, to core.Cell) {
	piece := u.pos.Cells[to]
	for _, leg := range reversed.legs {
		for _, step := range leg.unmoves[to] {
			switch {
			case u.stopped:
			case leg.put != nil:
				u.undrop(*leg.put, to)
			case piece == reversed.piece && u.pos.Cells[step.from] == core.NoPiece:
				u.pos.Cells[to], u.pos.Cells[step.from] = core.NoPiece, piece
				u.restore(to, step.replaced, func() { u.unjump(reversed, step) })
				u.pos.Cells[to], u.pos.Cells[step.from] = piece, core.NoPiece
			}
		}
	}
}

// unjump puts back what an unmove jumped, and goes on back along a chain.
func (u *unmoving) unjump(reversed reversedLine, step unmove) {
	goOn := func() {
		u.report()
		if reversed.chains {
			u.undo(reversed, step.from)
		}
	}
	if step.over == core.NoCell {
		goOn()
	} else {
		u.restore(step.over, step.victims, goOn)
	}
}

// restore calls then with each of some contents on a cell, if that is empty and
// the material allows one more.
func (u *unmoving) restore(cell core.Cell, contents Contents, then func()) {
	if u.pos.Cells[cell] != core.NoPiece {
		return
	}
	for piece := range contents.All() {
		if piece == core.NoPiece {
			then()
		} else if u.counts[piece] < u.material.Board[piece].Most {
			u.pos.Cells[cell] = piece
			u.counts[piece]++
			then()
			u.counts[piece]--
			u.pos.Cells[cell] = core.NoPiece
		}
	}
}

// undrop takes back the placing of a piece.
func (u *unmoving) undrop(put core.Put, cell core.Cell) {
	if u.pos.Cells[cell] != put.Piece {
		return
	}
	hand := &u.pos.Hands[put.Piece]
	held := *hand
	if put.FromHand && held != core.Unlimited {
		*hand++
	}
	u.pos.Cells[cell] = core.NoPiece
	if u.material.Hand[put.Piece].Has(*hand) {
		u.report()
	}
	u.pos.Cells[cell], *hand = put.Piece, held
}
