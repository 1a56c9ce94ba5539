package motion

import (
	"slices"

	"github.com/roka-games/roka/internal/core"
	"github.com/roka-games/roka/interp/internal/engine/plan"
)

// Retractor takes moves back. It never changes.
type Retractor struct {
	turns  []Turn
	stock  Stock
	passes core.PlayerSet
	// ways holds each player's ways to move.
	ways [][]way
}

// way is a line whose moves are one of its legs or, if it chains, several.
type way struct {
	piece  core.PieceID
	chains bool
	legs   []retraction
}

// retraction is a leg, laid out for walking backwards.
type retraction struct {
	put *core.Put
	// steps says, for each cell, how the leg may have ended there.
	steps [][]step
}

// step is one way of having come to a cell.
type step struct {
	from core.Cell
	// replaced is what the cell may have held.
	replaced Contents
	// prey is what may have been captured on the cell over, which is core.NoCell
	// if the leg does not jump.
	over core.Cell
	prey Contents
}

// Retractor returns a way to take back the moves of games that begin at a
// position. It is nil unless every move only steps, slides, jumps or drops.
func (s *Survey) Retractor(from *core.Position) *Retractor {
	if !s.Plain() || s.Program.Seats() > 2 || s.refills(s.Anything()) {
		return nil
	}
	r := &Retractor{turns: s.Turns(from), stock: s.Stock(from), ways: make([][]way, s.Program.Seats())}
	for _, line := range s.Lines {
		chains, rest := line.AfterLegs()
		if !line.Setwise || line.Floods || !onlyHandsOn(rest) {
			return nil
		}
		w := way{piece: line.Piece, chains: chains}
		for _, leg := range line.Legs {
			w.legs = append(w.legs, s.retraction(s.track(leg)))
		}
		r.ways[s.owner(line)] = append(r.ways[s.owner(line)], w)
	}
	for id, player := range s.Program.Players {
		if player.Pass != nil {
			r.passes = r.passes.With(core.PlayerID(id))
		}
	}
	return r
}

// onlyHandsOn reports whether some steps change nothing but whose turn it is.
func onlyHandsOn(steps []core.Action) bool {
	return !core.Any(core.Sequence{Steps: steps}, func(n core.Node) bool {
		switch n.(type) {
		case core.Sequence, core.If, core.Check, core.Again, core.Label:
			return false
		}
		_, acts := n.(core.Action)
		return acts
	})
}

func (s *Survey) retraction(t track) retraction {
	r := retraction{put: t.Put, steps: make([][]step, len(t.board.Points))}
	for to := range t.landings.Anywhere().Cells() {
		add := func(origins core.CellSet, over core.Cell, prey Contents) {
			for from := range origins.Cells() {
				r.steps[to] = append(r.steps[to], step{from, s.contentsAt(t.landings, to), over, prey})
			}
		}
		switch jump := slices.IndexFunc(t.Hops, func(h plan.Hop) bool { return h.Capture }); {
		case t.Put != nil:
			r.steps[to] = []step{{}}
		case jump < 0:
			add(t.origins(to), core.NoCell, 0)
		default:
			for over := range t.back(core.SetOf(to), jump+1, len(t.Hops)).Cells() {
				add(t.back(core.SetOf(over), 0, jump+1), over, s.contentsAt(t.hops[jump], over))
			}
		}
	}
	return r
}

func (s *Survey) contentsAt(shape plan.ContentBound, cell core.Cell) (contents Contents) {
	for content := range s.Anything().All() {
		if shape.Where(content).Has(cell) {
			contents |= Holding(content)
		}
	}
	return contents
}

// Before calls visit with every position from which a move leads to pos, and
// with others from which none does: the move generator must tell them apart.
// It changes pos while it runs, and visit must not keep it. It stops if visit
// returns false.
func (r *Retractor) Before(pos *core.Position, visit func(*core.Position) bool) {
	now := Turn{pos.Turn, pos.Last}
	u := undoing{Retractor: r, pos: pos, counts: Census(pos), visit: visit}
	for _, turn := range r.turns {
		if !slices.Contains(r.turns, Turn{now.Next, turn.Next}) {
			continue
		}
		if pos.Turn, pos.Last = turn.Next, turn.Last; r.passes.Has(turn.Next) {
			u.report()
		}
		for _, w := range r.ways[turn.Next] {
			for cell := range pos.Cells {
				u.undo(w, core.Cell(cell))
			}
		}
	}
	pos.Turn, pos.Last = now.Next, now.Last
}

// undoing is a position whose last move is being taken back.
type undoing struct {
	*Retractor
	pos     *core.Position
	counts  []int
	visit   func(*core.Position) bool
	stopped bool
}

func (u *undoing) report() { u.stopped = u.stopped || !u.visit(u.pos) }

// undo takes back each leg of a way that may have ended on a cell.
func (u *undoing) undo(w way, to core.Cell) {
	piece := u.pos.Cells[to]
	for _, leg := range w.legs {
		for _, s := range leg.steps[to] {
			switch {
			case u.stopped:
			case leg.put != nil:
				u.lift(*leg.put, to)
			case piece == w.piece && u.pos.Cells[s.from] == core.NoPiece:
				u.pos.Cells[to], u.pos.Cells[s.from] = core.NoPiece, piece
				u.restore(to, s.replaced, func() { u.unjump(w, s) })
				u.pos.Cells[to], u.pos.Cells[s.from] = piece, core.NoPiece
			}
		}
	}
}

// unjump puts back what a step jumped, and goes on back along a chain.
func (u *undoing) unjump(w way, s step) {
	goOn := func() {
		if u.report(); w.chains {
			u.undo(w, s.from)
		}
	}
	if s.over == core.NoCell {
		goOn()
	} else {
		u.restore(s.over, s.prey, goOn)
	}
}

// restore calls then with each of some contents on a cell, if that is empty and
// the stock allows one more.
func (u *undoing) restore(cell core.Cell, contents Contents, then func()) {
	if u.pos.Cells[cell] != core.NoPiece {
		return
	}
	for piece := range contents.All() {
		if piece == core.NoPiece {
			then()
		} else if u.counts[piece] < u.stock.Board[piece].Most {
			u.pos.Cells[cell] = piece
			u.counts[piece]++
			then()
			u.counts[piece]--
			u.pos.Cells[cell] = core.NoPiece
		}
	}
}

// lift takes back the placing of a piece.
func (u *undoing) lift(put core.Put, cell core.Cell) {
	if u.pos.Cells[cell] != put.Piece {
		return
	}
	hand := &u.pos.Hands[put.Piece]
	held := *hand
	if put.FromHand && held != core.Unlimited {
		*hand++
	}
	if u.pos.Cells[cell] = core.NoPiece; u.stock.Hand[put.Piece].Has(*hand) {
		u.report()
	}
	u.pos.Cells[cell], *hand = put.Piece, held
}
