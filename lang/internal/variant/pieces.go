package variant

import (
	"slices"

	"github.com/roka-games/roka/lang/internal/syntax"
)

// checkParts refuses a part that one statement gives twice.
func (m *merger) checkParts(owner *Player, s *syntax.Piece) {
	for _, part := range s.Parts {
		if part.Stacked == nil {
			m.once(owner, partTitle(part)+" of `"+s.Name.Text+"`", part.Pos)
		}
		if owner != nil && len(part.Symbols) > 1 {
			m.diags.Errorf(part.Symbols[1].Pos, "a player's piece has one symbol").Hintf("only a piece outside the players' blocks takes one for each")
		}
	}
}

func partTitle(part *syntax.PiecePart) string {
	switch {
	case part.Symbols != nil:
		return "the symbol"
	case part.At != nil, part.Stacked != nil:
		return "the `at`"
	case part.Figure != nil:
		return "the figure"
	case part.Shape != nil:
		return "the shape"
	case part.Traits != nil:
		return "the `with`"
	case part.CapturedAs != nil:
		return "the `captured as`"
	}
	return "the hand"
}

// gatherPieces finds a player's pieces. Its own parts win over shared ones, and
// of two that are alike in that, the later.
func (m *merger) gatherPieces(p *Player, seat int) {
	var stated Table[[]entry]
	for _, e := range m.byGeneration(p) {
		switch s := e.statement.(type) {
		case *syntax.Piece:
			earlier, _ := stated.Get(s.Name.Text)
			stated.put(s.Name.Text, append(earlier, e))
		case *syntax.Without:
			if earlier, ok := stated.Get(s.Name.Text); ok && s.What == "piece" {
				m.Dropped = append(m.Dropped, m.assemble(earlier, seat))
				stated.remove(s.Name.Text)
			}
		}
	}
	for _, entries := range stated.All {
		p.Pieces = append(p.Pieces, m.assemble(entries, seat))
	}
}

func (m *merger) assemble(entries []entry, seat int) *Piece {
	piece := &Piece{Name: &entries[0].statement.(*syntax.Piece).Name, decls: entries}
	for _, e := range entries {
		if e.owner == nil {
			m.checkSharedSymbols(e.statement.(*syntax.Piece))
			piece.apply(e, seat)
		}
	}
	for _, e := range entries {
		if e.owner != nil {
			piece.apply(e, 0)
		}
	}
	return piece
}

func (m *merger) checkSharedSymbols(s *syntax.Piece) {
	if slices.ContainsFunc(m.files, func(f *syntax.File) bool { return f.Recovery.LostPieces }) {
		return // A player may have been lost.
	}
	seats := len(m.Players)
	if i := slices.IndexFunc(m.Players, func(p *Player) bool { return p.Neutral }); i >= 0 {
		seats = i
	}
	for _, part := range s.Parts {
		if len(part.Symbols) > seats {
			m.diags.Errorf(part.Symbols[seats].Pos, "there are more symbols than players").
				Hintf("a piece that all players have takes one symbol for each, in their order")
		}
	}
}

// apply replaces the parts that a statement gives. Of its symbols it takes the nth.
func (p *Piece) apply(e entry, nth int) {
	s := e.statement.(*syntax.Piece)
	if slices.ContainsFunc(s.Parts, func(part *syntax.PiecePart) bool { return part.At != nil || part.Stacked != nil }) {
		p.At, p.Stacked = Decl[syntax.Expr]{Generation: e.generation}, nil
	}
	for _, part := range s.Parts {
		switch {
		case part.Stacked != nil:
			p.Stacked = append(p.Stacked, part)
		case part.Figure != nil:
			p.Figure = part.Figure
		case part.Shape != nil:
			p.Shape = part
		case part.Traits != nil:
			p.Traits = part
		case nth < len(part.Symbols):
			if p.Symbol != nil {
				p.OldSymbols = append(p.OldSymbols, p.Symbol.Text)
			}
			p.Symbol = part.Symbols[nth]
		case part.At != nil:
			p.At = Decl[syntax.Expr]{part.At, e.generation}
		case part.Hand != nil:
			p.Hand = part.Hand
		case part.CapturedAs != nil:
			p.CapturedAs = part.CapturedAs
		}
	}
	if s.Block != nil {
		p.Block = s.Block
	}
}
