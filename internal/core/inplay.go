package core

import "slices"

// InPlay reports, for each piece, whether a game from the start may have one on
// the board or in hand. It errs towards yes.
func (p *Program) InPlay() []bool {
	inPlay := make([]bool, len(p.Pieces))
	var found []PieceID
	// becomes lists what the changes that have been found make of each piece.
	becomes := make([][]PieceID, len(p.Pieces))
	add := func(pieces ...PieceID) {
		for _, piece := range pieces {
			if piece != NoPiece && !inPlay[piece] {
				inPlay[piece], found = true, append(found, piece)
			}
		}
	}
	add(p.Start.Cells...)
	add(slices.Concat(p.Start.Under...)...)
	for id, held := range p.Start.Hands {
		if held > 0 {
			add(PieceID(id))
		}
	}
	visit := func(n Node) {
		switch action := n.(type) {
		case Put:
			if !action.FromHand {
				add(action.Piece)
			}
		case Fill:
			if !action.Restores {
				add(action.Piece)
			}
		case Supply:
			add(action.Piece)
		case Withdraw, Stack, Unstack: // They add nothing.
		case Change:
			if action.Restores {
				break
			}
			for from, into := range action.Into {
				if inPlay[from] {
					add(into)
				} else {
					becomes[from] = append(becomes[from], into)
				}
			}
		default:
			if OwnEffects(n).Has(AddsPieces | AltersPieces | WritesHands) {
				for id := range p.Pieces {
					add(PieceID(id))
				}
			}
		}
	}
	for _, line := range p.OwnLines {
		Each(line.Action, visit)
	}
	for len(found) > 0 {
		id := found[0]
		piece := p.Pieces[id]
		found = found[1:]
		add(piece.Captive...)
		add(becomes[id]...)
		for _, line := range piece.Lines {
			Each(line.Action, visit)
		}
	}
	return inPlay
}

// Undescribed returns a copy of the program without the parts that only describe the
// game. All that is left may affect play.
func (p *Program) Undescribed() Program {
	q := *p
	q.Title, q.About, q.File, q.Catalogue, q.Palette, q.Notation = "", "", "", Catalogue{}, Palette{}, Notation{}
	q.Zones, q.Settings, q.Tests, q.Definitions, q.Terms = nil, nil, nil, nil, nil
	return q
}
